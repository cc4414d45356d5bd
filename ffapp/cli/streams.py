"""The options, input and output that the verbs share."""

import argparse
import io
import json
import sys

from ffapp.core import LANGUAGES, InputError


def add_direction_options(parser: argparse.ArgumentParser, detects: bool = False) -> None:
    about = "the language of the text" + " (default: detected)" * detects
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, required=not detects, help=about)
    parser.add_argument(
        "--native", type=str.lower, choices=LANGUAGES, required=True, help="your own language"
    )
    add_reviews_option(parser)


def add_reviews_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-reviews", dest="reviews", action="store_false", help="use the automatic method alone"
    )


def read_standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode()
    except UnicodeDecodeError as error:
        raise InputError(
            f"standard input is not UTF-8 (at byte {error.start}): name the file instead"
        ) from error


def write(text: str) -> None:
    """In UTF-8, whatever the console's code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(text)


def write_json(value: object) -> None:
    write(json.dumps(value, ensure_ascii=False))
