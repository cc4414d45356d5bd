"""Algorithm 1 of the 2021 paper in any shared space, with an exact search for the nearest neighbour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ffapp.core.evidence import margin_between
from ffapp.lab.research.space import Space

_BLOCK = 256
"""Words at a time: their cosines with 200,000 others take 200 MB."""


class Detection(NamedTuple):
    falseness: float
    """The margin: 0 for a true friend."""
    nearest: str
    """The word's nearest neighbour in the look-alike's language, which is the paper's correction."""


def detect(ours: Space, theirs: Space, pairs: Sequence[tuple[str, str]]) -> Iterator[Detection]:
    """For each word of `ours` and its look-alike in `theirs`."""
    for start in range(0, len(pairs), _BLOCK):
        words, lookalikes = zip(*pairs[start : start + _BLOCK], strict=True)
        for cosines, lookalike in zip(ours.of(words) @ theirs.matrix.T, lookalikes, strict=True):
            nearest = int(cosines.argmax())
            margin = margin_between(float(cosines[nearest]), float(cosines[theirs.rows[lookalike]]))
            yield Detection(margin, theirs.words[nearest] if margin else lookalike)
