import pytest

from ffapp.core import InputError, check

TEXTS = {
    "en": "We walked home after the film, and nobody said a word.",
    "es": "Volvimos a casa después de la película y nadie dijo nada.",
    "fr": "Nous sommes rentrés après le film et personne n'a rien dit.",
    "it": "Siamo tornati a casa dopo il film e nessuno ha detto niente.",
    "pt": "Voltámos para casa depois do filme e ninguém disse nada.",
    "ro": "Ne-am întors acasă după film și nimeni n-a spus nimic.",
}


@pytest.mark.parametrize("code", TEXTS)
def test_each_language_is_detected(code):
    analysis = check(TEXTS[code], native="fr" if code == "en" else "en")
    assert (analysis.language, analysis.notice) == (code, None)


def test_two_words_are_enough():
    assert check("Dos carpetas.", native="en").language == "es"


def test_text_in_another_language_than_the_chosen_is_noticed():
    analysis = check(TEXTS["pt"], language="es", native="en")
    assert (analysis.language, analysis.detected, analysis.notice) == ("es", "pt", "other_language")


def test_text_in_the_learners_own_language_is_noticed():
    analysis = check(TEXTS["en"], native="en")
    assert (analysis.language, analysis.notice) == (None, "own_language")


@pytest.mark.parametrize("language", [None, "es"])
@pytest.mark.parametrize(
    "text",
    ["Wir gingen nach dem Film nach Hause, und niemand sagte ein Wort.", "Мы пошли домой.", "私は帰った。"],
)
def test_text_in_none_of_the_languages_is_noticed(text, language):
    assert check(text, language=language, native="en").notice == "unknown_language"


@pytest.mark.parametrize("text", ["", " \n", "12 + 30 🎉"])
def test_text_without_words_is_no_error(text):
    analysis = check(text, native="en")
    assert (analysis.flags, analysis.notice) == ((), None)


@pytest.mark.parametrize(("language", "native"), [("es", "es"), ("de", "en"), (None, "xx")])
def test_an_impossible_direction_is_refused(language, native):
    with pytest.raises(InputError):
        check("hola", language=language, native=native)
