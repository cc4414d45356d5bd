"""Reordering a list of words, and scoring the order (2025, section 3.3)."""

from collections.abc import Collection, Mapping, Sequence

from scipy.special import softmax

from ffapp.core.pack.vectors import Vector


def rerank(candidates: Sequence[str], scores: Mapping[str, float]) -> list[str]:
    """Highest first. A word without a score keeps its place: to be missing from a corpus is no fault."""
    scored = iter(sorted((word for word in candidates if word in scores), key=lambda word: -scores[word]))
    return [next(scored) if word in scores else word for word in candidates]


def mask_scores(logits: Vector, pieces: Mapping[str, Sequence[int]]) -> dict[str, float]:
    """For each word, the sum of its pieces' probabilities."""
    probabilities = softmax(logits)
    return {word: float(probabilities[list(numbers)].sum()) for word, numbers in pieces.items()}


def coverage(ranking: Sequence[str], right: Collection[str], k: int) -> float:
    return float(any(word in right for word in ranking[:k]))


def reciprocal_rank(ranking: Sequence[str], right: Collection[str]) -> float:
    return next((1 / rank for rank, word in enumerate(ranking, 1) if word in right), 0.0)


def bpref(ranking: Sequence[str], right: Collection[str], wrong: Collection[str]) -> float:
    """How far the right words come before those known to be wrong. Other words count for nothing."""
    most, above, total = min(len(right), len(wrong)), 0, 0.0
    for word in ranking:
        if word in right:
            total += 1 - min(above, most) / max(most, 1)
        elif word in wrong:
            above += 1
    return total / len(right)
