"""The word list of a direction: the whole lexicon, with the learner's marks on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Literal, NamedTuple, get_args

from ffapp.core import DEFAULT_THRESHOLD, Entry, bundled_pack
from ffapp.core.pack.lexicon import Kind
from ffapp.core.spelling import fold, tidy
from ffapp.study.marks import Marks, Status
from ffapp.study.notebook import Notebook

Order = Literal["frequency", "falseness", "lemma", "lookalike", "meanings", "kind", "status"]


class Word(NamedTuple):
    entry: Entry
    """With the learner's own meanings, if they have edited them."""
    status: Status


@dataclass(frozen=True)
class Query:
    search: str = ""
    """Part of the word, its look-alike or a meaning. Capitals and accents do not count."""
    kinds: tuple[Kind, ...] = get_args(Kind)
    statuses: tuple[Status, ...] = get_args(Status)
    least_falseness: float = 0
    least_zipf: float = 0
    """3 is once in a million words, and each step up is ten times as often."""
    commonest: int | None = None
    """Keep only so many of the matches, by frequency, whatever the order."""
    order: Order = "frequency"
    """Commonest, falsest or A first."""
    reverse: bool = False


COMMONEST_TRAPS = Query(statuses=("new", "saved"), least_falseness=DEFAULT_THRESHOLD, commonest=100)

_searchable = lru_cache(100_000)(fold)
_ORDERS: dict[Order, Callable[[Word], str | float]] = {
    "frequency": lambda word: -word.entry.zipf,
    "falseness": lambda word: -word.entry.falseness,
    "lemma": lambda word: _searchable(word.entry.lemma),
    "lookalike": lambda word: _searchable(word.entry.lookalike),
    "meanings": lambda word: _searchable("\n".join(word.entry.meanings[:1])),
    "kind": lambda word: word.entry.kind,
    "status": lambda word: ("saved", "new", "known", "hidden").index(word.status),
}


def list_words(notebook: Notebook, query: Query) -> list[Word]:
    marks = notebook.marks()
    entries = entries_of(notebook, marks)
    search = fold(" ".join(tidy(query.search).split()))
    matches = (
        Word(entry, status)
        for entry in entries.values()
        if entry.falseness >= query.least_falseness
        and entry.zipf >= query.least_zipf
        and entry.kind in query.kinds
        and (status := marks.status(entry.lemma)) in query.statuses
        and (not search or search in _searchable("\n".join((entry.lemma, entry.lookalike, *entry.meanings))))
    )
    return sorted(islice(matches, query.commonest), key=_ORDERS[query.order], reverse=query.reverse)


def entries_of(notebook: Notebook, marks: Marks) -> dict[str, Entry]:
    """By lemma, commonest first: the pack's entries, and the learner's that the pack no longer has."""
    entries = lexicon(notebook.language, notebook.native)
    if dropped := marks.saved.union(marks.hidden, marks.edited).difference(entries):
        entries = _with_dropped(notebook, dropped)
    return entries | {lemma: marks.entry(entries[lemma]) for lemma in marks.edited if lemma in entries}


@lru_cache(8)
def _with_dropped(notebook: Notebook, dropped: frozenset[str]) -> dict[str, Entry]:
    return _by_frequency(
        [*lexicon(notebook.language, notebook.native).values(), *notebook.kept_entries(dropped)]
    )


@cache
def lexicon(language: str, native: str) -> dict[str, Entry]:
    return _by_frequency(bundled_pack().lexicon(language, native))


def _by_frequency(entries: Iterable[Entry]) -> dict[str, Entry]:
    return {entry.lemma: entry for entry in sorted(entries, key=lambda entry: -entry.zipf)}
