"""The self-test's use of the real window, on scratch settings."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMimeData, QTimer, QtMsgType, QTranslator, qInstallMessageHandler
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ffapp.core.resources import resources_folder
from ffapp.gui.storage import Places
from ffapp.gui.theme import icon_file
from ffapp.gui.window import Window

_PATIENCE_SECONDS = 60
_TURN = 50
"""Milliseconds of the event loop between two looks at the window."""


def use_window(scratch: Path, screenshot: Path | None) -> None:
    """Raises at the first thing that is wrong."""
    qInstallMessageHandler(_tell)
    application = QApplication(sys.argv[:1])
    escaped: list[BaseException] = []  # from slots and workers, after which Qt carries on
    sys.excepthook = lambda _kind, error, _stack: escaped.append(error)
    window = Window(Places(*(scratch / place.name for place in fields(Places))), frame_first=True)
    try:
        _wait_until(window.windowHandle().isExposed, "the window did not appear")
        _speak(window, "fr")
        if any(translator.isEmpty() for translator in application.findChildren(QTranslator)):
            raise AssertionError("the interface's translations are missing")
        if QImage(icon_file("ffapp.svg")).isNull():
            raise AssertionError("the icons cannot be drawn")
        _speak(window, "en")
        _paste_sample(window)
        _move_slider(window)
        for tab in reversed(range(window.tabs.count())):
            window.tabs.setCurrentIndex(tab)
            _turn()
    finally:
        saved = not screenshot or window.grab().save(str(screenshot), "PNG")
        window.close()
    if escaped:
        raise escaped[0]
    if not saved:
        raise OSError(f"cannot write {screenshot}")


def _speak(window: Window, native: str) -> None:
    window.preferences.change(native=native)
    _wait_until(lambda: window.interface_language == native, "the interface did not change its language")


def _paste_sample(window: Window) -> None:
    """Not through the clipboard, which is the learner's."""
    pasted, live = QMimeData(), window.check.live
    pasted.setText((resources_folder() / "samples" / "es.txt").read_text(encoding="utf-8"))
    window.check.editor.insertFromMimeData(pasted)
    _wait_until(lambda: not live.pending, "the sample was not checked")
    if not any(mark.flag.text == "embarazada" and "pregnant" in mark.flag.meanings for mark in live.marks):
        raise AssertionError(live.error or "embarazada is not flagged")


def _move_slider(window: Window) -> None:
    slider, counts = window.check.sensitivity.slider, []
    for value in (slider.minimum(), slider.maximum(), slider.value()):
        slider.setValue(value)
        _turn()
        counts.append(len(window.check.live.marks))
    if counts[0] >= counts[1]:
        raise AssertionError(f"the slider went from {counts[0]} flags to {counts[1]}")


def _wait_until(condition: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(failure)
        _turn()


def _turn() -> None:
    loop = QEventLoop()
    QTimer.singleShot(_TURN, loop.quit)
    loop.exec()


def _tell(kind: QtMsgType, _context: object, message: str) -> None:
    print(message, file=sys.stderr, flush=True)
    if kind == QtMsgType.QtFatalMsg:  # as with no display. Qt would abort, and the exit code would not be 1
        print("FAILED  Qt cannot go on", flush=True)
        os._exit(1)
