"""The pack's cognate sets, placed in the pack's own space or in a researcher's."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ffapp.core.atlas import LATIN, LATIN_VECTORS, Family, families
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import unit
from ffapp.lab.research.algorithm_one import detect
from ffapp.lab.research.alignment import require_aligned
from ffapp.lab.research.estimates import Numbers
from ffapp.lab.research.space import Space, load_spaces

ROMANCE = ("es", "fr", "it", "pt", "ro")
MODERN = (*ROMANCE, "en")
CODES = (*MODERN, LATIN)

Mask = NDArray[np.bool_]


class Cognates:
    """Every list and array has an item for each family."""

    def __init__(self, sets: Sequence[Family], spaces: Mapping[str, Space]) -> None:
        self.families, self.spaces = sets, spaces
        self.codes = [code for code in CODES if code in spaces]
        self.words = {code: [_word(family, code, spaces[code]) for family in sets] for code in self.codes}
        """Empty where the family has no such word, or the word no vector."""

    def having(self, codes: Iterable[str]) -> Mask:
        return np.array(
            [all(words) for words in zip(*(self.words[code] for code in codes), strict=True)], bool
        )

    def attested(self, codes: Sequence[str]) -> Mask:
        chiefs = (family.chief for family in self.families)
        known = [all(chief[code].attested for code in codes if code in chief) for chief in chiefs]
        return np.logical_and(self.having(codes), known)

    def words_of(self, code: str, chosen: Mask) -> list[str]:
        return [self.words[code][number] for number in np.flatnonzero(chosen)]

    def cosines(self, first: str, second: str, chosen: Mask) -> Numbers:
        ours, theirs = (self.spaces[code].of(self.words_of(code, chosen)) for code in (first, second))
        return np.asarray((ours * theirs).sum(axis=1), np.float64)

    def falseness(self, first: str, second: str, pairs: Sequence[tuple[str, str]]) -> Numbers:
        return np.array([found.falseness for found in detect(self.spaces[first], self.spaces[second], pairs)])


def load_cognates(pack: Pack, vectors: Path | None) -> Cognates:
    """From a researcher's folder, the languages that it has."""
    sets = families(pack)
    if vectors:
        spaces = load_spaces(pack, vectors, CODES)
        require_aligned(pack, {code: spaces[code] for code in MODERN if code in spaces}, vectors)
        return Cognates(sets, spaces)
    matrix = unit(pack.files.arrays(LATIN_VECTORS)["vectors"].astype(np.float32))
    latin = Space([family.key for family in sets], matrix)
    return Cognates(sets, load_spaces(pack, None, MODERN) | {LATIN: latin})


def _word(family: Family, code: str, space: Space) -> str:
    if code == LATIN:
        spellings = [family.key, family.etymon]
    else:
        spellings = [family.chief[code].lemma] if code in family.chief else []
    return next((word for word in spellings if word in space), "")
