import os

import pytest
from PySide6.QtCore import QMimeData, QUrl

FILLER = "😀 Era un día de sol.\n\n" * 60
BOOK = f"# Uno\n\nTengo una carpeta.\n\n{FILLER}# Dos\n\nElla está embarazada.\n\n{FILLER}"


@pytest.fixture
def letter(tmp_path):
    path = tmp_path / "carta.txt"
    path.write_bytes("Tengo una carpeta.\r\nY mucho éxito.".encode("cp1252"))
    return path


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "libro.md"
    path.write_text(BOOK, encoding="utf-8")
    return path


def test_open_shows_the_file_and_remembers_it(learner, letter):
    learner.command("Open…")
    learner.choose_file(letter)
    assert {"carpeta", "éxito"} <= set(learner.underlined())
    assert learner.window.windowTitle().startswith("carta.txt")
    learner.command("New")
    learner.command("carta.txt", menu="Open Recent")
    assert "carpeta" in learner.underlined()


def test_a_dropped_file_opens_and_edited_text_can_come_back(learner, letter):
    learner.paste("Mi texto")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(letter)])
    learner.drop(data)
    assert learner.editor.text().startswith("Tengo una carpeta.")
    learner.page.messages.action.click()
    assert learner.editor.text() == "Mi texto"


@pytest.mark.parametrize(("content", "cause"), [(None, "was not found"), (b"\x89PNG\r\n", "picture")])
def test_a_bad_file_names_the_cause_and_leaves_the_text(learner, tmp_path, content, cause):
    path = tmp_path / "<b>scan.txt"
    if content:
        path.write_bytes(content)
    learner.paste("Mi texto")
    learner.open(path)
    assert cause in learner.read(learner.page.messages)
    assert learner.editor.text() == "Mi texto"


def test_cancel_leaves_the_text(learner, book, letter):
    learner.paste("Mi texto")
    learner.window.files.open(book)
    assert learner.page.opening.progress.isVisible()
    learner.page.opening.action.click()
    learner.open(letter.with_name("missing.txt"))  # which waits its turn behind the book
    assert learner.editor.text() == "Mi texto"


def test_each_chapter_has_its_own_word_list_and_the_place_is_kept(launch, book):
    learner = launch(native="en")
    learner.open(book)
    listed = learner.page.side.flags.model().stringList
    assert any("carpeta" in line for line in listed())
    learner.editor.insertPlainText("Hola. ")
    learner.command("Next Chapter")
    assert learner.editor.textCursor().block().text() == "Dos"
    assert learner.editor.textCursor().atBlockStart()
    assert any("embaraz" in line for line in listed())
    assert not any("carpeta" in line for line in listed())
    learner.window.close()
    assert launch().page.chapters.titles.currentText() == "Dos"


def test_save_writes_a_plain_file_in_place(learner, letter):
    learner.open(letter)
    learner.editor.insertPlainText("Hola. ")
    assert learner.window.isWindowModified()
    learner.command("Save")
    assert letter.read_text("utf-8") == "Hola. Tengo una carpeta.\nY mucho éxito."
    assert not learner.window.isWindowModified()


def test_save_asks_before_writing_over_what_another_program_changed(learner, letter):
    learner.open(letter)
    letter.write_text("newer")
    os.utime(letter, (1, 1))
    learner.command("Save")
    learner.choose_file(letter.with_name("copia"))
    assert letter.read_text() == "newer"
    assert letter.with_name("copia.txt").read_text("utf-8") == learner.editor.text()


def test_plain_text_is_never_saved_over_a_book(learner, book):
    learner.open(book)
    learner.command("Save")
    learner.choose_file(book.with_suffix(".txt"))
    learner.window.files.save_as(book)
    assert "not saved" in learner.read(learner.page.messages)
    assert book.read_text("utf-8") == BOOK
