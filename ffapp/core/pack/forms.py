"""From a form to its readings, and from a lemma back to its forms. A form is a stem and an ending."""

import json
from typing import NamedTuple

from ffapp.core.pack.table import Table
from ffapp.core.spelling import fold


class Reading(NamedTuple):
    form: str
    lemma: str
    pos: str
    features: frozenset[str]
    """Apertium's tags, such as m, pl, p3 and pri. A form that has no gender or number has no tag for it."""
    weight: float
    """About how often the form has this reading, in a billion words."""


class Forms:
    def __init__(self, stems: str, paradigms: str) -> None:
        self._stems = Table(stems)
        data = json.loads(paradigms)
        self._slots = [(frozenset(filter(None, tags.split("."))), share) for tags, share in data["slots"]]
        self._paradigms: list[tuple[str, str, str]] = data["paradigms"]
        self._endings = frozenset(data["endings"])
        self._longest_ending = max(map(len, self._endings))
        self._parsed: dict[int, dict[str, list[tuple[str, int]]]] = {}

    def readings(self, word: str) -> list[Reading]:
        """Every reading of the forms that are spelled like `word`, accents and capitals aside."""
        key = fold(word)
        found = []
        for cut in range(max(0, len(key) - self._longest_ending), len(key) + 1):
            if key[cut:] in self._endings:
                for row in self._stems.rows(key[:cut]):
                    if endings := self._endings_of(int(row[2])).get(key[cut:]):
                        found += self._inflect(row, endings)
        return found

    def table(self, lemma: str, pos: str | None = None) -> list[Reading]:
        """Every form of a lemma, in one part of speech or in all."""
        key = fold(lemma)
        return [
            reading
            for cut in range(len(key) + 1)
            for row in self._stems.rows(key[:cut])
            if row[1] + (paradigm := self._paradigms[int(row[2])])[1] == lemma and pos in (None, paradigm[0])
            for endings in self._endings_of(int(row[2])).values()
            for reading in self._inflect(row, endings)
        ]

    def _inflect(self, row: list[str], endings: list[tuple[str, int]]) -> list[Reading]:
        _, stem, paradigm, zipf = row
        pos, lemma_ending, _ = self._paradigms[int(paradigm)]
        frequency = 10 ** float(zipf)
        return [
            Reading(
                stem + ending,
                stem + lemma_ending,
                pos,
                self._slots[slot][0],
                frequency * self._slots[slot][1],
            )
            for ending, slot in endings
        ]

    def _endings_of(self, paradigm: int) -> dict[str, list[tuple[str, int]]]:
        if paradigm not in self._parsed:
            endings: dict[str, list[tuple[str, int]]] = {}
            for item in self._paradigms[paradigm][2].split("|"):
                ending, slot = item.split(":")
                endings.setdefault(fold(ending), []).append((ending, int(slot)))
            self._parsed[paradigm] = endings
        return self._parsed[paradigm]
