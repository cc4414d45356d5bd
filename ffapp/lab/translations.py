"""How strongly each lemma translates as each other, from all the paths between them in the graph."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ffapp.core.languages import LANGUAGES
from ffapp.lab.graph import Graph
from ffapp.lab.matrices import entry_rows, row_shares, strongest
from ffapp.lab.vocabulary import Vocabulary

# Each kind of path: its weight, and the amount of evidence at which it is half believed.
# Set by a coordinate search for the first meaning's accuracy on bilingual test dictionaries.
BLEND = {
    "listed": (1.0, 0.6),
    "listed back": (0.4, 1.5),
    "senses": (0.7, 1.0),
    "pivots": (2.5, 0.6),
    "synsets": (0.7, 1.0),
    "parallel": (1.0, 5.0),
}
_FREQUENCY_POWER = 0.22
_MUTUAL_POWER = 0.4
_SYNONYM_WEIGHT = 0.6
_CANDIDATES = 30


class Links(NamedTuple):
    """From one language's lemmas to another's."""

    strength: csr_array
    listings: csr_array
    """How often a source gives the two as translations outright."""


def paths_between(
    graph: Graph, first: Vocabulary, second: Vocabulary, codes: tuple[str, str], parallel: csr_array | None
) -> dict[str, csr_array]:
    """Each kind of path's evidence from `first` to `second`."""
    rows, columns = first.nodes, second.nodes
    both_ways = (graph.listed + graph.listed.T).tocsr()
    senses_of = row_shares(graph.synsets, 0.5)
    # Words of one synset link more weakly the more of them there are, and the more senses each has.
    shared = senses_of.sqrt()
    paths = {
        "listed": graph.listed[rows][:, columns],
        "listed back": graph.listed[columns][:, rows].T.tocsr(),
        "senses": graph.senses[rows] @ graph.senses[columns].T,
        "synsets": senses_of[rows] @ row_shares(shared[columns].T.tocsr(), 0.3) * 4,
        "pivots": csr_array((len(rows), len(columns)), dtype=np.float32),
    }
    for code, nodes in graph.nodes.items():
        if code not in codes:
            pivots = np.fromiter(nodes.values(), np.int64)
            outward, onward = both_ways[rows][:, pivots], both_ways[pivots][:, columns]
            if code in LANGUAGES:
                outward = outward + 0.5 * strongest(shared[rows] @ shared[pivots].T, 6)
                onward = onward + 0.5 * strongest(shared[pivots] @ shared[columns].T, 6)
            paths["pivots"] += row_shares(strongest(outward, 8), 0.7) @ row_shares(strongest(onward, 8), 0.7)
    if parallel is not None:
        # Words that merely occur together (*señor*, *president*) are no translations.
        paths["parallel"] = parallel * (sum(paths.values()) > 0.03)
    return paths


def blend(paths: Mapping[str, csr_array], first: Vocabulary, second: Vocabulary) -> Links:
    total = sum(BLEND[kind][0] * row_shares(matrix, BLEND[kind][1]) for kind, matrix in paths.items())
    strength = strongest(total, _CANDIDATES)
    same_pos = np.sqrt(first.pos_shares[entry_rows(strength)] * second.pos_shares[strength.indices]).sum(
        axis=1
    )
    zipf = np.clip([lemma.zipf for lemma in second.lemmas], 2, 5)
    strength.data *= (0.25 + same_pos) / 1.25 * 10 ** (_FREQUENCY_POWER * (zipf[strength.indices] - 5))
    listings = (
        paths["listed"] + paths["listed back"] + (paths["senses"] > 0) * 0.5 + (paths["synsets"] > 0) * 0.25
    )
    return Links(row_shares(strength, 0.15), listings)


def with_synonyms(links: Links, graph: Graph, first: Vocabulary) -> Links:
    """What a word's own links leave in doubt, its synonyms' links fill."""
    synonyms = row_shares(graph.synonyms[first.nodes][:, first.nodes], 0.3)
    borrowed = strongest(synonyms @ strongest(links.strength, 5), 5)
    doubt = (1 - links.strength.sum(axis=1)) ** 2
    return Links((links.strength + borrowed * (_SYNONYM_WEIGHT * doubt)[:, None]).tocsr(), links.listings)


def prefer_mutual(links: Links, back: Links) -> Links:
    """Favour the translations that translate back: a word of many senses fits many, but none closely."""
    strength = links.strength.copy()
    totals = strength.sum(axis=1)
    strength.data *= (back.strength[strength.indices, entry_rows(strength)] + 0.05) ** _MUTUAL_POWER
    return Links((row_shares(strength) * totals[:, None]).tocsr(), links.listings)
