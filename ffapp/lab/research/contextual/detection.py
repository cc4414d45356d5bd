"""Measure look-alike pairs by their occurrences, and by the methods that those compete with."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tqdm import tqdm

from ffapp.core.dictionary import compare
from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.contextual.contexts import Contexts, Found
from ffapp.lab.research.contextual.distances import DISTANCES
from ffapp.lab.research.contextual.samples import drawn, grouped, relation_of
from ffapp.lab.research.space import Space
from ffapp.lab.research.thresholds import in_training

TUNING, HELD_OUT = "wordnet-tuning", "wordnet-test"
TUNED = (*DISTANCES, "static")
METHODS = (*TUNED, "shipped")


class Measurement(NamedTuple):
    pair: LabelledPair
    relation: str
    occurrences: tuple[int, int]
    values: Mapping[str, float | None]
    """By method. None where the static space or the pack lacks a word."""


def split_wordnet(wordnet: Sequence[LabelledPair], tests: Sequence[LabelledPair]) -> list[LabelledPair]:
    """80% to choose thresholds on, which leaves out every test pair, and 20% to test on."""
    tested = set(map(_words, tests))
    return [
        pair._replace(group=TUNING if in_training(pair) else HELD_OUT)
        for pair in wordnet
        if _words(pair) not in tested
    ]


def measure(
    pack: Pack,
    spaces: Mapping[str, Space],
    contexts: Contexts,
    pairs: Sequence[LabelledPair],
    most: int | None,
) -> list[Measurement]:
    """The pairs whose two words occur: at most `most` of each set and direction."""
    found = {code: contexts.find(code, words) for code, words in _vocabulary(pairs).items()}
    chosen = list(_sample(pairs, found, most))
    if not chosen:
        raise InputError(f"no pair has both of its words in {contexts.corpus}")
    vectors = {
        code: contexts.vectors(code, {word: found[code][word] for word in words})
        for code, words in _vocabulary(chosen).items()
    }
    measured = []
    for pair in tqdm(chosen, "distances"):
        ours, theirs = vectors[pair.language].get(pair.word), vectors[pair.native].get(pair.lookalike)
        if ours is not None and theirs is not None:
            values = {name: distance(ours, theirs) for name, distance in DISTANCES.items()}
            rivals = {"static": _static_distance(spaces, pair), "shipped": _shipped_falseness(pack, pair)}
            measured.append(
                Measurement(pair, relation_of(pack, pair), (len(ours), len(theirs)), values | rivals)
            )
    return measured


def _words(pair: LabelledPair) -> frozenset[tuple[str, str]]:
    return frozenset([(pair.language, pair.word), (pair.native, pair.lookalike)])


def _vocabulary(pairs: Sequence[LabelledPair]) -> dict[str, list[str]]:
    words = sorted({word for pair in pairs for word in _words(pair)})
    return {
        code: [word for _, word in group] for code, group in grouped(words, lambda word: word[:1]).items()
    }


def _sample(
    pairs: Sequence[LabelledPair], found: Mapping[str, Found], most: int | None
) -> Iterator[LabelledPair]:
    covered = (pair for pair in pairs if all(word in found[code] for code, word in _words(pair)))
    for group in grouped(covered, lambda pair: [(pair.group, pair.language, pair.native)]).values():
        yield from drawn(group, lambda pair: pair.word, most)


def _static_distance(spaces: Mapping[str, Space], pair: LabelledPair) -> float | None:
    if not all(word in spaces.get(code, ()) for code, word in _words(pair)):
        return None
    return 1 - float(spaces[pair.language].of([pair.word])[0] @ spaces[pair.native].of([pair.lookalike])[0])


def _shipped_falseness(pack: Pack, pair: LabelledPair) -> float | None:
    return compare(
        pair.word, pair.lookalike, language=pair.language, native=pair.native, reviews=False, pack=pack
    ).falseness
