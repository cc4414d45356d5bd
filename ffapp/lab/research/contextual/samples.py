"""Which items an experiment takes, and the groups in which it scores them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from hashlib import sha256
from typing import TypeVar

from ffapp.core.dictionary import lemmas_of
from ffapp.core.origin import origin_of
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

_RELATIONS = {"ancestor": "cognates", "borrowed": "borrowings", "lent": "borrowings", "chance": "chance"}


def grouped(items: Iterable[Item], keys: Callable[[Item], Iterable[Key]]) -> dict[Key, list[Item]]:
    """An item is in the group of each of its keys."""
    groups = defaultdict(list)
    for item in items:
        for key in keys(item):
            groups[key].append(item)
    return dict(groups)


def drawn(items: Iterable[Item], name: Callable[[Item], str], most: int | None) -> list[Item]:
    """At random, but by name: a larger draw holds the smaller, whose vectors are then in the cache."""
    return sorted(items, key=lambda item: sha256(name(item).encode()).digest())[:most]


def relation_of(pack: Pack, pair: LabelledPair) -> str:
    ours, theirs = lemmas_of(pack, pair.language, pair.word), lemmas_of(pack, pair.native, pair.lookalike)
    origin = origin_of(pair.language, ours[0], pair.native, theirs[0]) if ours and theirs else None
    return _RELATIONS[origin.relation] if origin else "unknown"
