"""Flags at their places in the editor. Qt counts UTF-16 units, where the core counts code points."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ffapp.core import Flag, Replacement

LIKELY_MISTAKE = 0.5

_START, _END = attrgetter("start"), attrgetter("end")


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


def moved(marks: Sequence[Mark], distance: int) -> list[Mark]:
    return [Mark(start + distance, end + distance, flag, source) for start, end, flag, source in marks]


def after_edit(marks: Sequence[Mark], position: int, removed: int, added: int) -> list[Mark]:
    """The marks that an edit did not touch, where their words now stand."""
    before = bisect_left(marks, position, key=_END)
    after = bisect_right(marks, position + removed, key=_START)
    return [*marks[:before], *moved(marks[after:], added - removed)]


def touching(marks: Sequence[Mark], start: int, end: int) -> Sequence[Mark]:
    return marks[bisect_left(marks, start, key=_END) : bisect_right(marks, end, key=_START)]


def mark_at(marks: Sequence[Mark], position: int) -> Mark | None:
    return next(iter(touching(marks, position, position)), None)


def next_mark(marks: Sequence[Mark], position: int, backwards: bool = False) -> Mark:
    """The first that starts after `position`, or the last that ends before it, going round at the ends."""
    if backwards:
        return marks[bisect_left(marks, position, key=_END) - 1]
    return marks[bisect_right(marks, position, key=_START) % len(marks)]
