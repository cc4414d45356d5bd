"""Flags at their places in the editor. Qt counts UTF-16 units, where the core counts code points."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from ffapp.core import Flag, Replacement
from ffapp.study import Marks as OwnMarks

LIKELY_MISTAKE = 0.5


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Mark(NamedTuple):
    start: int
    end: int
    flag: Flag
    source: str
    """The text in which the flag's own offsets count."""

    @property
    def likely_mistake(self) -> bool:
        return self.flag.risk is not None and self.flag.risk >= LIKELY_MISTAKE

    @property
    def toned_down(self) -> bool:
        return self.flag.risk is not None and self.flag.risk < LIKELY_MISTAKE

    def span_of(self, replacement: Replacement) -> tuple[int, int]:
        start = self.start - utf16_length(self.source[replacement.start : self.flag.start])
        return start, start + utf16_length(self.source[replacement.start : replacement.end])


@dataclass(frozen=True)
class Marks:
    """Marks in the order of the text.

    Their starts are kept apart, so that a keystroke in a book adds to numbers and makes no new objects.
    """

    starts: list[int] = field(default_factory=list)
    unplaced: list[Mark] = field(default_factory=list)
    """Each where it stood when it was found."""

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, number: int) -> Mark:
        start, mark = self.starts[number], self.unplaced[number]
        return Mark(start, start + mark.end - mark.start, mark.flag, mark.source)

    def __iter__(self) -> Iterator[Mark]:
        return map(self.__getitem__, range(len(self)))

    def where(self, wanted: Iterable[bool]) -> "Marks":
        wanted = list(wanted)
        return Marks(list(compress(self.starts, wanted)), list(compress(self.unplaced, wanted)))

    def above(self, threshold: float) -> "Marks":
        return self.where([mark.flag.entry.falseness >= threshold for mark in self.unplaced])

    def revised(self, own: OwnMarks) -> "Marks":
        """Without the words that the learner knows or has hidden, and with their own meanings."""
        if not own.change_flags:
            return self
        revised = Marks()
        for start, mark in zip(self.starts, self.unplaced, strict=True):
            if flag := own.flag(mark.flag):
                revised.starts.append(start)
                revised.unplaced.append(mark if flag is mark.flag else mark._replace(flag=flag))
        return revised

    def after_edit(self, position: int, removed: int, added: int) -> "Marks":
        """Those that the edit did not touch, where their words now stand."""
        before, after = self._touched(position, position + removed)
        shift = added - removed
        starts = self.starts[:before] + [start + shift for start in self.starts[after:]]
        return Marks(starts, self.unplaced[:before] + self.unplaced[after:])

    def touching(self, start: int, end: int) -> "Marks":
        span = slice(*self._touched(start, end))
        return Marks(self.starts[span], self.unplaced[span])

    def at(self, position: int) -> Mark | None:
        return next(iter(self.touching(position, position)), None)

    def next_from(self, position: int, backwards: bool = False) -> Mark:
        """The nearest that does not touch `position`, going round at the ends."""
        before, after = self._touched(position, position)
        return self[before - 1 if backwards else after % len(self)]

    def _touched(self, start: int, end: int) -> tuple[int, int]:
        first = bisect_left(range(len(self)), start, key=lambda number: self[number].end)
        return first, bisect_right(self.starts, end)
