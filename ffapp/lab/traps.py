"""The automatic method: the words of one direction whose nearest look-alike is no true friend."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ffapp.core.evidence import gather, margin
from ffapp.core.falseness import DEFAULT_THRESHOLD, Verdict, falseness, kind_of
from ffapp.core.grammar import CONTENT
from ffapp.core.meanings import meanings
from ffapp.core.origin import origin_of
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.lab.lookalikes import Lookalike, LookalikeModel

_LEAST_FALSENESS = 0.25
_LEAST_PULL = -2
"""Many classic traps (*éxito*, *larg*) pull less than even odds."""
_RIVAL = 3
"""A true friend that pulls within this of the strongest look-alike keeps the word quiet."""
_MINOR_MEANING = 0.12


class Trap(NamedTuple):
    entry: Entry
    pull: float


class Direction:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._pack, self._language, self._native = pack, language, native

    def traps(self) -> Iterator[Trap]:
        for word, lookalikes in LookalikeModel(self._pack, self._language, self._native).candidates():
            if lookalikes and lookalikes[0].pull >= _LEAST_PULL and (entry := self._trap(word, lookalikes)):
                yield Trap(entry, lookalikes[0].pull)

    def falseness(self, word: Word, lookalike: Word) -> float:
        return self._judge(word, lookalike)[0]

    def _judge(self, word: Word, lookalike: Word) -> tuple[float, Verdict]:
        evidence = gather(self._pack, self._language, word, self._native, lookalike)
        return falseness(evidence, self._pack.coefficients(), self._language, self._native), kind_of(evidence)

    def entry(self, word: Word, lookalike: Word, score: float) -> Entry:
        pair = self._language, word, self._native, lookalike
        corrections = meanings(self._pack, self._native, lookalike, self._language, _MINOR_MEANING)
        return Entry(
            lemma=word.lemma,
            lookalike=lookalike.lemma,
            kind="hard",
            falseness=score,
            margin=margin(self._pack, *pair),
            meanings=tuple(meanings(self._pack, self._language, word, self._native, _MINOR_MEANING)),
            corrections=tuple(correction for correction in corrections if correction != word.lemma),
            origin=origin_of(*pair),
            zipf=word.zipf,
            parts_of_speech=tuple(pos for pos in word.parts_of_speech if pos in CONTENT),
        )

    def _trap(self, word: Word, lookalikes: list[Lookalike]) -> Entry | None:
        nearest, *rivals = (found.word for found in lookalikes if found.pull >= lookalikes[0].pull - _RIVAL)
        links = self._pack.links(self._language, self._native).of(word.number)
        if not links or next(iter(links)) == nearest.number:
            return None
        score, kind = self._judge(word, nearest)
        if score < _LEAST_FALSENESS or kind == "unknown":
            return None
        if any(rival.number in links and self.falseness(word, rival) < DEFAULT_THRESHOLD for rival in rivals):
            return None
        entry = self.entry(word, nearest, score)
        if kind == "soft":
            entry = replace(entry, kind="soft")
        else:
            entry = replace(entry, meanings=tuple(m for m in entry.meanings if m != nearest.lemma))
        return entry if entry.meanings and entry.corrections else None
