import os
import subprocess
import sys

import pytest

from ffapp.gui.error_log import append_to_log

PROGRAM = """
import sys, threading
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from ffapp.gui import app
from ffapp.gui.worker import Worker

sys.stdout = sys.stderr = None  # as in a windowed program

def fail(*_):
    try:
        Path("mi secreto.txt").read_text()
    except OSError:
        raise KeyError("mi secreto")

class Unpaintable(QWidget):
    paintEvent = fail

def paint_twice(window):
    widget = Unpaintable(window)
    widget.show()
    QTimer.singleShot(1, widget.update)

def read_dialog():
    if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
        with open("shown.txt", "a", encoding="utf-8") as shown:
            print(box.text(), box.informativeText(), file=shown)
        box.accept()
        QTimer.singleShot(100, QApplication.quit)

class Faulty(app.Window):
    def __init__(window, *arguments, **options):
        super().__init__(*arguments, **options)
        QTimer(window, interval=5, timeout=read_dialog).start()
        {fault}

app.Window = Faulty
sys.exit(app.run())
"""
FAULTS = {
    "launch": "fail()",
    "slot": "QTimer.singleShot(0, fail)",
    "painting": "paint_twice(window)",
    "worker": "Worker(window).start(fail, print, print)",
    "thread": "threading.Thread(target=fail).start()",
}


def run_with(fault, home):
    scratch = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"], str(home))
    command = sys.executable, "-c", PROGRAM.format(fault=FAULTS[fault])
    done = subprocess.run(command, cwd=home, env=os.environ | scratch | {"LANGUAGE": "en"}, timeout=60)
    return done.returncode, (home / "shown.txt").read_text("utf-8")


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unexpected_error_is_shown_and_logged_once_without_the_text(fault, tmp_path):
    code, shown = run_with(fault, tmp_path)
    (log,) = tmp_path.rglob("errors.log")
    logged = log.read_text("utf-8")
    assert code == (fault == "launch")
    assert shown.count("unexpected error") == 1 and str(log) in shown
    assert logged.count("KeyError") == 1 and "FileNotFoundError (errno 2)" in logged and "in fail" in logged
    assert "secreto" not in logged + shown and "/" not in logged


@pytest.mark.skipif(sys.platform != "linux", reason="names the log's folder")
def test_without_a_log_the_dialog_itself_says_where_the_error_arose(tmp_path):
    (tmp_path / "ffapp").write_text("a file, where the folder should be")
    code, shown = run_with("slot", tmp_path)
    assert code == 0 and "KeyError" in shown and "secreto" not in shown


def test_the_log_does_not_grow_without_end(tmp_path):
    for _ in range(20):
        assert append_to_log(tmp_path / "errors.log", "x" * 100_000)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) < 600_000
