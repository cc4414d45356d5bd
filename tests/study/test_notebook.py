from dataclasses import replace

import pytest

from ffapp.core import InputError, bundled_pack, check
from ffapp.documents.exports import export
from ffapp.lab.reviews import faults, read_reviews
from ffapp.study import Notebook, apply_marks, review_file, saved_words

TEXT = "Hola. Compré dos carpetas\nazules. Fue un éxito."


def flagged(notebook):
    analysis = apply_marks(check(TEXT, language="es", native="en"), notebook.marks())
    return {flag.entry.lemma: flag for flag in analysis.flags}


def test_a_saved_word_keeps_its_latest_sentence(notebook, save_from, trap):
    save_from("Mi carpeta.", "carpeta")
    save_from(TEXT, "carpeta")
    notebook.save(trap("carpeta"))
    assert notebook.example("carpeta") == ("Compré dos ", "carpetas", " azules.")
    assert notebook.marks().status("carpeta") == "saved"
    notebook.unsave("carpeta")
    assert (notebook.example("carpeta"), notebook.marks().status("carpeta")) == (None, "new")


def test_a_known_word_is_not_flagged_in_that_direction_until_undone(notebook, save_from):
    save_from(TEXT, "carpeta")
    before = flagged(notebook)
    notebook.set_known("carpeta")
    assert flagged(notebook).keys() == before.keys() - {"carpeta"}
    assert not Notebook(notebook.store, "es", "fr").marks().known
    notebook.set_known("carpeta", False)
    assert flagged(notebook) == before
    assert notebook.marks().status("carpeta") == "saved"


def test_a_wrong_flag_is_hidden_or_edited_until_reverted(notebook, trap):
    before = flagged(notebook)
    notebook.hide(trap("éxito"))
    notebook.edit_meanings(trap("carpeta"), [" ring  binder", "", "teacher’s file", "ring binder"])
    flags = flagged(notebook)
    assert "éxito" not in flags
    assert flags["carpeta"].meanings == flags["carpeta"].entry.meanings == ("ring binder", "teacher's file")
    notebook.revert("éxito")
    notebook.revert("carpeta")
    assert flagged(notebook) == before


@pytest.mark.parametrize("meanings", [[], ["carpet"], ["a|b"], ["=1+1"], ["<b>x</b>"]])
def test_meanings_must_be_bare_words(notebook, trap, meanings):
    with pytest.raises(InputError):
        notebook.edit_meanings(trap("carpeta"), meanings)
    assert not notebook.marks().edited


def test_the_builder_accepts_the_exported_corrections(notebook, trap, tmp_path):
    notebook.hide(trap("éxito"))
    notebook.hide(replace(trap("éxito"), lemma="poder", lookalike="pod"), "unlike")
    notebook.edit_meanings(trap("carpeta"), ["binder", "carpet"])
    notebook.edit_meanings(replace(trap("éxito"), lemma="mesa"), ["table"])
    (tmp_path / "en-es.tsv").write_text(review_file(notebook), "utf-8")
    reviews = {review.word: review for review in read_reviews(tmp_path, "es", "en")}
    assert list(faults(tmp_path, bundled_pack(), "en", "es")) == []
    assert [reviews[word].verdict for word in ("éxito", "poder", "carpeta")] == ["true", "unlike", "soft"]
    assert [meaning.word for meaning in reviews["carpeta"].meanings] == ["binder", "carpet"]


def test_saved_words_export_with_their_sentences(notebook, save_from, trap, tmp_path):
    save_from(TEXT, "carpeta")
    notebook.save(replace(trap("éxito"), lemma="zzgone"))
    analysis = saved_words(notebook)
    assert [analysis.text[flag.start : flag.end] for flag in analysis.flags] == ["carpetas", "zzgone"]
    export(tmp_path / "words.csv", "csv", analysis)
    assert "Compré dos carpetas azules." in (tmp_path / "words.csv").read_text("utf-8")
