"""From the frequencies of forms to those of lemmas."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import wordfreq
from numpy.typing import NDArray

from ffapp.core.spelling import tidy
from ffapp.lab.inflection import Table

_ROUNDS = 30
_FLOOR = 1e-9
_POWER = 0.25
_GREATEST_EXCESS = 100


def form_frequencies(code: str) -> dict[str, float]:
    frequencies: dict[str, float] = {}
    for form, frequency in wordfreq.get_frequency_dict(code).items():
        frequencies.setdefault(tidy(form), frequency)
    return frequencies


def to_zipf(frequency: float) -> float:
    return math.log10(max(frequency, _FLOOR)) + 9


def share_out(
    tables: Mapping[tuple[str, str], Table],
    priors: Mapping[tuple[str, str], float],
    frequencies: Mapping[str, float],
) -> tuple[dict[tuple[str, str], float], dict[tuple[str, str], float]]:
    """The frequency of each (lemma, part of speech), and the share of each (part of speech, features).

    A reading's frequency is modelled as their product, and fitted by expectation-maximisation. So es
    *vino* is split between wine and *venir* by how common *vinos* and *venía* are.
    """
    forms: dict[str, int] = {}
    slots: dict[tuple[str, str], int] = {}
    readings = [
        (number, forms.setdefault(form.lower(), len(forms)), slots.setdefault((pos, features), len(slots)))
        for number, ((_, pos), table) in enumerate(tables.items())
        for form, features in sorted(table)
    ]
    lexeme, form, slot = np.array(readings).T
    # wordfreq lists an elided word (fr *l'*) without its apostrophe.
    observed = np.array([frequencies.get(spelling.rstrip("'"), 0) for spelling in forms])
    prior = np.array([priors[key] for key in tables])
    weight, share = prior.copy(), np.ones(len(slots))
    for _ in range(_ROUNDS):
        # The prior keeps a say, or forms that two lemmas share wholly would go to either by chance.
        expected = (weight[lexeme] * share[slot]) ** 0.72 * prior[lexeme] ** 0.2
        assigned = observed[form] * expected / np.bincount(form, expected)[form] + _FLOOR / 100
        weight = _robust_ratio(lexeme, assigned, share[slot])
        share = _robust_ratio(slot, assigned, weight[lexeme])
    # The excess of a form over its lemma's other forms is some other word: pt *luis* is no form of *luir*.
    assigned = np.minimum(assigned, _GREATEST_EXCESS * weight[lexeme] * share[slot])
    total = np.bincount(lexeme, assigned)
    relative = np.bincount(slot, assigned / total[lexeme] ** 0.5) / np.bincount(slot, total[lexeme] ** 0.5)
    return dict(zip(tables, total.tolist(), strict=True)), dict(zip(slots, relative.tolist(), strict=True))


def _robust_ratio(group: NDArray[np.int64], over: NDArray[Any], under: NDArray[Any]) -> NDArray[Any]:
    """A ratio of sums for each group, in which one outlying member counts for little."""
    return np.asarray((np.bincount(group, over**_POWER) / np.bincount(group, under**_POWER)) ** (1 / _POWER))
