"""A language's vectors in the shared space, and the HNSW index over them."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.files import PackFiles
from ffapp.core.pack.planes import from_planes

Vector = NDArray[np.float32]

LINKS = 12
"""HNSW's M. Level 0 holds twice as many links a word."""
SEARCH_WIDTH = 100
"""HNSW's ef."""
FACTS = np.dtype([("number", "<u4"), ("scale", "<f4"), ("zipf_tenths", "u1"), ("parts_of_speech", "<u2")])
"""Of each row's lemma, so that a check need not load the table of words. The scale gives its vector a
length of 1, and there is a bit for each of `grammar.PARTS_OF_SPEECH`."""


def unit(vectors: NDArray[Any]) -> Vector:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), np.float32)


class Vectors:
    def __init__(self, files: PackFiles, code: str) -> None:
        self._files, self._code = files, code
        lemmas = files.text(f"{code}/vector-lemmas.txt.gz").splitlines()
        self.rows = dict(zip(lemmas, range(len(lemmas)), strict=True))
        self._steps = np.frombuffer(files.data(f"{code}/vectors.bin.gz"), np.int8).reshape(len(lemmas), -1)
        self.dimensions: int = self._steps.shape[1]
        self.facts = np.frombuffer(files.data(f"{code}/vector-facts.bin.gz"), FACTS)
        self.numbers: NDArray[np.uint32] = self.facts["number"].copy()
        """The lemmas that have a vector, in the order of the rows."""

    @cached_property
    def matrix(self) -> Vector:
        return unit(self._steps.astype(np.float32))

    def at(self, rows: NDArray[Any]) -> Vector:
        """Zero where a row is -1."""
        vectors = self._steps.take(rows, axis=0).astype(np.float32)
        vectors *= np.where(rows < 0, np.float32(0), self.facts["scale"][rows])[..., None]
        return vectors

    def of(self, number: int) -> Vector | None:
        row = int(self.numbers.searchsorted(np.uint32(number)))
        if row == len(self.numbers) or self.numbers[row] != number:
            return None
        vector: Vector = self._steps[row] * self.facts["scale"][row]
        return vector

    def nearest(self, vector: Vector, count: int) -> list[tuple[int, float]]:
        """Lemma numbers with their cosines, nearest first."""
        rows, distances = self._index.knn_query(vector, k=min(count, len(self.numbers)), num_threads=1)
        return list(zip(self.numbers[rows[0]].tolist(), (1 - distances[0]).tolist(), strict=True))

    @cached_property
    def _index(self) -> Any:
        """hnswlib's own file holds float32 vectors, so the index is put together from its links."""
        import hnswlib

        arrays = self._files.arrays(f"{self._code}/index.npz")
        size, dimensions = self._steps.shape
        empty = hnswlib.Index("ip", dimensions)
        empty.init_index(size, M=LINKS)
        records = np.zeros(size, level_zero_layout(dimensions))
        records["count"], records["links"] = arrays["link_counts"], from_planes(arrays["links"])
        records["vector"], records["label"] = unit(self._steps.astype(np.float32)), np.arange(size)
        levels = arrays["levels"].astype(np.int32)
        return hnswlib.Index(
            params=empty.__getstate__()[0]
            | {
                "cur_element_count": size,
                "ef": SEARCH_WIDTH,
                "ep_added": True,
                "max_level": int(levels.max()),
                "enterpoint_node": int(arrays["entry"]),
                "label_lookup_external": np.arange(size, dtype=np.uint64),
                "label_lookup_internal": np.arange(size, dtype=np.uint32),
                "element_levels": levels,
                "data_level0": records.view(np.int8),
                "link_lists": arrays["upper_links"],
            }
        )


def level_zero_layout(dimensions: int) -> np.dtype[np.void]:
    """One word's record in hnswlib 0.8's memory."""
    return np.dtype(
        [("count", "u4"), ("links", "u4", 2 * LINKS), ("vector", "f4", dimensions), ("label", "u8")]
    )
