import json

import pytest

from ffapp.core import bundled_pack
from ffapp.lab.fit import Examples
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.parallel import align

# One false pair found, one true pair passed, one of each labelled the other way, and one unknown.
ROWS = """\
lang1	word1	lang2	word2	label
es	carpeta	en	carpet	false
es	nación	en	nation	true
es	éxito	en	exit	true
es	problema	en	problem	false
es	zzxq	en	exit	false
"""


def test_the_scores_are_those_worked_by_hand(ffapp, tmp_path):
    (path := tmp_path / "pairs.tsv").write_text(ROWS, "utf-8")
    sweep = json.loads(ffapp("lab", "evaluate", path, "--format", "json")[1])
    (row,) = [row for row in sweep if row["threshold"] == 0.5]
    assert len(sweep) == 9
    assert (row["pairs"], row["unknown"], row["accuracy"]) == (5, 1, 40)
    assert (row["precision"], row["recall"], row["f1"]) == (50, 33.3, 40)


def test_a_file_from_a_spreadsheet_scores_the_same(ffapp, tmp_path):
    (clean := tmp_path / "clean.tsv").write_text(ROWS, "utf-8")
    saved = "My pairs\n\n" + ROWS.replace("false", "FALSE").replace("label", "Label") + "\t\t\t\t\n"
    (other := tmp_path / "saved.txt").write_text(saved, "utf-16", newline="\r\n")
    assert ffapp("lab", "evaluate", other) == ffapp("lab", "evaluate", clean)


@pytest.mark.parametrize(
    ("text", "cause"), [(ROWS + "es\ta\ten\tb\tperhaps\n", "line 7"), ("a,b\n", "header")]
)
def test_a_bad_file_is_named_with_its_fault(ffapp, tmp_path, text, cause):
    (path := tmp_path / "pairs.tsv").write_text(text, "utf-8")
    code, _, err = ffapp("lab", "evaluate", path)
    assert code == 2
    assert cause in err


def test_a_fit_learns_that_linked_words_are_true_friends():
    spanish = "perro gato casa agua libro mesa sol luna pan leche árbol mano".split()
    english = "dog cat house water book table sun moon bread milk tree hand".split()
    pairs = [
        LabelledPair("es", word, "en", english[position - shift], bool(shift), "all")
        for position, word in enumerate(spanish)
        for shift in (0, 1)
    ]
    examples = Examples(bundled_pack(), pairs)
    assert examples.coefficients()["rank"] < 0 < examples.coefficients()["margin"]
    assert examples.cross_validated() == {"all": 100}


def test_sentences_align_across_a_split():
    first, second = ["a" * 40, "b" * 200, "c" * 90], ["a" * 42, "b" * 95, "b" * 110, "c" * 85]
    assert align(first, second) == [
        (range(1), range(1)),
        (range(1, 2), range(1, 3)),
        (range(2, 3), range(3, 4)),
    ]
