import pytest

from ffapp.core import InputError
from ffapp.lab.research.corpus import corpus_languages, read_sentences


def test_languages_are_found_by_code_or_name_and_hidden_files_are_not(tmp_path):
    for name in "Spanish/1999/a.txt", "spanish.txt", "fr.txt", "it/.DS_Store", "pt.vec", "README":
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(path.stem)
    assert corpus_languages(tmp_path) == ["es", "fr"]
    assert sorted(read_sentences(tmp_path, "es")) == ["a", "spanish"]
    with pytest.raises(InputError, match="no Italian text"):
        list(read_sentences(tmp_path, "it"))


def test_sentences_part_at_stops_and_run_over_wrapped_lines(tmp_path):
    text = "Título\n\nVino J. Pérez a las 3.30 y\nse fue. ¿Por qué? «No sé.» Él calló .\notra frase\n"
    (tmp_path / "es.txt").write_text(text, "utf-8-sig", newline="\r\n")
    assert list(read_sentences(tmp_path, "es")) == [
        "Título",
        "Vino J. Pérez a las 3.30 y se fue.",
        "¿Por qué?",
        "«No sé.»",
        "Él calló .",
        "otra frase",
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_refused_by_name(tmp_path, encoding):
    (tmp_path / "es.txt").write_text("el niño", encoding)
    with pytest.raises(InputError, match=r"es\.txt is not plain text in UTF-8"):
        list(read_sentences(tmp_path, "es"))
