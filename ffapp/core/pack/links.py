"""Each lemma's strongest translations into one other language."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.planes import from_planes

STRENGTH_STEPS = 255
LISTING_STEPS = 20


class Link(NamedTuple):
    strength: float
    """0 to 1: this translation's share of the word's meaning."""
    listings: float
    """About how many sources give the two as translations outright."""


class Links:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._starts = np.concatenate([[0], np.cumsum(arrays["counts"], dtype=np.int64)])
        self._targets = from_planes(arrays["targets"])
        # Stored as square roots, which keeps the weak links apart.
        self._strengths = (arrays["strengths"] / STRENGTH_STEPS) ** 2
        self._listings = arrays["listings"] / LISTING_STEPS

    def of(self, number: int) -> dict[int, Link]:
        """By the translation's number, strongest first."""
        span = slice(self._starts[number], self._starts[number + 1])
        links = map(Link, self._strengths[span].tolist(), self._listings[span].tolist())
        return dict(zip(self._targets[span].tolist(), links, strict=True))
