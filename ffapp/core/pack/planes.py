"""Lemma numbers as planes of their low, middle and high bytes, which compress an eighth better."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def to_planes(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    return np.stack([numbers >> shift & 255 for shift in (0, 8, 16)]).astype(np.uint8)


def from_planes(planes: NDArray[np.uint8]) -> NDArray[np.uint32]:
    low, middle, high = planes.astype(np.uint32)
    return np.asarray(low | middle << 8 | high << 16)
