"""An experiment's folder of tables and plots."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from matplotlib.figure import Figure

from ffapp.core.errors import InputError
from ffapp.documents.exports.sheet import as_text


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"the folder {folder} cannot be made ({error.strerror})") from error

    def table(self, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        with (self.folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *(map(_cell, row) for row in rows)])

    @contextmanager
    def plot(self, name: str, size: tuple[float, float] = (7, 4.5)) -> Iterator[Figure]:
        figure = Figure(figsize=size, layout="constrained")
        yield figure
        figure.savefig(self.folder / f"{name}.png", dpi=130)


def _cell(value: object) -> object:
    if isinstance(value, str):  # any token of a researcher's corpus, a formula too
        return as_text(value)
    return f"{value:.4g}" if isinstance(value, float) else value
