"""What a suite reports."""

from typing import NamedTuple


class Timing(NamedTuple):
    name: str
    milliseconds: list[float]
    """One for each run."""
    target: float
