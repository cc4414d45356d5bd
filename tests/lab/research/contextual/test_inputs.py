"""Finding occurrences, keeping their vectors, and reading translations."""

import pytest

from ffapp.core import LANGUAGES, InputError
from ffapp.lab.research.contextual.contexts import Contexts
from ffapp.lab.research.contextual.judgements import Query, read_translations
from ffapp.lab.research.contextual.occurrences import find_occurrences, passages, stemmer


def forms(sentence, code, word):
    found = find_occurrences([sentence], code, [word], 200, 100).get(word, [])
    return [passage[start:end] for passage, start, end in found]


@pytest.mark.parametrize(
    ("code", "word", "sentence", "expected"),
    [
        ("es", "carpeta", "Carpetas: 😀 una carpeta, y una carpa.", ["Carpetas", "carpeta"]),
        ("es", "éxito", "Un exito y dos e\u0301xitos.", ["exito", "éxitos"]),
        ("fr", "attendre", "Assez d’attendre.", ["attendre"]),
        ("ro", "vorbi", "El vorbește, ea vorbeşte.", ["vorbește", "vorbește"]),
        ("it", "burro", "Niente burro2 né burrone.", []),
    ],
)
def test_occurrences_are_found_by_stem(code, word, sentence, expected):
    assert forms(sentence, code, word) == expected


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_has_a_stemmer(code):
    assert stemmer(code)("Problem").startswith("probl")


def test_long_sentences_are_cut_evenly():
    assert list(passages("a b c d e f g", 3)) == ["a b", "c d", "e f g"]
    assert list(passages(" ", 3)) == []


def test_a_larger_sample_holds_the_smaller_whatever_the_order_and_the_repeats():
    sentences = [f"La carpeta {number}." for number in range(300)]
    few = find_occurrences(sentences, "es", ["carpeta"], 3, 100)["carpeta"]
    many = find_occurrences(sentences[::-1] * 2, "es", ["carpeta", "la"], 200, 100)["carpeta"]
    assert len(set(many)) == 200
    assert many[:3] == few


def test_a_second_run_encodes_only_what_is_new(tmp_path, encode_by_spelling):
    (tmp_path / "es.txt").write_text("".join(f"La carpeta {number}.\n" for number in range(9)))
    counts = []

    def vectors(most):
        def encode(model, keys):
            counts.append(len(keys))
            return encode_by_spelling(model, keys)

        contexts = Contexts(tmp_path, tmp_path / "cache", "model", most, 100, encode)
        return contexts.vectors("es", contexts.find("es", ["carpeta"]))["carpeta"].tolist()

    assert vectors(3) == vectors(5)[:3] == vectors(3)
    assert counts == [3, 2]


def test_translations_as_a_spreadsheet_saves_them(tmp_path):
    text = "My list\r\nRight\tLang1\tWord\tLang2\r\n\t\t\t\r\npó | poeira\tES\tpolvo\tpt\r\n"
    (path := tmp_path / "list.tsv").write_text(text, encoding="utf-16", newline="")
    assert read_translations(path) == [(Query("es", "polvo", "pt"), word) for word in ("pó", "poeira")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("lang1,word,lang2,right\n", "tab-separated"), ("lang1\tword\tlang2\tright\nde\tx\tes\ty", "line 2")],
)
def test_bad_translations(tmp_path, text, cause):
    (path := tmp_path / "list.tsv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_translations(path)
