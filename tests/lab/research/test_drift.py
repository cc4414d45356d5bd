"""`divergence`, `laws` and `fields`."""

import csv
from itertools import combinations

import numpy as np
import pytest

from ffapp.core import bundled_pack
from ffapp.core.atlas import Family, Member, families, overview
from ffapp.core.pack.vectors import unit
from ffapp.core.pack.words import Word
from ffapp.lab.research.cognates import Cognates
from ffapp.lab.research.divergence import complete_cosines, support, survey, upgma
from ffapp.lab.research.fields import cluster
from ffapp.lab.research.observations import log_frequency, log_polysemy
from ffapp.lab.research.space import Space


def space(**vectors):
    return Space(list(vectors), unit(np.array(list(vectors.values()), float)))


def table(folder, name):
    with (folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def cognates():
    def family(key, **words):
        return Family(key, tuple(Member(code, word, word != "ocho", 0) for code, word in words.items()), {})

    sets = [
        family("exitus", es="exito", it="esito"),
        family("octo2", es="ocho", it="otto"),
        family("salire", es="salir", it="salire"),
    ]
    spaces = {
        "es": space(exito=[1, 0], ocho=[0, 1], salir=[1, 1]),
        "it": space(esito=[3, 4], otto=[0, 1], successo=[24, 7]),
        "la": space(exitus=[0, 1], octo=[3, 4], salire=[1, 0]),
    }
    return Cognates(sets, spaces)


def test_similarity_is_the_mean_cosine_of_the_complete_sets(cognates):
    found = survey(complete_cosines(cognates))
    assert found.families == 2
    assert found.similarities["es"] == pytest.approx({"es": 1, "it": (0.6 + 1) / 2, "la": (0 + 0.8) / 2})
    assert found.similarities["la"]["it"] == pytest.approx((0.8 + 0.8) / 2)
    assert cognates.attested(("es", "la")).tolist() == [True, False, True]


def test_falseness_is_the_nearest_neighbours_lead(cognates):
    pairs = [("exito", "esito"), ("ocho", "otto")]
    assert cognates.falseness("es", "it", pairs) == pytest.approx([0.96 - 0.6, 0], abs=1e-6)


def test_upgma_weighs_every_language_alike():
    means = dict(zip(combinations("abcd", 2), [0.9, 0.8, 0.5, 0.6, 0.4, 0.0], strict=True))
    forks = [(fork.languages, fork.similarity) for fork in upgma(means).forks()]
    # Averaging the two branches, and not their three languages, would give 0.225 at the root.
    assert forks == [(("a", "b"), 0.9), (("a", "b", "c"), 0.7), (("a", "b", "c", "d"), 0.3)]


def test_a_branch_that_rests_on_one_set_of_three_has_partial_support():
    cosines = {("a", "b"): [1, 0.5, 0.5], ("a", "c"): [0.6, 0.6, 0.6], ("b", "c"): [0, 0, 0]}
    assert support(cosines)[frozenset("ab")] == pytest.approx(1 - (2 / 3) ** 3, abs=0.04)


def test_a_pairs_frequency_and_polysemy_are_logarithms_of_means():
    def word(zipf, senses):
        return Word(0, "", (), zipf, 0, senses, ())

    assert 10 ** log_frequency(word(3, 0), word(5, 0)) == pytest.approx(50_500)
    assert [log_polysemy(word(0, a), word(0, b)) for a, b in ((2, 6), (0, 1), (0, 0))] == [2, 0, 0]


def test_a_field_is_named_after_the_nearest_word_of_the_whole_language():
    words = space(
        cat=[9, 2], dog=[9, -1], fox=[9, -3], beast=[14, -1], one=[-1, 9], two=[2, 9], number=[1, 18]
    )
    fields = cluster(words, ["one", "fox", "cat", "two", "dog"], 2)
    assert [field.centre for field in fields] == ["beast", "number"]
    assert fields[0].words == ["dog", "fox", "cat"]


def test_divergence_runs_from_the_pack(ffapp, tmp_path):
    assert ffapp("lab", "divergence", "--output", tmp_path)[0] == 0
    codes, rows = ["es", "fr", "it", "pt", "ro", "en", "la"], table(tmp_path, "similarity")
    assert list(rows[0]) == codes
    for code, row in zip(codes, rows, strict=True):
        assert [float(row[other]) for other in codes] == pytest.approx(
            [overview(bundled_pack()).similarities[code][other] for other in codes], abs=2e-4
        )
    (exitus,) = (row for row in table(tmp_path, "cognates") if row["etymon"] == "exitus")
    assert exitus["es"] == "éxito" and "en" in exitus["inferred"].split()
    assert len(table(tmp_path, "baseline")) == 15
    assert {path.stem for path in tmp_path.glob("*.png")} == {"baseline", "histograms", "similarity", "tree"}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Vectors in which a Spanish word is the further from its Italian and Latin kin, the commoner it is."""
    folder, pack = tmp_path_factory.mktemp("vectors"), bundled_pack()
    chosen = [f for f in families(pack) if {"es", "it"} <= f.chief.keys() and f.key == f.etymon][::12]
    latin = unit(np.random.default_rng(0).normal(size=(len(chosen), 40)))
    zipf = np.array([pack.words("es").find(family.chief["es"].lemma).zipf for family in chosen])
    spanish = latin + np.maximum(zipf - 2.5, 0)[:, None] * np.roll(latin, 1, axis=0)
    for code, matrix in {"la": latin, "it": latin, "es": spanish}.items():
        words = [family.chief[code].lemma if code != "la" else family.etymon for family in chosen]
        lines = (" ".join([word, *map(str, row)]) for word, row in zip(words, matrix, strict=True))
        (folder / f"{code}.vec").write_text("\n".join([f"{len(words)} 40", *lines, ""]), "utf-8")
    return folder


def test_divergence_takes_the_languages_that_a_folder_has(ffapp, planted, tmp_path):
    assert ffapp("lab", "divergence", "--vectors", planted, "--output", tmp_path)[0] == 0
    rows = table(tmp_path, "similarity")
    assert list(rows[0]) == ["es", "fr", "it", "pt", "ro", "en", "la"]
    assert (rows[2]["la"], rows[2]["fr"], rows[1]["es"]) == ("1", "", "")
    assert table(tmp_path, "tree")[0]["languages"] == "it la"


def test_laws_finds_a_planted_law(ffapp, planted, tmp_path):
    assert ffapp("lab", "laws", "--vectors", planted, "--output", tmp_path)[0] == 0
    rows = {(r["law"], r["sample"], r["first"]): r for r in table(tmp_path, "correlations")}
    law, control = rows["frequency", "detected", "es"], rows["frequency", "shuffled", "es"]
    assert float(law["low"]) > 0.5 > float(control["high"]) and float(law["p"]) < 0.01
    assert len(table(tmp_path, "fits")) == len(rows)


def test_fields_clusters_only_the_words_that_kept_their_meaning(ffapp, planted, tmp_path):
    assert ffapp("lab", "fields", "--vectors", planted, "--clusters", 3, "--output", tmp_path)[0] == 0
    kept = {row["language"]: float(row["share"]) for row in table(tmp_path, "kept")}
    assert 0.1 < kept["es"] < 0.9 and kept["it"] == 1
    assert len(table(tmp_path, "fields")) == 6


@pytest.mark.parametrize(
    ("verb", "codes", "options", "cause"),
    [
        ("divergence", ["es"], [], "for two of"),
        ("laws", ["es", "la"], [], "no two languages"),
        ("fields", ["es", "it"], [], "needs Latin"),
        ("fields", ["es", "la"], ["--clusters", 0], "no 0 clusters"),
    ],
)
def test_what_cannot_be_measured_is_refused(ffapp, planted, tmp_path, verb, codes, options, cause):
    for code in codes:
        (tmp_path / f"{code}.vec").write_bytes((planted / f"{code}.vec").read_bytes())
    status, _, errors = ffapp("lab", verb, "--vectors", tmp_path, "--output", tmp_path / "out", *options)
    assert status == 2 and cause in errors
