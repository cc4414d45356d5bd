"""Score a method against labelled pairs, over its sweep of thresholds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.methods import Method
from ffapp.lab.research.thresholds import Scores, score_at


class Evaluation(NamedTuple):
    group: str
    threshold: float
    scores: Scores


def evaluate(method: Method, pairs: Sequence[LabelledPair]) -> list[Evaluation]:
    measured = {group: method.measure(members) for group, members in by_set(pairs).items()}
    return [
        Evaluation(group, threshold, score_at(values, threshold))
        for group, values in measured.items()
        for threshold in sorted({*method.sweep, method.threshold})
    ]


def by_set(pairs: Sequence[LabelledPair]) -> dict[str, list[LabelledPair]]:
    groups = defaultdict(list)
    for pair in pairs:
        groups[pair.group].append(pair)
    return groups
