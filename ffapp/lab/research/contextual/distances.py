"""Three distances between two words, each a set of vectors (2025, section 3.1)."""

import warnings
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.stats import entropy
from sklearn.cluster import affinity_propagation

from ffapp.core.pack.vectors import Vector, unit


def mean_distance(first: Vector, second: Vector) -> float:
    return 1 - float(unit(first.mean(axis=0)) @ unit(second.mean(axis=0)))


def jsd(first: Vector, second: Vector) -> float:
    """The Jensen-Shannon divergence, in bits, of the words' shares in the clusters that they form."""
    labels = clusters(np.concatenate([first, second]))
    sides = np.split(labels, [len(first)])
    shares = np.array([np.bincount(side, minlength=labels.max() + 1) / len(side) for side in sides])
    bits = entropy(shares.mean(axis=0), base=2) - entropy(shares, base=2, axis=1).mean()
    # Many pairs share no cluster. They must all get exactly 1, or a threshold parts them by rounding error.
    return round(abs(float(bits)), 9)


def wid(first: Vector, second: Vector) -> float:
    """The mean cosine distance from each cluster centre of one word to each of the other."""
    return 1 - float((_centres(first) @ _centres(second).T).mean())


DISTANCES: dict[str, Callable[[Vector, Vector], float]] = {"mean": mean_distance, "jsd": jsd, "wid": wid}


def clusters(vectors: Vector) -> NDArray[np.int64]:
    """Affinity propagation over cosines, with scikit-learn's defaults. One cluster where it finds none."""
    directions = unit(vectors).astype(np.float64)
    # It warns of a word with one or two uses, and of rounds that do not settle.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        _, labels = affinity_propagation(directions @ directions.T, random_state=0)
    return np.asarray(np.maximum(labels, 0), np.int64)


def _centres(vectors: Vector) -> Vector:
    labels = clusters(vectors)
    return unit(np.array([vectors[labels == label].mean(axis=0) for label in np.unique(labels)]))
