"""A flag in the words that every export prints."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ffapp.core import Analysis, Entry, Flag
from ffapp.documents.document import Progress

_MOST_CONTEXT = 300
_MOST_LISTED = 4
_WRAP = re.compile(r"[\u00ad\ufffe]\s*")
_SPACES = re.compile(r"[\s\0-\x1f\ud800-\udfff]+")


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
        before = analysis.text[max(flag.sentence[0], flag.start - _MOST_CONTEXT) : flag.start]
        after = analysis.text[flag.end : min(flag.sentence[1], flag.end + _MOST_CONTEXT)]
        yield Note(
            flag,
            _one_line(before).lstrip(),
            _one_line(flag.text),
            _one_line(after).rstrip(),
            _listed(flag.meanings, entry),
            _listed(entry.corrections, entry),
        )


def _one_line(text: str) -> str:
    return _SPACES.sub(" ", _WRAP.sub("", text))


def _listed(words: Iterable[str], entry: Entry) -> str:
    def labelled(word: str) -> str:
        region = entry.regions.get(word, "").replace("419", "LatAm")
        return entry.patterns.get(word, word) + f" ({region})" * bool(region)

    return ", ".join(map(labelled, list(words)[:_MOST_LISTED]))
