"""What the pack knows that bears on whether two words mean the same."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.links import Link
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector, unit
from ffapp.core.pack.words import Word
from ffapp.core.sounds import look_alike, sound
from ffapp.core.spelling import fold

_NO_LINK = Link(0, 0)


class Evidence(NamedTuple):
    """Every measure is the same whichever of the two words comes first."""

    rank: float
    """The link against the word's strongest, in the better direction: 1 for a main translation."""
    listings: float
    overlap: float
    """How far their translations into the other four languages agree."""
    margin: float
    """Algorithm 1's, averaged over the two directions."""
    drift: float
    """How much of one word's meaning lies far from the other word in the shared space."""
    unlike_meanings: float
    """How much of one word's meaning is carried by words that look nothing like it."""
    rival: float
    """The strength of the best other translation, for the word that has the weaker one."""
    frequency: float
    frequency_gap: float
    support: float
    """How much the sources know of the lesser-known word."""
    greater_support: float
    parts_of_speech: float
    """Of the word that has more, whose other meanings are then to be expected."""
    length: float
    """Short words are more often alike by chance."""
    same_spelling: float
    same_sound: float
    adjectives: float
    """How many of the two are chiefly adjectives, whose many loose translations overstate a difference."""


class Profile(NamedTuple):
    word: Word
    links: dict[str, dict[int, Link]]
    vector: Vector


@lru_cache(maxsize=4096)
def profile(pack: Pack, code: str, word: Word) -> Profile:
    return Profile(word, _links(pack, code, word), _vector(pack, code, word))


def _links(pack: Pack, code: str, word: Word) -> dict[str, dict[int, Link]]:
    return {other: pack.links(code, other).of(word.number) for other in LANGUAGES if other != code}


@lru_cache(maxsize=32768)
def _vector(pack: Pack, code: str, word: Word) -> Vector:
    if (vector := pack.vectors(code).of(word.number)) is not None:
        return vector
    # A rare word stands where its translations stand.
    parts = [
        link.strength * known
        for other, targets in _links(pack, code, word).items()
        for number, link in targets.items()
        if (known := pack.vectors(other).of(number)) is not None
    ]
    return unit(sum(parts, np.zeros(pack.vectors(code).dimensions)))


@lru_cache(maxsize=65536)
def _nearest_cosine(pack: Pack, code: str, word: Word, target: str) -> float:
    return pack.vectors(target).nearest(profile(pack, code, word).vector, 1)[0][1]


def margin_between(nearest_cosine: float, lookalike_cosine: float) -> float:
    """Algorithm 1 of Uban et al. (2021): how far the nearest neighbour is ahead of the look-alike."""
    return max(0.0, nearest_cosine - lookalike_cosine)


def margin(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> float:
    cosine = float(profile(pack, language, word).vector @ profile(pack, native, lookalike).vector)
    return margin_between(_nearest_cosine(pack, language, word, native), cosine)


def gather(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> Evidence:
    first, second = profile(pack, language, word), profile(pack, native, lookalike)
    sides = _side(pack, first, native, second), _side(pack, second, language, first)
    overlaps = [_overlap(first.links[code], second.links[code]) for code in first.links if code != native]
    margins = margin(pack, language, word, native, lookalike), margin(pack, native, lookalike, language, word)
    return Evidence(
        rank=max(side.rank for side in sides),
        listings=math.log1p(max(side.listings for side in sides)),
        overlap=sum(overlaps) / len(overlaps),
        margin=sum(margins) / 2,
        drift=max(side.drift for side in sides),
        unlike_meanings=max(side.unlike_meanings for side in sides),
        rival=min(side.rival for side in sides),
        frequency=max(word.zipf, lookalike.zipf, 2) / 5,
        frequency_gap=min(abs(max(word.zipf, 2) - max(lookalike.zipf, 2)), 2),
        support=math.log1p(min(word.support, lookalike.support)) / 5,
        greater_support=math.log1p(max(word.support, lookalike.support)) / 5,
        parts_of_speech=max(len(word.parts_of_speech), len(lookalike.parts_of_speech)),
        length=min(len(word.lemma), len(lookalike.lemma), 12) / 10,
        same_spelling=float(fold(word.lemma) == fold(lookalike.lemma)),
        same_sound=Indel.normalized_similarity(sound(word.lemma, language), sound(lookalike.lemma, native)),
        adjectives=[word.parts_of_speech[0], lookalike.parts_of_speech[0]].count("adj") / 2,
    )


class _Side(NamedTuple):
    rank: float
    listings: float
    drift: float
    unlike_meanings: float
    rival: float


def _side(pack: Pack, own: Profile, code: str, other: Profile) -> _Side:
    """What one word's translations into the other's language say."""
    links = own.links[code]
    link = links.get(other.word.number, _NO_LINK)
    rivals = [(pack.words(code).at(number), found.strength) for number, found in links.items()]
    rivals = [(rival, strength) for rival, strength in rivals if rival != other.word]
    return _Side(
        rank=math.sqrt(link.strength / next(iter(links.values())).strength) if link.strength else 0,
        listings=link.listings,
        drift=sum(
            strength * (1 - float(_vector(pack, code, rival) @ other.vector)) for rival, strength in rivals
        ),
        unlike_meanings=sum(
            strength for rival, strength in rivals if not look_alike(rival.lemma, own.word.lemma)
        ),
        rival=math.sqrt(rivals[0][1]) if rivals else 0,
    )


def _overlap(first: dict[int, Link], second: dict[int, Link]) -> float:
    return sum(min(link.strength, second[key].strength) for key, link in first.items() if key in second)
