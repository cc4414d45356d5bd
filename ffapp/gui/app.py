"""Starting the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ffapp.core import InputError
from ffapp.gui.storage import user_places
from ffapp.gui.theme import icon_file
from ffapp.gui.window import NAME, Window

SWITCH_INTERVAL = 0.0005
"""Seconds. Each call from Qt into Python waits this long for a busy worker, and a frame makes dozens."""


def run(path: Path | None = None) -> int:
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise InputError("there is no display for the window: see ffapp --help for the command line")
    sys.setswitchinterval(SWITCH_INTERVAL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for Qt's next event
    application = QApplication(sys.argv[:1])
    application.setApplicationName(NAME)
    application.setDesktopFileName("ffapp")
    application.setWindowIcon(QIcon(icon_file("ffapp.svg")))
    window = Window(user_places())
    window.show()
    if path:
        QTimer.singleShot(0, window, lambda: window.files.open(path))
    return application.exec()
