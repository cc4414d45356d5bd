"""Where words occur in a corpus, found by their Snowball stems (2025, section 3.1)."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from nltk.stem.snowball import SnowballStemmer

from ffapp.core.languages import language_of
from ffapp.core.spelling import fold, tidy

_WORD = re.compile(r"\b[^\W\d_]+\b")
# The Romanian stemmer's endings are spelled with cedillas: it cuts *vorbeşte*, but not *vorbește*.
_CEDILLAS = str.maketrans("șț", "şţ")


class Occurrence(NamedTuple):
    passage: str
    start: int
    end: int

    @property
    def key(self) -> str:
        """The keys of one passage are of one length and sort together, so they are encoded together."""
        return f"{self.passage}\t{self.start:09}\t{self.end:09}"

    @staticmethod
    def of(key: str) -> "Occurrence":
        passage, start, end = key.split("\t")
        return Occurrence(passage, int(start), int(end))


def stemmer(code: str) -> Callable[[str], str]:
    snowball = SnowballStemmer(language_of(code).name.lower())
    return cache(lambda word: fold(snowball.stem(tidy(word).lower().translate(_CEDILLAS))))


def passages(sentence: str, window: int) -> Iterator[str]:
    """The sentence in the fewest even parts of at most `window` words."""
    words = tidy(sentence).split()
    parts = -(-len(words) // window)
    for start, end in pairwise(len(words) * part // max(parts, 1) for part in range(parts + 1)):
        yield " ".join(words[start:end])


def find_occurrences(
    sentences: Iterable[str], code: str, words: Collection[str], most: int, window: int
) -> dict[str, list[Occurrence]]:
    """A random sample for each word that occurs. A larger sample holds the smaller, whatever the words."""
    stem = stemmer(code)
    found: dict[str, set[Occurrence]] = {stem(word): set() for word in words}
    for sentence in sentences:
        for passage in passages(sentence, window):
            for match in _WORD.finditer(passage):
                if (kept := found.get(stem(match[0]))) is not None:
                    kept.add(Occurrence(passage, *match.span()))
                    if len(kept) > 10 * most:
                        kept.intersection_update(_sample(kept, most))
    return {word: _sample(found[stem(word)], most) for word in words if found[stem(word)]}


def _sample(occurrences: Iterable[Occurrence], most: int) -> list[Occurrence]:
    """All words draw passages in one order, so that they often share a run of the model."""
    return sorted(occurrences, key=lambda each: (sha256(each.passage.encode()).digest(), each.start))[:most]
