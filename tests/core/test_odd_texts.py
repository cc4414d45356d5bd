"""Shapes that no author writes. The first two tests hold what fuzzing found."""

import pytest

from ffapp.core import LANGUAGES, bundled_pack, check
from ffapp.core.dictionary import lookup
from ffapp.core.text.tokens import Tokeniser


@pytest.mark.parametrize(
    ("typed", "lemma"), [("-carpeta", "carpeta"), ("'carpeta'", "carpeta"), ("--", None)]
)
def test_a_word_may_be_looked_up_with_stray_punctuation(typed, lemma):
    assert lookup(typed, language="es", native="en").lemma == lemma


def test_the_apostrophe_that_counts_as_a_letter_makes_no_empty_word(flags):
    assert [flag.text for flag in flags("es-en", "ʼLa Carpetaʼ ʼʼ y el Éxito")] == ["Carpeta", "Éxito"]


@pytest.mark.parametrize(
    "unit", ["a", "-", "a-", "l'", "\u0301\u0323", "a\u00ad", ".", "\n ", "`", "<a", "(", "lo"]
)
def test_a_word_is_found_after_a_long_run(flags, unit):
    text = unit * 50_000 + "\n\nLa carpeta."
    assert flags("es-en", text)[-1].start == len(text) - len("carpeta.")


def test_an_endless_sentence_has_all_its_flags(flags):
    assert [flag.start for flag in flags("es-en", "carpeta " * 10_000)] == list(range(0, 80_000, 8))


def test_a_long_text_has_the_flags_of_its_paragraphs():
    paragraph = "Compré dos carpetas para el suelo. Su éxito fue largo, y asistió a la fábrica.\n\n"
    alone, together = (
        check(text, language="es", native="en", mode="writing").flags
        for text in (paragraph, paragraph * 1500)
    )
    assert [(flag.start, flag.meanings, flag.risk) for flag in together] == [
        (flag.start + copy * len(paragraph), flag.meanings, flag.risk)
        for copy in range(1500)
        for flag in alone
    ]


def test_a_threshold_leaves_out_only_the_flags_under_it():
    text = "El último día del curso, el profesor perdió la carpeta con la historia de su familia."
    everything = check(text, language="es", native="en")
    assert 0 < len(everything.above(0.85)) < len(everything.flags)
    assert list(check(text, language="es", native="en", threshold=0.85).flags) == everything.above(0.85)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_packs_digests_are_what_the_tokeniser_finds(code):
    tokeniser = Tokeniser(LANGUAGES[code], bundled_pack().forms(code))
    digests = list(bundled_pack().digests(code).items())[::40]
    assert len(digests) > 500
    assert [(form, tokeniser.tokens(form)[0].digest()) for form, _ in digests] == digests
