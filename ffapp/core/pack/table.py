"""Sorted tab-separated rows, searched where they lie so that loading parses nothing."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence


class Table:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")[:-1]

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[list[str]]:
        return (line.split("\t") for line in self._lines)

    def row(self, number: int) -> list[str]:
        return self._lines[number].split("\t")

    def numbers(self, key: str) -> range:
        """The rows whose first field is `key`."""
        start = bisect_left(self._lines, key + "\t")
        return range(start, start + len(self.rows(key)))

    def rows(self, key: str) -> list[list[str]]:
        lines, prefix, found = self._lines, key + "\t", []
        number = bisect_left(lines, prefix)
        while number < len(lines) and lines[number].startswith(prefix):
            found.append(lines[number].split("\t"))
            number += 1
        return found


def two_columns(text: str) -> dict[str, str]:
    cells = text.replace("\n", "\t").split("\t")
    return dict(zip(cells[:-1:2], cells[1::2], strict=True))


def table_text(rows: Iterable[Sequence[object]]) -> str:
    return "".join(sorted("\t".join(map(str, row)) + "\n" for row in rows))
