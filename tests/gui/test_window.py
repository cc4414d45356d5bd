import os
import subprocess
import sys
from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction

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


def test_the_program_starts_light_and_quits_cleanly_during_an_analysis(tmp_path):
    (tmp_path / "long.txt").write_text("".join(f"{TEXT} Son {n}.\n\n" for n in range(30_000)), "utf-8")
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from ffapp.gui import app

assert not {"numpy", "lxml", "ffapp.core.dictionary"} & sys.modules.keys()

def quit_once_checking():
    window = QApplication.activeWindow()
    if window and window.text.path:
        QTimer.singleShot(20, window.close)
    else:
        QTimer.singleShot(5, quit_once_checking)

class Watched(QApplication):
    def exec(self):
        quit_once_checking()
        return super().exec()

app.QApplication = Watched
sys.exit(app.run(Path("long.txt")))
"""
    scratch = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | scratch,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    assert len(list(tmp_path.rglob("drafts/*"))) == 1
