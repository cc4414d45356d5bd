"""What a sentence is about: the word's own meaning, or its look-alike's."""

import math
from functools import lru_cache

import numpy as np

from ffapp.core.grammar import CONTENT
from ffapp.core.pack.forms import Reading
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector
from ffapp.core.text.sentence import Sentence

_REACH = 12
"""Words on each side."""
_CUES = 3
"""A topic shows in the few words nearest to it in meaning; the rest are noise."""
_STEEPNESS = 7
_RISK_WITHOUT_CUES = {"hard": 0.4, "soft": 0.3}
_PLACE_COST = 0.1
"""How much better a meaning must fit to pass each commoner one."""
_REMEMBERED = 50_000


class Topics:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._pack, self._language, self._native = pack, language, native
        self._vector = lru_cache(_REMEMBERED)(self._find_vector)
        self._cues: dict[str, Vector | None] = {}
        self._senses = lru_cache(_REMEMBERED)(self._find_senses)

    def cues(self, sentence: Sentence, position: int) -> Vector:
        """The vectors of the words around one, each shortened by how common, and so how telling, it is."""
        own = sentence.tokens[position].word
        found = []
        for token in sentence.tokens[max(0, position - _REACH) : position + _REACH + 1]:
            if token.word != own and token.readings:
                if token.word not in self._cues:
                    self._cues[token.word] = self._find_cue(token.readings)
                if (cue := self._cues[token.word]) is not None:
                    found.append(cue)
        return np.array(found or [self._vector(self._language, "")])

    def meanings(self, entry: Entry, pos: str, cues: Vector) -> tuple[str, ...]:
        """The entry's meanings, led by the one that best fits the sentence and the part of speech."""
        if len(entry.meanings) < 2:
            return entry.meanings
        vectors, costs = self._senses(entry.meanings, pos)
        best = int((_fit(cues, vectors) - costs).argmax())
        return entry.meanings[best], *entry.meanings[:best], *entry.meanings[best + 1 :]

    def risk(self, entry: Entry, cues: Vector) -> float:
        pair = [self._vector(self._native, entry.lookalike), self._vector(self._language, entry.lemma)]
        mistaken, right = _fit(cues, np.array(pair)).tolist()
        prior = _RISK_WITHOUT_CUES[entry.kind]
        return round(1 / (1 + (1 - prior) / prior * math.exp(_STEEPNESS * (right - mistaken))), 3)

    def _find_vector(self, code: str, lemma: str) -> Vector:
        """Zero for a word that has none."""
        vectors, word = self._pack.vectors(code), self._pack.words(code).find(lemma)
        vector = vectors.of(word.number) if word else None
        return np.zeros(vectors.dimensions, np.float32) if vector is None else vector

    def _find_cue(self, readings: tuple[Reading, ...]) -> Vector | None:
        if any(reading.pos not in CONTENT for reading in readings):
            return None
        word = self._pack.words(self._language).find(max(readings, key=lambda reading: reading.weight).lemma)
        vector = self._pack.vectors(self._language).of(word.number) if word else None
        return None if word is None or vector is None else vector * min(1, max(0, (6.6 - word.zipf) / 2))

    def _find_senses(self, meanings: tuple[str, ...], pos: str) -> tuple[Vector, Vector]:
        words = map(self._pack.words(self._native).find, meanings)
        costs = [
            _PLACE_COST * place + bool(word and pos not in word.parts_of_speech)
            for place, word in enumerate(words)
        ]
        vectors = [self._vector(self._native, meaning) for meaning in meanings]
        return np.array(vectors), np.array(costs, np.float32)


def _fit(cues: Vector, vectors: Vector) -> Vector:
    """For each vector, how near its nearest cues are."""
    nearness = np.sort(np.maximum(vectors @ cues.T, 0), axis=1)
    return np.asarray(nearness[:, -_CUES:].sum(axis=1) / _CUES**0.5, np.float32)
