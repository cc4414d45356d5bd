"""`contextual` and `rerank`. The marked tests run real models."""

import csv

import numpy as np
import pytest

from ffapp.core import bundled_pack
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.research.contextual.detection import HELD_OUT, METHODS, TUNING, Measurement, split_wordnet
from ffapp.lab.research.contextual.detection_report import report_detection
from ffapp.lab.research.contextual.models import encode_gaps, encode_words, logits_of, pieces_of
from ffapp.lab.research.contextual.occurrences import Occurrence
from ffapp.lab.research.contextual.ranking import mask_scores
from ffapp.lab.research.contextual.samples import relation_of
from ffapp.lab.research.results import Results
from ffapp.lab.research.vector_files import write_vec

SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SMALL_FILLER = "distilbert/distilbert-base-uncased"
FILES = {
    "corpus/es.txt": """Limpió el polvo de los muebles. El viento levanta polvo y arena en el camino.
Bebe agua fría. Mi familia vive aquí. Tenemos un problema grave. La nación eligió a su presidente.
Esperó un rato antes de salir. Trabaja en una oficina del banco.""",
    "corpus/pt.txt": """O polvo é um molusco do mar. Comemos polvo grelhado com batatas.
Limpou a poeira dos móveis. O vento levanta poeira e areia no caminho.
Bebe água fria. A minha família vive aqui. Temos um problema grave. A nação elegeu o seu presidente.
O gato caçou um rato. O mecânico conserta o carro na oficina.""",
    "corpora/omw-1.4/mcr/wn-data-spa.tab": "".join(
        f"{number:08}-n\tspa:lemma\t{word}\n"
        for number, word in enumerate("familia problema nación rato oficina".split())
    ),
    "corpora/omw-1.4/por/wn-data-por.tab": "".join(
        f"{number:08}-n\tpor:lemma\t{word}\n"
        for number, word in enumerate("família problema nação momento escritório rato oficina".split())
    ),
    "pairs.tsv": "lang1\tword1\tlang2\tword2\tlabel\n"
    "es\tpolvo\tpt\tpolvo\tfalse\nes\tagua\tpt\tágua\ttrue\nes\tcena\tpt\tcena\tfalse\n",
    "right.tsv": "lang1\tword\tlang2\tright\nes\tpolvo\tpt\tpó|poeira\n",
}


@pytest.fixture
def run(ffapp, tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    return lambda line: ffapp("lab", *line.split(), "--output", "out", "--cache", "cache")


def table(folder, name):
    return list(csv.DictReader((folder / f"{name}.csv").read_text("utf-8").splitlines()))


def key(passage, word):
    return Occurrence(passage, start := passage.index(word), start + len(word)).key


def test_test_pairs_are_kept_out_of_the_tuning_in_either_direction():
    wordnet = [LabelledPair("es", f"a{n}", "pt", f"b{n}", False, "es-pt") for n in range(50)]
    split = split_wordnet(wordnet, [LabelledPair("pt", "b0", "es", "a0", True, "all")])
    assert [pair.word for pair in split] == [pair.word for pair in wordnet[1:]]
    assert {pair.group for pair in split} == {TUNING, HELD_OUT}


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ("it sonata en sonata", "borrowings"),
        ("fr librairie it libreria", "cognates"),
        ("es zzz en zzz", "unknown"),
    ],
)
def test_etyma_tell_borrowings_from_cognates(pair, expected):
    assert relation_of(bundled_pack(), LabelledPair(*pair.split(), False, "all")) == expected


def test_the_threshold_comes_from_wordnet_and_relations_are_scored_apart(tmp_path):
    cases = [
        *[(TUNING, "unknown", value > 0.3, value) for value in (0.1, 0.3, 0.6, 0.7)],
        *[("$x^$", "cognates", *case) for case in ((True, 0.9), (True, 0.2), (False, 0.1))],
        *[("$x^$", "borrowings", *case) for case in ((True, 0.4), (False, 0.8), (False, 0.7))],
    ]
    measured = [
        Measurement(
            LabelledPair("es", "a", "pt", "b", label, name), kind, (1, 1), dict.fromkeys(METHODS, value)
        )
        for name, kind, label, value in cases
    ]
    rows = {(row.relation, row.method): row for row in report_detection(measured, "f1", Results(tmp_path))}
    assert float(table(tmp_path, "thresholds")[0]["threshold"]) == pytest.approx(0.3, abs=0.01)
    assert [rows[kind, "mean"].f1 for kind in ("cognates", "borrowings", "all")] == [66.7, 50, 57.1]
    assert (rows["cognates", "mean"].auc, rows["borrowings", "mean"].auc) == (100, 0)
    assert (rows["borrowings", "shipped"].f1, rows["all", "always"].f1) == (0, 66.7)


def test_directions_are_pooled_each_at_its_own_threshold(tmp_path):
    measured = [
        Measurement(
            LabelledPair("es", "a", native, "b", is_false, name),
            "borrowings",
            (1, 1),
            dict.fromkeys(METHODS, least + is_false / 10),
        )
        for native, least in (("pt", 0.1), ("it", 0.7))
        for name in (TUNING, "mine")
        for is_false in (False, True)
    ]
    rows = {row[:4]: row for row in report_detection(measured, "accuracy", Results(tmp_path))}
    pooled = rows["labelled", "all", "borrowings", "wid"]
    assert (pooled.pairs, pooled.f1) == (4, 100)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rerank corpus", "--translations"),
        ("rerank nowhere --test pairs.tsv", "nowhere"),
        ("rerank corpus --test pairs.tsv --directions pt-es", "no word"),
        ("contextual corpus --directions es-fr", "no French text"),
        ("contextual corpus --directions es", "unknown language"),
        ("contextual corpus --test pairs.tsv --sets torres", "no set called torres"),
        ("contextual corpus --occurrences 0", "--occurrences"),
    ],
)
def test_bad_input_is_named(run, line, cause):
    code, _, error = run(line)
    assert code == 2
    assert cause in error.splitlines()[-1]


@pytest.mark.transformers
def test_a_word_is_the_mean_of_its_pieces_whatever_is_encoded_with_it():
    from sentence_transformers import SentenceTransformer

    passage, model = "an unflappable cat", SentenceTransformer(SMALL_ENCODER, device="cpu")
    pieces = model.encode(passage, output_value="token_embeddings").numpy()
    keys = [key(passage, "unflappable"), key("! " * 600 + "far", "far"), key(passage, "cat")]
    long, beyond, short = encode_words(SMALL_ENCODER, keys)
    assert len(pieces) > 5
    assert long == pytest.approx(pieces[2:-2].mean(axis=0), abs=1e-4)
    assert short == pytest.approx(pieces[-2], abs=1e-4)
    assert not beyond.any()


@pytest.mark.transformers
def test_the_mean_gap_gives_the_mean_of_the_models_own_logits():
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    passages = "She drank a glass of agua.", "Fish swim in the cold agua of the lake."
    tokenizer = AutoTokenizer.from_pretrained(SMALL_FILLER)
    batch = tokenizer(
        [each.replace("agua", "[MASK]") for each in passages], padding=True, return_tensors="pt"
    )
    own = AutoModelForMaskedLM.from_pretrained(SMALL_FILLER)(**batch).logits.detach()
    gaps = encode_gaps(SMALL_FILLER, [key(each, "agua") for each in passages])
    logits = logits_of(SMALL_FILLER, gaps.mean(axis=0))
    assert logits == pytest.approx(own[batch.input_ids == tokenizer.mask_token_id].mean(0).numpy(), abs=1e-3)
    scores = mask_scores(logits, {word: pieces_of(SMALL_FILLER, word) for word in ("carpet", "water")})
    assert scores["water"] > 100 * scores["carpet"]


@pytest.mark.transformers
def test_contextual_tells_one_spelling_apart_by_its_uses(run, tmp_path):
    assert run("contextual corpus --test pairs.tsv --sources .")[0] == 0
    rows = {row["word1"]: row for row in table(tmp_path / "out", "distances") if row["set"] == "all"}
    assert rows.keys() == {"polvo", "agua"}
    assert rows["polvo"]["occurrences1"] == "2"
    assert all(float(rows["polvo"][name]) > float(rows["agua"][name]) for name in ("mean", "wid", "shipped"))
    assert {path.name for path in (tmp_path / "out").glob("*.png")} == {"distances.png", "f1.png"}


@pytest.mark.transformers
def test_context_lifts_the_correction_above_the_false_friend(run, tmp_path):
    write_vec(tmp_path / "es.vec", ["polvo"], np.array([[1, 0]]))
    write_vec(tmp_path / "pt.vec", ["polvo", "absent", "poeira"], np.array([[1, 0], [1, 1], [1, 2]]))
    line = f"rerank corpus --test pairs.tsv --translations right.tsv --vectors . --mask-model {SMALL_FILLER}"
    assert run(line)[0] == 0
    orders = {row["method"]: row["suggestions"] for row in table(tmp_path / "out", "rankings")}
    assert (orders["static"], orders["static+context"]) == ("polvo|absent|poeira", "poeira|absent|polvo")
    assert sorted(orders["static+mask"].split("|")) == ["absent", "poeira", "polvo"]
    scores = {row["method"]: (row["mrr"], row["bpref"]) for row in table(tmp_path / "out", "scores")}
    assert (scores["static"], scores["static+context"]) == (("33.3", "0"), ("100", "50"))


@pytest.mark.transformers
@pytest.mark.parametrize(("model", "cause"), [("corpus", "cannot be loaded"), (SMALL_ENCODER, "masks")])
def test_a_model_that_cannot_fill_masks_is_refused(run, model, cause):
    code, _, error = run(f"rerank corpus --test pairs.tsv --by mask --mask-model {model}")
    assert code == 2
    assert cause in error.splitlines()[-1]
