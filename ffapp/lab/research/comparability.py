"""Whether random pairs of words are as similar in one pair of languages as in another (2021, section 1.3)."""

from collections.abc import Mapping
from itertools import combinations
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.stats import ttest_ind_from_stats
from tqdm import tqdm

from ffapp.core.errors import InputError
from ffapp.core.pack.vectors import Vector
from ffapp.lab.research.results import Results
from ffapp.lab.research.space import Space

_BLOCK = 10_000
_EDGES = np.linspace(-1, 1, 201)


class Sample(NamedTuple):
    languages: str
    mean: float
    deviation: float
    pairs: int


class Contrast(NamedTuple):
    first: str
    second: str
    t: float
    p: float
    cohens_d: float


def random_cosines(ours: Space, theirs: Space, count: int) -> Vector:
    random, blocks = np.random.default_rng(0), []
    for start in range(0, count, _BLOCK):
        size = min(_BLOCK, count - start)
        first, second = (each.matrix[random.integers(len(each.words), size=size)] for each in (ours, theirs))
        blocks.append(np.einsum("ij,ij->i", first, second))
    return np.concatenate(blocks).clip(-1, 1)


def contrast(first: Sample, second: Sample) -> Contrast:
    """Welch's t-test, and Cohen's d for samples of one size."""
    t, p = ttest_ind_from_stats(*first[1:], *second[1:], equal_var=False)
    spread = max(sqrt((first.deviation**2 + second.deviation**2) / 2), 1e-9)
    return Contrast(
        first.languages, second.languages, float(t), float(p), (first.mean - second.mean) / spread
    )


def report_comparability(
    spaces: Mapping[str, Space], count: int, results: Results
) -> tuple[list[Sample], list[Contrast]]:
    if count < 2:
        raise InputError("a deviation takes two samples or more")
    samples, histograms = [], {}
    for first, second in tqdm(list(combinations(spaces, 2)), "language pairs"):
        cosines, name = random_cosines(spaces[first], spaces[second], count), f"{first}-{second}"
        samples.append(Sample(name, float(cosines.mean()), float(cosines.std(ddof=1)), count))
        histograms[name] = np.histogram(cosines, _EDGES)[0]
    contrasts = [contrast(*two) for two in combinations(samples, 2)]
    results.table("random-pairs", Sample._fields, samples)
    results.table("contrasts", Contrast._fields, contrasts)
    starts = _EDGES[:-1].round(2).tolist()
    results.table("histograms", ("from", *histograms), zip(starts, *histograms.values(), strict=True))
    with results.plot("random-pairs") as figure:
        axes = figure.subplots()
        for number, (name, counts) in enumerate(histograms.items()):
            axes.stairs(counts / count, _EDGES, label=name, linestyle="-" if number < 10 else "--")
        axes.set(xlabel="cosine", ylabel="share of pairs", title="Random pairs of words")
        axes.legend(fontsize="small", ncols=2, loc="upper left")
    return samples, contrasts
