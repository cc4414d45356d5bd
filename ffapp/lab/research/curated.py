"""A method and the WordNet baseline on pairs that people labelled (2021, table 7.9)."""

from collections.abc import Iterator, Sequence
from itertools import compress

from ffapp.lab.evaluate import by_set
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.methods import Method, wordnet_baseline
from ffapp.lab.research.results import Results
from ffapp.lab.research.thresholds import STEPS, Measured, Scores, best_threshold, in_training, score_at
from ffapp.lab.research.wordnet_labels import WordNets

COLUMNS = ("set", "method", "rule", "threshold", *Scores._fields, "accuracy_answered")


def report_tests(
    pairs: Sequence[LabelledPair], method: Method, chosen: float, wordnets: WordNets, results: Results
) -> list[tuple[object, ...]]:
    """`chosen` is the threshold that WordNet's labels gave."""
    baseline = wordnet_baseline(wordnets)
    rows: list[tuple[object, ...]] = []
    for group, members in by_set(pairs).items():
        rules = [(method, *rule) for rule in _rules(members, method, chosen)]
        rules.append((baseline, "baseline", baseline.threshold, baseline.measure(members)))
        for used, rule, threshold, measured in rules:
            answered = score_at([each for each in measured if each[1] is not None], threshold)
            rows.append(
                (group, used.name, rule, threshold, *score_at(measured, threshold), answered.accuracy)
            )
    results.table("tests", COLUMNS, rows)
    return rows


def _rules(
    pairs: Sequence[LabelledPair], method: Method, chosen: float
) -> Iterator[tuple[str, float, Measured]]:
    measured, training = method.measure(pairs), list(map(in_training, pairs))
    yield "default", method.threshold, measured
    yield "chosen on WordNet", chosen, measured
    if any(training):
        test = list(compress(measured, (not trained for trained in training)))
        yield "chosen on 80%", best_threshold([list(compress(measured, training))], STEPS), test
    yield "best on all", best_threshold([measured], STEPS), measured
