"""Fit the scorer's coefficients to labelled pairs, and measure what each kind of evidence adds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from ffapp.core.errors import InputError
from ffapp.core.evidence import Evidence, gather
from ffapp.core.falseness import pair_name
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair

_LANGUAGE_PAIRS = tuple(pair_name(*codes) for codes in combinations(LANGUAGES, 2))
_NAMES = Evidence._fields + _LANGUAGE_PAIRS
ABLATIONS = {
    "all evidence": (),
    "without links and their ranks": ("rank", "listings", "rival", "unlike_meanings"),
    "without shared translations": ("overlap",),
    "without vectors": ("margin", "drift"),
    "without the frequency gap": ("frequency_gap",),
    "without frequency and support": ("frequency", "frequency_gap", "support", "greater_support"),
    "without length and likeness": ("length", "same_spelling", "same_sound"),
    "without parts of speech": ("parts_of_speech", "adjectives"),
    "without language pairs": _LANGUAGE_PAIRS,
    "the margin alone": tuple(name for name in _NAMES if name != "margin"),
}
_FOLDS = 10
_ONE_SIDED_WEIGHT = 0.15
"""A list of traps alone, or of cognates alone, says little about where the boundary lies."""


class Examples:
    """The evidence for those labelled pairs whose words are lemmas of the pack."""

    def __init__(self, pack: Pack, pairs: Sequence[LabelledPair]) -> None:
        labels_of: dict[str, set[bool]] = defaultdict(set)
        for pair in pairs:
            labels_of[pair.group].add(pair.is_false)
        known, features = [], []
        for pair in pairs:
            word = pack.words(pair.language).find(pair.word)
            lookalike = pack.words(pair.native).find(pair.lookalike)
            if word and lookalike:
                known.append(pair)
                # A list of cognates alone would teach that its two languages have no false friends.
                name = pair_name(pair.language, pair.native) if len(labels_of[pair.group]) == 2 else None
                evidence = gather(pack, pair.language, word, pair.native, lookalike)
                features.append([*evidence, *(name == other for other in _LANGUAGE_PAIRS)])
        self.features = np.array(features)
        self.labels = np.array([pair.is_false for pair in known], bool)
        self.groups = np.array([pair.group for pair in known])
        if min(self.labels.sum(), (~self.labels).sum()) < _FOLDS:
            raise InputError(
                f"fitting takes at least {_FOLDS} true and {_FOLDS} false pairs that the pack has"
            )
        # A set counts by the root of its size, so that the largest does not decide alone.
        weights = {
            group: (1 if len(labels_of[group]) == 2 else _ONE_SIDED_WEIGHT) / size**0.5
            for group, size in Counter(pair.group for pair in known).items()
        }
        self.weights = np.array([weights[pair.group] for pair in known])
        self.weights /= self.weights.mean()

    def coefficients(self) -> dict[str, float]:
        model = _model().fit(self.features, self.labels, self.weights)
        fitted = {
            "intercept": model.intercept_[0],
            **dict(zip(_NAMES, model.coef_[0], strict=True)),
        }
        return {name: round(float(value), 3) for name, value in fitted.items() if value}

    def cross_validated(self, without: Sequence[str] = ()) -> dict[str, float]:
        """Each set's accuracy, in percent, with some of the evidence left out."""
        features = self.features[:, [name not in without for name in _NAMES]]
        right = np.zeros(len(self.labels), bool)
        for train, test in StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(features, self.labels):
            model = _model().fit(features[train], self.labels[train], self.weights[train])
            right[test] = model.predict(features[test]) == self.labels[test]
        return {
            group: round(100 * right[self.groups == group].mean(), 1)
            for group in sorted(set(self.groups.tolist()))
        }


def _model() -> LogisticRegression:
    return LogisticRegression(C=3, solver="newton-cholesky")
