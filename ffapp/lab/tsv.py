"""A researcher's tab-separated file about two languages, its columns found by name."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import TypeVar

from ffapp.core.errors import InputError
from ffapp.core.languages import require_direction
from ffapp.documents.plain import read_plain

Row = TypeVar("Row")


def read_tsv(path: Path, columns: Sequence[str], parse: Callable[[Mapping[str, str]], Row]) -> list[Row]:
    """`columns` include lang1 and lang2. An InputError from `parse` is told with its line."""
    reader = csv.reader(io.StringIO(read_plain(path), newline=None), delimiter="\t")
    filled = ([cell.strip() for cell in row] for row in reader if "".join(row).strip())
    rows = dropwhile(lambda row: not set(columns) <= set(map(str.lower, row)), filled)
    header, found = [name.lower() for name in next(rows, [])], []
    for row in rows:
        cells = dict(zip(header, row + [""] * len(header), strict=False))
        cells |= {name: cells[name].lower() for name in ("lang1", "lang2")}
        try:
            require_direction(cells["lang1"], cells["lang2"])
            found.append(parse(cells))
        except InputError as error:
            raise InputError(f"{path}, line {reader.line_num}: {error}") from error
    if not found:
        raise InputError(f"{path} has no rows under a tab-separated header of {', '.join(columns)}")
    return found
