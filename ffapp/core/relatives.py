"""A word among others: its look-alikes in every language, and where a pair stands in the shared space."""

import math
from dataclasses import dataclass
from typing import Literal

from ffapp.core.dictionary import Comparison, lemmas_of
from ffapp.core.evidence import profile
from ffapp.core.falseness import Verdict
from ffapp.core.judgement import judge
from ffapp.core.languages import LANGUAGES, language_of
from ffapp.core.pack.reader import Pack, bundled_pack
from ffapp.core.pack.vectors import Vector
from ffapp.core.pack.words import Word
from ffapp.core.sounds import look_alike

Role = Literal["word", "lookalike", "meaning", "correction"]

_MOST_RELATIVES = 2
_MOST_MEANINGS, _MOST_CORRECTIONS = 3, 2


@dataclass(frozen=True)
class Relative:
    language: str
    word: str
    verdict: Verdict


@dataclass(frozen=True)
class Point:
    word: str
    role: Role
    x: float
    y: float


def relatives(word: str, *, language: str, pack: Pack | None = None) -> tuple[Relative, ...]:
    """The word's look-alikes in the other languages: the pairs judged, and translations spelled like it."""
    language_of(language)
    pack = pack or bundled_pack()
    lemmas = lemmas_of(pack, language, word)
    return tuple(
        Relative(other, twin.lemma, judge(pack, language, lemma, other, twin).verdict)
        for lemma in lemmas[:1]
        for other in LANGUAGES
        if other != language
        for twin in _lookalikes(pack, language, lemma, other)
    )


def _lookalikes(pack: Pack, language: str, word: Word, other: str) -> list[Word]:
    entries = pack.lexicon(language, other).entries(word.lemma)
    judged = [entry.lookalike for entry in sorted(entries, key=lambda entry: not entry.parts_of_speech)]
    translations = (
        pack.words(other).at(number).lemma for number in profile(pack, language, word).links[other]
    )
    alike = [each for each in translations if look_alike(word.lemma, each)]
    return list(filter(None, map(pack.words(other).find, dict.fromkeys([*judged, *alike[:1]]))))[
        :_MOST_RELATIVES
    ]


def positions(
    comparison: Comparison, *, language: str, native: str, pack: Pack | None = None
) -> tuple[Point, ...]:
    """The pair, the word's meanings and the look-alike's, on a plane.

    The word is at the origin and its look-alike on the x axis. Each other point is at its true distance
    from both, so that all pictures share a scale: unrelated words are about 1.4 apart.
    """
    if not comparison.lemma or not comparison.lookalike_lemma:
        return ()
    pack = pack or bundled_pack()
    word, lookalike = comparison.lemma, comparison.lookalike_lemma
    first, second = _vector(pack, language, word), _vector(pack, native, lookalike)
    if first is None or second is None:
        return ()
    gap = math.dist(first, second)
    points = [Point(word, "word", 0, 0), Point(lookalike, "lookalike", gap, 0)]
    groups: list[tuple[Role, str, list[str]]] = [
        ("meaning", native, [each for each in comparison.meanings if each != lookalike][:_MOST_MEANINGS]),
        (
            "correction",
            language,
            [each for each in comparison.corrections if each != word][:_MOST_CORRECTIONS],
        ),
    ]
    for role, code, others in groups:
        for other in others:
            if (vector := _vector(pack, code, other)) is not None:
                near, far = math.dist(vector, first), math.dist(vector, second)
                x = (near**2 - far**2 + gap**2) / (2 * gap) if gap else 0
                side = -1 if len(points) % 2 else 1  # either side is as true, and both give more room
                points.append(Point(other, role, x, side * math.sqrt(max(0, near**2 - x**2))))
    return tuple(points)


def _vector(pack: Pack, code: str, lemma: str) -> Vector | None:
    word = pack.words(code).find(lemma)
    vector = profile(pack, code, word).vector if word else None
    return vector if vector is not None and vector.any() else None
