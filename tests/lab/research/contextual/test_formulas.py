"""The 2025 paper's distances and scores, against cases worked by hand."""

from math import log, log2, sqrt

import numpy as np
import pytest
from pytest import approx

from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.contextual.distances import DISTANCES, clusters, jsd, mean_distance, wid
from ffapp.lab.research.contextual.judgements import Query, judge
from ffapp.lab.research.contextual.ranking import bpref, coverage, mask_scores, reciprocal_rank, rerank
from ffapp.lab.research.contextual.reranking_report import score_rankings


def uses(*counts):
    """So many occurrences of each of three senses, which lie along the axes, each a little off its own."""
    vectors = np.repeat(np.eye(3), counts, axis=0)
    return (vectors + np.random.default_rng(sum(counts)).normal(0, 0.02, vectors.shape)).astype(np.float32)


def test_the_mean_is_taken_before_the_cosine():
    # The means are (1.5, 2) and (1, 0), whose cosine is 1.5 / 2.5.
    assert mean_distance(np.array([[3.0, 0], [0, 4]]), np.array([[1.0, 1], [1, -1]])) == approx(0.4)


def test_clusters_follow_direction_and_not_length():
    labels = clusters(uses(3, 3, 3) * np.array([[1], [10], [100]] * 3))
    assert labels.tolist() == [0, 0, 0, 1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((4, 0, 0), (0, 5, 0), 1),
        ((3, 3, 3), (2, 2, 2), 0),
        # (1/2, 1/2, 0) and (0, 1/2, 1/2) are each half a bit from (1/4, 1/2, 1/4).
        ((3, 3, 0), (0, 4, 4), 0.5),
        # (1, 0) and (1/2, 1/2) meet in (3/4, 1/4).
        ((2, 0, 0), (3, 3, 0), (log2(4 / 3) + log2(2 / 3) / 2 + log2(2) / 2) / 2),
    ],
)
def test_jsd(first, second, expected):
    assert jsd(uses(*first), uses(*second)) == approx(expected)


def test_words_that_share_no_cluster_are_all_equally_far():
    assert {jsd(uses(a, b, 0), uses(0, 0, 3)) for a in range(3, 7) for b in range(3, 7)} == {1}


def test_wid_weighs_a_rare_sense_like_a_common_one():
    first, second = uses(5, 3, 0), uses(1, 0, 0)
    assert wid(first, second) == approx((0 + 1) / 2, abs=0.03)
    assert mean_distance(first, second) == approx(1 - 5 / sqrt(34), abs=0.03)
    assert wid(first, uses(0, 4, 3)) == approx((1 + 1 + 0 + 1) / 4, abs=0.03)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("distance", DISTANCES.values())
def test_words_with_one_use_or_the_same_use_throughout(distance):
    same = np.ones((4, 3), np.float32)
    assert distance(same[:1], same) == approx(0, abs=1e-6)


@pytest.mark.parametrize(("k", "expected"), [(1, 0), (2, 0), (3, 1), (10, 1)])
def test_coverage(k, expected):
    assert coverage("abcd", {"c", "d"}, k) == expected


@pytest.mark.parametrize(("right", "expected"), [("a", 1), ("cd", 1 / 3), ("z", 0)])
def test_reciprocal_rank(right, expected):
    assert reciprocal_rank("abcd", set(right)) == expected


@pytest.mark.parametrize(
    ("ranking", "right", "wrong", "expected"),
    [
        ("..a.x", "a", "x", 1),
        ("xa", "a", "x", 0),
        ("xya", "a", "xy", 0),
        ("axb", "ab", "x", (1 + 0) / 2),
        ("xa.byc", "abc", "xyz", (2 / 3 + 2 / 3 + 1 / 3) / 3),
        ("a", "ab", "x", 1 / 2),
        (".a", "a", "", 1),
    ],
)
def test_bpref(ranking, right, wrong, expected):
    assert bpref(ranking, set(right), set(wrong)) == approx(expected)


def test_a_word_scores_the_sum_of_its_pieces():
    logits = np.array([log(1), log(2), log(3), log(4)]) + 7
    assert mask_scores(logits, {"a": [3], "bc": [1, 2]}) == approx({"a": 0.4, "bc": 0.5})


def test_unscored_words_and_ties_keep_their_places():
    assert rerank("abcde", {"a": 1, "c": 2, "d": 1, "e": 3, "z": 9}) == list("ebcad")


def test_a_set_of_rankings():
    pairs = [
        LabelledPair("es", "polvo", "pt", "polvo", True, "all"),
        LabelledPair("es", "agua", "pt", "água", False, "all"),
        LabelledPair("es", "rato", "pt", "rato", True, "all"),
    ]
    judgements = judge(pairs, [(Query("es", "polvo", "pt"), word) for word in ("pó", "polvo")])
    orders = [["polvo", "areia", "terra", "pó"], ["água"], ["momento", "rato"]]
    row = score_rankings(("all", "es-pt", "all", "static"), list(zip(judgements, orders, strict=True)))
    assert (row.words, row.cov1, row.cov3, row.cov5, row.mrr) == (2, 50, 50, 100, 62.5)
    assert (row.contested, row.bpref) == (1, 0)
    # Of the two false friends, only *rato* is not its own first suggestion.
    assert (row.pairs, row.f1) == (3, 66.7)
