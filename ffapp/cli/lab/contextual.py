"""The verbs of the 2025 paper."""

from ffapp.cli.lab.verbs import Verbs


def add_verbs(verbs: Verbs) -> None:
    pass
