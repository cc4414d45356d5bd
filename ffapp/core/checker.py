"""Text in, flags out."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ffapp.core.detection import detect
from ffapp.core.flags import Analysis, Flag, Mode
from ffapp.core.languages import language_of, require_direction
from ffapp.core.pack.forms import Reading
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack, bundled_pack
from ffapp.core.replacements import Replacer
from ffapp.core.text.phrases import Phrases
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tagger import weigh_readings
from ffapp.core.text.tokens import Token, Tokeniser
from ffapp.core.text.words import CHUNK, sentence_spans, without_addresses

if TYPE_CHECKING:
    from ffapp.core.topic import Topics

_LIKELY_ENOUGH = 0.45
_REMEMBERED_WORDS = 100_000


def check(
    text: str,
    *,
    native: str,
    language: str | None = None,
    mode: Mode = "reading",
    reviews: bool = True,
    pack: Pack | None = None,
) -> Analysis:
    """Flag the words that would mislead a speaker of `native`. Without `language`, it is detected."""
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
        flags = tuple(checker.flags(text, mode))
    return Analysis(text, language, native, mode, flags, detected, notice)


class Checker:
    def __init__(self, pack: Pack, language: str, native: str, reviews: bool) -> None:
        self._pack, self._language, self._native = pack, language_of(language), native
        self._tokeniser = Tokeniser(self._language, pack.forms(language))
        self._replacer = Replacer(self._language, pack.forms(language))
        self._phrases = Phrases(pack.phrases(language))
        self._trap = lru_cache(None)(pack.lexicon(language, native, reviews).trap)
        self._tokens = lru_cache(_REMEMBERED_WORDS)(self._tokeniser.tokens)
        self._suspects = lru_cache(_REMEMBERED_WORDS)(self._find_suspects)

    def flags(self, text: str, mode: Mode) -> Iterator[Flag]:
        prose = without_addresses(text)
        for start, end in sentence_spans(prose):
            if not any(map(self._suspects, CHUNK.findall(prose, start, end))):
                continue
            tokens: list[Token] = []
            suspects = []
            for chunk in CHUNK.finditer(prose, start, end):
                suspects += [len(tokens) + position for position in self._suspects(chunk[0])]
                at = chunk.start()
                tokens += [Token(at + t[0], at + t[1], *t[2:]) for t in self._tokens(chunk[0])]
            sentence = Sentence(text, tokens)
            span = end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip())
            for position in suspects:
                if flag := self._flag(sentence, span, position, mode):
                    yield flag

    def _find_suspects(self, chunk: str) -> list[int]:
        """The words of a chunk that are a trap in some reading."""
        return [
            position
            for position, token in enumerate(self._tokens(chunk))
            if any(map(self._entry, token.readings))
        ]

    def _entry(self, reading: Reading) -> Entry | None:
        entry = self._trap(reading.lemma)
        return entry if entry and reading.pos in entry.parts_of_speech else None

    def _flag(self, sentence: Sentence, span: tuple[int, int], position: int, mode: Mode) -> Flag | None:
        if sentence.is_name(position):
            return None
        token = sentence.tokens[position]
        if mode == "reading" and len({(reading.lemma, reading.pos) for reading in token.readings}) == 1:
            probabilities = {token.readings[0]: 1.0}  # only a replacement needs the tense and person
        else:
            probabilities = weigh_readings(sentence, position, self._language)
        if len(sentence.tokens) == 1:  # a word on its own is a headword, in all its parts of speech
            probabilities |= {r: 1 for r in probabilities if r.lemma.lower() == token.word}
        chosen = self._choose(probabilities)
        if not chosen or self._phrases.hides(chosen[0].lemma, sentence, position):
            return None
        reading, entry = chosen
        cues = self._topics.cues(sentence, position)
        writing = mode == "writing"
        return Flag(
            token.start,
            token.end,
            sentence.text[token.start : token.end],
            entry,
            reading.pos,
            span,
            self._topics.meanings(entry, reading.pos, cues),
            self._topics.risk(entry, cues) if writing else None,
            self._replacer.replacements(entry, reading, sentence, position) if writing else (),
        )

    def _choose(self, probabilities: dict[Reading, float]) -> tuple[Reading, Entry] | None:
        """The likeliest reading that is a trap, if the word is likely enough to be one."""
        traps = {reading: entry for reading in probabilities if (entry := self._entry(reading))}
        reading = max(
            traps, key=lambda reading: probabilities[reading] * (5 if traps[reading].reviewed else 1)
        )
        # Neighbours can hardly tell a participle from its adjective (*embarrassed*), so less will do.
        participle = _describes(reading) and any("pp" in other.features for other in probabilities)
        likelihood = sum(map(probabilities.__getitem__, traps)) * (2 if participle else 1)
        return (reading, traps[reading]) if likelihood >= _LIKELY_ENOUGH else None

    @cached_property
    def _topics(self) -> "Topics":
        from ffapp.core.topic import Topics

        return Topics(self._pack, self._language.code, self._native)


def _describes(reading: Reading) -> bool:
    return reading.pos == "adj" or "pp" in reading.features
