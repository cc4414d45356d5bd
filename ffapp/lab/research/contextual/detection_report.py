"""`ffapp lab contextual`: thresholds from WordNet's labels, and their scores (2025, section 3.2)."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score

from ffapp.core.errors import InputError
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.lab.research.contextual.detection import HELD_OUT, METHODS, TUNED, TUNING, Measurement
from ffapp.lab.research.contextual.samples import grouped
from ffapp.lab.research.results import Results
from ffapp.lab.research.thresholds import Measured, best_threshold, score, score_at

Direction = tuple[str, str]
Criterion = Literal["accuracy", "f1"]
Thresholds = Mapping[tuple[Direction, str], float]

_STEPS = 201


class Row(NamedTuple):
    set: str
    direction: str
    relation: str
    method: str
    pairs: int
    unknown: int
    accuracy: float | None
    precision: float | None
    recall: float | None
    f1: float | None
    auc: float | None
    """The area under the ROC curve. Within one direction it owes nothing to the threshold."""


def report_detection(measured: Sequence[Measurement], by: Criterion, results: Results) -> list[Row]:
    header = ["set", "lang1", "word1", "lang2", "word2", "label", "relation", "occurrences1", "occurrences2"]
    results.table("distances", [*header, *METHODS], map(_distances, measured))
    thresholds = choose_thresholds(measured, by)
    chosen = (["-".join(direction), method, value] for (direction, method), value in thresholds.items())
    results.table("thresholds", ["direction", "method", "threshold"], chosen)
    results.table("scores", Row._fields, rows := list(score_sets(measured, thresholds)))
    results.table("divergence", ["direction", "pairs", *TUNED], _divergence(measured))
    _plot_histograms(measured, thresholds, results)
    _plot_scores(rows, results)
    return rows


def choose_thresholds(measured: Sequence[Measurement], by: Criterion) -> Thresholds:
    thresholds = {}
    for direction, group in _by_direction(measured).items():
        tuning = [each for each in group if each.pair.group == TUNING]
        if len({each.pair.is_false for each in tuning}) < 2:
            raise InputError(
                f"a threshold for {'-'.join(direction)} needs both true and false WordNet pairs "
                "that occur in the corpus: add text, or raise --sample"
            )
        for method in TUNED:
            values = _values(tuning, method)
            known = [value for _, value in values if value is not None] or [0]
            candidates = [-1, *np.quantile(known, np.linspace(0, 1, _STEPS)).tolist()]
            thresholds[direction, method] = best_threshold([values], candidates, by)
        # `compare` calls a pair false at its threshold too, and rounds to hundredths.
        thresholds[direction, "shipped"] = DEFAULT_THRESHOLD - 0.005
    return thresholds


def score_sets(measured: Sequence[Measurement], thresholds: Thresholds) -> Iterator[Row]:
    """With the score of calling every pair false, which F1 rewards."""
    several = len(_by_direction(measured)) > 1

    def keys(each: Measurement) -> Iterator[tuple[str, str, str]]:
        for relation in "all", each.relation:
            yield each.pair.group, f"{each.pair.language}-{each.pair.native}", relation
            if several:  # One direction seldom has enough borrowings to score.
                yield HELD_OUT if each.pair.group == HELD_OUT else "labelled", "all", relation

    def excess(each: Measurement, method: str) -> float | None:
        value = each.values[method]
        return None if value is None else value - thresholds[(each.pair.language, each.pair.native), method]

    tests = (each for each in measured if each.pair.group != TUNING)
    for key, group in sorted(grouped(tests, keys).items()):
        for method in METHODS:
            values = [(each.pair.is_false, excess(each, method)) for each in group]
            yield Row._make([*key, method, *score_at(values, 0), _auc(values)])
        yield Row._make([*key, "always", *score([(each.pair.is_false, True) for each in group]), None])


def _by_direction(measured: Sequence[Measurement]) -> dict[Direction, list[Measurement]]:
    return grouped(measured, lambda each: [(each.pair.language, each.pair.native)])


def _values(measured: Sequence[Measurement], method: str) -> Measured:
    return [(each.pair.is_false, each.values[method]) for each in measured]


def _auc(values: Measured) -> float | None:
    known = [(is_false, value) for is_false, value in values if value is not None]
    if len({is_false for is_false, _ in known}) < 2:
        return None
    return round(100 * float(roc_auc_score(*zip(*known, strict=True))), 1)


def _distances(each: Measurement) -> list[object]:
    *words, is_false, group = each.pair
    label = "false" if is_false else "true"
    return [group, *words, label, each.relation, *each.occurrences, *map(each.values.get, METHODS)]


def _divergence(measured: Sequence[Measurement]) -> Iterator[list[object]]:
    """The mean distances of each two languages, on WordNet's pairs, which nobody chose as traps."""
    wordnet = [each for each in measured if each.pair.group in (TUNING, HELD_OUT)]
    for direction, group in _by_direction(wordnet).items():
        columns = ([value for _, value in _values(group, method) if value is not None] for method in TUNED)
        yield ["-".join(direction), len(group), *(fmean(column) if column else None for column in columns)]


def _plot_histograms(measured: Sequence[Measurement], thresholds: Thresholds, results: Results) -> None:
    directions = _by_direction([each for each in measured if each.pair.group != TUNING])
    with results.plot("distances", (2.6 * len(METHODS), 1 + 1.8 * len(directions))) as figure:
        grid = figure.subplots(max(len(directions), 1), len(METHODS), squeeze=False)
        for row, (direction, group) in zip(grid, directions.items(), strict=False):
            for axes, method in zip(row, METHODS, strict=True):
                values = [each for each in _values(group, method) if each[1] is not None]
                sides = [[value for label, value in values if label == side] for side in (False, True)]
                axes.hist(sides, 20, histtype="step")
                axes.axvline(max(thresholds[direction, method], 0), color="grey", linestyle="--")
                axes.set_title(f"{'-'.join(direction)}, {method}")
        figure.supxlabel("distance of the test pairs: true in blue, false in orange, and the threshold")


def _plot_scores(rows: Sequence[Row], results: Results) -> None:
    relations, methods = ("all", "cognates", "borrowings"), (*METHODS, "always")
    sets = list(dict.fromkeys((row.direction, row.set) for row in rows))
    with results.plot("f1", (11, 1.5 + 0.7 * len(sets))) as figure:
        for axes, relation in zip(figure.subplots(1, len(relations), sharey=True), relations, strict=True):
            for step, method in enumerate(methods):
                chosen = [row for row in rows if (row.relation, row.method) == (relation, method)]
                places = [sets.index((row.direction, row.set)) + (step - 2.5) / 7 for row in chosen]
                label = method if relation == "all" else None
                axes.barh(places, [row.f1 or 0 for row in chosen], 1 / 7, color=f"C{step}", label=label)
            axes.set(title=relation, xlabel="F1", xlim=(0, 100), ylim=(len(sets), -1))
            axes.set_yticks(range(len(sets)), map(" ".join, sets), parse_math=False)
        figure.legend(loc="outside upper center", ncols=len(methods))
