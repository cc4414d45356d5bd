"""The two estimates of the 2021 paper's laws: partial rank correlations, and power curves."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

RESAMPLES = 1000
POWERS = np.arange(1, 801) / 100
"""The values of b that are tried. A fit at either end has found no optimum."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """Of the 95% bootstrap interval."""


class Curve(NamedTuple):
    a: Estimate
    b: Estimate
    c: Estimate
    explained: float
    """R²."""

    def at(self, x: Numbers) -> Numbers:
        return self.a.value * x**self.b.value + self.c.value


def correlation(x: Numbers, y: Numbers, covariate: Numbers) -> Estimate:
    """Spearman's, of x and y with the covariate held constant. Not a number if nothing else varies."""
    weights = _draws(len(x))
    return _estimate(_partial(_ranks(x, weights), _ranks(y, weights), _ranks(covariate, weights), weights))


def chance(x: Numbers, y: Numbers, covariate: Numbers) -> float:
    """The two-sided p-value of the correlation, with y shuffled."""
    weights = _draws(len(x))[:1]
    xs, ys, zs = (_ranks(values, weights) for values in (x, y, covariate))
    shuffled = np.random.default_rng(0).permuted(np.tile(ys, (RESAMPLES, 1)), axis=1)
    found, by_chance = (np.abs(_partial(xs, ranks, zs, weights)) for ranks in (ys, shuffled))
    return float((1 + np.sum(~(by_chance < found))) / (1 + RESAMPLES))


def fit_power(x: Numbers, y: Numbers) -> Curve:
    """Least squares for y = a * x^b + c. For a given b it is linear, so no b is missed and none diverges."""
    draws = _draws(len(x))
    powers, weights, weighted_y = (
        np.unique(x)[:, None] ** POWERS,
        _by_value(x, draws),
        _by_value(x, draws * y),
    )
    mean_x, mean_y = weights @ powers, weighted_y.sum(axis=1, keepdims=True)
    variance = np.maximum(weights @ powers**2 - mean_x**2, 1e-12)
    covariance = weighted_y @ powers - mean_x * mean_y
    slopes = covariance / variance
    best = np.arange(len(weights)), (slopes * covariance).argmax(axis=1)
    a, b, c = slopes[best], POWERS[best[1]], (mean_y - slopes * mean_x)[best]
    explained = float(a[0] * covariance[best][0] / max(y.var(), 1e-12))
    return Curve(_estimate(a), _estimate(b), _estimate(c), explained)


@lru_cache(maxsize=1)
def _draws(size: int) -> Numbers:
    """Each item's share of the sample itself, and then of each resample: weights need no sorting again."""
    drawn = np.random.default_rng(0).integers(size, size=(RESAMPLES, size))
    return np.array([np.ones(size), *(np.bincount(draw, minlength=size) for draw in drawn)]) / size


def _by_value(values: Numbers, weights: Numbers) -> Numbers:
    """The weights summed for each distinct value, lowest first."""
    order = np.argsort(values)
    return np.add.reduceat(weights[:, order], np.unique(values[order], return_index=True)[1], axis=1)


def _ranks(values: Numbers, weights: Numbers) -> Numbers:
    """From -0.5 to 0.5, with a mean of 0. Equal values share the middle of their ranks."""
    shares = _by_value(values, weights)
    return np.asarray(
        (shares.cumsum(axis=1) - shares / 2 - 0.5)[:, np.unique(values, return_inverse=True)[1]]
    )


def _partial(x: Numbers, y: Numbers, z: Numbers, weights: Numbers) -> Numbers:
    def covariance(first: Numbers, second: Numbers) -> Numbers:
        return np.asarray(np.einsum("...i,...i,...i->...", weights, first, second))

    xz, yz, zz = covariance(x, z), covariance(y, z), np.maximum(covariance(z, z), 1e-12)
    spread = (covariance(x, x) - xz**2 / zz) * (covariance(y, y) - yz**2 / zz)
    return np.asarray((covariance(x, y) - xz * yz / zz) / np.sqrt(np.where(spread > 1e-12, spread, np.nan)))


def _estimate(values: Numbers) -> Estimate:
    known = values[np.isfinite(values)]
    low, high = np.percentile(known, [2.5, 97.5]) if len(known) else (np.nan, np.nan)
    return Estimate(float(values[0]), float(low), float(high))
