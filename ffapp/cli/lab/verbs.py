"""What the lab's verbs have in common."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ffapp.core import InputError
from ffapp.core.resources import resources_folder

Run = Callable[[argparse.Namespace], None]


class Verbs:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._verbs = parser.add_subparsers(required=True, metavar="VERB")

    def add(self, name: str, about: str, run: Run) -> argparse.ArgumentParser:
        verb = self._verbs.add_parser(name, help=about, description=about)
        verb.add_argument(
            "--resources", type=Path, default=resources_folder(), help="holds pack/ and reviews/"
        )
        verb.set_defaults(run=partial(_run_with_extra, run))
        return verb

    def add_experiment(self, name: str, about: str, run: Run) -> argparse.ArgumentParser:
        verb = self.add(name, about, run)
        verb.add_argument(
            "--output", type=Path, required=True, metavar="DIR", help="where the tables and plots go"
        )
        return verb


def add_vectors_option(verb: argparse.ArgumentParser) -> None:
    verb.add_argument(
        "--vectors",
        type=Path,
        metavar="DIR",
        help="aligned fastText files, such as es.vec or es.bin, to use instead of the pack's vectors",
    )


def _run_with_extra(run: Run, options: argparse.Namespace) -> None:
    try:
        run(options)
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        extra = {"fasttext": "lab,fasttext"} | dict.fromkeys(
            ("sentence_transformers", "torch", "transformers"), "lab,encoders"
        )
        raise InputError(
            f'ffapp lab needs {module}: in a checkout, run pip install ".[{extra.get(module, "lab")}]"'
        ) from error
