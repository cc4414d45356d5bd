"""One direction of the store: saved, known and disputed words."""

import json
import time
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ffapp.core import Entry, Flag
from ffapp.study.errors import DamagedStoreError
from ffapp.study.marks import Marks, tidy_meanings, with_meanings
from ffapp.study.store import Store

HERE = "language = ? AND native = ?"
"""Picks a notebook's own rows, in a statement given to `Notebook.rows`."""

_HIDING = ("true", "unlike")
_KEPT = ("lemma", "lookalike", "kind", "falseness", "shared", "zipf", "regions", "patterns")
_KEPT_LISTS = ("meanings", "corrections", "parts_of_speech")


class Example(NamedTuple):
    """A sentence, cut round the word as it stood there."""

    before: str
    word: str
    after: str


def example_of(text: str, flag: Flag) -> Example:
    """`text` is the one in which the flag's offsets count."""
    return Example(*flag.in_sentence(text))


@dataclass(frozen=True)
class Notebook:
    store: Store
    language: str
    native: str

    def save(self, entry: Entry, example: Example | None = None) -> None:
        """Saving again with an example replaces the sentence, and keeps the practice."""
        self._write(
            """INSERT INTO saved VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (language, native, lemma) DO UPDATE
            SET (entry, lead, word, rest) = (excluded.entry, excluded.lead, excluded.word, excluded.rest)
            WHERE excluded.word != ''""",
            entry.lemma,
            time.time(),
            _snapshot(entry),
            *(example or ("", "", "")),
        )

    def unsave(self, lemma: str) -> None:
        self._write(f"DELETE FROM saved WHERE {HERE} AND lemma = ?", lemma)

    def set_known(self, lemma: str, known: bool = True) -> None:
        """False undoes it."""
        if known:
            self._write("INSERT OR IGNORE INTO known VALUES (?, ?, ?)", lemma)
        else:
            self._write(f"DELETE FROM known WHERE {HERE} AND lemma = ?", lemma)

    def hide(self, entry: Entry, verdict: Literal["true", "unlike"] = "true") -> None:
        """The flag is wrong: the two words are `true` friends, or too `unlike` to be confused."""
        self._dispute(verdict, entry)

    def edit_meanings(self, entry: Entry, meanings: Iterable[str]) -> None:
        edited = with_meanings(entry, tidy_meanings(entry, meanings))
        self._dispute(edited.kind, edited)

    def revert(self, lemma: str) -> None:
        """Undo `hide` or `edit_meanings`."""
        self._write(f"DELETE FROM disputed WHERE {HERE} AND lemma = ?", lemma)

    def marks(self) -> Marks:
        """Read them again after a change, and when the window regains focus: another may have written."""
        disputes = self.disputes()
        return Marks(
            self.lemmas("saved"),
            self.lemmas("known"),
            frozenset(entry.lemma for verdict, entry in disputes if verdict in _HIDING),
            {entry.lemma: entry.meanings for verdict, entry in disputes if verdict not in _HIDING},
        )

    def example(self, lemma: str) -> Example | None:
        query = f"SELECT lead, word, rest FROM saved WHERE {HERE} AND lemma = ? AND word != ''"
        return next(map(Example._make, self.rows(query, lemma)), None)

    def disputes(self) -> list[tuple[str, Entry]]:
        """Each with its verdict, in the terms of the reviews."""
        rows = self.rows(f"SELECT verdict, entry FROM disputed WHERE {HERE} ORDER BY lemma")
        return [(verdict, self._revive(snapshot)) for verdict, snapshot in rows]

    def kept_entries(self, lemmas: Container[str]) -> list[Entry]:
        """The entries as they were when saved or disputed, for words that a newer pack has dropped."""
        snapshots: dict[str, str] = {}
        for table in "disputed", "saved":
            snapshots.update(self.rows(f"SELECT lemma, entry FROM {table} WHERE {HERE}"))
        return [self._revive(snapshot) for lemma, snapshot in snapshots.items() if lemma in lemmas]

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.store.transaction() as connection:
            return connection.execute(query, (self.language, self.native, *values)).fetchall()

    def lemmas(self, table: str, condition: str = "1", *values: object) -> frozenset[str]:
        # As one row: Python gives up its lock for each, and a busy window is slow to hand it back.
        query = f"SELECT json_group_array(lemma) FROM {table} WHERE {HERE} AND {condition}"
        try:
            return frozenset(json.loads(self.rows(query, *values)[0][0]))
        except ValueError as error:
            raise DamagedStoreError(self.store.path) from error

    def _write(self, statement: str, *values: object) -> None:
        with self.store.transaction(writes=True) as connection:
            connection.execute(statement, (self.language, self.native, *values))

    def _dispute(self, verdict: str, entry: Entry) -> None:
        self._write("REPLACE INTO disputed VALUES (?, ?, ?, ?, ?)", entry.lemma, verdict, _snapshot(entry))

    def _revive(self, snapshot: str) -> Entry:
        try:
            return _entry(snapshot)
        except (ValueError, KeyError, TypeError) as error:
            raise DamagedStoreError(self.store.path) from error


def _snapshot(entry: Entry) -> str:
    return json.dumps({name: getattr(entry, name) for name in _KEPT + _KEPT_LISTS}, ensure_ascii=False)


@lru_cache(50_000)
def _entry(snapshot: str) -> Entry:
    fields = json.loads(snapshot)
    return Entry(margin=None, **fields | {name: tuple(fields[name]) for name in _KEPT_LISTS})
