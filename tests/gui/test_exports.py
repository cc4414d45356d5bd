import csv
import zipfile

import pytest

TEXT = "Mi hermana tuvo mucho éxito. Compró una carpeta azul para el trabajo."


def export(learner, menu, kind, path):
    learner.command(kind, menu=menu)
    learner.choose_file(path)
    learner.wait_until(learner.window.exports.banner.isHidden)


def lemmas_in(path):
    return [row["lemma"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]


def test_the_text_exports_without_known_words(learner, tmp_path):
    learner.paste(TEXT)
    learner.buttons_for("éxito").know.click()
    learner.wait_until(lambda: "éxito" not in learner.underlined())
    export(learner, "Export", "CSV", tmp_path / "out")
    assert lemmas_in(tmp_path / "out.csv") == [mark.flag.entry.lemma for mark in learner.page.live.marks]


def test_saved_words_export_once_there_are_some(learner, tmp_path):
    learner.paste(TEXT)
    export(learner, "Export Saved", "CSV", tmp_path / "out")
    learner.hear("Nothing to export")
    assert not (tmp_path / "out.csv").exists()
    learner.save("carpeta")
    export(learner, "Export Saved", "CSV", tmp_path / "out")
    assert lemmas_in(tmp_path / "out.csv") == ["carpeta"]
    export(learner, "Export Saved", "Anki", tmp_path / "out")
    learner.hear("1 word exported to “out.apkg”")
    assert zipfile.is_zipfile(tmp_path / "out.apkg")


def test_the_handout_is_in_the_learners_language(launch, tmp_path):
    learner = launch(native="it", language="es")
    learner.paste("Mi abuelo tiene un burro en el campo.")
    export(learner, "Esporta", "Dispensa", tmp_path / "out")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert '<html lang="it">' in page and "Glossario" in page and "Somiglia a" in page


def test_a_failed_export_is_reported(learner, tmp_path):
    learner.paste(TEXT)
    try:
        (tmp_path / "out.csv").symlink_to(tmp_path / "gone" / "out.csv")
    except OSError:
        pytest.skip("needs symbolic links")
    export(learner, "Export", "CSV", tmp_path / "out")
    learner.hear("Nothing was exported")
