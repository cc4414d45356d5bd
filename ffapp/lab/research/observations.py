"""What the laws of semantic change are tested on: each cognate pair's falseness, frequency and polysemy."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.lab.research.cognates import Cognates


class Observation(NamedTuple):
    word: str
    cognate: str
    falseness: float
    frequency: float
    polysemy: float
    listed: bool
    """Whether a dictionary or a wordnet gives the two as translations."""
    attested: bool


def log_frequency(first: Word, second: Word) -> float:
    return float(np.log10((10**first.zipf + 10**second.zipf) / 2))


def log_polysemy(first: Word, second: Word) -> float:
    """Zero, as in the paper, for words that no wordnet has."""
    return float(np.log2(max((first.senses + second.senses) / 2, 1)))


def observe(pack: Pack, cognates: Cognates, first: str, second: str) -> dict[str, list[Observation]]:
    """All the cognate pairs of a direction, and the samples that are drawn from them."""
    chosen = cognates.having((first, second))
    ours, theirs = (cognates.words_of(code, chosen) for code in (first, second))
    attested, links = cognates.attested((first, second))[chosen].tolist(), pack.links(first, second)

    def observations(numbers: Sequence[tuple[int, int]]) -> Iterator[Observation]:
        margins = cognates.falseness(first, second, [(ours[a], theirs[b]) for a, b in numbers])
        for (a, b), falseness in zip(numbers, margins.tolist(), strict=True):
            word, other = pack.words(first).find(ours[a]), pack.words(second).find(theirs[b])
            assert word and other
            link = links.of(word.number).get(other.number)
            facts = log_frequency(word, other), log_polysemy(word, other), bool(link and link.listings)
            yield Observation(ours[a], theirs[b], falseness, *facts, a == b and attested[a])

    every = list(observations([(number, number) for number in range(len(ours))]))
    detected = [each for each in every if each.falseness > 0]
    confirmed = [each for each in detected if not each.listed]
    # Words paired at random share no history, so any law that they show is the measure's own doing.
    shuffled = np.random.default_rng(0).permutation(len(ours))[: len(detected) + 1].tolist()
    return {
        "all": every,
        "detected": detected,
        "confirmed": confirmed,
        "attested": [each for each in confirmed if each.attested],
        "shuffled": [each for each in observations(list(pairwise(shuffled))) if each.falseness > 0],
    }
