"""What a Latin word means, in the pack's terms: the words that its dictionary glosses it with."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector, unit
from ffapp.core.pack.words import Word
from ffapp.lab.sources.collatinus import LatinWord, Senses

_ARTICLE = re.compile(r"^(?:(?:to|an?|the|le|la|les|une?|se) |[ls]')")
_LONGEST_PHRASE = 4
_PART_OF_A_PHRASE = 0.4
"""*Riding horse* counts this much for *horse*."""
_MEANINGS = 3
_WEAKEST_MEANING = 0.3
"""As a share of the best one's strength."""


class Meaning:
    def __init__(self, pack: Pack, word: LatinWord) -> None:
        self._pack = pack
        self._glosses = [
            (code, *gloss)
            for code in word.glosses
            for gloss in self._shares(code, word.senses(code), word.pos)
        ]
        parts = (share * vector_of(pack, code, gloss) for code, gloss, share in self._glosses)
        self.vector: Vector = unit(sum(parts, np.zeros(pack.vectors("en").dimensions)))
        """Zero where the pack knows none of the glosses."""

    def words_in(self, target: str) -> list[str]:
        """The glosses in that language, and the translations of the others, best first."""
        strengths: dict[int, float] = defaultdict(float)
        for code, gloss, share in self._glosses:
            if code == target:
                strengths[gloss.number] += share
            else:
                for number, link in self._pack.links(code, target).of(gloss.number).items():
                    strengths[number] += share * link.strength
        best = sorted(strengths.items(), key=lambda item: -item[1])[:_MEANINGS]
        strong = (number for number, strength in best if strength >= _WEAKEST_MEANING * best[0][1])
        return [self._pack.words(target).at(number).lemma for number in strong]

    def _shares(self, code: str, senses: Senses, pos: str) -> list[tuple[Word, float]]:
        """Earlier senses and earlier words weigh more, and a dictionary weighs 1 at most."""
        weights = [
            (word, fit * (1 + rank) ** -0.7 * (1 + position) ** -0.5)
            for rank, sense in enumerate(senses)
            for position, phrase in enumerate(sense)
            for word, fit in self._word_for(code, _ARTICLE.sub("", phrase), pos)
        ]
        total = max(1, sum(weight for _, weight in weights))
        return [(word, weight / total) for word, weight in weights]

    def _word_for(self, code: str, phrase: str, pos: str) -> Iterator[tuple[Word, float]]:
        if whole := self._known(code, phrase):
            yield whole, 1
        elif len(parts := phrase.split()) <= _LONGEST_PHRASE:
            known = filter(None, (self._known(code, part) for part in parts))
            if head := next((word for word in known if word.parts_of_speech[0] == pos), None):
                yield head, _PART_OF_A_PHRASE

    def _known(self, code: str, lemma: str) -> Word | None:
        word = self._pack.words(code).find(lemma)
        return word if word and self._pack.vectors(code).of(word.number) is not None else None


def vector_of(pack: Pack, code: str, word: Word) -> Vector:
    """For a word that is known to have one."""
    vector = pack.vectors(code).of(word.number)
    assert vector is not None
    return vector
