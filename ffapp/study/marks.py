"""What the learner has said about words, and what that does to a check."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ffapp.core import Analysis, Entry, Flag, InputError
from ffapp.core.spelling import tidy

Status = Literal["new", "saved", "known", "hidden"]

_BARE_WORDS = re.compile(r"[^\W\d_][\w' -]{0,79}")


@dataclass(frozen=True)
class Marks:
    """One direction's lemmas, as they stood when the store was read."""

    saved: frozenset[str] = frozenset()
    known: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    edited: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """The learner's own meanings."""

    def status(self, lemma: str) -> Status:
        if lemma in self.hidden:
            return "hidden"
        if lemma in self.known:
            return "known"
        return "saved" if lemma in self.saved else "new"

    def entry(self, entry: Entry) -> Entry:
        meanings = self.edited.get(entry.lemma)
        return with_meanings(entry, meanings) if meanings else entry

    @property
    def change_flags(self) -> bool:
        return bool(self.known or self.hidden or self.edited)

    def flag(self, flag: Flag) -> Flag | None:
        """None for a known or hidden word."""
        lemma = flag.entry.lemma
        if lemma in self.known or lemma in self.hidden:
            return None
        if lemma in self.edited:
            return replace(flag, entry=self.entry(flag.entry), meanings=self.edited[lemma])
        return flag


def tidy_meanings(entry: Entry, meanings: Iterable[str]) -> tuple[str, ...]:
    """Raises `InputError` unless they are bare words or phrases, and not the look-alike alone."""
    words = tuple(dict.fromkeys(filter(None, (" ".join(tidy(word).split()) for word in meanings))))
    for word in words:
        if word not in entry.meanings and not _BARE_WORDS.fullmatch(word):
            raise InputError(f"{word[:80]!r} is no meaning: write a word or short phrase, without signs")
    if not set(words) - {entry.lookalike}:
        raise InputError(f"give a meaning other than {entry.lookalike!r}, or hide the flag")
    return words


def with_meanings(entry: Entry, meanings: tuple[str, ...]) -> Entry:
    """A word that can mean its look-alike is no hard pair."""
    return replace(entry, meanings=meanings, kind="soft" if entry.lookalike in meanings else entry.kind)


def apply_marks(analysis: Analysis, marks: Marks) -> Analysis:
    """Without the flags of known and hidden words, and with the learner's own meanings. Reads no file."""
    if not marks.change_flags:
        return analysis
    return replace(analysis, flags=tuple(filter(None, map(marks.flag, analysis.flags))))
