"""What a sentence is about: the word's own meaning, or its look-alike's."""

from collections.abc import Iterator, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from ffapp.core.grammar import PARTS_OF_SPEECH
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector
from ffapp.core.text.passage import Occurrence, Passage

Use = tuple[Occurrence, Entry, str]
"""A trap where it stands, and its part of speech there."""

_AROUND = np.arange(-12, 13)
_CUES = 3
"""A topic shows in the few words nearest to it in meaning; the rest are noise."""
_STEEPNESS = 7
_RISK_WITHOUT_CUES = {"hard": 0.4, "soft": 0.3}
_PLACE_COST = 0.1
"""How much better a meaning must fit to pass each commoner one."""
_BATCH = 128
"""Uses at a time: their cues' vectors then fit the processor's cache."""
_NONE = -1
"""The row of a word that has no vector."""


class Topics:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._own, self._native = pack.vectors(language), pack.vectors(native)
        self._telling = np.clip((66 - self._own.facts["zipf_tenths"].astype(np.float32)) / 20, 0, 1)
        """The commoner a word, the less it tells."""

    def judge(self, passage: Passage, uses: Sequence[Use]) -> Iterator[tuple[tuple[str, ...], float]]:
        """For each use, its meanings led by the one that fits best, and its risk."""
        row_of = {token: self._own.rows.get(token.cue, _NONE) for token in passage.distinct}
        rows = np.fromiter(map(row_of.__getitem__, passage.tokens), np.int32, len(passage.tokens))
        for start in range(0, len(uses), _BATCH):
            occurrences, entries, parts_of_speech = zip(*uses[start : start + _BATCH], strict=True)
            cues = _cue_rows(rows, occurrences)
            width = max(len(entry.meanings) for entry in entries)
            native = np.array([self._native_rows(entry, width) for entry in entries])
            own = np.array([[self._own.rows.get(entry.lemma, _NONE)] for entry in entries])
            fits = self._fits(cues, np.hstack([self._own.at(own), self._native.at(native)]))
            best = (fits[:, 2:] - self._costs(native[:, 1:], parts_of_speech)).argmax(axis=1)
            yield from zip(map(_led_by, entries, best.tolist()), _risks(entries, fits), strict=True)

    def _native_rows(self, entry: Entry, width: int) -> list[int]:
        rows = list(map(self._native.rows.get, (entry.lookalike, *entry.meanings), repeat(_NONE)))
        return rows + rows[1:2] * (width - len(entry.meanings))  # a repeated meaning never wins

    def _fits(self, cues: NDArray[np.int32], vectors: Vector) -> Vector:
        """For each of a use's vectors, how near its nearest cues are."""
        nearness = vectors @ self._own.at(cues).transpose(0, 2, 1) * self._telling[cues][:, None]
        return np.asarray(np.sort(np.maximum(nearness, 0))[..., -_CUES:].sum(axis=2) / _CUES**0.5)

    def _costs(self, meanings: NDArray[np.int32], parts_of_speech: Sequence[str]) -> Vector:
        """A meaning pays for its place, and much more for being another part of speech."""
        bits = 1 << np.array(list(map(PARTS_OF_SPEECH.index, parts_of_speech)))[:, None]
        other = (meanings != _NONE) & (self._native.facts["parts_of_speech"][meanings] & bits == 0)
        return np.asarray(_PLACE_COST * np.arange(meanings.shape[1]) + other)


def _cue_rows(rows: NDArray[np.int32], occurrences: Sequence[Occurrence]) -> NDArray[np.int32]:
    """The other words around each occurrence, within its sentence."""
    places = [(position, len(sentence.tokens), first) for sentence, position, first in occurrences]
    position, length, first = np.array(places).T[..., None]
    cues = rows.take(first + position + _AROUND, mode="clip")
    cues[(position + _AROUND < 0) | (position + _AROUND >= length) | (cues == rows[first + position])] = _NONE
    cues.sort()
    return np.asarray(cues[:, -max(1, (cues != _NONE).sum(axis=1).max()) :])


def _led_by(entry: Entry, best: int) -> tuple[str, ...]:
    meanings = entry.meanings
    return (meanings[best], *meanings[:best], *meanings[best + 1 :]) if best else meanings


def _risks(entries: Sequence[Entry], fits: Vector) -> list[float]:
    prior = np.array([_RISK_WITHOUT_CUES[entry.kind] for entry in entries])
    odds_against = (1 - prior) / prior * np.exp(_STEEPNESS * (fits[:, 0] - fits[:, 1]))
    risks: list[float] = (1 / (1 + odds_against)).round(3).tolist()
    return risks
