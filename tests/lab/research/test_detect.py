import csv
import json

import numpy as np
import pytest

from ffapp.core import bundled_pack
from ffapp.core.evidence import margin
from ffapp.lab.research.algorithm_one import detect
from ffapp.lab.research.space import Space, pack_space
from ffapp.lab.research.vector_files import write_vec
from ffapp.lab.research.wordnet_labels import WordNets, lookalike_pairs

SPANISH = {"nación": [1, 0, 0], "familia": [0, 1, 0], "éxito": [0, 0, 1]}
ENGLISH = {
    "nation": [1, 0, 0],
    "family": [0.6, 0.8, 0],
    "=kin": [0, 1, 0],
    "exit": [0.8, 0, 0.6],
    "success": [0, 0, 1],
}
SYNSETS = {
    "wordnet": {"nation": 1, "family": 2, "exit": 3, "success": 4},
    "spa": {"nación": 1, "Familia": 2, "éxito": 4},
}
PAIRS = """\
lang1	word1	lang2	word2	label	falseness
es	nación	en	nation	true	0.1
es	Familias	en	family	true	0.3
es	éxito	en	exit	false	0.7
es	carpeta	en	carpet	false	0.6
"""


def table(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@pytest.fixture
def folder(tmp_path):
    """Vectors, wordnets and labels. Margins: nación 0, familia 1 - 0.8, éxito 1 - 0.6."""
    for code, vectors in ("es", SPANISH), ("en", ENGLISH):
        write_vec(tmp_path / f"{code}.vec", list(vectors), np.array(list(vectors.values())))
    english, spanish = SYNSETS["wordnet"].items(), SYNSETS["spa"].items()
    files = {f"wordnet/data.{pos}": "" for pos in ("verb", "adj", "adv")} | {
        "wordnet/data.noun": "".join(f"{n:08} 06 n 01 {word} 0 000 | gloss\n" for word, n in english),
        "wordnet/index.sense": "".join(f"{word}%1:06:00:: {n:08} 1 3\n" for word, n in english),
        "omw-1.4/mcr/wn-data-spa.tab": "".join(f"{n:08}-n\tspa:lemma\t{word}\n" for word, n in spanish),
        "extended_omw/wikt/wn-wikt-spa.tab": "00000003-n\tspa:lemma\téxito\n",
    }
    for name, text in files.items():
        (path := tmp_path / "corpora" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    (tmp_path / "pairs.tsv").write_text(PAIRS, "utf-8")
    return tmp_path


def test_algorithm_one_is_that_worked_by_hand():
    ours, theirs = (
        Space(list(each), np.array(list(each.values()), np.float32)) for each in (SPANISH, ENGLISH)
    )
    found = list(detect(ours, theirs, [("nación", "nation"), ("éxito", "exit")] * 200))
    assert found == [(0, "nation"), (pytest.approx(0.4), "success")] * 200


def test_the_lab_and_the_builder_give_one_margin():
    pack = bundled_pack()
    (found,) = detect(pack_space(pack, "es"), pack_space(pack, "en"), [("embarazada", "embarrassed")])
    words = pack.words("es").find("embarazada"), pack.words("en").find("embarrassed")
    assert 0.1 < found.falseness == pytest.approx(margin(pack, "es", words[0], "en", words[1]), abs=1e-4)


def test_wordnet_labels_the_pairs_that_it_has_without_wiktionary(folder):
    pairs = [("familia", "family"), ("éxito", "exit"), ("carpeta", "exit")]
    labelled = WordNets(folder).label("es", "en", pairs)
    assert [(pair.word, pair.is_false) for pair in labelled] == [("familia", False), ("éxito", True)]


def test_lookalikes_are_true_friends_and_false_the_same_both_ways():
    forth, back = (lookalike_pairs(bundled_pack(), *codes) for codes in (("ro", "en"), ("en", "ro")))
    assert {("familie", "family"), ("eventual", "eventual")} <= set(forth)
    assert forth == [pair[::-1] for pair in back]


def test_detection_writes_the_lexicon_and_its_scores(ffapp, folder):
    out, pairs = folder / "out", folder / "pairs.tsv"
    command = "lab", "detect", "--vectors", folder, "--sources", folder, "--output", out
    code, printed, _ = ffapp(*command, "--test", pairs, "--reference", pairs)
    assert (code, "Circular only if" in printed) == (0, True)
    assert [list(row.values()) for row in table(out / "lexicon" / "es-en.csv")] == [
        ["éxito", "exit", "0.4", "success", "false"],
        ["familia", "family", "0.2", "'=kin", "true"],
    ]
    row = next(row for row in table(out / "directions.csv") if row["direction"] == "es-en")
    assert [row[name] for name in ("detected", "accuracy", "precision", "recall")] == [
        "2",
        "66.7",
        "50",
        "100",
    ]
    tests = {row["rule"]: (row["accuracy"], row["accuracy_answered"]) for row in table(out / "tests.csv")}
    assert tests["default"] == ("50", "66.7")
    assert tests["best on all"] == ("75", "100")
    assert tests["baseline"] == ("50", "100")
    assert list(table(out / "reference.csv")[-1].values()) == ["all", "4", "3", "2", "1"]
    histogram = table(out / "falseness.csv")
    assert [sum(int(row[name]) for row in histogram) for name in ("right", "wrong")] == [2, 1]
    assert {path.name for path in out.glob("*.png")} == {"sweep.png", "falseness.png", "reference.png"}
    assert "es-en: kept from an earlier run" in ffapp(*command)[2]


def test_a_score_on_the_pack_says_that_it_is_circular(ffapp, folder):
    printed = ffapp("lab", "detect", "--languages", "es", "en", "--sources", folder, "--output", folder)[1]
    assert "Circular: WordNet is a source of this pack" in printed
    assert {row["circular"] for row in table(folder / "summary.csv")} == {"yes"}


def test_evaluate_takes_algorithm_one_or_the_wordnet_baseline(ffapp, folder):
    def accuracies(*options):
        rows = json.loads(ffapp("lab", "evaluate", folder / "pairs.tsv", "--format", "json", *options)[1])
        return {row["threshold"]: row["accuracy"] for row in rows}

    sweep = accuracies("--method", "algorithm1", "--vectors", folder)
    assert [sweep[threshold] for threshold in (0, 0.3, 0.5)] == [50, 75, 50]
    assert accuracies("--method", "wordnet", "--sources", folder) == {0.5: 50}
    assert "--method algorithm1" in ffapp("lab", "evaluate", folder / "pairs.tsv", "--vectors", folder)[2]


def test_a_missing_wordnet_is_named(ffapp, folder):
    code, _, err = ffapp("lab", "detect", "--languages", "es", "it", "--sources", folder, "--output", folder)
    assert (code, "no Italian wordnet" in err) == (2, True)


def test_the_packs_lexicon_is_exported_by_direction(ffapp, tmp_path):
    assert ffapp("lab", "export", "--languages", "es", "en", "--output", tmp_path)[0] == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["en-es.csv", "es-en.csv"]
    row = next(row for row in table(tmp_path / "es-en.csv") if row["word"] == "carpeta")
    assert (row["lookalike"], "folder" in row["meanings"].split("|")) == ("carpet", True)
