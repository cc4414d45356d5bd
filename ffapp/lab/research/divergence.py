"""The similarity of languages as the mean cosine of their cognates, and their tree (2021, section 2)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import linkage

from ffapp.core.atlas import Overview, Tree
from ffapp.core.errors import InputError
from ffapp.lab.research.cognates import Cognates
from ffapp.lab.research.estimates import Numbers

Pair = tuple[str, str]

_RESAMPLES = 1000


def complete_cosines(cognates: Cognates) -> dict[Pair, Numbers]:
    """In the families that have every language, so that all pairs are judged on the same words."""
    complete = cognates.having(cognates.codes)
    if not complete.any():
        raise InputError(f"no cognate set has a vector in each of {', '.join(cognates.codes)}")
    return {pair: cognates.cosines(*pair, complete) for pair in combinations(cognates.codes, 2)}


def survey(cosines: Mapping[Pair, Numbers]) -> Overview:
    means = {pair: round(float(values.mean()), 4) for pair, values in cosines.items()}
    codes = _codes(list(means))
    both_ways = means | {(second, first): mean for (first, second), mean in means.items()}
    matrix = {first: {second: both_ways.get((first, second), 1.0) for second in codes} for first in codes}
    return Overview(upgma(means), matrix, len(next(iter(cosines.values()))))


def upgma(similarities: Mapping[Pair, float]) -> Tree:
    codes = _codes(list(similarities))
    trees = [Tree((code,)) for code in codes]
    distances = [1 - similarities[pair] for pair in combinations(codes, 2)]
    for first, second, distance, _ in linkage(np.maximum(distances, 0), "average"):
        # The larger branch first, which draws a ladder from the closest pair down.
        branches = sorted((trees[int(first)], trees[int(second)]), key=lambda tree: -len(tree.languages))
        languages = branches[0].languages + branches[1].languages
        trees.append(Tree(languages, round(1 - float(distance), 4), tuple(branches)))
    return trees[-1]


def support(cosines: Mapping[Pair, Numbers]) -> dict[frozenset[str], float]:
    """How often each group of languages is a branch, when the families are drawn again at random."""
    table, random = np.array(list(cosines.values())), np.random.default_rng(0)
    counts: Counter[frozenset[str]] = Counter()
    for _ in range(_RESAMPLES):
        means = table[:, random.integers(table.shape[1], size=table.shape[1])].mean(axis=1)
        counts.update(
            frozenset(fork.languages) for fork in upgma(dict(zip(cosines, means, strict=True))).forks()
        )
    return {group: count / _RESAMPLES for group, count in counts.items()}


def _codes(pairs: Sequence[Pair]) -> list[str]:
    return list(dict.fromkeys(code for pair in pairs for code in pair))
