"""`ffapp lab divergence`: the tables and figures of the 2021 paper's section 2."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np
from matplotlib.axes import Axes
from scipy.stats import spearmanr

from ffapp.core.atlas import LATIN, Overview, Tree
from ffapp.core.pack.reader import Pack
from ffapp.lab.research.cognates import CODES, MODERN, Cognates, Mask
from ffapp.lab.research.divergence import Pair, complete_cosines, support, survey, upgma
from ffapp.lab.research.estimates import Numbers
from ffapp.lab.research.results import Results

_EXTREMES = 10
_LISTED = 0.25
"""A shared synset, which is all that links Romanian outright to most languages."""


def report_divergence(pack: Pack, cognates: Cognates, results: Results) -> Overview:
    cosines = complete_cosines(cognates)
    found, codes = survey(cosines), cognates.codes
    results.table("similarity", CODES, ([found.similarities.get(a, {}).get(b) for b in CODES] for a in CODES))
    results.table("cognates", ["etymon", *MODERN, "inferred"], _sets(cognates))
    results.table(
        "extremes", ["first", "second", "end", "word1", "word2", "etymon", "cosine"], _extremes(cognates)
    )
    _compare_selections(cognates, results)
    _compare_translations(pack, cognates, cosines, results)
    supports = support(cosines)
    forks = [
        (" ".join(f.languages), f.similarity, supports.get(frozenset(f.languages), 0.0))
        for f in found.tree.forks()
    ]
    results.table("tree", ["languages", "similarity", "bootstrap_support"], forks)
    with results.plot("tree") as figure:
        axes = figure.subplots()
        _draw_tree(axes, found.tree, found.tree.languages)
        axes.set_yticks(range(len(codes)), found.tree.languages)
        axes.set(xlabel="mean cosine of cognates", title=f"UPGMA, {found.families} cognate sets")
        axes.yaxis.tick_right()
        axes.invert_yaxis()
    _plot_matrix(found, results)
    _plot_histograms(cosines, codes, results)
    return found


def _sets(cognates: Cognates) -> Iterator[list[str]]:
    for family in cognates.families:
        members = [family.chief.get(code) for code in MODERN]
        inferred = " ".join(member.language for member in members if member and not member.attested)
        yield [family.key, *(member.lemma if member else "" for member in members), inferred]


def _extremes(cognates: Cognates) -> Iterator[list[object]]:
    """Among attested pairs only: the least similar would otherwise be the inference's mistakes."""
    for pair in combinations(cognates.codes, 2):
        chosen = cognates.attested(pair)
        cosines, numbers = cognates.cosines(*pair, chosen), np.flatnonzero(chosen)
        order = np.argsort(cosines, kind="stable")
        for end, places in ("most", order[::-1]), ("least", order):
            for place in places[:_EXTREMES]:
                words = (cognates.words[code][numbers[place]] for code in pair)
                yield [*pair, end, *words, cognates.families[numbers[place]].etymon, float(cosines[place])]


def _selections(cognates: Cognates, pair: Pair) -> dict[str, Mask]:
    romance = [code for code in cognates.codes if code != "en"]
    return {
        "complete": cognates.having(cognates.codes),
        **({} if "en" in pair else {"romance": cognates.having(romance)}),
        "pairwise": cognates.having(pair),
        "attested": cognates.attested(pair),
    }


def _compare_selections(cognates: Cognates, results: Results) -> None:
    """Whether the figures and the tree depend on which sets are counted."""
    rows, means = [], dict[str, dict[Pair, float]]()
    for pair in combinations(cognates.codes, 2):
        for name, chosen in _selections(cognates, pair).items():
            cosines = cognates.cosines(*pair, chosen)
            mean, margin = _mean(cosines)
            means.setdefault(name, {})[pair] = mean
            rows.append([name, *pair, len(cosines), mean, mean - margin, mean + margin])
    header = ["sets", "first", "second", "pairs", "similarity", "low", "high"]
    results.table("pairs", header, sorted(rows, key=lambda row: list(means).index(str(row[0]))))
    whole = {name: table for name, table in means.items() if np.isfinite(list(table.values())).all()}
    results.table(
        "trees", ["sets", "tree"], ([name, _bracketed(upgma(table))] for name, table in whole.items())
    )


def _mean(values: Numbers) -> tuple[float, float]:
    """With half the width of its 95% interval."""
    if len(values) < 2:
        return float(values[0]) if len(values) else np.nan, np.nan
    return float(values.mean()), float(1.96 * values.std(ddof=1) / len(values) ** 0.5)


def _bracketed(tree: Tree) -> str:
    return f"({','.join(map(_bracketed, tree.branches))})" if tree.branches else tree.languages[0]


def _listed_translations(pack: Pack, first: str, second: str) -> Iterator[Pair]:
    """Of the words with vectors, as a bilingual dictionary has them: several for a word of several senses."""
    ours, theirs, links = pack.words(first), pack.words(second), pack.links(first, second)
    for number in pack.vectors(first).numbers.tolist():
        for target, link in links.of(number).items():
            if link.listings >= _LISTED:
                yield ours.at(number).lemma, theirs.at(target).lemma


def _translation_cosines(pack: Pack, cognates: Cognates, first: str, second: str) -> Numbers:
    ours, theirs = cognates.spaces[first], cognates.spaces[second]
    pairs = [(a, b) for a, b in _listed_translations(pack, first, second) if a in ours and b in theirs]
    return np.asarray((ours.of([a for a, _ in pairs]) * theirs.of([b for _, b in pairs])).sum(axis=1), float)


def _compare_translations(
    pack: Pack, cognates: Cognates, cosines: Mapping[Pair, Numbers], results: Results
) -> None:
    """If translations rank the language pairs as cognates do, the ranking may be the space's own doing."""
    baselines = {pair: _translation_cosines(pack, cognates, *pair) for pair in cosines if LATIN not in pair}
    means = {pair: (_mean(cosines[pair])[0], _mean(values)[0]) for pair, values in baselines.items()}
    header = ["first", "second", "cognates", "translations", "translation_pairs"]
    results.table("baseline", header, ([*pair, *means[pair], len(baselines[pair])] for pair in means))
    groups = {
        "all": list(means.values()),
        "without ro": [both for pair, both in means.items() if "ro" not in pair],
    }
    rows = ([name, len(both), *map(float, spearmanr(both))] for name, both in groups.items() if len(both) > 2)
    results.table("baseline-correlation", ["languages", "language_pairs", "spearman", "p"], rows)
    with results.plot("baseline", (9, 4)) as figure:
        axes, places = figure.subplots(), np.arange(len(means))
        for side, name in enumerate(("cognates", "translations")):
            axes.bar(places + 0.4 * side - 0.2, [both[side] for both in means.values()], 0.4, label=name)
        axes.set_xticks(places, map("-".join, means))
        axes.set_ylabel("mean cosine")
        figure.legend(loc="outside upper center", ncols=2)


def _draw_tree(axes: Axes, tree: Tree, leaves: tuple[str, ...]) -> float:
    if not tree.branches:
        return leaves.index(tree.languages[0])
    heights = [_draw_tree(axes, branch, leaves) for branch in tree.branches]
    upper, lower = (branch.similarity for branch in tree.branches)
    axes.plot([upper, tree.similarity, tree.similarity, lower], np.repeat(heights, 2), color="C0")
    return sum(heights) / 2


def _plot_matrix(found: Overview, results: Results) -> None:
    codes = found.tree.languages
    matrix = np.array([[np.nan if a == b else found.similarities[a][b] for b in codes] for a in codes])
    with results.plot("similarity", (6, 5)) as figure:
        axes = figure.subplots()
        figure.colorbar(axes.imshow(matrix, cmap="summer_r"), label="mean cosine of cognates")
        axes.set_xticks(range(len(codes)), codes)
        axes.set_yticks(range(len(codes)), codes)
        for line, place in np.argwhere(np.isfinite(matrix)):
            axes.text(place, line, f"{matrix[line, place]:.2f}", ha="center", va="center")


def _plot_histograms(cosines: Mapping[Pair, Numbers], codes: list[str], results: Results) -> None:
    edges = np.linspace(-1, 1, 81)
    counts = {pair: np.histogram(np.clip(values, -1, 1), edges)[0] for pair, values in cosines.items()}
    rows = zip(edges[:-1].round(3).tolist(), *(column.tolist() for column in counts.values()), strict=True)
    results.table("histograms", ["from", *map("-".join, counts)], rows)
    side = len(codes) - 1
    with results.plot("histograms", (2 * side + 1, 1.6 * side + 1)) as figure:
        for (first, second), column in counts.items():
            axes = figure.add_subplot(side, side, side * codes.index(first) + codes.index(second))
            axes.stairs(column, edges, fill=True)
            axes.set(title=f"{first}-{second}", xlim=(-0.2, 1), yscale="log")
            axes.minorticks_off()
        figure.supxlabel("cosine of a cognate pair")
        figure.supylabel("pairs, on a log scale")
