"""What the pack knows that bears on whether two words mean the same."""

import math
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.links import Link
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector, unit
from ffapp.core.pack.words import Word
from ffapp.core.spelling import fold

_NO_LINK = Link(0, 0)


class Evidence(NamedTuple):
    """Every measure is the same whichever of the two words comes first."""

    strength: float
    """How much of either word's meaning the other carries."""
    best_rank: float
    """The link against the word's strongest, in the better direction: 1 for a main translation."""
    worst_rank: float
    listings: float
    overlap: float
    """How far their translations into the other four languages agree."""
    best_overlap: float
    cosine: float
    margin: float
    """Algorithm 1's, averaged over the two directions."""
    frequency_gap: float
    frequency: float
    support: float
    """How much the sources know of the lesser-known word."""
    unlinked_support: float
    """Support without a link: only dictionaries that know both words can be said to deny it."""
    spelling: float


class Profile(NamedTuple):
    word: Word
    links: dict[str, dict[int, Link]]
    vector: Vector


@lru_cache(maxsize=4096)
def profile(pack: Pack, code: str, word: Word) -> Profile:
    links = {other: pack.links(code, other).of(word.number) for other in LANGUAGES if other != code}
    vector = pack.vectors(code).of(word.number)
    if vector is None:  # a rare word stands where its translations stand
        parts = [
            link.strength * known
            for other, targets in links.items()
            for number, link in targets.items()
            if (known := pack.vectors(other).of(number)) is not None
        ]
        vector = unit(sum(parts, np.zeros(pack.vectors(code).dimensions)))
    return Profile(word, links, vector)


@lru_cache(maxsize=65536)
def _nearest_cosine(pack: Pack, code: str, word: Word, target: str) -> float:
    return pack.vectors(target).nearest(profile(pack, code, word).vector, 1)[0][1]


def margin(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> float:
    """Algorithm 1 of Uban et al. (2021): how far the nearest neighbour is ahead of the look-alike."""
    cosine = float(profile(pack, language, word).vector @ profile(pack, native, lookalike).vector)
    return max(0.0, _nearest_cosine(pack, language, word, native) - cosine)


def gather(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> Evidence:
    first, second = profile(pack, language, word), profile(pack, native, lookalike)
    outward, inward = first.links[native], second.links[language]
    there, back = outward.get(lookalike.number, _NO_LINK), inward.get(word.number, _NO_LINK)
    ranks = _rank(there, outward), _rank(back, inward)
    overlaps = [_overlap(first.links[code], second.links[code]) for code in first.links if code != native]
    support = math.log1p(min(word.support, lookalike.support))
    margins = margin(pack, language, word, native, lookalike), margin(pack, native, lookalike, language, word)
    spellings = fold(word.lemma), fold(lookalike.lemma)
    return Evidence(
        strength=math.sqrt((there.strength + back.strength) / 2),
        best_rank=max(ranks),
        worst_rank=min(ranks),
        listings=math.log1p(max(there.listings, back.listings)),
        overlap=sum(overlaps) / len(overlaps),
        best_overlap=max(overlaps),
        cosine=float(first.vector @ second.vector),
        margin=sum(margins) / 2,
        frequency_gap=min(abs(max(word.zipf, 2) - max(lookalike.zipf, 2)), 2),
        frequency=max(word.zipf, lookalike.zipf, 2) / 5,
        support=support / 5,
        unlinked_support=support / 5 * (1 - max(ranks)),
        spelling=SequenceMatcher(None, min(spellings), max(spellings)).ratio(),
    )


def _rank(link: Link, links: dict[int, Link]) -> float:
    return math.sqrt(link.strength / next(iter(links.values())).strength) if link.strength else 0


def _overlap(first: dict[int, Link], second: dict[int, Link]) -> float:
    return sum(
        math.sqrt(link.strength * second[key].strength) for key, link in first.items() if key in second
    )
