"""Write a language's vectors, and the links of an HNSW index over them."""

from collections.abc import Sequence
from typing import Any

import hnswlib
import numpy as np
from numpy.typing import NDArray

from ffapp.core.grammar import PARTS_OF_SPEECH
from ffapp.core.pack.planes import to_planes
from ffapp.core.pack.vectors import FACTS, LINKS, level_zero_layout, unit
from ffapp.core.pack.words import Word
from ffapp.lab.writer import PackWriter


def write_vectors(writer: PackWriter, code: str, words: Sequence[Word], vectors: NDArray[np.int8]) -> None:
    facts = np.zeros(len(words), FACTS)
    facts["number"] = [word.number for word in words]
    facts["scale"] = 1 / np.maximum(np.linalg.norm(vectors, axis=1), 1)
    facts["zipf_tenths"] = [round(10 * word.zipf) for word in words]
    facts["parts_of_speech"] = [
        sum(1 << PARTS_OF_SPEECH.index(pos) for pos in word.parts_of_speech) for word in words
    ]
    writer.data(f"{code}/vectors.bin.gz", vectors.tobytes())
    writer.data(f"{code}/vector-lemmas.txt.gz", "\n".join(word.lemma for word in words).encode())
    writer.data(f"{code}/vector-facts.bin.gz", facts.tobytes())
    writer.arrays(f"{code}/index.npz", _index_arrays(vectors))


def _index_arrays(vectors: NDArray[np.int8]) -> dict[str, NDArray[Any]]:
    size, dimensions = vectors.shape
    index = hnswlib.Index("ip", dimensions)
    index.init_index(size, M=LINKS, ef_construction=200, random_seed=1)
    index.add_items(unit(vectors.astype(np.float32)), num_threads=1)  # more threads, and the links vary
    state = index.__getstate__()[0]
    records = state["data_level0"].view(level_zero_layout(dimensions))
    in_use = np.arange(2 * LINKS) < records["count"][:, None]
    # The order of a word's links is free, and falling numbers compress best.
    links = np.sort(records["links"] * in_use, axis=1)[:, ::-1]
    return {
        "link_counts": records["count"].astype(np.uint8),
        "links": to_planes(links),
        "levels": state["element_levels"].astype(np.uint8),
        "upper_links": state["link_lists"],
        "entry": np.array(state["enterpoint_node"]),
    }
