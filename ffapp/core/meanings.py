"""A word's meanings in another language, and its neighbours in the shared space."""

from dataclasses import dataclass

from ffapp.core.evidence import profile
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word

MOST_MEANINGS = 5
_NEAR_ENOUGH = 0.75


@dataclass(frozen=True)
class Neighbour:
    word: str
    cosine: float


def neighbours(pack: Pack, language: str, word: Word, target: str, count: int) -> list[Neighbour]:
    vector = profile(pack, language, word).vector
    found = pack.vectors(target).nearest(vector, count) if vector.any() else []
    return [Neighbour(pack.words(target).at(number).lemma, round(cosine, 2)) for number, cosine in found]


def meanings(
    pack: Pack, language: str, word: Word, target: str, least: float = 0, most: int = MOST_MEANINGS
) -> list[str]:
    """The word's translations, best first, down to `least` times the strength of the best."""
    links = profile(pack, language, word).links[target]
    if not links:
        near = neighbours(pack, language, word, target, most)
        return [neighbour.word for neighbour in near if neighbour.cosine >= _NEAR_ENOUGH]
    floor = least * next(iter(links.values())).strength
    strong = [number for number, link in links.items() if link.strength >= floor]
    return [pack.words(target).at(number).lemma for number in strong[:most]]
