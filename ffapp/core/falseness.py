"""The one scorer: evidence in, falseness and verdict out."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from ffapp.core.evidence import Evidence

Verdict = Literal["true", "soft", "hard", "unknown"]

DEFAULT_THRESHOLD = 0.5


def pair_name(language: str, native: str) -> str:
    return "-".join(sorted((language, native)))


def falseness(evidence: "Evidence", coefficients: Mapping[str, float], language: str, native: str) -> float:
    """A logistic regression's probability that the pair is false. A language pair may have its own offset."""
    logit = coefficients["intercept"] + coefficients.get(pair_name(language, native), 0)
    logit += sum(coefficients[name] * value for name, value in zip(evidence._fields, evidence, strict=True))
    return 1 / (1 + math.exp(-logit))


def kind_of(evidence: "Evidence") -> Literal["soft", "hard", "unknown"]:
    """What a false pair is. Soft takes a shared sense; hard takes sources that would know of one."""
    if evidence.listings >= 0.7 or evidence.overlap >= 0.1 or evidence.rank >= 0.5:
        return "soft"
    return "hard" if evidence.support >= 0.08 else "unknown"
