"""The judged look-alike pairs of one direction."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, cast

from ffapp.core.pack.table import Table

Kind = Literal["hard", "soft"]
Method = Literal["automatic", "reviews", "both"]


@dataclass(frozen=True)
class Origin:
    relation: Literal["ancestor", "borrowed", "lent", "chance"]
    """The word shares an `ancestor` with its look-alike, was `borrowed` from it or `lent` to it."""
    language: str = ""
    """The ancestor's, in ISO 639-3."""
    etymon: str = ""


@dataclass(frozen=True)
class Entry:
    lemma: str
    lookalike: str
    kind: Kind
    falseness: float
    margin: float | None
    meanings: tuple[str, ...]
    corrections: tuple[str, ...]
    shared: str = ""
    """For a soft pair: a few native words for the sense in which the look-alike is right."""
    regions: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For each meaning or correction that holds in one region only, the region's code."""
    patterns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For each correction that needs a preposition or pronoun, the whole pattern: *asistir a*."""
    origin: Origin | None = None
    reviewed: bool = False
    zipf: float = 0
    parts_of_speech: tuple[str, ...] = ()
    """The readings in which the word is a trap; none for a pair that is judged but not flagged."""

    def labelled(self, word: str) -> str:
        """A meaning or correction with its pattern and its region: "asistir a", "gorjeta (PT)"."""
        region = self.regions.get(word, "").replace("419", "LatAm")
        return self.patterns.get(word, word) + f" ({region})" * bool(region)


def entry_row(entry: Entry, method: Method) -> list[object]:
    origin = entry.origin
    return [
        entry.lemma,
        method,
        " ".join(entry.parts_of_speech),
        entry.lookalike,
        entry.kind,
        f"{entry.falseness:.2f}",
        "" if entry.margin is None else f"{entry.margin:.2f}",
        "|".join(entry.meanings),
        "|".join(entry.corrections),
        entry.shared,
        "|".join(map("=".join, entry.regions.items())),
        "|".join(map("=".join, entry.patterns.items())),
        f"{origin.relation}|{origin.language}|{origin.etymon}" if origin else "",
        "reviewed" if entry.reviewed else "",
        f"{entry.zipf:.1f}",
    ]


def _entry(row: list[str]) -> Entry:
    lemma, _, pos, lookalike, kind, falseness, margin, meanings, corrections, shared = row[:10]
    regions, patterns, origin, reviewed, zipf = row[10:]
    return Entry(
        lemma,
        lookalike,
        cast(Kind, kind),
        float(falseness),
        float(margin) if margin else None,
        _items(meanings),
        _items(corrections),
        shared,
        dict(item.split("=") for item in _items(regions)),
        dict(item.split("=") for item in _items(patterns)),
        Origin(*origin.split("|")) if origin else None,  # type: ignore[arg-type]
        bool(reviewed),
        float(zipf),
        tuple(pos.split()),
    )


def _items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()


class Lexicon:
    def __init__(self, text: str, reviews: bool) -> None:
        self._text, self._table = "\n" + text, Table(text)
        self._methods = ("both", "reviews" if reviews else "automatic")

    def __iter__(self) -> Iterator[Entry]:
        """The entries that `check` can flag: one a lemma."""
        return (_entry(row) for row in self._table if self._is_trap(row))

    def flagged(self, threshold: float) -> frozenset[str]:
        """The lemmas whose trap is at least that false, found without making entries of them."""
        methods = "|".join(self._methods)
        traps = re.findall(rf"\n([^\t]++)\t(?:{methods})\t[^\t]++\t[^\t]++\t[^\t]++\t([^\t]++)", self._text)
        return frozenset(lemma for lemma, falseness in traps if float(falseness) >= threshold)

    def entries(self, lemma: str) -> list[Entry]:
        """Every judged pair of a lemma, flagged or not."""
        return [_entry(row) for row in self._table.rows(lemma) if row[1] in self._methods]

    def trap(self, lemma: str) -> Entry | None:
        return next((_entry(row) for row in self._table.rows(lemma) if self._is_trap(row)), None)

    def _is_trap(self, row: list[str]) -> bool:
        return row[1] in self._methods and bool(row[2])
