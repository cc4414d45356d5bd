"""`ffapp compare` and `ffapp lookup`."""

import argparse
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ffapp.cli.streams import add_direction_options, read_standard_input, write, write_json
from ffapp.core import LANGUAGES, InputError
from ffapp.core.languages import require_direction
from ffapp.documents.plain import read_plain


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


def _direction(options: argparse.Namespace) -> dict[str, Any]:
    require_direction(options.language, options.native)
    return {"language": options.language, "native": options.native, "reviews": options.reviews}


def _lines(options: argparse.Namespace) -> list[str] | None:
    """The lines of the file that the arguments name, if they name one."""
    name, *others = options.words
    if others or not (name == "-" or Path(name).is_file() or re.search(r"[/\\]|\.\w", name)):
        return None
    text = (
        read_standard_input()
        if name == "-"
        else read_plain(Path(name), LANGUAGES[options.language].code_page)
    )
    return text.splitlines()


def _compare(options: argparse.Namespace) -> None:
    from ffapp.core.dictionary import compare

    direction, lines = _direction(options), _lines(options)
    if lines is None and len(options.words) != 2:
        raise InputError("compare takes a word and its look-alike, or a file of them")
    pairs = (
        [options.words] if lines is None else [_pair(number, line) for number, line in enumerate(lines, 1)]
    )
    answers = [compare(word, lookalike, **direction) for word, lookalike in pairs]
    if options.format == "json":
        return write_json(list(map(asdict, answers)))
    for answer in (answer for answer in answers if answer.word):
        said = f"{answer.word} / {answer.lookalike}: {answer.verdict}"
        if answer.lemma:
            said += f" (falseness {answer.falseness:.2f}). {answer.lemma} means {', '.join(answer.meanings)}."
        if answer.verdict in ("soft", "hard") and answer.corrections:
            said += f' For "{answer.lookalike}", say {", ".join(answer.corrections)}.'
        write(said)
    return None


def _cells(line: str) -> list[str]:
    """Without the quotation marks that a spreadsheet may add."""
    return [cell.strip(' "') for cell in line.strip().split("\t")]


def _pair(number: int, line: str) -> list[str]:
    cells = _cells(line)
    if not any(cells):
        return ["", ""]
    if len(cells) < 2:
        raise InputError(f"line {number} is not a word, a tab and its look-alike: {line[:60]!r}")
    return cells[:2]


def _lookup(options: argparse.Namespace) -> None:
    from ffapp.core.dictionary import lookup

    direction, lines = _direction(options), _lines(options)
    answers = [lookup(_cells(word)[0], **direction) for word in (options.words if lines is None else lines)]
    if options.format == "json":
        return write_json(list(map(asdict, answers)))
    for answer in (answer for answer in answers if answer.word):
        lemma = f" ({answer.lemma})" if answer.lemma not in (None, answer.word) else ""
        write(f"{answer.word}{lemma}: {', '.join(answer.meanings) or 'not in the dictionary'}")
    return None
