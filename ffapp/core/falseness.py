"""The one scorer: evidence in, falseness and verdict out."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from ffapp.core.evidence import Evidence

Verdict = Literal["true", "soft", "hard", "unknown"]

DEFAULT_THRESHOLD = 0.5


def falseness(evidence: "Evidence", coefficients: Mapping[str, float]) -> float:
    """A logistic regression's probability that the pair is false."""
    logit = coefficients["intercept"] + sum(
        coefficients[name] * value for name, value in zip(evidence._fields, evidence, strict=True)
    )
    return 1 / (1 + math.exp(-logit))


def kind_of(evidence: "Evidence") -> Literal["soft", "hard", "unknown"]:
    """What a false pair is. Soft takes a shared sense; hard takes sources that would know of one."""
    if evidence.listings >= 0.7 or evidence.overlap >= 0.15 or evidence.best_rank >= 0.5:
        return "soft"
    return "hard" if evidence.support >= 0.12 else "unknown"
