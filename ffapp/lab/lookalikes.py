"""Which native words a learner would take a word for, learned from each language pair's true cognates."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein
from rapidfuzz.process import cdist

from ffapp.core.grammar import CONTENT
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.core.sounds import sound
from ffapp.core.spelling import fold

_LONGEST_ENDING = 5
_SHORTEST_STEM = 3
_FEWEST_COGNATES = 8
_SHORTLIST = 9
_LEAST_FAMILIAR = 2.7


class Lookalike(NamedTuple):
    word: Word
    pull: float
    """The log-odds that a learner would take the foreign word for this one."""


def familiarity(word: Word) -> float:
    """Zipf frequency, capped by what dictionaries know: a word frequent only as a name is not familiar."""
    return min(word.zipf, 2.6 + 1.3 * math.log10(1 + word.support))


def _edits(first: str, second: str) -> Iterator[tuple[str, str, bool]]:
    """The letters replaced, dropped or added, and whether at the start of the word."""
    for edit in Levenshtein.editops(first, second):
        old = "" if edit.tag == "insert" else first[edit.src_pos]
        new = "" if edit.tag == "delete" else second[edit.dest_pos]
        yield old, new, edit.src_pos == 0


class Correspondences:
    """The endings and letters that answer each other in two languages: -ción and -tion, ue and o."""

    def __init__(self, cognates: Iterable[tuple[str, str, str]]) -> None:
        endings: Counter[tuple[str, str, str]] = Counter()
        letters: Counter[tuple[str, str]] = Counter()
        total = 0
        for first, second, pos in cognates:
            total += 1
            blocks = [block for block in Indel.opcodes(first, second).as_matching_blocks() if block.size >= 2]
            if blocks:
                cut, other_cut = blocks[-1].a + blocks[-1].size, blocks[-1].b + blocks[-1].size
                endings[pos, first[cut:], second[other_cut:]] += 1
                letters.update(edit[:2] for edit in _edits(first[:cut], second[:other_cut]))
        self._endings: dict[tuple[str, str], list[tuple[str, float]]] = defaultdict(list)
        for (pos, ending, other), count in sorted(endings.items()):
            if count >= _FEWEST_COGNATES and max(len(ending), len(other)) <= _LONGEST_ENDING:
                cost = max(0.15, 0.15 - 0.45 * math.log10(count / total * 50))
                self._endings[pos, ending].append((other, cost))
        self._letters = {
            edit: min(1, max(0.45, 0.45 - 0.35 * math.log10(count / total * 30)))
            for edit, count in letters.items()
        }

    def likeness(self, first: str, second: str, pos: str) -> tuple[float, float]:
        """From 0 to 1, under the endings that explain the pair best; and the length of the stems."""
        best = self._stem_likeness(first, second, 0)
        for length in range(min(_LONGEST_ENDING, len(first) - _SHORTEST_STEM) + 1):
            stem = first[: len(first) - length]
            for other, cost in self._endings.get((pos, first[len(stem) :]), ()):
                if (
                    (length or other)
                    and second.endswith(other)
                    and len(second) - len(other) >= _SHORTEST_STEM
                ):
                    best = max(best, self._stem_likeness(stem, second.removesuffix(other), cost))
        return best

    def _stem_likeness(self, first: str, second: str, cost: float) -> tuple[float, float]:
        cost += sum(
            self._letters.get((old, new), 1) + 0.5 * initial for old, new, initial in _edits(first, second)
        )
        length = (len(first) + len(second)) / 2
        # In a long word, three changed letters make another word, however many stay.
        return 1 - cost / min(max(length, 1), 8), length


class LookalikeModel:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._language, self._native = language, native
        self._links = pack.links(language, native)
        self._natives = pack.words(native)
        self.words = content_words(pack, language)
        self._familiar = [
            word for word in content_words(pack, native) if familiarity(word) >= _LEAST_FAMILIAR
        ]
        self._correspondences = Correspondences(self._cognates())

    def _cognates(self) -> Iterator[tuple[str, str, str]]:
        for word in self.words:
            for number, link in self._links.of(word.number).items():
                if link.strength >= 0.15:
                    pair = (
                        sound(word.lemma, self._language),
                        sound(self._natives.at(number).lemma, self._native),
                    )
                    if Indel.normalized_similarity(*pair) >= 0.6:
                        yield *pair, word.parts_of_speech[0]

    def judge(self, word: Word, other: Word) -> Lookalike:
        shared = [pos for pos in word.parts_of_speech if pos in other.parts_of_speech]
        sounds = sound(word.lemma, self._language), sound(other.lemma, self._native)
        likeness, length = self._correspondences.likeness(*sounds, shared[0] if shared else "")
        seen = Levenshtein.normalized_similarity(fold(word.lemma), fold(other.lemma))
        # A logistic regression on 4,772 reviewed pairs: flagged, or `unlike`. Its zero is even odds.
        pull = (
            18.2 * likeness
            + 2 * seen
            + 0.6 * min(length, 8)
            + 1.3 * bool(shared)
            + 0.8 * (word.parts_of_speech[0] == other.parts_of_speech[0])
            + 0.27 * min(familiarity(other), 5)
            - 0.3 * max(word.zipf, 3.5)
            - 24.1
        )
        return Lookalike(other, pull)

    def candidates(self) -> Iterator[tuple[Word, list[Lookalike]]]:
        """Each common word with the native words most like it and its translations, by pull."""
        natives = _by_initial(self._familiar, self._native)
        for initial, words in _by_initial(self.words, self._language).items():
            if others := natives.get(initial):
                similarity = cdist(
                    [sound(word.lemma, self._language) for word in words],
                    [sound(other.lemma, self._native) for other in others],
                    scorer=Indel.normalized_similarity,
                )
                nearest = np.argsort(-similarity, axis=1, kind="stable")[:, :_SHORTLIST].tolist()
                for word, row, columns in zip(words, similarity, nearest, strict=True):
                    shortlist = {others[column] for column in columns if row[column] >= 0.7}
                    shortlist |= {
                        self._natives.at(number) for number in list(self._links.of(word.number))[:2]
                    }
                    found = (self.judge(word, other) for other in sorted(shortlist))
                    yield word, sorted(found, key=lambda lookalike: -lookalike.pull)


def content_words(pack: Pack, code: str) -> list[Word]:
    words = map(pack.words(code).at, pack.vectors(code).numbers.tolist())
    return [word for word in words if word.parts_of_speech[0] in CONTENT and len(word.lemma) >= 3]


def _by_initial(words: list[Word], code: str) -> dict[str, list[Word]]:
    groups = defaultdict(list)
    for word in words:
        groups[sound(word.lemma, code)[:1]].append(word)
    return groups
