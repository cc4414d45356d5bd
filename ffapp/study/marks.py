"""What the learner has said about words, and what that does to a check."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ffapp.core import Analysis, Entry, Flag

Status = Literal["new", "saved", "known", "hidden"]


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


def with_meanings(entry: Entry, meanings: tuple[str, ...]) -> Entry:
    """A word that can mean its look-alike is no hard pair."""
    return replace(entry, meanings=meanings, kind="soft" if entry.lookalike in meanings else entry.kind)


def apply_marks(analysis: Analysis, marks: Marks) -> Analysis:
    """Without the flags of known and hidden words, and with the learner's own meanings. Reads no file."""
    if not (marks.known or marks.hidden or marks.edited):
        return analysis
    known, hidden, edited = marks.known, marks.hidden, marks.edited
    entries: dict[str, Entry] = {}

    def edit(flag: Flag) -> Flag:
        lemma = flag.entry.lemma
        entry = entries.get(lemma) or entries.setdefault(lemma, marks.entry(flag.entry))
        return replace(flag, entry=entry, meanings=entry.meanings)

    flags = [
        edit(flag) if lemma in edited else flag
        for flag in analysis.flags
        if (lemma := flag.entry.lemma) not in known and lemma not in hidden
    ]
    return replace(analysis, flags=tuple(flags))
