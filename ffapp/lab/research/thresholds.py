"""Score a detector, and choose its threshold. False pairs are the positives, and no answer is a wrong one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from statistics import fmean
from typing import Literal, NamedTuple

from ffapp.core.errors import InputError
from ffapp.lab.labelled import LabelledPair

Measured = Sequence[tuple[bool, float | None]]
"""Whether each pair is false, and its falseness or distance; None where the method has no answer."""

STEPS = tuple(step / 100 for step in range(101))
"""The thresholds to choose among."""
_TRAINING_SHARE = 0.8


class Scores(NamedTuple):
    """In percent; None where there is nothing to divide by."""

    pairs: int
    unknown: int
    accuracy: float | None
    precision: float | None
    recall: float | None
    f1: float | None


def score(calls: Sequence[tuple[bool, bool | None]]) -> Scores:
    """From whether each pair is false, and whether it was called so."""
    counts = Counter(calls)
    found = counts[True, True]
    raised, actual = found + counts[False, True], found + counts[True, False] + counts[True, None]
    return Scores(
        pairs=len(calls),
        unknown=counts[True, None] + counts[False, None],
        accuracy=_percent(found + counts[False, False], len(calls)),
        precision=_percent(found, raised),
        recall=_percent(found, actual),
        f1=_percent(2 * found, raised + actual),
    )


def score_at(measured: Measured, threshold: float) -> Scores:
    """A pair is called false above the threshold, so that 0 is Algorithm 1 without one."""
    return score([(is_false, None if value is None else value > threshold) for is_false, value in measured])


def best_threshold(
    groups: Iterable[Measured], candidates: Iterable[float], by: Literal["accuracy", "f1"] = "accuracy"
) -> float:
    """The lowest with the best mean score over the groups, such as language pairs (2021, equation 7.1)."""
    if not (filled := [group for group in groups if group]):
        raise InputError("there are no labelled pairs to choose a threshold on")
    return max(
        sorted(candidates),
        key=lambda threshold: fmean(getattr(score_at(group, threshold), by) or 0 for group in filled),
    )


def in_training(pair: LabelledPair) -> bool:
    """The 80/20 split, by a hash: a pair and its reverse are on one side, whatever the other pairs are."""
    words = sorted([f"{pair.language}:{pair.word}", f"{pair.native}:{pair.lookalike}"])
    return int.from_bytes(sha256("\t".join(words).encode()).digest()[:4]) < _TRAINING_SHARE * 2**32


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None
