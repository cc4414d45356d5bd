"""The languages as a whole: how far their cognates agree, their tree, and the families of words."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.table import Table

LATIN = "la"
OVERVIEW, FAMILIES, LATIN_VECTORS = "la/atlas.json", "la/families.tsv.gz", "la/vectors.npz"


@dataclass(frozen=True)
class Tree:
    """A language, or two branches and the mean similarity between their languages."""

    languages: tuple[str, ...]
    similarity: float = 1
    branches: tuple["Tree", ...] = ()

    def forks(self) -> list["Tree"]:
        """Closest first."""
        below = [fork for branch in self.branches for fork in branch.forks()]
        return sorted([*below, self], key=lambda fork: -fork.similarity) if self.branches else []


@dataclass(frozen=True)
class Overview:
    tree: Tree
    similarities: Mapping[str, Mapping[str, float]]
    families: int
    """How many the similarities are the mean of: those that have a word in every language."""


class Member(NamedTuple):
    language: str
    lemma: str
    attested: bool
    """Whether an etymology derives it from the family's etymon. Otherwise its spelling suggests so."""
    kept: float
    """Its cosine with the etymon."""


@dataclass(frozen=True)
class Family:
    key: str
    """The etymon, with a number after it where it is the second of its spelling: *liber2*."""
    members: tuple[Member, ...]
    """A language's commonest first."""
    meanings: Mapping[str, tuple[str, ...]]
    """The etymon's, in each language."""

    @property
    def etymon(self) -> str:
        return self.key.rstrip("0123456789")

    @cached_property
    def chief(self) -> dict[str, Member]:
        """One member for each language that has any."""
        return {member.language: member for member in reversed(self.members)}


def overview(pack: Pack) -> Overview:
    def load() -> Overview:
        data = json.loads(_text(pack, OVERVIEW))
        return Overview(_tree(data["tree"]), data["similarities"], data["families"])

    return pack.part(OVERVIEW, load)


def families(pack: Pack) -> list[Family]:
    """In the order of the rows of `LATIN_VECTORS`."""
    return pack.part("families", lambda: list(map(_family, _table(pack))))


def family_of(pack: Pack, code: str, lemma: str) -> Family | None:
    """By one of its members, or with `LATIN` by its etymon or key."""
    table = _table(pack)
    if code == LATIN:
        return next(map(_family, table.rows(lemma)), None)
    number = _rows_by_member(pack).get((code, lemma))
    return None if number is None else _family(table.row(number))


def has_family(pack: Pack, code: str, lemma: str) -> bool:
    return (code, lemma) in _rows_by_member(pack)


def family_row(family: Family) -> list[str]:
    members = (
        f"{code}={lemma}={'attested' if attested else 'inferred'}={kept:.2f}"
        for code, lemma, attested, kept in family.members
    )
    meanings = ("=".join([code, *words]) for code, words in family.meanings.items())
    return [family.key, "|".join(members), "|".join(meanings)]


def _family(row: list[str]) -> Family:
    members, meanings = ([item.split("=") for item in cell.split("|")] for cell in row[1:])
    return Family(
        row[0],
        tuple(Member(code, lemma, how == "attested", float(kept)) for code, lemma, how, kept in members),
        {code: tuple(words) for code, *words in meanings},
    )


def _rows_by_member(pack: Pack) -> dict[tuple[str, ...], int]:
    def index() -> dict[tuple[str, ...], int]:
        rows = enumerate(_table(pack))
        return {tuple(item.split("=")[:2]): number for number, row in rows for item in row[1].split("|")}

    return pack.part("members of families", index)


def _tree(data: Any) -> Tree:
    return Tree(tuple(data["languages"]), data["similarity"], tuple(map(_tree, data["branches"])))


def _table(pack: Pack) -> Table:
    return pack.part(FAMILIES, lambda: Table(_text(pack, FAMILIES)))


def _text(pack: Pack, name: str) -> str:
    if name not in pack.files.checksums:
        raise InputError(f"the pack in {pack.files.folder} was built without Latin, so it has no atlas")
    return pack.files.text(name)
