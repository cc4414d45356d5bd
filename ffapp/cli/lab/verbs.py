"""What the lab's verbs have in common."""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from ffapp.cli.streams import write
from ffapp.core import InputError
from ffapp.core.resources import resources_folder

Run = Callable[[argparse.Namespace], None]

_FURTHER_EXTRAS = {"fasttext": "lab,fasttext"} | dict.fromkeys(
    ("sentence_transformers", "torch", "transformers"), "lab,encoders"
)
_BUNDLED = getattr(sys, "frozen", False)


class Verbs:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._verbs = parser.add_subparsers(metavar="VERB")
        parser.set_defaults(run=_ask_for_verb)
        parser.epilog = None if _has_lab() else _how_to_get("lab")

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


def positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {2**31 - 1}")
    return int(text)


def show(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = [
        [f"{cell:.4g}" if isinstance(cell, float) else "-" if cell is None else str(cell) for cell in row]
        for row in (header, *rows)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        write("  ".join(map(str.rjust, row, widths)))


def _has_lab() -> bool:
    return find_spec("wordfreq") is not None


def _ask_for_verb(_: argparse.Namespace) -> None:
    raise InputError("name a VERB: ffapp lab --help lists them" if _has_lab() else _how_to_get("lab"))


def _run_with_extra(run: Run, options: argparse.Namespace) -> None:
    try:
        run(options)
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        raise InputError(_how_to_get(_FURTHER_EXTRAS.get(module, "lab"), module)) from error
    except BrokenPipeError:
        raise
    except OSError as error:  # a full disk, a folder that cannot be written, a download that fails
        raise InputError(str(error)) from error


def _how_to_get(extras: str, missing: str = "its extra") -> str:
    lack = "the lab is not in this bundle, and needs Python" if _BUNDLED else f"the lab needs {missing}"
    return f'{lack}: in a checkout of the source, run pip install ".[{extras}]"'
