"""Fit the scorer's coefficients to labelled pairs, and measure what each kind of evidence adds."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from ffapp.core.dictionary import lemmas_of
from ffapp.core.errors import InputError
from ffapp.core.evidence import Evidence, gather
from ffapp.core.pack.reader import Pack
from ffapp.lab.labelled import LabelledPair

ABLATIONS = {
    "all evidence": (),
    "without links and ranks": ("strength", "best_rank", "worst_rank", "listings", "unlinked_support"),
    "without shared translations": ("overlap", "best_overlap"),
    "without vectors": ("cosine", "margin"),
    "without frequencies": ("frequency_gap", "frequency"),
    "without spelling": ("spelling",),
    "the margin alone": tuple(name for name in Evidence._fields if name != "margin"),
}
_FOLDS = 10
_ONE_SIDED_WEIGHT = 0.15
"""A list of traps alone, or of cognates alone, says little about where the boundary lies."""


class Examples:
    """The evidence for those labelled pairs whose words the pack has."""

    def __init__(self, pack: Pack, pairs: Sequence[LabelledPair]) -> None:
        known, evidence = [], []
        for pair in pairs:
            words, lookalikes = (
                lemmas_of(pack, pair.language, pair.word),
                lemmas_of(pack, pair.native, pair.lookalike),
            )
            if words and lookalikes:
                known.append(pair)
                evidence.append(gather(pack, pair.language, words[0], pair.native, lookalikes[0]))
        self.features = np.array(evidence)
        self.labels = np.array([pair.is_false for pair in known])
        self.groups = np.array([pair.group for pair in known])
        if min(self.labels.sum(), (~self.labels).sum()) < _FOLDS:
            raise InputError(
                f"fitting takes at least {_FOLDS} true and {_FOLDS} false pairs that the pack has"
            )
        sizes = Counter(self.groups.tolist())
        two_sided = {group for group in sizes if len(set(self.labels[self.groups == group])) == 2}
        # Each set counts alike, whatever its size.
        weights = np.array(
            [(1 if g in two_sided else _ONE_SIDED_WEIGHT) / sizes[g] for g in self.groups.tolist()]
        )
        self.weights = weights / weights.mean()

    def coefficients(self) -> dict[str, float]:
        model = _model().fit(self.features, self.labels, self.weights)
        fitted = {
            "intercept": model.intercept_[0],
            **dict(zip(Evidence._fields, model.coef_[0], strict=True)),
        }
        return {name: round(float(value), 3) for name, value in fitted.items()}

    def cross_validated(self, without: Sequence[str] = ()) -> dict[str, float]:
        """Each set's accuracy, in percent, with some of the evidence left out."""
        features = self.features[:, [name not in without for name in Evidence._fields]]
        right = np.zeros(len(self.labels), bool)
        for train, test in StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(features, self.labels):
            model = _model().fit(features[train], self.labels[train], self.weights[train])
            right[test] = model.predict(features[test]) == self.labels[test]
        return {
            group: round(100 * right[self.groups == group].mean(), 1)
            for group in sorted(set(self.groups.tolist()))
        }


def _model() -> LogisticRegression:
    return LogisticRegression(C=1, max_iter=1000)
