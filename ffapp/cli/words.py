"""`ffapp compare` and `ffapp lookup`."""

import argparse
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from ffapp.cli.streams import add_direction_options, as_json, read_standard_input, write_pieces
from ffapp.core import LANGUAGES, InputError
from ffapp.core.dictionary import Comparison, Lookup, compare, lookup
from ffapp.core.languages import require_direction
from ffapp.documents.plain import read_plain

Question = TypeVar("Question")
Answer = TypeVar("Answer", Comparison, Lookup)


def add_compare_options(parser: argparse.ArgumentParser) -> None:
    _add_options(parser, "a word and its look-alike; or a file, or -, with word<TAB>look-alike on each line")
    parser.set_defaults(run=_compare)


def add_lookup_options(parser: argparse.ArgumentParser) -> None:
    _add_options(parser, "words; or a file, or -, with a word on each line")
    parser.set_defaults(run=_lookup)


def _add_options(parser: argparse.ArgumentParser, about: str) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help=about)
    add_direction_options(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def _compare(options: argparse.Namespace) -> None:
    direction, lines = _direction(options), _lines(options)
    if lines is None and len(options.words) != 2:
        raise InputError("compare takes a word and its look-alike, or a file of them")
    pairs = [tuple(options.words)] if lines is None else list(map(_pair, count(1), lines))
    _answer(pairs, lambda pair: compare(pair[0], pair[1], **direction), _verdict, options.format)


def _lookup(options: argparse.Namespace) -> None:
    direction, lines = _direction(options), _lines(options)
    words = [_cells(line)[0] for line in (options.words if lines is None else lines)]
    _answer(words, lambda word: lookup(word, **direction), _meanings, options.format)


def _direction(options: argparse.Namespace) -> dict[str, Any]:
    require_direction(options.language, options.native)
    return {"language": options.language, "native": options.native, "reviews": options.reviews}


def _lines(options: argparse.Namespace) -> Iterable[str] | None:
    """The lines of the file that the arguments name, if they name one."""
    name, *others = options.words
    if others:
        return None
    if name == "-":
        return StringIO(read_standard_input(), newline=None)
    if re.search(r"[/\\]|\.\w", name) or os.path.isfile(name):  # noqa: PTH113 (Path's fails on a long word)
        return StringIO(read_plain(Path(name), LANGUAGES[options.language].code_page), newline=None)
    return None


def _cells(line: str) -> list[str]:
    """The first two, without the quotation marks that a spreadsheet may add."""
    return [cell.strip(' "') for cell in line.strip().split("\t", 2)[:2]]


def _pair(number: int, line: str) -> tuple[str, ...]:
    cells = _cells(line)
    if not any(cells):
        return "", ""
    if len(cells) < 2:
        raise InputError(f"line {number} is not a word, a tab and its look-alike: {line.strip()[:60]!r}")
    return tuple(cells)


def _answer(
    questions: list[Question], ask: Callable[[Question], Answer], say: Callable[[Answer], str], format: str
) -> None:
    """Each question is asked once, however often it comes, and all before anything is printed."""
    printed = {}
    for question in dict.fromkeys(questions):
        answer = ask(question)
        printed[question] = (
            as_json(asdict(answer)) if format == "json" else f"{say(answer)}\n" * bool(answer.word)
        )
    answers = map(printed.__getitem__, questions)
    write_pieces(_as_array(answers) if format == "json" else answers)


def _as_array(items: Iterable[str]) -> Iterator[str]:
    yield "["
    for number, item in enumerate(items):
        yield f", {item}" if number else item
    yield "]\n"


def _verdict(answer: Comparison) -> str:
    said = f"{answer.word} / {answer.lookalike}: {answer.verdict}"
    if answer.lemma:
        said += f" (falseness {answer.falseness:.2f}). {answer.lemma} means {', '.join(answer.meanings)}."
    if answer.verdict in ("soft", "hard") and answer.corrections:
        said += f' For "{answer.lookalike}", say {", ".join(answer.corrections)}.'
    return said


def _meanings(answer: Lookup) -> str:
    lemma = f" ({answer.lemma})" if answer.lemma not in (None, answer.word) else ""
    return f"{answer.word}{lemma}: {', '.join(answer.meanings) or 'not in the dictionary'}"
