"""Anchored vectors. An encoder gives es *polvo* and pt *polvo* one vector; their translations part them."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.vectors import Vector, unit
from ffapp.lab.matrices import strongest
from ffapp.lab.translations import Links
from ffapp.lab.vocabulary import Vocabulary

DIMENSIONS = 128
OWN_WEIGHT = 0.3
GLOSS_WEIGHT = 0.7
_ANCHORS = 3
"""In each other language."""


def anchor(
    bare: Mapping[str, Vector], vocabularies: Mapping[str, Vocabulary], links: Mapping[tuple[str, str], Links]
) -> dict[str, Vector]:
    """Each common lemma's own vector, plus those of its strongest translations."""
    anchored = {}
    for code, vocabulary in vocabularies.items():
        translated = sum(
            strongest(links[code, other].strength[vocabulary.common][:, vocabularies[other].common], _ANCHORS)
            @ bare[other]
            for other in vocabularies
            if other != code
        )
        anchored[code] = unit(OWN_WEIGHT * bare[code] + unit(np.asarray(translated)))
    return anchored


def centred(vectors: Vector) -> Vector:
    """Without the direction that all share, which says only what language they are in."""
    return unit(vectors - vectors.mean(axis=0))


def reduce(vectors: Mapping[str, Vector], dimensions: int = DIMENSIONS) -> dict[str, NDArray[np.int8]]:
    """Project onto the principal components of all languages together, and round to bytes."""
    scatter = sum(matrix.T.astype(np.float64) @ matrix for matrix in vectors.values())
    axes = np.linalg.eigh(scatter).eigenvectors[:, ::-1][:, :dimensions]
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(axes.shape[1])])
    reduced = {code: matrix @ axes for code, matrix in vectors.items()}
    # 63 steps a side lose nothing that can be measured, and compress a seventh better than 127.
    return {
        code: np.round(63 * matrix / np.maximum(np.abs(matrix).max(axis=1, keepdims=True), 1e-9)).astype(
            np.int8
        )
        for code, matrix in reduced.items()
    }
