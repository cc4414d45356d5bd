from random import Random

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QPlainTextEdit

from ffapp.gui.editor import Editor
from ffapp.gui.passages import LONGEST
from ffapp.gui.text_document import TextDocument

Key = Qt.Key
PASTES = ["Una frase más. " * 700, "a" * (2 * LONGEST + 1), "uno\ndos", "\n"]
TYPED = {Key.Key_X: "x", Key.Key_Return: "\n"}


def paste(editor, text):
    data = QMimeData()
    data.setText(text)
    editor.insertFromMimeData(data)


def near_a_break(document, random):
    block = document.findBlockByNumber(random.randrange(document.blockCount()))
    return max(0, min(block.position() + random.randint(-2, 1), document.last_position()))


@pytest.mark.parametrize("seed", range(6))
def test_no_editing_turns_a_fold_into_text_or_text_into_a_fold(qtbot, seed):
    random, editor = Random(seed), Editor(document := TextDocument())
    qtbot.addWidget(editor)
    paste(editor, PASTES[seed % 2])
    seen = {"", editor.text()}
    for _ in range(80):
        old, caret = editor.text(), near_a_break(document, random)
        anchor = random.choice([caret, near_a_break(document, random)])
        editor.setTextCursor(editor.cursor_at(anchor, caret))
        start, end = sorted(map(document.position_in_text, (anchor, caret)))
        assert editor.createMimeDataFromSelection().text() == old[start:end]
        assert document.position_in_text(document.position_shown(start)) == start
        act = random.choice([*TYPED, *PASTES, Key.Key_Backspace, "undo", "undo and redo"])
        if act in TYPED or act in PASTES:
            qtbot.keyClick(editor, act) if act in TYPED else paste(editor, act)
            assert editor.text() == old[:start] + TYPED.get(act, act) + old[end:]
        elif act == Key.Key_Backspace:
            start = document.position_in_text(max(0, caret - 1)) if anchor == caret else start
            qtbot.keyClick(editor, act)
            assert editor.text() == old[:start] + old[end:]
        else:
            editor.undo()
            assert editor.text() in seen
            if act == "undo and redo" and document.isRedoAvailable() and old:
                editor.redo()
                assert editor.text() == old
        seen.add(editor.text())


def test_only_long_paragraphs_are_folded_and_after_a_sentence(qtbot):
    editor = Editor(TextDocument())
    qtbot.addWidget(editor)
    paste(editor, "\r\n".join(["Una frase más. " * 300] * 3))
    assert QPlainTextEdit.toPlainText(editor) == editor.text()
    editor.selectAll()
    paste(editor, PASTES[0])
    assert editor.toPlainText().count(". \n") == editor.blockCount() - 1 == 2
