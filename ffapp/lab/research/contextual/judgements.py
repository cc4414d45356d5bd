"""What is known of a word's translations: the right ones, and its false friends."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ffapp.lab.labelled import LabelledPair
from ffapp.lab.tsv import read_tsv

_COLUMNS = ("lang1", "word", "lang2", "right")


class Query(NamedTuple):
    language: str
    word: str
    native: str

    @property
    def direction(self) -> tuple[str, str]:
        return self.language, self.native


class Judgement(NamedTuple):
    query: Query
    right: frozenset[str]
    wrong: frozenset[str]
    pair: LabelledPair | None
    """The labelled pair that this is about. None for a word that only has translations."""

    @property
    def group(self) -> str:
        return self.pair.group if self.pair else "translations"


def judge(pairs: Iterable[LabelledPair], translations: Iterable[tuple[Query, str]]) -> list[Judgement]:
    """One for each pair, and for each other word. A false friend is wrong even where it is listed."""
    right, wrong = defaultdict[Query, set[str]](set), defaultdict[Query, set[str]](set)
    asked = [(Query(pair.language, pair.word, pair.native), pair) for pair in pairs]
    for query, pair in asked:
        (wrong if pair.is_false else right)[query].add(pair.lookalike)
    for query, word in translations:
        right[query].add(word)
    others = sorted(right.keys() - {query for query, _ in asked})
    return [
        Judgement(query, frozenset(right[query] - wrong[query]), frozenset(wrong[query]), pair)
        for query, pair in [*asked, *((query, None) for query in others)]
    ]


def read_translations(path: Path) -> list[tuple[Query, str]]:
    """From a TSV whose column `right` has a word's translations, with bars between them."""
    return [
        (Query(row["lang1"], row["word"], row["lang2"]), each.strip())
        for row in read_tsv(path, _COLUMNS, dict)
        for each in row["right"].split("|")
        if each.strip()
    ]
