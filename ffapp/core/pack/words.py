"""The facts about each lemma of a language."""

from typing import NamedTuple

from ffapp.core.pack.table import Table
from ffapp.core.spelling import fold


class Word(NamedTuple):
    number: int
    lemma: str
    parts_of_speech: tuple[str, ...]
    """Commonest first."""
    zipf: float
    """Log10 of uses in a billion words, over all its forms."""
    support: float
    """The weight of its links in the sources: how much is known of it."""
    senses: int
    etyma: tuple[str, ...]
    """Ancestors as "iso3:word", nearest first."""


class Words:
    def __init__(self, text: str) -> None:
        self._table = Table(text)
        self._parsed: dict[int, Word] = {}

    def __len__(self) -> int:
        return len(self._table)

    def at(self, number: int) -> Word:
        if number not in self._parsed:
            _, lemma, pos, zipf, support, senses, etyma = self._table.row(number)
            self._parsed[number] = Word(
                number,
                lemma,
                tuple(pos.split()),
                float(zipf),
                float(support),
                int(senses),
                tuple(etyma.split("|")) if etyma else (),
            )
        return self._parsed[number]

    def find(self, lemma: str) -> Word | None:
        found = (self.at(number) for number in self._table.numbers(fold(lemma)))
        return next((word for word in found if word.lemma == lemma), None)
