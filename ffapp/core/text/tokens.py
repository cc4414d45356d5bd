"""From a chunk of letters, hyphens and apostrophes to words, each with every reading that it may have."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from ffapp.core.grammar import CONTENT
from ffapp.core.languages import LANGUAGES, Language
from ffapp.core.pack.forms import Forms, Reading
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import APOSTROPHES, fold, tidy
from ffapp.core.text.words import JOINT

_JOINT = re.compile(f"({JOINT})")
_WRAP = re.compile(r"-?\s+")
_TAKES_PRONOUNS = frozenset({"inf", "ger", "imp"})
_LONGEST_WORD = 60
_MOST_PRONOUNS = 3
_REMEMBERED = 30_000


class Token:
    """A word of a chunk. One object serves all of the chunk's occurrences."""

    __slots__ = ("_readings", "cue", "end", "lemmas", "pronouns", "shortened", "start", "typed", "word")

    def __init__(
        self,
        span: tuple[int, int],
        typed: str,
        word: str,
        readings: tuple[Reading, ...],
        pronouns: str = "",
        shortened: bool = False,
    ) -> None:
        self.start, self.end = span
        """Counted from the start of the chunk."""
        self.typed = typed
        """Tidied, with its capitals."""
        self.word = word
        """In lower case, as it would stand alone: it *farlo* is *fare*."""
        self.pronouns = pronouns
        """Those glued to its end."""
        self.shortened = shortened
        """Whether a pronoun after it has changed its ending: pt *puxá-lo*."""
        self._readings = readings
        likeliest_first = sorted(readings, key=attrgetter("weight"), reverse=True)
        self.lemmas = list(dict.fromkeys([reading.lemma for reading in likeliest_first]))
        self.cue = self.lemmas[0] if readings and all(reading.pos in CONTENT for reading in readings) else ""
        """The lemma by which it tells the sentence's topic. A function word tells nothing."""

    @property
    def readings(self) -> tuple[Reading, ...]:
        return self._readings

    def digest(self) -> str:
        """All that most words of a text are needed for, as `FrequentToken` reads it."""
        return ("" if self.cue else " ") + " ".join(self.lemmas)


class FrequentToken(Token):
    """Made from the pack's digest, as finding the readings of every word would take most of a check."""

    __slots__ = ("_tokeniser",)
    start, pronouns, shortened = 0, "", False

    def __init__(self, typed: str, word: str, digest: str, tokeniser: "Tokeniser") -> None:
        self.end, self.typed, self.word, self._tokeniser = len(typed), typed, word, tokeniser
        self.lemmas = digest.split(" ")
        self.cue = self.lemmas[0]

    @property
    def readings(self) -> tuple[Reading, ...]:
        return self._tokeniser.readings(self.word)


class Tokeniser:
    def __init__(self, language: Language, forms: Forms, digests: Mapping[str, str] | None = None) -> None:
        self._clitics, self._forms, self._digests = language.clitics, forms, digests or {}
        self.tokens = lru_cache(_REMEMBERED)(self._tokens)
        self.readings = lru_cache(_REMEMBERED)(self._readings)

    def knows(self, word: str) -> bool:
        return bool(self._digests.get(word, "").strip() or self.readings(word))

    def _tokens(self, chunk: str) -> Sequence[Token]:
        if (digest := self._digests.get(word := chunk.lower())) is not None:
            return (FrequentToken(chunk, word, digest, self),)
        if chunk.isalpha():
            return (self._token(0, len(chunk), tidy(chunk)),)
        pieces = _JOINT.split(chunk)
        parts, joints = pieces[::2], [*pieces[1::2], ""]
        tokens: list[Token] = []
        start = first = 0
        while first < len(parts):
            last, typed = self._longest_word(parts, joints, first)
            end = start + sum(map(len, pieces[2 * first : 2 * last + 1]))
            joint = joints[last]
            hyphenated = bool(joint) and joint not in APOSTROPHES
            if hyphenated and self._is_pronoun(parts[last + 1]) and (verb := self._host(start, end, typed)):
                return [*tokens, verb]  # what follows is pronouns and endings: pt *pretendê-lo-ia*
            # An elided word owns its apostrophe, and a Romanian pronoun its hyphen: *l'*, *l-*.
            elided = self._token(start, end + len(joint), typed + tidy(joint)) if len(joint) == 1 else None
            tokens.append(elided if elided and elided.readings else self._token(start, end, typed))
            start, first = end + len(joint), last + 1
        return tokens

    def _readings(self, word: str) -> tuple[Reading, ...]:
        """Those of `word`, with the accents that it may lack; failing that, with any accents."""
        found = self._forms.readings(word) if len(word) <= _LONGEST_WORD else []
        if word.isascii():
            return tuple(found)
        typed = [reading for reading in found if _drops_accents(word, reading.form.lower())]
        return tuple(typed or found)

    def _longest_word(self, parts: list[str], joints: list[str], first: int) -> tuple[int, str]:
        """The last part and the spelling of the word that starts at `first`: *rendez-vous* is one."""
        for last in range(min(first + 3, len(parts) - 1), first, -1):
            spelled = tidy("".join(map(str.__add__, parts[first:last], joints[first:last])) + parts[last])
            spellings = [_WRAP.sub("", spelled), _WRAP.sub("-", spelled)]
            if not all(self.readings(tidy(part).lower()) for part in parts[first : last + 1]):
                spellings.append(spellings[0].replace("-", ""))  # a wrap whose line end was lost
            for spelling in spellings:
                if self._token(0, 0, spelling).readings and (
                    "-" in spelling or not self._is_enclisis(parts, joints, last)
                ):
                    return last, spelling
        return first, tidy(parts[first])

    def _is_enclisis(self, parts: list[str], joints: list[str], last: int) -> bool:
        """Whether a hyphen joins a pronoun, and so is no wrap: pt *puxá-lo* is not *puxalo*."""
        return (
            len(joints[last - 1]) == 1
            and joints[last - 1] not in APOSTROPHES
            and self._is_pronoun(parts[last])
        )

    def _is_pronoun(self, part: str) -> bool:
        return not self._clitics.glued and tidy(part).lower() in self._clitics.pronouns

    def _token(self, start: int, end: int, typed: str) -> Token:
        readings = self.readings(word := typed.lower())
        # A word that is known only with other accents may be a verb that its pronouns have stressed.
        if self._clitics.glued and not (
            readings and (word.isascii() or any(r.form == word for r in readings))
        ):
            for stem, pronouns in self._without_pronouns(word, _MOST_PRONOUNS):
                host = self._host(start, end, stem)
                if host and (verbs := tuple(r for r in host.readings if r.features & _TAKES_PRONOUNS)):
                    return Token((start, end), typed, verbs[0].form, verbs, pronouns, host.shortened)
        return Token((start, end), typed, word, readings)

    def _without_pronouns(self, word: str, most: int) -> Iterator[tuple[str, str]]:
        for pronoun in self._clitics.pronouns if most and word.endswith(self._clitics.pronouns) else ():
            if word.endswith(pronoun) and len(stem := word.removesuffix(pronoun)) > 1:
                yield stem, pronoun
                for shorter, others in self._without_pronouns(stem, most - 1):
                    yield shorter, others + pronoun

    def _host(self, start: int, end: int, typed: str) -> Token | None:
        """The word as a verb that has a pronoun after it."""
        word = typed.lower()
        spellings = [
            word.removesuffix(ending) + alone
            for ending, alone in self._clitics.hosts
            if word.endswith(ending)
        ]
        # An accent may be the pronoun's doing: es *contéstame*.
        for spelling in (*spellings, fold(word) if self._clitics.glued else word):
            if verbs := tuple(r for r in self.readings(spelling) if r.pos in ("verb", "aux")):
                return Token((start, end), typed, spelling, verbs, shortened=spelling in spellings)
        return None


def tokeniser_of(pack: Pack, code: str) -> Tokeniser:
    return pack.part(
        (Tokeniser, code), lambda: Tokeniser(LANGUAGES[code], pack.forms(code), pack.digests(code))
    )


def _drops_accents(typed: str, form: str) -> bool:
    return typed == form or (
        len(typed) == len(form) and all(a == b or a.isascii() for a, b in zip(typed, form, strict=True))
    )
