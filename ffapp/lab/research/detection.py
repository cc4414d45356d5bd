"""Detect false friends in every direction, and score them against WordNet (2021, sections 3.2 and 3.3)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score
from tqdm import tqdm

from ffapp.core.atlas import families
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.checkpoints import resumed
from ffapp.lab.research.methods import Method, Pairs
from ffapp.lab.research.results import Results
from ffapp.lab.research.thresholds import STEPS, Measured, Scores, best_threshold, in_training, score_at
from ffapp.lab.research.wordnet_labels import WordNets, lookalike_pairs

CIRCULAR = "Circular: WordNet is a source of this pack, so these scores against it flatter the method."
PERHAPS_CIRCULAR = (
    "Circular only if WordNet shaped these vectors, as it does a little when they are aligned "
    "without --dictionaries."
)
SUMMARY = ("part", "rule", "threshold", *Scores._fields, "auc")
_EDGES = np.linspace(0, 1, 51)
_LABELS = {True: "false", False: "true", None: ""}


class Judged(NamedTuple):
    word: str
    lookalike: str
    falseness: float
    correction: str
    is_false: bool | None
    """By WordNet."""
    training: bool


Directions = Mapping[str, Sequence[Judged]]


def cognate_pairs(pack: Pack, language: str, native: str) -> Pairs:
    chiefs = (family.chief for family in families(pack))
    return sorted({(c[language].lemma, c[native].lemma) for c in chiefs if language in c and native in c})


def judge_directions(
    pack: Pack, method: Method, wordnets: WordNets, codes: Sequence[str], source: str, results: Results
) -> Directions:
    """The pairs that the method has an answer for."""

    def answers(language: str, native: str) -> list[tuple[str, str, float, str]]:
        pairs = (cognate_pairs if source == "cognates" else lookalike_pairs)(pack, language, native)
        found = zip(pairs, method.judge(language, native, pairs), strict=True)
        return [(*pair, *answer) for pair, answer in found if answer]

    for code in codes:
        wordnets.synsets(code)  # a missing wordnet stops the run before its long part
    judged: dict[str, list[Judged]] = {}
    inputs = method.name, method.inputs, source, pack.files.checksums
    for language, native in tqdm(list(permutations(codes, 2)), "directions"):
        name = f"{language}-{native}"
        judged[name] = []
        for word, lookalike, *answer in resumed(
            results.folder, name, inputs, partial(answers, language, native)
        ):
            label = wordnets.is_false(language, word, native, lookalike)
            training = in_training(LabelledPair(language, word, native, lookalike, bool(label), name))
            judged[name].append(Judged(word, lookalike, answer[0], answer[1], label, training))
    return judged


def mean_scores(groups: Iterable[Measured], threshold: float) -> Scores:
    """Each group counts once, as in the paper; the numbers of pairs are totals."""
    scores = [score_at(group, threshold) for group in groups]
    known = ([value for each in scores if (value := each[column]) is not None] for column in range(2, 6))
    means = (round(fmean(values), 1) if values else None for values in known)
    return Scores(sum(each.pairs for each in scores), sum(each.unknown for each in scores), *means)


def mean_area(groups: Iterable[Measured]) -> float | None:
    """Under the ROC curve, in percent. It needs no threshold, and chance is always 50."""
    mixed = (group for group in groups if len({is_false for is_false, _ in group}) == 2)
    areas = [roc_auc_score(*zip(*group, strict=True)) for group in mixed]
    return round(100 * fmean(areas), 1) if areas else None


def report_detection(
    judged: Directions, method: Method, results: Results
) -> tuple[float, list[tuple[object, ...]]]:
    """The threshold that the training pairs choose, and the rows of the summary."""
    _write_lexicons(judged, method.threshold, results)
    every, training, test = (_labelled(judged, sides) for sides in ({True, False}, {True}, {False}))
    chosen = best_threshold(training.values(), STEPS)
    rules = {"default": method.threshold, "chosen": chosen, "none is false": float("inf")}
    summary: list[tuple[object, ...]] = []
    for part, groups in {"all": every, "training": training, "test": test}.items():
        area = mean_area(groups.values())
        summary += [(part, rule, at, *mean_scores(groups.values(), at), area) for rule, at in rules.items()]
    circular = "yes" if method.circular else "only if WordNet shaped the vectors"
    results.table("summary", (*SUMMARY, "circular"), ((*row, circular) for row in summary))
    rows = (
        (
            name,
            len(pairs),
            sum(pair.falseness > method.threshold for pair in pairs),
            len(every[name]),
            *score_at(every[name], method.threshold)[2:],
            score_at(test[name], chosen).accuracy,
            best_threshold([training[name]], STEPS) if training[name] else None,
            circular,
        )
        for name, pairs in judged.items()
    )
    counts = "direction", "pairs", "detected", "labelled"
    results.table(
        "directions", (*counts, *Scores._fields[2:], "test_accuracy", "own_threshold", "circular"), rows
    )
    note = " (circular)" * method.circular
    _write_sweep(list(training.values()), chosen, note, results)
    _write_histograms([pair for pairs in judged.values() for pair in pairs], method.threshold, note, results)
    return chosen, summary


def _labelled(judged: Directions, sides: set[bool]) -> dict[str, Measured]:
    return {
        name: [(p.is_false, p.falseness) for p in pairs if p.is_false is not None and p.training in sides]
        for name, pairs in judged.items()
    }


def _write_lexicons(judged: Directions, threshold: float, results: Results) -> None:
    folder = Results(results.folder / "lexicon")
    for name, pairs in judged.items():
        rows = (
            (pair.word, pair.lookalike, pair.falseness, pair.correction, _LABELS[pair.is_false])
            for pair in sorted(pairs, key=lambda pair: -pair.falseness)
            if pair.falseness > threshold
        )
        folder.table(name, ("word", "lookalike", "falseness", "correction", "wordnet"), rows)


def _write_sweep(training: Sequence[Measured], chosen: float, note: str, results: Results) -> None:
    sweep = [mean_scores(training, threshold) for threshold in STEPS]
    rows = ((threshold, *scores[2:]) for threshold, scores in zip(STEPS, sweep, strict=True))
    results.table("sweep", ("threshold", *Scores._fields[2:]), rows)
    with results.plot("sweep") as figure:
        axes = figure.subplots()
        for name in "accuracy", "precision", "recall":
            axes.plot(STEPS, np.array([getattr(scores, name) for scores in sweep], float), label=name)
        axes.axvline(chosen, color="grey", linestyle=":", label=f"chosen: {chosen}")
        axes.set(xlabel="falseness threshold", ylabel="%", title=f"Training pairs against WordNet{note}")
        axes.legend()


def _write_histograms(pairs: Sequence[Judged], threshold: float, note: str, results: Results) -> None:
    detected = [pair for pair in pairs if pair.falseness > threshold]
    counts = {
        name: np.histogram([min(p.falseness, 1) for p in detected if p.is_false is label], _EDGES)[0]
        for name, label in (("right", True), ("wrong", False))
    }
    results.table("falseness", ("from", *counts), zip(_EDGES[:-1].tolist(), *counts.values(), strict=True))
    with results.plot("falseness", (9, 4)) as figure:
        for axes, (name, values) in zip(figure.subplots(1, 2, sharey=True), counts.items(), strict=True):
            axes.stairs(values, _EDGES, fill=True)
            axes.set(xlabel="falseness", title=f"{values.sum():,} {name} detections")
        figure.supylabel("pairs")
        figure.suptitle(f"Detected false friends, by WordNet's verdict{note}")
