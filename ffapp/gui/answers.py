"""All that the dictionary says of a word or a pair, gathered off the interface thread.

The dictionary is imported here only when it is asked: it brings NumPy, which would slow the launch.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ffapp.core import Pack

if TYPE_CHECKING:
    from ffapp.core.dictionary import Comparison, Lookup
    from ffapp.core.relatives import Point, Relative


@dataclass(frozen=True)
class WordAnswer:
    language: str
    native: str
    lookup: "Lookup"
    relatives: "tuple[Relative, ...]"


@dataclass(frozen=True)
class PairAnswer:
    language: str
    native: str
    comparison: "Comparison"
    points: "tuple[Point, ...]"


def about_word(pack: Pack, word: str, language: str, native: str) -> WordAnswer:
    from ffapp.core.dictionary import lookup
    from ffapp.core.relatives import relatives

    found = lookup(word, language=language, native=native, pack=pack)
    others = relatives(found.lemma, language=language, pack=pack) if found.lemma else ()
    return WordAnswer(
        language, native, found, tuple(sorted(others, key=lambda each: each.language != native))
    )


def about_pair(pack: Pack, word: str, lookalike: str, language: str, native: str) -> PairAnswer:
    from ffapp.core.dictionary import compare
    from ffapp.core.relatives import positions

    comparison = compare(word, lookalike, language=language, native=native, pack=pack)
    return PairAnswer(
        language, native, comparison, positions(comparison, language=language, native=native, pack=pack)
    )
