import json
import shutil

import numpy as np
import pytest

from ffapp.core import Pack, check
from ffapp.core.dictionary import compare, lookup
from ffapp.core.resources import resources_folder
from ffapp.lab.build import build
from ffapp.lab.own_vectors import carry_over
from ffapp.lab.research.vector_files import write_vec

ENGLISH = "carpet folder butter donkey dust octopus nation problem family water street window".split()
SPANISH = "alfombra carpeta mantequilla burro polvo pulpo nación problema familia agua calle ventana".split()


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory, sources, encode_by_spelling):
    """A pack before and after it is given an axis for each concept, in English and Spanish alone."""
    folder = tmp_path_factory.mktemp("own")
    (folder / "before" / "reviews").mkdir(parents=True)
    shutil.copy(resources_folder() / "coefficients.json", folder / "before")
    build(folder / "before", folder / "cache", sources, encode=encode_by_spelling)
    write_vec(folder / "en.vec", ENGLISH, np.eye(12))
    write_vec(folder / "es.vec", SPANISH, np.eye(12))
    build(shutil.copytree(folder / "before", folder / "after"), folder / "cache", vectors=folder)
    return Pack(folder / "before" / "pack"), Pack(folder / "after" / "pack")


def test_a_pack_from_ones_own_vectors_checks_a_text(rebuilt):
    pack = rebuilt[1]
    (flag,) = check("carpetas problema", language="es", native="en", pack=pack).above()
    assert (flag.entry.lookalike, flag.entry.margin, pack.vectors("es").dimensions) == ("carpet", 1, 12)
    assert compare("problema", "problem", language="es", native="en", pack=pack).verdict == "true"
    assert (
        json.loads((pack.files.folder / "manifest.json").read_text())["sources"][-1]["name"] == "own vectors"
    )


def test_a_language_without_a_file_stands_where_its_translations_do(rebuilt):
    assert lookup("polvo", language="pt", native="es", pack=rebuilt[1]).neighbours[0].word == "pulpo"


def test_the_scorer_is_carried_over_and_changes_only_with_the_vectors(rebuilt):
    before, after = (compare("carpeta", "carpet", language="es", native="en", pack=pack) for pack in rebuilt)
    assert after.falseness == pytest.approx(before.falseness, abs=0.03)
    coefficients = rebuilt[0].coefficients()
    assert carry_over(coefficients, rebuilt[0], rebuilt[0]) == coefficients != rebuilt[1].coefficients()


def test_foreign_words_leave_the_pack_as_it_was(ffapp, rebuilt, tmp_path):
    resources = shutil.copytree(rebuilt[0].files.folder.parent, tmp_path / "resources")
    for code in "es", "en":
        write_vec(tmp_path / f"{code}.vec", ["zzxq"], np.ones((1, 4)))
    code, _, err = ffapp("lab", "build", "--vectors", tmp_path, "--resources", resources, "--cache", tmp_path)
    assert (code, "no vector to any lemma" in err) == (2, True)
    assert Pack(resources / "pack").files.checksums == rebuilt[0].files.checksums


def test_the_apps_own_vectors_are_not_replaced(ffapp, tmp_path):
    code, _, err = ffapp("lab", "build", "--vectors", tmp_path / "absent", "--cache", tmp_path)
    assert (code, "--resources" in err) == (2, True)


def test_a_second_run_resumes_and_changes_nothing(rebuilt, tmp_path, capsys):
    folder = rebuilt[1].files.folder.parent.parent
    build(
        resources := shutil.copytree(folder / "after", tmp_path / "again"), folder / "cache", vectors=folder
    )
    assert "traps..." not in capsys.readouterr().err
    assert Pack(resources / "pack").files.checksums == rebuilt[1].files.checksums
