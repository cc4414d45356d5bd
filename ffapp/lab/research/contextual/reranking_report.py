"""`ffapp lab rerank`: Cov@k, MRR and Bpref of each order, and where it puts the look-alikes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from ffapp.core.pack.reader import Pack
from ffapp.lab.research.contextual.judgements import Judgement, Query
from ffapp.lab.research.contextual.ranking import bpref, coverage, reciprocal_rank
from ffapp.lab.research.contextual.reranking import Rankings
from ffapp.lab.research.contextual.samples import grouped, relation_of
from ffapp.lab.research.results import Results
from ffapp.lab.research.thresholds import score

Ranked = Sequence[tuple[Judgement, Sequence[str]]]

_DEPTHS = (1, 3, 5, 10)


class Row(NamedTuple):
    """Scores are in percent."""

    set: str
    direction: str
    relation: str
    method: str
    words: int
    """Those with a right translation: Cov@k and MRR are of these."""
    cov1: float | None
    cov3: float | None
    cov5: float | None
    cov10: float | None
    mrr: float | None
    contested: int
    """Those with a false friend as well: Bpref is of these."""
    bpref: float | None
    pairs: int
    f1: float | None
    """Of calling a labelled pair false unless its look-alike comes first."""


def report_reranking(
    pack: Pack, judgements: Sequence[Judgement], rankings: Mapping[Query, Rankings], results: Results
) -> list[Row]:
    def keys(each: Judgement) -> Iterable[tuple[str, str, str]]:
        relations = ["all", relation_of(pack, each.pair)] if each.pair else ["all"]
        return product([each.group], [f"{each.query.language}-{each.query.native}"], relations)

    def ranked(group: Sequence[Judgement], method: str) -> Ranked:
        return [(each, rankings[each.query][method]) for each in group]

    methods = list(rankings[judgements[0].query])
    listed = (
        [*query, name, "|".join(words)] for query in rankings for name, words in rankings[query].items()
    )
    results.table("rankings", ["lang1", "word", "lang2", "method", "suggestions"], listed)
    rows = [
        score_rankings((*key, method), ranked(group, method))
        for key, group in sorted(grouped(judgements, keys).items())
        for method in methods
    ]
    results.table("scores", Row._fields, rows)
    _plot_scores([row for row in rows if row.relation == "all"], methods, results)
    deepest = max(len(words) for each in rankings.values() for words in each.values())
    ranks = [(method, *each) for method in methods for each in _ranks(ranked(judgements, method), deepest)]
    results.table(
        "ranks",
        ["method", "label", *map(str, range(1, deepest + 1)), "absent"],
        ([m, label, *counts] for m, label, counts in ranks),
    )
    _plot_ranks(ranks, deepest, results)
    return rows


def score_rankings(keys: tuple[str, str, str, str], ranked: Ranked) -> Row:
    # A word that is in two pairs counts once.
    words = {each.query: (order, each.right, each.wrong) for each, order in ranked if each.right}.values()
    contested = [bpref(order, right, wrong) for order, right, wrong in words if wrong]
    calls = [
        (each.pair.is_false, each.pair.lookalike not in order[:1]) for each, order in ranked if each.pair
    ]
    cov1, cov3, cov5, cov10 = (
        _percent([coverage(order, right, k) for order, right, _ in words]) for k in _DEPTHS
    )
    mrr = _percent([reciprocal_rank(order, right) for order, right, _ in words])
    return Row(
        *keys,
        len(words),
        cov1,
        cov3,
        cov5,
        cov10,
        mrr,
        len(contested),
        _percent(contested),
        len(calls),
        score(calls).f1,
    )


def _percent(shares: Sequence[float]) -> float | None:
    return round(100 * fmean(shares), 1) if shares else None


def _ranks(ranked: Ranked, deepest: int) -> Iterator[tuple[str, list[int]]]:
    """How many true look-alikes stand at each rank, and at none; and how many false ones."""
    counts = {"true": [0] * (deepest + 1), "false": [0] * (deepest + 1)}
    for each, order in ranked:
        if pair := each.pair:
            place = order.index(pair.lookalike) if pair.lookalike in order else deepest
            counts["false" if pair.is_false else "true"][place] += 1
    yield from counts.items()


def _plot_scores(rows: Sequence[Row], methods: Sequence[str], results: Results) -> None:
    titles = {"cov1": "Cov@1", "cov5": "Cov@5", "mrr": "MRR", "bpref": "Bpref"}
    sets = [f"{row.direction} {row.set}" for row in rows[:: len(methods)]]
    with results.plot("scores", (12, 1.5 + 0.7 * len(sets))) as figure:
        for axes, (name, title) in zip(figure.subplots(1, 4, sharey=True), titles.items(), strict=True):
            for step, method in enumerate(methods):
                values = [getattr(row, name) or 0 for row in rows if row.method == method]
                places = [place + (step - 2.5) / 7 for place in range(len(sets))]
                axes.barh(places, values, 1 / 7, label=method if name == "mrr" else None)
            axes.set(title=title, xlim=(0, 100), ylim=(len(sets), -1))
            axes.set_yticks(range(len(sets)), sets, parse_math=False)
        figure.legend(loc="outside upper center", ncols=len(methods))


def _plot_ranks(ranks: Sequence[tuple[str, str, list[int]]], deepest: int, results: Results) -> None:
    with results.plot("ranks", (10, 4.5)) as figure:
        for axes, side in zip(figure.subplots(1, 2), ("true", "false"), strict=True):
            for method, label, counts in ranks:
                if label == side:
                    axes.plot(range(1, deepest + 1), counts[:-1], ".-", label=method)
            axes.set(title=f"{side} friends", xlabel="rank of the look-alike", ylabel="pairs")
        axes.legend()
