"""From a form to its readings, and from a lemma back to its forms. A form is a stem and an ending."""

import json
import re
from typing import NamedTuple

from ffapp.core.pack.table import Table
from ffapp.core.spelling import fold

_FOLDED = re.compile(r"\|[^:]*:")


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
        """Part of speech, the lemma's ending, and every ending as "|folded:spelled:slot"."""
        self._endings = frozenset(data["endings"])
        self._longest_ending = max(map(len, self._endings))

    def readings(self, word: str) -> list[Reading]:
        """Every reading of the forms that are spelled like `word`, accents and capitals aside."""
        key = fold(word)
        found = []
        for cut in range(max(0, len(key) - self._longest_ending), len(key) + 1):
            if (ending := key[cut:]) in self._endings:
                for row in self._stems.rows(key[:cut]):
                    if len(parts := self._paradigms[int(row[2])][2].split(f"|{ending}:")) > 1:
                        found += self._inflect(row, [part.partition("|")[0] for part in parts[1:]])
        return found

    def table(self, lemma: str, pos: str | None = None) -> list[Reading]:
        """Every form of a lemma, in one part of speech or in all."""
        key = fold(lemma)
        return [
            reading
            for cut in range(max(0, len(key) - self._longest_ending), len(key) + 1)
            if key[cut:] in self._endings
            for row in self._stems.rows(key[:cut])
            if row[1] + (paradigm := self._paradigms[int(row[2])])[1] == lemma and pos in (None, paradigm[0])
            for reading in self._inflect(row, _FOLDED.split(paradigm[2])[1:])
        ]

    def _inflect(self, row: list[str], endings: list[str]) -> list[Reading]:
        _, stem, paradigm, zipf = row
        pos, lemma_ending, _ = self._paradigms[int(paradigm)]
        lemma, frequency, found = stem + lemma_ending, 10 ** float(zipf), []
        for ending in endings:
            spelled, slot = ending.split(":")
            features, share = self._slots[int(slot)]
            found.append(Reading(stem + spelled, lemma, pos, features, frequency * share))
        return found
