"""From a chunk of letters, hyphens and apostrophes to words, each with every reading that it may have."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ffapp.core.languages import Language
from ffapp.core.pack.forms import Forms, Reading
from ffapp.core.spelling import APOSTROPHES, fold, tidy
from ffapp.core.text.words import JOINT

_JOINT = re.compile(f"({JOINT})")
_WRAP = re.compile(r"-?\s+")
_TAKES_PRONOUNS = frozenset({"inf", "ger", "imp"})
_LONGEST_WORD = 60
_MOST_PRONOUNS = 3


class Token(NamedTuple):
    start: int
    end: int
    typed: str
    """Tidied, with its capitals."""
    word: str
    """In lower case, as it would stand alone: it *farlo* is *fare*."""
    readings: tuple[Reading, ...] = ()
    pronouns: str = ""
    """Those glued to its end."""
    shortened: bool = False
    """Whether a pronoun after it has changed its ending: pt *puxá-lo*."""


class Tokeniser:
    def __init__(self, language: Language, forms: Forms) -> None:
        self._clitics, self._forms = language.clitics, forms

    def tokens(self, chunk: str) -> list[Token]:
        """The words of a chunk, with spans that count from its start."""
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

    def readings(self, word: str) -> tuple[Reading, ...]:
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
        word = typed.lower()
        token = Token(start, end, typed, word, self.readings(word))
        if self._clitics.glued and not any(reading.form == word for reading in token.readings):
            for stem, pronouns in self._without_pronouns(word, _MOST_PRONOUNS):
                host = self._host(start, end, stem)
                verbs = tuple(r for r in host.readings if r.features & _TAKES_PRONOUNS) if host else ()
                if host and verbs and (not token.readings or not word.isascii()):
                    return host._replace(typed=typed, word=verbs[0].form, readings=verbs, pronouns=pronouns)
        return token

    def _without_pronouns(self, word: str, most: int) -> Iterator[tuple[str, str]]:
        for pronoun in self._clitics.pronouns if most else ():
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
                return Token(start, end, typed, spelling, verbs, shortened=spelling in spellings)
        return None


def _drops_accents(typed: str, form: str) -> bool:
    return typed == form or (
        len(typed) == len(form) and all(a == b or a.isascii() for a, b in zip(typed, form, strict=True))
    )
