"""Each direction's lexicon: the automatic method's traps, and what the reviews make of them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from tqdm import tqdm

from ffapp.core.errors import InputError
from ffapp.core.evidence import gather, margin, profile
from ffapp.core.falseness import DEFAULT_THRESHOLD, falseness, kind_of
from ffapp.core.grammar import CONTENT
from ffapp.core.languages import LANGUAGES
from ffapp.core.meanings import meanings
from ffapp.core.origin import origin_of
from ffapp.core.pack.lexicon import Entry, Method, entry_row
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.lab.lookalikes import Lookalike, LookalikeModel
from ffapp.lab.reviews import Review, faults, read_reviews
from ffapp.lab.writer import PackWriter

_LEAST_FALSENESS = 0.25
_RIVAL = 0.08
"""A true friend that pulls within this of the strongest look-alike keeps the word quiet."""
_MINOR_MEANING = 0.12
_SYNONYM = 0.8
# The range of falseness that each verdict allows; within it, the scorer's order stands.
_REVIEWED_FALSENESS = {"hard": (0.85, 1.0), "soft": (0.55, 0.8), "nuance": (0.3, 0.45), "true": (0.0, 0.1)}


def write_lexicons(folder: Path, reviews: Path, coefficients: object) -> None:
    """Rebuild every lexicon from the rest of the pack in `folder`."""
    writer = PackWriter(folder)
    writer.json("coefficients.json", coefficients)
    writer.seal()
    pack = Pack(folder)
    directions = list(permutations(LANGUAGES, 2))
    for language, native in directions:
        for fault in faults(reviews, pack, language, native):
            raise InputError(fault)
    tables = {
        f"{language}/lexicon-{native}.tsv.gz": list(
            Direction(pack, language, native).rows(read_reviews(reviews, language, native))
        )
        for language, native in tqdm(directions, "lexicons")
    }
    for name, rows in tables.items():
        writer.table(name, rows)
    writer.seal()


class Direction:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._pack, self._language, self._native = pack, language, native
        self._model = LookalikeModel(pack, language, native)

    def rows(self, reviews: list[Review]) -> Iterator[list[object]]:
        by_word: dict[str, list[Review]] = {}
        for review in reviews:
            by_word.setdefault(review.word, []).append(review)
        for entry in self.automatic():
            # A word that has been reviewed is settled, unless all that was said is that other pairs are unlike.
            settled = any(
                r.verdict != "unlike" or r.lookalike == entry.lookalike for r in by_word.get(entry.lemma, ())
            )
            method: Method = "automatic" if settled else "both"
            yield entry_row(entry, method)
        for found in by_word.values():
            entries = [self._reviewed(review) for review in found if review.verdict != "unlike"]
            traps = [entry for entry in entries if entry.parts_of_speech]
            chosen = max(traps, key=self._strength, default=None)
            for entry in entries:
                yield entry_row(entry if entry is chosen else replace(entry, parts_of_speech=()), "reviews")

    def automatic(self) -> Iterator[Entry]:
        for word, lookalikes in self._model.candidates():
            if lookalikes[0].pull >= 0 and (entry := self._trap(word, lookalikes)):
                yield entry

    def _trap(self, word: Word, lookalikes: list[Lookalike]) -> Entry | None:
        nearest, *rivals = (found.word for found in lookalikes if found.pull >= lookalikes[0].pull - _RIVAL)
        links = self._pack.links(self._language, self._native).of(word.number)
        if not links or next(iter(links)) == nearest.number:
            return None
        evidence = gather(self._pack, self._language, word, self._native, nearest)
        score, kind = falseness(evidence, self._pack.coefficients()), kind_of(evidence)
        if score < _LEAST_FALSENESS or kind == "unknown":
            return None
        if any(
            rival.number in links and self._falseness(word, rival) < DEFAULT_THRESHOLD for rival in rivals
        ):
            return None
        entry = self._entry(word, nearest, score)
        if kind == "soft":
            entry = replace(entry, kind="soft", shared=self._shared_sense(word, nearest))
        else:
            entry = replace(entry, meanings=tuple(m for m in entry.meanings if m != nearest.lemma))
        return entry if entry.meanings and entry.corrections else None

    def _falseness(self, word: Word, other: Word) -> float:
        return falseness(
            gather(self._pack, self._language, word, self._native, other), self._pack.coefficients()
        )

    def _entry(self, word: Word, lookalike: Word, score: float) -> Entry:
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

    def _shared_sense(self, word: Word, lookalike: Word) -> str:
        """The word's meanings that are synonyms of its look-alike."""
        natives = self._pack.words(self._native)
        centre = profile(self._pack, self._native, lookalike).vector
        others = map(natives.at, self._pack.links(self._language, self._native).of(word.number))
        near = (
            o
            for o in others
            if o != lookalike and profile(self._pack, self._native, o).vector @ centre >= _SYNONYM
        )
        return ", ".join([other.lemma for other in near][:2])

    def _words(self, lemma: str, lookalike: str) -> tuple[Word, Word]:
        word, other = (
            self._pack.words(self._language).find(lemma),
            self._pack.words(self._native).find(lookalike),
        )
        assert word and other, "the reviews were validated"
        return word, other

    def _strength(self, entry: Entry) -> tuple[bool, float]:
        pull = self._model.judge(*self._words(entry.lemma, entry.lookalike)).pull
        return entry.falseness >= DEFAULT_THRESHOLD, pull

    def _reviewed(self, review: Review) -> Entry:
        word, lookalike = self._words(review.word, review.lookalike)
        least, most = _REVIEWED_FALSENESS[review.verdict]
        entry = self._entry(word, lookalike, least + (most - least) * self._falseness(word, lookalike))
        corrections = [meaning for meaning in review.corrections if meaning.word != word.lemma]
        flagged_as = review.parts_of_speech or entry.parts_of_speech or word.parts_of_speech
        return replace(
            entry,
            kind="hard" if review.verdict == "hard" else "soft",
            meanings=tuple(meaning.word for meaning in review.meanings) or entry.meanings,
            corrections=tuple(meaning.word for meaning in corrections)
            if review.corrections
            else entry.corrections,
            shared=review.shared,
            regions={m.word: m.region for m in (*review.meanings, *corrections) if m.region},
            patterns={m.word: f"{m.word} {m.needs}" for m in corrections if m.needs},
            reviewed=True,
            parts_of_speech=flagged_as if review.flagged else (),
        )
