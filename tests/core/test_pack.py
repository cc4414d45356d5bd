import json
import re
import shutil

import numpy as np
import pytest

from ffapp.core import LANGUAGES, Pack, PackError, bundled_pack, check
from ffapp.core.dictionary import compare
from ffapp.core.pack.files import checksum

FOLDER = bundled_pack().files.folder


def use(folder):
    pack = Pack(folder)
    check("Dos carpetas.", language="es", native="en", mode="writing", pack=pack)
    compare("mesa", "mess", language="es", native="en", reviews=False, pack=pack)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "pack")


def test_the_manifest_vouches_for_every_file_and_the_pack_is_within_its_size():
    files = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*.*")}
    manifest = json.loads(files.pop("manifest.json").read_text("utf-8"))
    assert manifest["files"] == {name: checksum(path.read_bytes()) for name, path in files.items()}
    sizes = [path.stat().st_size for path in files.values()]
    assert sum(sizes) <= 60e6
    assert max(sizes) <= 20e6


@pytest.mark.parametrize("damage", ["remove", "truncate", "flip"])
@pytest.mark.parametrize(
    "name", ["manifest.json", "es/stems.tsv.gz", "es/lexicon-en.tsv.gz", "en/vectors.bin.gz", "en/index.npz"]
)
def test_a_missing_or_damaged_file_is_named(copy, name, damage):
    path = copy / name
    data = path.read_bytes()
    if damage == "remove":
        path.unlink()
    else:
        path.write_bytes(data[:100] if damage == "truncate" else bytes([data[0] ^ 1]) + data[1:])
    with pytest.raises(PackError, match=re.escape(str(path))):
        use(copy)


def test_a_pack_of_another_format_is_refused(copy):
    manifest = json.loads((copy / "manifest.json").read_text("utf-8"))
    (copy / "manifest.json").write_text(json.dumps(manifest | {"format": 99}))
    with pytest.raises(PackError, match="format 99"):
        use(copy)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_index_finds_what_an_exact_search_finds(code):
    vectors = bundled_pack().vectors(code)
    queries = bundled_pack().vectors("fr" if code == "es" else "es").matrix[::100]
    found = 0
    for query in queries:
        exact = vectors.numbers[np.argsort(-vectors.matrix @ query)[:10]]
        found += len({number for number, _ in vectors.nearest(query, 10)} & set(exact.tolist()))
    assert len(vectors.numbers) >= 24_000
    assert found / (10 * len(queries)) >= 0.98


@pytest.mark.parametrize(
    ("code", "form", "lemmas"),
    [
        ("es", "vino", {"vino", "venir"}),
        ("fr", "suis", {"être", "suivre"}),
        ("ro", "lumina", {"lumină", "lumina"}),
    ],
)
def test_a_form_has_every_reading(code, form, lemmas):
    assert lemmas <= {reading.lemma for reading in bundled_pack().forms(code).readings(form)}
