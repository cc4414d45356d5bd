"""Score `compare` against labelled pairs. False pairs are the positives, and `unknown` is always wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from ffapp.core.dictionary import Comparison, compare
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair

SWEEP = tuple(step / 10 for step in range(1, 10))


@dataclass(frozen=True)
class Scores:
    group: str
    threshold: float
    pairs: int
    unknown: int
    accuracy: float
    precision: float | None
    recall: float | None
    f1: float | None


def evaluate(pack: Pack, pairs: Sequence[LabelledPair], reviews: bool) -> list[Scores]:
    """Each set's scores, at each threshold of the sweep."""
    groups: dict[str, list[tuple[bool, Comparison]]] = {}
    for pair in pairs:
        answer = compare(
            pair.word, pair.lookalike, language=pair.language, native=pair.native, reviews=reviews, pack=pack
        )
        groups.setdefault(pair.group, []).append((pair.is_false, answer))
    thresholds = sorted({*SWEEP, DEFAULT_THRESHOLD})
    return [score(group, answers, threshold) for group, answers in groups.items() for threshold in thresholds]


def score(group: str, answers: Sequence[tuple[bool, Comparison]], threshold: float) -> Scores:
    known = [
        (is_false, (answer.falseness or 0) >= threshold)
        for is_false, answer in answers
        if answer.verdict != "unknown"
    ]
    found = sum(is_false and called for is_false, called in known)
    called, actual = sum(called for _, called in known), sum(is_false for is_false, _ in answers)
    return Scores(
        group,
        threshold,
        pairs=len(answers),
        unknown=len(answers) - len(known),
        accuracy=_percent(sum(is_false == called for is_false, called in known), len(answers)) or 0,
        precision=_percent(found, called),
        recall=_percent(found, actual),
        f1=_percent(2 * found, called + actual),
    )


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None
