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
        start = end = bisect_left(self._lines, prefix := key + "\t")
        while end < len(self._lines) and self._lines[end].startswith(prefix):
            end += 1
        return range(start, end)

    def rows(self, key: str) -> list[list[str]]:
        return [self.row(number) for number in self.numbers(key)]


def table_text(rows: Iterable[Sequence[object]]) -> str:
    return "".join(sorted("\t".join(map(str, row)) + "\n" for row in rows))
