import gzip

import numpy as np
import pytest

from ffapp.core import InputError, bundled_pack
from ffapp.lab.research.space import load_spaces
from ffapp.lab.research.vector_files import read_vectors

TEXT = "4 2\n</s> 1 1 \nşef 3 4 \n10\u00a0km 0 -2 \nșef 1 0 \n"


@pytest.mark.parametrize("name", ["ro.vec", "wiki.ro.align.vec", "cc.ro.300.vec.gz"])
def test_a_file_is_found_by_its_code_and_read_as_unit_rows(tmp_path, name):
    (tmp_path / name).write_bytes(gzip.compress(TEXT.encode()) if name.endswith("gz") else TEXT.encode())
    space = load_spaces(bundled_pack(), tmp_path, ["ro"])["ro"]
    assert space.words == ["șef", "10 km"]
    assert space.matrix == pytest.approx(np.array([[0.6, 0.8], [0, -1]]))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"es.vec": "a 1 2\n"}, "numbers of words and dimensions"),
        ({"es.vec": "2 2\na 1 2\nb 1\n"}, "line 3"),
        ({"es.vec": "2 2\na 1 2\nb 1 2 3\n"}, "line 3"),
        ({"es.vec": "3 2\na 1 2\n"}, "cut short"),
        ({"es.vec": "1 2\na nan 2\n"}, "no number"),
        ({"es.vec": "1 3\na 1 2 3\n"}, "es 3, ro 2"),
        ({"es.vec.gz": "1 2\na 1 2\n"}, "damaged"),
        ({"es.bin": "1 2\na 1 2\n"}, "not a fastText model"),
        ({"es.vec": TEXT, "wiki.es.vec": TEXT}, "keep one"),
        ({}, "two of es, ro"),
    ],
)
def test_a_bad_folder_is_named_with_its_fault(tmp_path, files, cause):
    for name, text in {"ro.vec": TEXT, **files}.items():
        (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        load_spaces(bundled_pack(), tmp_path, ["es", "ro"])


def test_a_binary_model_is_read_and_a_cut_one_refused(tmp_path):
    fasttext = pytest.importorskip("fasttext")
    (text := tmp_path / "text").write_text("el niño come pan\n" * 50, "utf-8")
    model = fasttext.train_unsupervised(str(text), dim=8, bucket=100, epoch=1, thread=12, verbose=0)
    model.save_model(str(path := tmp_path / "es.bin"))
    words, matrix = read_vectors(path)
    assert sorted(words) == ["come", "el", "niño", "pan"]
    assert matrix[words.index("niño")] * np.linalg.norm(model["niño"]) == pytest.approx(
        model["niño"], abs=1e-6
    )
    for size in 100, path.stat().st_size - 4:
        (cut := tmp_path / "cut.bin").write_bytes(path.read_bytes()[:size])
        with pytest.raises(InputError, match="cut short"):
            read_vectors(cut)
