"""One language's vectors in a space that it shares with the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector


@dataclass(frozen=True, eq=False)
class Space:
    words: Sequence[str]
    matrix: Vector
    """A row of length 1 for each word."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def of(self, words: Sequence[str]) -> Vector:
        return self.matrix[[self.rows[word] for word in words]]


def pack_space(pack: Pack, code: str) -> Space:
    words, vectors = pack.words(code), pack.vectors(code)
    return Space([words.at(number).lemma for number in vectors.numbers.tolist()], vectors.matrix)
