"""`ffapp lab`. Each verb imports the lab as it runs, so that `--help` works without the extra."""

import argparse

from ffapp.cli.lab import contextual, drift, pack, static
from ffapp.cli.lab.verbs import Verbs


def add_options(parser: argparse.ArgumentParser) -> None:
    verbs = Verbs(parser)
    for group in pack, static, drift, contextual:
        group.add_verbs(verbs)
