"""What a check returns."""

import re
from dataclasses import dataclass
from typing import Literal

from ffapp.core.detection import Notice
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.pack.lexicon import Entry

Mode = Literal["reading", "writing"]

_MOST_CONTEXT = 300
_WRAP = re.compile(r"[\u00ad\ufffe]\s*")
_SPACES = re.compile(r"[\s\0-\x1f\ud800-\udfff]+")


@dataclass(frozen=True)
class Replacement:
    text: str
    """The correction as it would stand in the word's place."""
    start: int
    end: int
    edit: str
    """What to put in place of `start:end`: `text`, and the word before it where that has to change too."""
    inflected: bool = True
    """False where no fitting form is known, and `text` is the dictionary form."""
    new_gender: str | None = None
    """Set, to m or f, where the noun's gender changes, and its adjectives may have to follow."""
    pattern: str | None = None
    """The preposition or pronoun that the new word needs: *asistir a*."""

    def apply(self, text: str) -> str:
        return text[: self.start] + self.edit + text[self.end :]


@dataclass(frozen=True)
class Flag:
    start: int
    end: int
    text: str
    entry: Entry
    pos: str
    sentence: tuple[int, int]
    meanings: tuple[str, ...]
    """The entry's, led by the one that fits the sentence."""
    risk: float | None = None
    replacements: tuple[Replacement, ...] = ()

    def in_sentence(self, text: str) -> tuple[str, str, str]:
        """What stands before the word, the word, and what stands after it, fit to print on one line."""
        start = max(self.sentence[0], self.start - _MOST_CONTEXT)
        end = min(self.sentence[1], self.end + _MOST_CONTEXT)
        before, word, after = (
            _SPACES.sub(" ", _WRAP.sub("", part))
            for part in (text[start : self.start], self.text, text[self.end : end])
        )
        return before.lstrip(), word, after.rstrip()


@dataclass(frozen=True)
class Analysis:
    text: str
    language: str | None
    """What the text was checked as; None where none was chosen and none could be detected."""
    native: str
    mode: Mode
    flags: tuple[Flag, ...]
    """In the order of the text, at every falseness."""
    detected: str | None = None
    notice: Notice | None = None
    """Why an absence of flags may be no all-clear."""

    def above(self, threshold: float = DEFAULT_THRESHOLD) -> list[Flag]:
        return [flag for flag in self.flags if flag.entry.falseness >= threshold]
