import pytest

from ffapp.core import InputError
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.detection import mean_area, mean_scores
from ffapp.lab.research.thresholds import best_threshold, in_training, score_at

MEASURED = [(True, 0.5), (True, 0.1), (True, None), (False, 0.2), (False, 0.0)]


def test_the_scores_are_those_worked_by_hand():
    # Above 0: two found, one false alarm, one passed, one unknown.
    assert score_at(MEASURED, 0) == (5, 1, 60, 66.7, 66.7, 66.7)
    assert score_at(MEASURED, 0.2) == (5, 1, 60, 100, 33.3, 50)
    assert score_at(MEASURED, 0.5) == (5, 1, 40, None, 0, 0)


def test_each_language_pair_has_one_vote_whatever_its_size():
    large = [(False, 0.15)] * 6 + [(True, 0.15)] * 4
    small = [(True, 0.15)]
    assert best_threshold([large + small], [0.1, 0.2]) == 0.2  # 5 of 11 against 6
    assert best_threshold([large, small, []], [0.1, 0.2]) == 0.1  # (40 + 100) / 2 against (60 + 0) / 2
    assert mean_scores([large, small], 0.1)[:3] == (11, 0, 70)


def test_the_area_is_the_share_of_false_pairs_ranked_above_true_ones():
    assert mean_area([[(True, 0.5), (True, 0.1), (False, 0.2), (False, 0.0)], [(True, 0.3)]]) == 75


def test_a_tie_goes_to_the_lowest_threshold():
    assert best_threshold([[(True, 0.9), (False, 0.1)]], [0.7, 0.0, 0.3]) == 0.3


def test_no_threshold_comes_of_no_pairs():
    with pytest.raises(InputError, match="no labelled pairs"):
        best_threshold([[]], [0.1])


def test_the_split_is_80_to_20_and_keeps_a_pair_with_its_reverse():
    forth = [in_training(LabelledPair("es", f"a{n}", "pt", f"b{n}", True, "")) for n in range(2000)]
    back = [in_training(LabelledPair("pt", f"b{n}", "es", f"a{n}", False, "")) for n in range(2000)]
    assert forth == back
    assert sum(forth) == pytest.approx(1600, abs=50)
