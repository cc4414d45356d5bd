"""Text in, flags out."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from ffapp.core.detection import detect
from ffapp.core.flags import Analysis, Flag, Mode
from ffapp.core.languages import language_of, require_direction
from ffapp.core.pack.forms import Reading
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack, bundled_pack
from ffapp.core.replacements import Replacer
from ffapp.core.text.passage import Occurrence, Passage, passage_bounds
from ffapp.core.text.phrases import Phrases
from ffapp.core.text.tagger import Tagger
from ffapp.core.text.tokens import Token, tokeniser_of
from ffapp.core.text.words import without_addresses

Spread = Callable[[Callable[[list[int]], list[Flag]], list[list[int]]], Iterable[list[Flag]]]

_LIKELY_ENOUGH = 0.45
_REMEMBERED_WORDS = 5_000


def check(
    text: str,
    *,
    native: str,
    language: str | None = None,
    mode: Mode = "reading",
    reviews: bool = True,
    threshold: float = 0,
    pack: Pack | None = None,
    spread: Spread = map,
) -> Analysis:
    """Flag the words that would mislead a speaker of `native`. Without `language`, it is detected.

    Flags under `threshold` are left out, which saves their time. `spread` maps a function over a long
    text's passages, and may share them among processes.
    """
    language_of(native)
    if language:
        require_direction(language, native)
    pack = pack or bundled_pack()
    language, detected, notice = detect(pack, text, language, native)
    flags: tuple[Flag, ...] = ()
    if language:
        checker = pack.part(
            (Checker, language, native, reviews), lambda: Checker(pack, language, native, reviews)
        )
        flags = checker.flags(text, mode, threshold, spread)
    return Analysis(text, language, native, mode, flags, detected, notice)


class _Finding(NamedTuple):
    occurrence: Occurrence
    reading: Reading
    entry: Entry


class Checker:
    def __init__(self, pack: Pack, language: str, native: str, reviews: bool) -> None:
        from ffapp.core.topic import Topics  # NumPy, which the window does not wait for at launch

        self._topics = Topics(pack, language, native)
        self._tokeniser = tokeniser_of(pack, language)
        self._tagger = Tagger(language_of(language))
        self._replacer = Replacer(language_of(language), pack.forms(language))
        self._phrases = Phrases(pack.phrases(language))
        lexicon = pack.lexicon(language, native, reviews)
        self._trap, self._flagged = cache(lexicon.trap), lru_cache(4)(lexicon.flagged)
        self._traps = lru_cache(_REMEMBERED_WORDS)(self._find_traps)

    def flags(self, text: str, mode: Mode, threshold: float, spread: Spread) -> tuple[Flag, ...]:
        prose, flagged = without_addresses(text), self._flagged(threshold)

        def flags_within(bounds: list[int]) -> list[Flag]:
            passage = Passage(text, prose, bounds, self._tokeniser)
            suspects = {
                token
                for token in passage.distinct
                if not flagged.isdisjoint(token.lemmas) and self._traps(token)
            }
            findings = [
                finding
                for occurrence in passage.occurrences(suspects)
                if (finding := self._find(occurrence, mode)) and finding.entry.falseness >= threshold
            ]
            return list(self._explain(passage, findings, mode == "writing")) if findings else []

        return tuple(chain.from_iterable(spread(flags_within, passage_bounds(prose))))

    def _find_traps(self, token: Token) -> dict[Reading, Entry]:
        return {
            reading: entry
            for reading in token.readings
            if (entry := self._trap(reading.lemma)) and reading.pos in entry.parts_of_speech
        }

    def _find(self, occurrence: Occurrence, mode: Mode) -> _Finding | None:
        sentence, position, _ = occurrence
        if sentence.is_name(position):
            return None
        reading = self._choose(occurrence, mode)
        if not reading or self._phrases.hides(reading.lemma, sentence, position):
            return None
        return _Finding(occurrence, reading, self._traps(sentence.tokens[position])[reading])

    def _choose(self, occurrence: Occurrence, mode: Mode) -> Reading | None:
        """The likeliest reading that is a trap, if the word is likely enough to be one."""
        sentence, position, _ = occurrence
        token = sentence.tokens[position]
        readings, traps = token.readings, self._traps(token)
        # Only a replacement needs the tense and person.
        if len(readings) == 1 or (mode == "reading" and len({(r.lemma, r.pos) for r in readings}) == 1):
            return readings[0]
        weights = self._tagger.weigh(sentence, position)
        if len(sentence.tokens) == 1:  # a word on its own is a headword, in all its parts of speech
            weights |= {reading: 1 for reading in readings if reading.lemma.lower() == token.word}
        reading = max(traps, key=lambda reading: weights[reading] * (5 if traps[reading].reviewed else 1))
        # Neighbours can hardly tell a participle from its adjective (*embarrassed*), so less will do.
        participle = _describes(reading) and any("pp" in other.features for other in readings)
        likelihood = sum(map(weights.__getitem__, traps)) * (2 if participle else 1)
        return reading if likelihood >= _LIKELY_ENOUGH else None

    def _explain(self, passage: Passage, findings: list[_Finding], writing: bool) -> Iterator[Flag]:
        uses = [(occurrence, entry, reading.pos) for occurrence, reading, entry in findings]
        for (occurrence, reading, entry), (meanings, risk) in zip(
            findings, self._topics.judge(passage, uses), strict=True
        ):
            sentence, position, _ = occurrence
            start, end = sentence.start(position), sentence.end(position)
            yield Flag(
                start,
                end,
                sentence.text[start:end],
                entry,
                reading.pos,
                sentence.span,
                meanings,
                risk if writing else None,
                self._replacer.replacements(entry, reading, sentence, position) if writing else (),
            )


def _describes(reading: Reading) -> bool:
    return reading.pos == "adj" or "pp" in reading.features
