"""The options, input and output that the verbs share."""

import argparse
import io
import json
import sys
from collections.abc import Iterable
from contextlib import suppress

from ffapp.core import LANGUAGES, InputError
from ffapp.documents.limits import MOST_BYTES_A_CHARACTER, MOST_CHARACTERS, require_length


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
    """Reads no further than the longest text could reach, as a pipe may never end."""
    if not sys.stdin:
        raise InputError("standard input is closed: name a file instead")
    try:
        data = sys.stdin.buffer.read((MOST_CHARACTERS + 1) * MOST_BYTES_A_CHARACTER)
        require_length(len(data) // MOST_BYTES_A_CHARACTER, "standard input")
        text = data.decode()
    except OSError as error:
        raise InputError(f"cannot read standard input: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(
            f"standard input is not UTF-8 (at byte {error.start}): name the file instead"
        ) from error
    require_length(len(text), "standard input")
    return text


def write(text: str) -> None:
    write_pieces((text, "\n"))


def write_pieces(pieces: Iterable[str]) -> None:
    """In UTF-8, whatever the console's code page."""
    if not sys.stdout:  # a windowed program has none
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # no fault: the reader has all that it wants
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would fail again, and say so, on its way out
        raise InputError(f"cannot write the output: {error.strerror}") from error


def write_json(value: object) -> None:
    write(as_json(value))


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, check_circular=False)
