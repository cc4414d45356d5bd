"""A text as passages of whole sentences. A book has too many words to run Python code for each."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Set
from itertools import accumulate, chain, compress, count
from typing import NamedTuple

from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token, Tokeniser
from ffapp.core.text.words import CHUNK, sentence_ends

_LONGEST = 50_000
"""Characters: enough to spread a passage's fixed costs, and few enough to keep memory flat."""


class Occurrence(NamedTuple):
    sentence: Sentence
    position: int
    """Among the sentence's tokens."""
    first: int
    """The sentence's first token, among the passage's."""


class Passage:
    def __init__(self, text: str, prose: str, bounds: list[int], tokeniser: Tokeniser) -> None:
        self._text, self._bounds = text, bounds
        parts = CHUNK.split(prose[bounds[0] : bounds[-1]])
        by_chunk = list(map(tokeniser.tokens, parts[1::2]))
        self.tokens = list(chain.from_iterable(by_chunk))
        self.distinct = set(self.tokens)
        self._chunks = list(accumulate(map(len, parts), initial=bounds[0]))[1:-1:2]
        """Where each token's chunk starts."""
        if len(self.tokens) > len(by_chunk):
            self._chunks = _repeated(self._chunks, list(map(len, by_chunk)))

    def occurrences(self, wanted: Set[Token]) -> Iterator[Occurrence]:
        last = 0
        for index in compress(count(), map(wanted.__contains__, self.tokens)):
            if index >= last:
                number = bisect_right(self._bounds, self._chunks[index])
                span = self._bounds[number - 1], self._bounds[number]
                first, last = bisect_left(self._chunks, span[0]), bisect_left(self._chunks, span[1])
                sentence = Sentence(self._text, span, self.tokens[first:last], self._chunks[first:last])
            yield Occurrence(sentence, index - first, first)


def _repeated(values: list[int], times: list[int]) -> list[int]:
    """Quick where most values stand once."""
    repeated, done = [], 0
    for index in [index for index, number in enumerate(times) if number > 1]:
        repeated += values[done:index] + [values[index]] * (times[index] - 1)
        done = index
    return repeated + values[done:]


def passage_bounds(prose: str) -> list[list[int]]:
    """For each passage, where its sentences meet, its own two ends included."""
    passages = [[0]]
    length = len(prose) / (len(prose) // _LONGEST + 1)
    for end in sentence_ends(prose):
        if passages[-1][-1] >= len(passages) * length and end > passages[-1][-1]:
            passages.append(passages[-1][-1:])
        passages[-1].append(end)
    return passages
