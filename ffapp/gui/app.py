"""Starting the window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ffapp.core import InputError
from ffapp.gui.error_dialog import ErrorWatch
from ffapp.gui.storage import user_log, user_places
from ffapp.gui.theme import icon_file
from ffapp.gui.window import NAME, Window

_SWITCH_INTERVAL = 0.0005
"""Seconds. Each call from Qt into Python waits this long for a busy worker, and a frame makes dozens."""
_ALLOCATIONS_TO_A_COLLECTION = 50_000
"""At Python's default, one list of 6,000 words set off collections that took 40 ms."""
_PARTIAL_COLLECTIONS_TO_A_FULL_ONE = 10_000
"""A full one stalls the window, and finds little. Checking a novel makes 250 partial ones."""


def tune_interpreter() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.set_threshold(_ALLOCATIONS_TO_A_COLLECTION, 10, _PARTIAL_COLLECTIONS_TO_A_FULL_ONE)


def run(path: Path | None = None) -> int:
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise InputError("there is no display for the window: see ffapp --help for the command line")
    tune_interpreter()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for Qt's next event
    application = QApplication(sys.argv[:1])
    application.setApplicationName(NAME)
    application.setDesktopFileName("ffapp")
    errors = ErrorWatch(user_log(), application)
    try:
        application.setWindowIcon(QIcon(icon_file("ffapp.svg")))
        window = Window(user_places(), frame_first=True)
    except Exception as error:
        errors.report(error)
        application.sendPostedEvents(errors)  # its dialog, for which no event loop is running
        return 1
    if path:
        QTimer.singleShot(0, window, lambda: window.files.open(path))
    return application.exec()
