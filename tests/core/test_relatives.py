import math

import pytest

from ffapp.core import InputError, bundled_pack
from ffapp.core.dictionary import compare
from ffapp.core.evidence import profile
from ffapp.core.relatives import Relative, positions, relatives


def test_relatives_are_false_friends_and_true_ones():
    found = relatives("burro", language="it")
    assert Relative("es", "burro", "hard") in found
    assert "it" not in {relative.language for relative in found}
    assert Relative("fr", "nation", "true") in relatives("naciones", language="es")


def test_an_unknown_word_has_no_relatives_and_no_picture():
    assert relatives("zzxq", language="es") == ()
    assert positions(compare("zzxq", "carpet", language="es", native="en"), language="es", native="en") == ()


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="unknown language"):
        relatives("Haus", language="de")


def test_the_picture_keeps_the_distances_to_both_words():
    pack = bundled_pack()
    points = positions(compare("carpetas", "carpet", language="es", native="en"), language="es", native="en")

    def vector(point):
        code = "es" if point.role in ("word", "correction") else "en"
        return profile(pack, code, pack.words(code).find(point.word)).vector

    assert [point.word for point in points[:2]] == ["carpeta", "carpet"]
    assert {point.role for point in points[2:]} == {"meaning", "correction"}
    for anchor in points[:2]:
        for point in points:
            drawn = math.dist((anchor.x, anchor.y), (point.x, point.y))
            assert drawn == pytest.approx(math.dist(vector(anchor), vector(point)), abs=1e-4)
