import numpy as np
import pytest

from ffapp.lab.research.estimates import POWERS, chance, correlation, fit_power


def partial_spearman(*columns):
    return correlation(*columns).value


def test_a_partial_correlation_worked_by_hand():
    # By 1 - 6 * sum(d²) / 120: r(x, y) = 0.8, r(x, z) = 0.9 and r(y, z) = 0.5.
    x, y, z = np.array([[1, 2, 3, 4, 5], [2, 1, 4, 3, 5], [1, 3, 2, 4, 5]], float)
    expected = (0.8 - 0.9 * 0.5) / ((1 - 0.9**2) * (1 - 0.5**2)) ** 0.5
    assert partial_spearman(x, y, z) == pytest.approx(expected) == pytest.approx(0.9272, abs=1e-4)
    assert partial_spearman(10**x, y**3, z) == pytest.approx(expected)


def test_ties_share_a_rank_and_a_constant_covariate_changes_nothing():
    # Centred ranks -1, -1, 0.5, 1.5 and -1.5, -0.5, 0.5, 1.5: 4.5 / sqrt(4.5 * 5).
    x, y = np.array([[7, 7, 8, 9], [1, 2, 3, 4]], float)
    assert partial_spearman(x, y, np.zeros(4)) == pytest.approx(0.9**0.5)
    assert np.isnan(partial_spearman(x, y, x))


def test_a_correlation_that_a_third_thing_makes_is_seen_through():
    cause, first, second = np.random.default_rng(1).normal(size=(3, 300))
    x, y = cause + first, cause + second
    plain, partial = correlation(x, y, np.zeros(300)), correlation(x, y, cause)
    assert 0.2 < plain.low < plain.value < plain.high and partial.low < 0 < partial.high
    assert chance(x, y, np.zeros(300)) == 1 / 1001 and chance(x, y, cause) > 0.05


def test_an_exact_curve_is_recovered():
    x = np.tile([0.0, 1, 4, 9, 16], 10)
    curve = fit_power(x, np.tile([3.0, 5, 7, 9, 11], 10))  # 2 * sqrt(x) + 3
    assert [*curve.a, *curve.b, *curve.c, curve.explained] == pytest.approx(
        [2] * 3 + [0.5] * 3 + [3] * 3 + [1]
    )
    assert curve.at(np.array([25.0])) == pytest.approx([13])


def test_noise_widens_the_interval_and_a_logarithm_runs_to_the_bound():
    x = np.linspace(1, 6, 200)
    noisy = fit_power(x, 0.05 * x**2 + np.random.default_rng(1).normal(0, 0.2, 200))
    assert 1 < noisy.b.low < 2 < noisy.b.high < 3 and noisy.explained < 0.95
    assert fit_power(x, np.log(x)).b.value == POWERS[0]
