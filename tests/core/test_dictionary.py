import pytest

from ffapp.core.dictionary import Comparison, Lookup, compare, lookup


@pytest.mark.parametrize("reviews", [True, False])
@pytest.mark.parametrize(
    ("language", "word", "native", "lookalike", "verdict"),
    [
        ("es", "carpetas", "en", "carpets", "hard"),
        ("pt", "polvo", "es", "polvo", "hard"),
        ("it", "burro", "es", "burro", "hard"),
        ("es", "naciones", "ro", "națiuni", "true"),
        ("fr", "chantait", "it", "cantava", "true"),
    ],
)
def test_verdicts(language, word, native, lookalike, verdict, reviews):
    assert compare(word, lookalike, language=language, native=native, reviews=reviews).verdict == verdict
    assert compare(lookalike, word, language=native, native=language, reviews=reviews).verdict == verdict


def test_a_false_pair_comes_with_meanings_corrections_and_a_margin():
    answer = compare("carpeta", "carpet", language="es", native="en", reviews=False)
    assert (answer.meanings[0], answer.corrections[0]) == ("folder", "alfombra")
    assert answer.margin > 0.2


def test_a_word_that_the_pack_lacks_is_never_guessed():
    assert compare("zzxq", "carpet", language="es", native="en") == Comparison("zzxq", "carpet", "unknown")
    assert lookup("zzxq", language="es", native="en") == Lookup("zzxq", None)


@pytest.mark.parametrize("word", ["perros", "PERRO", " perro "])
def test_lookup_takes_any_form(word):
    answer = lookup(word, language="es", native="en")
    assert (answer.lemma, answer.meanings[0]) == ("perro", "dog")
    assert "dog" in [neighbour.word for neighbour in answer.neighbours[:3]]


def test_a_lemma_too_rare_for_a_vector_still_has_meanings_and_neighbours():
    answer = lookup("ornitorrinco", language="pt", native="en")
    assert "platypus" in answer.meanings
    assert answer.neighbours
