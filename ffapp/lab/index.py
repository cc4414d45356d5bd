"""Build an HNSW index, and keep its links alone."""

from typing import Any

import hnswlib
import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.vectors import LINKS, level_zero_layout, unit


def index_arrays(numbers: list[int], vectors: NDArray[np.int8]) -> dict[str, NDArray[Any]]:
    size, dimensions = vectors.shape
    index = hnswlib.Index("ip", dimensions)
    index.init_index(size, M=LINKS, ef_construction=200, random_seed=1)
    index.add_items(unit(vectors.astype(np.float32)), num_threads=1)  # more threads, and the links vary
    state = index.__getstate__()[0]
    records = state["data_level0"].view(level_zero_layout(dimensions))
    in_use = np.arange(2 * LINKS) < records["count"][:, None]
    return {
        "numbers": np.array(numbers, np.uint32),
        "vectors": vectors,
        "link_counts": records["count"].astype(np.uint8),
        "links": (records["links"] * in_use).astype(np.min_scalar_type(size)),
        "levels": state["element_levels"].astype(np.uint8),
        "upper_links": state["link_lists"],
        "entry": np.array(state["enterpoint_node"]),
    }
