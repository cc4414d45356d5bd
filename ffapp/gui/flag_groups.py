"""The flags of a text by lemma. This runs at each keystroke, so it leaves the loops to built-ins."""

from collections import Counter
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from ffapp.core import Flag
from ffapp.gui.marks import Mark, Marks
from ffapp.gui.settings import Order

_LEMMA = attrgetter("flag.entry.lemma")


class Group(NamedTuple):
    flag: Flag
    """The lemma's first."""
    size: int
    toned_down: bool
    """Whether every occurrence is."""


def grouped(marks: Marks, order: Order) -> list[Group]:
    """In either order, lemmas with a likely mistake lead."""
    lemmas = list(map(_LEMMA, marks.unplaced))
    firsts = dict(zip(reversed(lemmas), reversed(marks.unplaced), strict=True))
    writing = bool(marks) and marks[0].flag.risk is not None
    mistaken = set(compress(lemmas, map(attrgetter("likely_mistake"), marks.unplaced))) if writing else None
    groups = [
        Group(firsts[lemma].flag, size, mistaken is not None and lemma not in mistaken)
        for lemma, size in Counter(lemmas).items()
    ]
    if order == "falseness":
        groups.sort(key=attrgetter("flag.entry.falseness"), reverse=True)
    return sorted(groups, key=attrgetter("toned_down"))


def occurrences(marks: Marks, group: Group) -> Marks:
    return marks.where(map(group.flag.entry.lemma.__eq__, map(_LEMMA, marks.unplaced)))


def leading(marks: Marks, group: Group) -> Mark:
    """The first likely mistake of the lemma, or else its first occurrence."""
    lemma = group.flag.entry.lemma
    return next(
        marks[number]
        for number, mark in enumerate(marks.unplaced)
        if mark.flag.entry.lemma == lemma and mark.toned_down == group.toned_down
    )
