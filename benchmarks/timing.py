"""What a suite reports."""

from typing import NamedTuple


class Timing(NamedTuple):
    name: str
    values: list[float]
    """One for each run."""
    target: float
    unit: str = "ms"
    """Empty for a share, such as recall."""
    at_least: bool = False
    """Whether the target is a floor, and not a ceiling."""
