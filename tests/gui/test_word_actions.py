import os
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from ffapp.gui.meaning_dialog import MeaningDialog
from ffapp.study import Notebook, Store

TEXT = "Mi hermana tuvo mucho éxito. Compró una carpeta <b>azul</b> para el trabajo."


@pytest.fixture
def reader(learner):
    learner.paste(TEXT)
    return learner


def dispute(learner, word, entry):
    menu = learner.buttons_for(word).wrong.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if entry in action.text()).trigger()


def test_save_keeps_the_sentence_and_removing_it_can_be_undone(reader, places):
    reader.save("carpeta")
    notebook, button = Notebook(Store(places.words), "es", "en"), reader.buttons_for("carpeta").save
    sentence = ("Compró una ", "carpeta", " <b>azul</b> para el trabajo.")
    assert (button.text(), notebook.example("carpeta")) == ("Saved", sentence)
    reader.command("Save This Word")
    reader.hear("removed")
    assert not notebook.marks().saved
    reader.window.news.action.click()
    reader.wait_until(lambda: notebook.example("carpeta") == sentence)


def test_a_known_word_is_not_flagged_until_that_is_undone(reader):
    reader.buttons_for("carpeta").know.click()
    reader.wait_until(lambda: "carpeta" not in reader.underlined())
    assert "éxito" in reader.underlined()
    assert reader.window.tabs.word_actions() is None  # or a double click would take the next word too
    reader.window.news.action.click()
    reader.wait_until(lambda: "carpeta" in reader.underlined())


def test_a_word_is_known_in_one_direction_and_for_good(launch, places):
    Notebook(Store(places.words), "es", "en").set_known("burro")
    Notebook(Store(places.words), "es", "en").set_known("carpeta")
    learner = launch(native="en", language="es")
    learner.paste(f"{TEXT} Vio un burro.")
    learner.wait_until(lambda: "carpeta" not in learner.underlined())
    learner.pick(learner.page.languages.native, "it")
    assert "burro" in learner.underlined()


def test_hidden_and_edited_words_show_so_and_export_as_reviews(reader, tmp_path):
    dispute(reader, "éxito", "Do Not Look Alike")
    reader.wait_until(lambda: "éxito" not in reader.underlined())
    dispute(reader, "carpeta", "Edit")
    dialog = reader.window.findChild(MeaningDialog)
    dialog.field.setText("=1+1")
    reader.qtbot.keyClick(dialog.field, Qt.Key.Key_Return)
    assert "without signs" in reader.read(dialog)
    dialog.field.setText("ring binder, wallet")
    reader.qtbot.keyClick(dialog.field, Qt.Key.Key_Return)
    reader.wait_until(lambda: "ring binder, wallet" in reader.read())
    reader.command("Export My Corrections")
    reader.choose_file(tmp_path / "mine")
    reader.hear("2 corrections exported")
    rows = (tmp_path / "mine.tsv").read_text("utf-8")
    assert "ring binder|wallet" in rows and "unlike" in rows
    dispute(reader, "carpeta", "Remove")
    reader.wait_until(lambda: "folder" in reader.read())


def test_another_windows_changes_show_up(reader, launch):
    other = launch(native="en")
    other.paste(TEXT)
    other.buttons_for("carpeta").know.click()
    reader.wait_until(lambda: "carpeta" not in reader.underlined())
    reader.save("éxito")
    other.wait_until(other.buttons_for("éxito").save.isChecked)


def test_restore_brings_a_backup_back_and_can_be_undone(reader, tmp_path):
    reader.command("Back Up")
    reader.choose_file(tmp_path / "copy")
    reader.hear("backed up")
    reader.buttons_for("carpeta").know.click()
    reader.wait_until(lambda: "carpeta" not in reader.underlined())
    (tmp_path / "junk.sqlite3").write_bytes(b"junk" * 100)
    reader.command("Restore")
    reader.choose_file(tmp_path / "junk.sqlite3")
    reader.hear("Nothing was restored: “junk.sqlite3” is damaged")
    reader.command("Restore")
    reader.choose_file(tmp_path / "copy.sqlite3")
    reader.wait_until(lambda: "carpeta" in reader.underlined())
    reader.window.news.action.click()
    reader.wait_until(lambda: "carpeta" not in reader.underlined())


def test_an_empty_window_leaves_the_store_alone(learner, places):
    assert not places.words.parent.exists()


def test_a_damaged_store_is_set_aside_and_saving_goes_on(learner, places):
    places.words.parent.mkdir()
    places.words.write_bytes(b"junk" * 100)
    learner.paste(TEXT)
    learner.hear("was damaged")
    learner.save("carpeta")
    assert next(places.words.parent.glob("*damaged*")).read_bytes() == b"junk" * 100


def test_a_newer_store_is_left_alone_and_texts_are_still_checked(learner, places):
    with closing(sqlite3.connect(Store(places.words).path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = places.words.read_bytes()
    learner.paste(TEXT)
    learner.hear("newer False Friends")
    (button := learner.buttons_for("carpeta").save).click()
    learner.hear("The change was not saved")
    assert not button.isChecked()
    assert "newer False Friends" in learner.read(learner.visit("words"))
    assert "newer False Friends" in learner.read(learner.visit("practice"))
    assert places.words.read_bytes() == before


def test_a_save_on_a_full_disk_is_reported(reader):
    resource = pytest.importorskip("resource")
    reader.save("éxito")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    button = reader.buttons_for("carpeta").save
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        button.click()
        reader.hear("The change was not saved: the disk is full")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not button.isChecked()
    reader.save("carpeta")


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX users")
def test_a_save_in_a_read_only_folder_is_reported(reader, places):
    reader.save("éxito")
    button, user = reader.buttons_for("carpeta").save, os.geteuid()
    places.words.parent.chmod(0o555)
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        button.click()
        reader.hear("The change was not saved: “words.sqlite3” or its folder is read-only")
    finally:
        os.seteuid(user)
        places.words.parent.chmod(0o700)
    assert not button.isChecked()
    assert "carpeta" in reader.underlined()
