"""Texts that take many turns of the event loop, texts of odd shapes, and texts past the limits."""

import pytest
from PySide6.QtCore import QMimeData, QTimer, QUrl
from PySide6.QtWidgets import QApplication

from ffapp.core import check
from ffapp.documents import MOST_CHARACTERS
from ffapp.documents.limits import MOST_FILE_BYTES
from ffapp.gui.drafts import read_draft
from ffapp.gui.passages import LONGEST

MINE = "Mi hermana tuvo mucho éxito."
BOOK = "".join(f"Tengo una carpeta y un burro, y son {number}.\n\n" for number in range(3000))
SHAPES = {
    "word": "a" * 300_000,
    "paragraph": "Tengo una carpeta azul. " * 10_000,
    "hyphens": "a-" * 50_000 + "-" * 100_000,
    "accents": "a" + "\u0301" * 100_000,
    "emoji": "😀" * 20_000,
    "repeats": "carpeta " * 50_000,
    "lines": "carpeta\n" * 50_000,
}


def begin_paste(learner, text):
    QApplication.clipboard().setText(text)
    learner.editor.selectAll()
    learner.editor.paste()


@pytest.mark.parametrize("shape", SHAPES)
def test_an_odd_shape_is_shown_in_short_blocks_and_saved_unchanged(launch, tmp_path, shape):
    learner, text = launch(native="en", language="es"), SHAPES[shape]
    learner.paste(text)
    assert max(map(len, learner.editor.toPlainText().split("\n"))) <= LONGEST
    assert learner.underlined() == ["carpeta"] * text.count("carpeta")
    learner.window.files.save_as(tmp_path / "odd.txt")
    assert (tmp_path / "odd.txt").read_text("utf-8") == text
    learner.command("Undo")
    assert learner.editor.text() == ""


def test_chapters_and_the_place_survive_folds_and_a_quit(launch, tmp_path):
    (tmp_path / "libro.md").write_text(f"# Uno\n\n{'Era un día de sol. ' * 2000}\n\n# Dos\n\n{MINE}", "utf-8")
    first = launch(native="en")
    first.open(tmp_path / "libro.md")
    first.command("Next Chapter")
    first.window.close()
    second = launch()
    assert second.editor.text() == first.editor.text()
    for _ in range(2):
        assert (
            second.editor.textCursor().block().text() == "Dos" and second.editor.textCursor().atBlockStart()
        )
        second.command("Previous Chapter")
        second.command("Next Chapter")


def test_cancelling_a_long_paste_leaves_the_text(learner):
    learner.paste(MINE)
    begin_paste(learner, BOOK * 3)
    learner.editor.banner.action.click()
    learner.settle()
    assert learner.editor.text() == MINE and "éxito" in learner.underlined()
    assert learner.editor.banner.isHidden() and not learner.editor.isReadOnly()


def test_cancelling_a_file_that_is_already_read_leaves_the_text_and_its_history(learner, tmp_path):
    (tmp_path / "long.txt").write_text(BOOK * 3, "utf-8")
    learner.paste(MINE)
    opening, shares = learner.page.opening, []

    def cancel_at_the_first_slice(share):
        if 100 in shares:
            QTimer.singleShot(0, opening.action.click)
        shares.append(share)

    opening.progress.valueChanged.connect(cancel_at_the_first_slice)
    learner.open(tmp_path / "long.txt")
    assert learner.editor.text() == MINE
    learner.command("Undo")
    assert learner.editor.text() == ""


@pytest.mark.parametrize("way", ["an earlier text", "the clipboard"])
@pytest.mark.parametrize("cancelled", [False, True])
def test_a_long_text_from_elsewhere_can_be_cancelled_and_neither_text_is_lost(learner, way, cancelled):
    text, long = learner.window.text, BOOK * 3
    if way == "an earlier text":
        learner.paste(long)
        learner.command("New")
    learner.paste(MINE)
    if way == "an earlier text":
        text.bring_back(*text.drafts.others())
    else:
        learner.command("Watch the Clipboard")
        QApplication.clipboard().setText(long)
    assert learner.editor.text() == MINE and "Opening" in learner.read(learner.page.opening)
    if cancelled:
        learner.page.opening.action.click()
    learner.settle()
    assert learner.editor.text() == (MINE if cancelled else long)
    aside = [read_draft(file).text for file in text.drafts.others()]
    assert aside == ([long] * (way == "an earlier text") if cancelled else [MINE])


def test_an_earlier_text_that_changes_as_it_is_brought_back_is_shown_as_it_now_is(learner):
    learner.paste(BOOK * 3)
    learner.command("New")
    (file,) = learner.window.text.drafts.others()
    learner.window.text.bring_back(file)
    with file.open("a", encoding="utf-8") as stream:
        stream.write(MINE)
    learner.settle()
    assert learner.editor.text() == BOOK * 3 + MINE


def test_cancelling_an_export_writes_nothing(learner, tmp_path):
    learner.paste(BOOK)
    banner = learner.window.exports.banner
    banner.progress.valueChanged.connect(lambda share: share and banner.action.click())
    learner.command("Handout", menu="Export")
    learner.choose_file(tmp_path / "out")
    learner.wait_until(banner.isHidden)
    learner.window.close()  # which waits for all work to end
    assert not (tmp_path / "out.html").exists()


CHANGES = {
    "typing": lambda learner: learner.editor.cursor_at(0).insertText("Hoy, con éxito. "),
    "pasting": lambda learner: begin_paste(learner, MINE),
    "a sample": lambda learner: learner.window.text.show_sample("fr"),
    "language": lambda learner: learner.window.preferences.change(language="it"),
    "native": lambda learner: learner.window.preferences.change(native="it"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_during_an_analysis_never_shows_a_stale_flag(learner, change):
    shown, live = [], learner.page.live

    def look():
        if live.marks:
            words = zip(learner.underlined(), live.marks, strict=True)
            shown.append({(word, mark.flag.entry) for word, mark in words})

    def change_halfway():
        if live.pending and live.marks:
            live.changed.disconnect(change_halfway)
            CHANGES[change](learner)
            live.changed.connect(look)
            look()
            shown.append(set())

    live.changed.connect(change_halfway)
    learner.paste(BOOK)
    settings = learner.window.preferences.settings
    flags = check(learner.editor.text(), language=settings.language, native=settings.native).above()
    assert shown and set().union(*shown) <= {(flag.text, flag.entry) for flag in flags}
    assert learner.underlined() == [flag.text for flag in flags]


@pytest.mark.parametrize("way", ["open", "open a huge file", "paste", "drop text", "drop a file", "watch"])
def test_past_the_limits_the_refusal_is_clear_and_the_text_stays(learner, tmp_path, way):
    learner.paste(MINE)
    file, data, text = tmp_path / "long.txt", QMimeData(), "a" * (MOST_CHARACTERS + 1)
    with file.open("w") as stream:
        stream.truncate(MOST_FILE_BYTES + 1) if "huge" in way else stream.write(text)
    if way == "paste":
        learner.paste(text)
    elif way == "watch":
        learner.command("Watch the Clipboard")
        QApplication.clipboard().setText(text)
    elif "drop" in way:
        data.setText(text) if "text" in way else data.setUrls([QUrl.fromLocalFile(file)])
        learner.drop(data)
    else:
        learner.open(file)
    assert ("too large" if "huge" in way else "10 million characters") in learner.read(learner.page.messages)
    assert learner.editor.text() == MINE and "éxito" in learner.underlined()
