"""Labelled pairs, from a TSV with the columns lang1, word1, lang2, word2 and label, and perhaps set."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from ffapp.core.errors import InputError
from ffapp.core.languages import require_direction
from ffapp.documents.plain import read_plain

_COLUMNS = ("lang1", "word1", "lang2", "word2", "label")
_IS_FALSE = {"true": False, "false": True, "soft": True, "hard": True}


class LabelledPair(NamedTuple):
    language: str
    word: str
    native: str
    lookalike: str
    is_false: bool
    group: str


def read_labelled(path: Path) -> list[LabelledPair]:
    rows = csv.reader(io.StringIO(read_plain(path), newline=None), delimiter="\t")
    header: list[str] = []
    pairs = []
    for row in rows:
        cells = [cell.strip() for cell in row]
        if not header:
            names = [cell.lower() for cell in cells]
            header = names if set(_COLUMNS) <= set(names) else []
        elif any(cells):
            try:
                pairs.append(_pair(dict(zip(header, cells + [""] * len(header), strict=False))))
            except InputError as error:
                raise InputError(f"{path}, line {rows.line_num}: {error}") from error
    if not pairs:
        raise InputError(f"{path} has no rows under a tab-separated header of {', '.join(_COLUMNS)}")
    return pairs


def _pair(row: dict[str, str]) -> LabelledPair:
    language, native, label = row["lang1"].lower(), row["lang2"].lower(), row["label"].lower()
    require_direction(language, native)
    if label not in _IS_FALSE:
        raise InputError(f"the label {row['label']!r} is none of {', '.join(_IS_FALSE)}")
    return LabelledPair(
        language, row["word1"], native, row["word2"], _IS_FALSE[label], row.get("set") or "all"
    )
