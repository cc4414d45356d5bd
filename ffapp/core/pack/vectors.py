"""A language's vectors in the shared space, and the HNSW index over them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

LINKS = 12
"""HNSW's M. Level 0 holds twice as many links a word."""
SEARCH_WIDTH = 100
"""HNSW's ef."""


def unit(vectors: NDArray[Any]) -> Vector:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), np.float32)


class Vectors:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays = arrays
        self.numbers: NDArray[np.uint32] = arrays["numbers"]
        """The lemmas that have a vector, in the order of the rows."""
        self.dimensions: int = arrays["vectors"].shape[1]

    @cached_property
    def matrix(self) -> Vector:
        return unit(self._arrays["vectors"].astype(np.float32))

    def of(self, number: int) -> Vector | None:
        row = int(self.numbers.searchsorted(np.uint32(number)))
        if row == len(self.numbers) or self.numbers[row] != number:
            return None
        vector: Vector = self._arrays["vectors"][row].astype(np.float32)
        return vector / (float(vector @ vector) ** 0.5 or 1)

    def nearest(self, vector: Vector, count: int) -> list[tuple[int, float]]:
        """Lemma numbers with their cosines, nearest first."""
        rows, distances = self._index.knn_query(vector, k=min(count, len(self.numbers)), num_threads=1)
        return list(zip(self.numbers[rows[0]].tolist(), (1 - distances[0]).tolist(), strict=True))

    @cached_property
    def _index(self) -> Any:
        """hnswlib's own file holds float32 vectors, so the index is put together from its links."""
        import hnswlib

        size, dimensions = self.matrix.shape
        empty = hnswlib.Index("ip", dimensions)
        empty.init_index(size, M=LINKS)
        records = np.zeros(size, level_zero_layout(dimensions))
        records["count"], records["links"] = self._arrays["link_counts"], self._arrays["links"]
        records["vector"], records["label"] = self.matrix, np.arange(size)
        levels = self._arrays["levels"].astype(np.int32)
        return hnswlib.Index(
            params=empty.__getstate__()[0]
            | {
                "cur_element_count": size,
                "ef": SEARCH_WIDTH,
                "ep_added": True,
                "max_level": int(levels.max()),
                "enterpoint_node": int(self._arrays["entry"]),
                "label_lookup_external": np.arange(size, dtype=np.uint64),
                "label_lookup_internal": np.arange(size, dtype=np.uint32),
                "element_levels": levels,
                "data_level0": records.view(np.int8),
                "link_lists": self._arrays["upper_links"],
            }
        )


def level_zero_layout(dimensions: int) -> np.dtype[np.void]:
    """One word's record in hnswlib 0.8's memory."""
    return np.dtype(
        [("count", "u4"), ("links", "u4", 2 * LINKS), ("vector", "f4", dimensions), ("label", "u8")]
    )
