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
        self._starts = np.concatenate([[0], np.cumsum(arrays["counts"])]).astype(np.uint32)
        self._targets = from_planes(arrays["targets"])
        self._strengths, self._listings = arrays["strengths"], arrays["listings"]

    def of(self, number: int) -> dict[int, Link]:
        """By the translation's number, strongest first."""
        span = slice(*self._starts[number : number + 2].tolist())
        columns = (column[span].tolist() for column in (self._targets, self._strengths, self._listings))
        # Strengths are stored as square roots, which keeps the weak links apart.
        return {
            target: Link((strength / STRENGTH_STEPS) ** 2, listings / LISTING_STEPS)
            for target, strength, listings in zip(*columns, strict=True)
        }
