"""`ffapp check`."""

import argparse
import atexit
import gc
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from ffapp.cli.forking import forked_map
from ffapp.cli.reports import as_json_pieces, as_lines, notice_of
from ffapp.cli.streams import add_direction_options, read_standard_input, write_pieces
from ffapp.core import DEFAULT_THRESHOLD, LANGUAGES, InputError, check
from ffapp.documents import SUFFIXES, Document, read_document
from ffapp.documents.exports import EXPORT_FORMATS, export


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=f"a file ({' '.join(SUFFIXES)}), or - for UTF-8 on standard input")
    add_direction_options(parser, detects=True)
    parser.add_argument(
        "--mode", choices=("reading", "writing"), default="reading", help="writing offers replacements"
    )
    parser.add_argument(
        "--threshold", type=_threshold, default=DEFAULT_THRESHOLD, help="the least falseness, 0 to 1"
    )
    parser.add_argument("--format", choices=("text", "json", *EXPORT_FORMATS), default="text")
    parser.add_argument("--output", type=Path, metavar="FILE", help="where csv, html or apkg is written")
    parser.set_defaults(run=_run)


def _threshold(value: str) -> float:
    if not re.fullmatch(r"0?\.\d+|0\.?|1(\.0*)?", value):
        raise argparse.ArgumentTypeError(f"{value!r} is not a number from 0 to 1")
    return float(value)


def _run(options: argparse.Namespace) -> None:
    _require_output(options)
    gc.set_threshold(1_000_000)  # a check makes many small objects and no garbage in cycles
    atexit.register(gc.freeze)  # or Python would go through them all as it exits
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads take longer to start than they save
    document = _read(options.file, options.language)
    analysis = check(
        document.text,
        language=options.language,
        native=options.native,
        mode=options.mode,
        reviews=options.reviews,
        threshold=options.threshold,
        spread=forked_map,
    )
    if notice := notice_of(analysis):
        if not analysis.language:
            raise InputError(f"{notice}: name its language with --language")
        print(f"ffapp: {notice}", file=sys.stderr)
    if options.output:
        export(options.output, options.format, analysis, threshold=options.threshold, title=document.title)
    elif options.format == "json":
        write_pieces(as_json_pieces(analysis))
    else:
        write_pieces(f"{line}\n" for line in as_lines(analysis))


def _require_output(options: argparse.Namespace) -> None:
    output: Path | None = options.output
    if options.format in EXPORT_FORMATS and not output:
        raise InputError(f"--format {options.format} needs --output FILE")
    if output and options.format not in EXPORT_FORMATS:
        raise InputError(f"--output needs --format {', '.join(EXPORT_FORMATS)}: text and json are printed")
    with suppress(OSError):
        if output and output.samefile(options.file):
            raise InputError(f"--output would write over {options.file}, the file that is being checked")


def _read(file: str, language: str | None) -> Document:
    if file != "-":
        return read_document(Path(file), LANGUAGES[language].code_page if language else None)
    return Document(read_standard_input(), "False Friends")
