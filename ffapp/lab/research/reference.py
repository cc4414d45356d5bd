"""Set a method's falseness beside another lexicon's, such as the one that the 2021 paper published."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from scipy.stats import spearmanr

from ffapp.core.errors import InputError
from ffapp.lab.research.methods import Method
from ffapp.lab.research.results import Results
from ffapp.lab.tsv import read_tsv

Reference = Mapping[tuple[str, str], Mapping[tuple[str, str], float]]
"""By direction, each pair's falseness."""

_COLUMNS = ("lang1", "word1", "lang2", "word2", "falseness")


class Agreement(NamedTuple):
    direction: str
    pairs: int
    answered: int
    detected: int
    """Of the answered pairs, those that the method calls false too."""
    spearman: float | None


def read_reference(path: Path) -> Reference:
    found: dict[tuple[str, str], dict[tuple[str, str], float]] = defaultdict(dict)
    for row, falseness in read_tsv(path, _COLUMNS, lambda row: (row, _number(row["falseness"]))):
        if falseness is not None:
            found[row["lang1"], row["lang2"]][row["word1"], row["word2"]] = falseness
    return found


def report_agreement(reference: Reference, method: Method, results: Results) -> list[Agreement]:
    """Each direction, and last all of them together."""
    rows, points = [], []
    for codes, theirs in sorted(reference.items()):
        answers = zip(theirs.values(), method.judge(*codes, list(theirs)), strict=True)
        both = [(value, answer.falseness) for value, answer in answers if answer]
        rows.append(_agreement("-".join(codes), len(theirs), both, method.threshold))
        points += both
    rows.append(_agreement("all", sum(row.pairs for row in rows), points, method.threshold))
    results.table("reference", Agreement._fields, rows)
    with results.plot("reference") as figure:
        axes = figure.subplots()
        axes.scatter([x for x, _ in points], [y for _, y in points], s=4, alpha=0.25, linewidths=0)
        axes.set(xlabel="falseness in the reference", ylabel=f"falseness by {method.name}")
    return rows


def _agreement(name: str, pairs: int, both: Sequence[tuple[float, float]], threshold: float) -> Agreement:
    theirs, ours = [x for x, _ in both], [y for _, y in both]
    spearman = float(spearmanr(theirs, ours).statistic) if min(len(set(theirs)), len(set(ours))) > 1 else None
    return Agreement(name, pairs, len(both), sum(value > threshold for value in ours), spearman)


def _number(cell: str) -> float | None:
    if not cell:  # the paper's own lexicon has pairs without one
        return None
    try:
        if math.isfinite(value := float(cell.replace(",", "."))):
            return value
    except ValueError:
        pass
    raise InputError(f"the falseness {cell!r} is not a number")
