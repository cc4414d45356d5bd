import csv

import numpy as np
import pytest
from scipy.stats import ortho_group

from ffapp.core import bundled_pack
from ffapp.lab.research.alignment import rotation
from ffapp.lab.research.comparability import Sample, contrast, random_cosines
from ffapp.lab.research.space import Space, load_spaces, pack_space
from ffapp.lab.research.vector_files import read_vectors, write_vec


def table(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@pytest.fixture(scope="module")
def apart(tmp_path_factory):
    """The pack's commonest words, with Spanish turned out of the shared space."""
    folder, pack = tmp_path_factory.mktemp("apart"), bundled_pack()
    for code, turn in ("en", np.eye(128)), ("es", ortho_group.rvs(128, random_state=0)):
        space = pack_space(pack, code)
        words = sorted(space.words, key=lambda word: -pack.words(code).find(word).zipf)[:1500]
        write_vec(folder / f"{code}.vec", words, space.of(words) @ turn)
    return folder


def test_procrustes_finds_a_quarter_turn_and_does_not_stretch():
    ours = Space(["a", "b"], np.array([[1, 0], [0, 1]], np.float32))
    theirs = Space(["x", "y"], np.array([[0, 2], [-3, 0]], np.float32))
    assert rotation(ours, theirs, [("a", "x"), ("b", "y")]) == pytest.approx(np.array([[0, 1], [-1, 0]]))


def test_alignment_brings_translations_together_and_keeps_each_language_as_it_was(ffapp, apart, tmp_path):
    assert ffapp("lab", "align", apart, "--output", tmp_path)[0] == 0
    (row,) = table(tmp_path / "alignment.csv")
    assert float(row["precision_before"]) < 10 < 50 < float(row["precision"])
    spaces = load_spaces(bundled_pack(), tmp_path, ["es", "en"])
    assert spaces["en"].words[(spaces["en"].matrix @ spaces["es"].of(["agua"])[0]).argmax()] == "water"
    before, after = read_vectors(apart / "es.vec")[1][:50], spaces["es"].matrix[:50]
    assert after @ after.T == pytest.approx(before @ before.T, abs=1e-3)

    assert "es.vec: kept" in ffapp("lab", "align", apart, "--output", tmp_path)[2]
    assert "es.vec: kept" not in ffapp("lab", "align", apart, "--output", tmp_path, "--centre")[2]


def test_a_dictionary_of_ones_own_is_read_in_either_direction(ffapp, tmp_path):
    matrix = np.random.default_rng(0).normal(size=(40, 3))
    write_vec(tmp_path / "en.vec", [f"x{n}" for n in range(40)], matrix)
    write_vec(tmp_path / "la.vec", [f"yyy{n}" for n in range(40)], matrix[:, ::-1])
    (tmp_path / "en-la.txt").write_text("".join(f"x{n} yyy{n}\n" for n in range(20)))
    command = "lab", "align", tmp_path, "--dictionaries", tmp_path, "--output", tmp_path / "out"
    assert ffapp(*command)[0] == 0
    ours, theirs = (read_vectors(tmp_path / "out" / name)[1] for name in ("la.vec", "en.vec"))
    assert ours == pytest.approx(theirs, abs=1e-3)
    (tmp_path / "en-la.txt").write_text("x1 yyy1\nx2,yyy2\n")
    assert "en-la.txt, line 2" in ffapp(*command)[2]


def test_what_would_lose_vectors_or_mean_nothing_is_refused(ffapp, apart, tmp_path):
    assert "overwrite" in ffapp("lab", "align", apart, "--output", apart)[2]
    assert "--pivot" in ffapp("lab", "align", apart, "--output", tmp_path, "--pivot", "fr")[2]
    assert "more seed words" in ffapp("lab", "align", apart, "--output", tmp_path, "--seeds", 50)[2]
    assert "run ffapp lab align" in ffapp("lab", "detect", "--vectors", apart, "--output", tmp_path)[2]


def test_a_contrast_is_that_worked_by_hand():
    # d = 0.1 / sqrt((0.01 + 0.49) / 2), and t = 0.1 / sqrt(0.5 / 200).
    found = contrast(Sample("a", 0.3, 0.1, 200), Sample("b", 0.2, 0.7, 200))
    assert (found.cohens_d, found.t) == pytest.approx((0.2, 2))
    assert found.p == pytest.approx(0.047, abs=0.001)


def test_random_pairs_draw_each_word_apart():
    axes = Space("abcd", np.eye(4, dtype=np.float32))
    cosines = random_cosines(axes, axes, 25_000)
    assert (len(cosines), cosines.mean()) == (25_000, pytest.approx(0.25, abs=0.01))


def test_the_packs_language_pairs_are_comparable(ffapp, tmp_path):
    ffapp("lab", "comparability", "--languages", "es", "pt", "en", "--samples", 20_000, "--output", tmp_path)
    assert [row["languages"] for row in table(tmp_path / "random-pairs.csv")] == ["en-es", "en-pt", "es-pt"]
    assert max(abs(float(row["cohens_d"])) for row in table(tmp_path / "contrasts.csv")) < 0.09
    assert (tmp_path / "random-pairs.png").exists()


def test_training_writes_lemmas_and_resumes_until_the_text_changes(ffapp, tmp_path):
    pytest.importorskip("fasttext")
    (text := tmp_path / "es.txt").write_text("Perros ladraron, 3 gatos.\n" * 40, "utf-8")
    command = "lab", "train", tmp_path, "--lemmas", "--dimensions", 8, "--output", tmp_path / "out"
    assert ffapp(*command)[0] == 0
    words, matrix = read_vectors(tmp_path / "out" / "es.vec")
    assert (sorted(words), matrix.shape) == (["gato", "ladrar", "perro"], (3, 8))
    assert table(tmp_path / "out" / "training.csv")[0]["tokens"] == "120"
    assert "kept from an earlier run" in ffapp(*command)[2]
    text.write_text("Un perro.\n", "utf-8")
    code, _, err = ffapp(*command)
    assert (code, "5 times" in err) == (2, True)
    assert read_vectors(tmp_path / "out" / "es.vec")[0] == words
