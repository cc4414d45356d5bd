"""A flag in the words that every export prints."""

from collections.abc import Iterator
from typing import NamedTuple

from ffapp.core import Analysis, Entry, Flag
from ffapp.documents.document import Progress

_MOST_LISTED = 4


class Note(NamedTuple):
    flag: Flag
    before: str
    word: str
    after: str
    """With `before` and `word`: the sentence, on one line."""
    meanings: str
    corrections: str


def notes(analysis: Analysis, progress: Progress, once_a_lemma: bool = False) -> Iterator[Note]:
    seen = set()
    for number, flag in enumerate(analysis.flags):
        progress(number / len(analysis.flags))
        entry = flag.entry
        if once_a_lemma and entry.lemma in seen:
            continue
        seen.add(entry.lemma)
        meanings, corrections = _listed(flag.meanings, entry), _listed(entry.corrections, entry)
        yield Note(flag, *flag.in_sentence(analysis.text), meanings, corrections)


def _listed(words: tuple[str, ...], entry: Entry) -> str:
    return ", ".join(map(entry.labelled, words[:_MOST_LISTED]))
