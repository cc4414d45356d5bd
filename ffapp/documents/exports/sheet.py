"""CSV, a row for each flag."""

import csv
import io
import re

from ffapp.core import Analysis
from ffapp.documents.document import Progress
from ffapp.documents.exports.notes import notes

_COLUMNS = "lemma word lookalike kind falseness meanings corrections replacements sentence language native"
_FORMULA = re.compile(r';(?=[ "]*+[=+@]|"*+-|[＝＋－＠])')


def sheet(analysis: Analysis, progress: Progress) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(_COLUMNS.split())
    for note in notes(analysis, progress):
        entry = note.flag.entry
        cells = (
            entry.lemma,
            note.word,
            entry.lookalike,
            entry.kind,
            f"{entry.falseness:.2f}",
            note.meanings,
            note.corrections,
            ", ".join(replacement.text for replacement in note.flag.replacements),
            note.before + note.word + note.after,
            analysis.language or "",
            analysis.native,
        )
        writer.writerow(map(as_text, cells))
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel reads the system's code page


def as_text(cell: str) -> str:
    """After a semicolon too, where a spreadsheet set to a continental language starts a new cell."""
    return _FORMULA.sub(";'", f";{cell}")[1:]
