"""`ffapp check`."""

import argparse
import atexit
import gc
import os
import re
import sys
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ffapp.cli.forking import forked_map
from ffapp.cli.streams import add_direction_options, read_standard_input, write, write_json
from ffapp.core import DEFAULT_THRESHOLD, LANGUAGES, Analysis, Flag, InputError, check
from ffapp.documents import SUFFIXES, Document, read_document, require_length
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
    if notice := _notice(analysis):
        if not analysis.language:
            raise InputError(f"{notice}: name its language with --language")
        print(f"ffapp: {notice}", file=sys.stderr)
    flags = analysis.above(options.threshold)
    if options.output:
        export(options.output, options.format, analysis, threshold=options.threshold, title=document.title)
    elif options.format == "json":
        fields = {
            name: getattr(analysis, name) for name in ("language", "native", "detected", "notice", "text")
        }
        write_json(fields | {"flags": list(map(_as_json, flags))})
    else:
        write("\n".join(_as_lines(analysis, flags)))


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
    text = read_standard_input()
    require_length(len(text))
    return Document(text, "False Friends")


def _notice(analysis: Analysis) -> str | None:
    chosen = LANGUAGES[analysis.language].name if analysis.language else None
    if not analysis.notice:
        return None
    if not analysis.detected:
        return f"the text does not look like {chosen or 'any of the languages that False Friends knows'}"
    return f"the text looks like {LANGUAGES[analysis.detected].name}, " + (
        f"not {chosen}" if chosen else "your own language"
    )


def _as_json(flag: Flag) -> dict[str, object]:
    entry = flag.entry
    return {
        "start": flag.start,
        "end": flag.end,
        "text": flag.text,
        "lemma": entry.lemma,
        "pos": flag.pos,
        "lookalike": entry.lookalike,
        "kind": entry.kind,
        "falseness": entry.falseness,
        "margin": entry.margin,
        "risk": flag.risk,
        "meanings": flag.meanings,
        "corrections": entry.corrections,
        "replacements": [replacement.text for replacement in flag.replacements],
        "edits": [vars(replacement) for replacement in flag.replacements],
        "shared": entry.shared or None,
        "regions": entry.regions,
        "origin": vars(entry.origin) if entry.origin else None,
        "reviewed": entry.reviewed,
    }


def _as_lines(analysis: Analysis, flags: list[Flag]) -> Iterator[str]:
    starts = [0, *(line_end.end() for line_end in re.finditer("\r\n?|\n", analysis.text))]
    for flag in flags:
        line = bisect_right(starts, flag.start)
        yield f"{line}:{flag.start - starts[line - 1] + 1}  {_explanation(flag)}"
    hard = sum(flag.entry.kind == "hard" for flag in flags)
    if analysis.notice:
        yield f"{hard} hard, {len(flags) - hard} soft, but {_notice(analysis)}."
    else:
        yield f"{hard} hard, {len(flags) - hard} soft."


def _explanation(flag: Flag) -> str:
    entry = flag.entry

    def listed(words: list[str]) -> str:
        return ", ".join(map(entry.labelled, words[:3]))

    others = listed([meaning for meaning in flag.meanings if meaning != entry.lookalike])
    word = " ".join(flag.text.split())
    if entry.kind == "hard":
        said = f'{word} (hard) looks like "{entry.lookalike}", but means {others}.'
    else:
        sense = f" ({entry.shared})" if entry.shared else ""
        said = f'{word} (soft) can mean "{entry.lookalike}"{sense}, but also {others}.'
    if flag.replacements:
        return (
            f'{said} Did you mean "{entry.lookalike}"? Then: {listed([r.text for r in flag.replacements])}.'
        )
    return said + f' For "{entry.lookalike}", say {listed(list(entry.corrections))}.' * bool(
        entry.corrections
    )
