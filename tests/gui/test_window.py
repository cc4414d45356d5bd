import os
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QApplication

TEXT = "Compré dos carpetas persas para el suelo."


def test_tab_reaches_every_control_and_each_has_a_name(learner, qtbot):
    learner.page.languages.writing.click()
    learner.paste(TEXT)
    learner.click("carpetas")
    reached = []
    for _ in range(30):
        qtbot.keyClick(learner.window.focusWidget(), Qt.Key.Key_Tab)
        reached.append(learner.window.focusWidget())
    page = learner.page
    in_order = [
        page.sensitivity.slider,
        *page.side.slot.view.choices,
        page.side.flags,
        page.languages.native,
        page.editor,
    ]
    assert [widget for widget in dict.fromkeys(reached) if widget in in_order] == in_order
    assert all(QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name) for widget in reached)


def test_no_key_is_bound_twice(learner):
    keys = Counter(
        key.toString() for action in learner.window.findChildren(QAction) for key in action.shortcuts()
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_a_paste_leaves_the_caret_after_it(learner):
    learner.paste(TEXT)
    learner.editor.setTextCursor(learner.editor.cursor_at(10, 7))
    QApplication.clipboard().setText("unas\r\nbuenas")
    learner.command("Paste")
    learner.press(Qt.Key.Key_X)
    assert learner.editor.text() == TEXT.replace("dos", "unas\nbuenasx")


@pytest.mark.parametrize("stage", ["opening", "checking", "pasting"])
def test_the_program_starts_light_and_quits_cleanly_during_long_work(tmp_path, stage):
    (tmp_path / "long.txt").write_text("".join(f"{TEXT} Son {n}.\n\n" for n in range(30_000)), "utf-8")
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from ffapp.gui import app

def quit_in_time(window, stage=sys.argv[1]):
    editor, live = window.check.editor, window.check.live
    if stage == "opening" or (live.pending and live.marks):
        editor.selectAll()
        editor.copy()  # the clipboard outlives the window
        if stage == "pasting":
            editor.paste()
        window.close()

class Watched(QApplication):
    def exec(self):
        assert not {"numpy", "lxml", "ffapp.core.dictionary"} & sys.modules.keys()
        (window,) = (each for each in self.topLevelWidgets() if each.isVisible())
        QTimer(window, interval=5, timeout=lambda: quit_in_time(window)).start()
        return super().exec()

app.QApplication = Watched
sys.exit(app.run(Path("long.txt")))
"""
    scratch = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"], str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", script, stage],
        cwd=tmp_path,
        env=os.environ | scratch,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    assert len(list(tmp_path.rglob("drafts/*"))) == (stage != "opening")
