import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtWidgets import QApplication

TEXT = "Tengo una\u00a0carpeta 😀\n\ny mucho éxito."


def answer_with(text):
    def press():
        next(button for button in QApplication.activeModalWidget().buttons() if button.text() == text).click()

    QTimer.singleShot(0, press)


def test_the_draft_survives_a_quit(launch):
    first = launch(native="en")
    first.paste(TEXT)
    first.window.close()
    second = launch()
    assert second.editor.text() == TEXT
    assert second.window.text.edited
    assert "carpeta" in second.underlined()


def test_the_draft_survives_a_crash(launch, places):
    script = f"""
import os
from pathlib import Path
from PySide6.QtWidgets import QApplication
from ffapp.gui.storage import Places
from ffapp.gui.window import Window
application = QApplication()
window = Window(Places(*map(Path, {[str(path) for path in vars(places).values()]!r})))
window.check.editor.insertPlainText({TEXT!a})
while not list(Path({str(places.drafts)!r}).glob("*.txt")):
    application.processEvents()
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 9
    assert launch().editor.text() == TEXT


def test_two_windows_keep_their_own_drafts(launch):
    first = launch()
    first.paste("uno")
    first.window.text.keep()
    second = launch()
    assert second.editor.text() == ""
    second.paste("dos")
    first.window.close()
    second.window.close()
    assert {launch().editor.text(), launch().editor.text()} == {"uno", "dos"}


@pytest.mark.parametrize(
    "header", [b'{"format": 1, "edi', b"\xff\xfe\x00", b"[]", b'{"format": 99}', b'{"format": 1}']
)
def test_a_damaged_draft_keeps_its_text(launch, places, header):
    places.drafts.mkdir()
    (places.drafts / "draft.txt").write_bytes(header + b"\n" + TEXT.encode())
    learner = launch()
    assert learner.editor.text().endswith(TEXT)
    assert learner.window.text.edited


def test_a_sample_puts_edited_text_aside_with_a_way_back(learner):
    learner.paste(TEXT)
    learner.command("French", menu="Sample Text")
    assert "librairie" in learner.underlined()
    learner.page.messages.action.click()
    assert learner.editor.text() == TEXT


def test_earlier_texts_outlast_the_window_until_they_are_deleted(launch):
    first = launch(native="en")
    for text in (TEXT, "Otro texto"):
        first.paste(text)
        first.command("New")
    first.command("Italian", menu="Sample Text")
    first.window.close()
    second = launch()
    second.command("Tengo una carpeta", menu="Earlier Texts")
    assert second.editor.text() == TEXT
    assert len(second.window.text.drafts.others()) == 1
    answer_with("Delete")
    second.command("Delete", menu="Earlier Texts")
    assert second.window.text.drafts.others() == []
    assert second.editor.text() == TEXT


def test_text_that_cannot_be_kept_is_neither_replaced_nor_closed_unasked(launch, places):
    places.drafts.write_text("a file, where the folder should be")
    learner = launch(native="en")
    learner.paste(TEXT)
    learner.command("French", menu="Sample Text")
    assert learner.editor.text() == TEXT
    assert "could not be kept" in learner.read(learner.page.messages)
    answer_with("Cancel")
    assert not learner.window.close()
    places.drafts.unlink()


def test_the_clipboard_is_watched_only_when_asked(learner, places):
    learner.editor.insertPlainText(TEXT)
    QApplication.clipboard().setText("Il burro è buono.")
    learner.command("Watch the Clipboard")
    assert learner.editor.text() == TEXT
    QApplication.clipboard().setText("Je vais à la librairie.")
    learner.settle()
    assert "librairie" in learner.underlined()
    learner.window.text.keep()
    assert not any("librairie" in file.read_text("utf-8") for file in places.drafts.iterdir())
    learner.page.messages.action.click()
    assert learner.editor.text() == TEXT


def test_the_watch_passes_over_passwords_and_the_windows_own_text(learner):
    learner.paste(TEXT)
    learner.command("Watch the Clipboard")
    learner.editor.setTextCursor(learner.editor.cursor_at(0, 5))
    learner.command("Copy")
    secret = QMimeData()
    secret.setText("correct horse")
    secret.setData("x-kde-passwordManagerHint", b"secret")
    QApplication.clipboard().setMimeData(secret)
    QApplication.clipboard().clear()
    assert learner.editor.text() == TEXT
