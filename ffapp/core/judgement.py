"""The verdict on two lemmas: a review's if there is one, or else the scorer's."""

from typing import NamedTuple

from ffapp.core.evidence import gather
from ffapp.core.falseness import DEFAULT_THRESHOLD, Verdict, falseness, kind_of
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word


class Judged(NamedTuple):
    word: Word
    lookalike: Word
    verdict: Verdict
    falseness: float
    reviewed: bool


def judge(
    pack: Pack, language: str, word: Word, native: str, lookalike: Word, reviews: bool = True
) -> Judged:
    pair = language, word, native, lookalike
    return (reviews and _reviewed(pack, *pair)) or _scored(pack, *pair)


def _reviewed(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> Judged | None:
    for entry in pack.lexicon(language, native).entries(word.lemma):
        if entry.reviewed and entry.lookalike == lookalike.lemma:
            # A nuance is too slight to underline by default, but whoever asks about the pair is told of it.
            score = max(entry.falseness, DEFAULT_THRESHOLD) if entry.shared else entry.falseness
            return Judged(word, lookalike, entry.kind if score >= DEFAULT_THRESHOLD else "true", score, True)
    return None


def _scored(pack: Pack, language: str, word: Word, native: str, lookalike: Word) -> Judged:
    evidence = gather(pack, language, word, native, lookalike)
    score = round(falseness(evidence, pack.coefficients(), language, native), 2)
    return Judged(word, lookalike, kind_of(evidence) if score >= DEFAULT_THRESHOLD else "true", score, False)
