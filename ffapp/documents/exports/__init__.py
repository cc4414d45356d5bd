"""Flags out: an Anki deck, a spreadsheet or a handout. Saved words come as an `Analysis` too."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, get_args

from ffapp.core import Analysis, InputError
from ffapp.documents.document import Progress
from ffapp.documents.exports.captions import Captions
from ffapp.documents.saving import write_atomically

__all__ = ["EXPORT_FORMATS", "Captions", "ExportFormat", "export"]

ExportFormat = Literal["csv", "html", "apkg"]
EXPORT_FORMATS: tuple[ExportFormat, ...] = get_args(ExportFormat)
"""Each is also its file's suffix."""

_ENGLISH = Captions()


def export(
    path: Path,
    format: ExportFormat,
    analysis: Analysis,
    *,
    threshold: float = 0,
    title: str = "False Friends",
    captions: Captions = _ENGLISH,
    progress: Progress | None = None,
) -> None:
    """Write the flags at or above `threshold`, atomically. `title` and `captions` are the handout's."""
    analysis = replace(analysis, flags=tuple(analysis.above(threshold)))
    report = progress or (lambda _: None)
    if format == "html":
        from ffapp.documents.exports.handout import handout

        data = handout(analysis, title, captions, report)
    elif format == "csv":
        from ffapp.documents.exports.sheet import sheet

        data = sheet(analysis, report)
    elif format == "apkg":
        from ffapp.documents.exports.deck import deck

        data = deck(analysis, report)
    else:
        raise InputError(f"unknown format {format!r}: choose from {', '.join(EXPORT_FORMATS)}")
    report(1)
    write_atomically(path, data)
