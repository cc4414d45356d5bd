"""Catching the errors that nothing else expected, and telling the learner of them."""

import sys
import threading
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from ffapp.gui.error_log import append_to_log, trace_of


class ErrorWatch(QObject):
    """From its making on, errors that escape a slot, an event or a thread are logged and shown."""

    _caught = Signal(str, bool)

    def __init__(self, log: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log = log
        self._seen: set[str] = set()
        self._showing = False
        # Queued, as the error may be another thread's, or have arisen halfway through painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _stack: self.report(error)
        threading.excepthook = lambda caught: self.report(caught.exc_value)

    def report(self, error: BaseException | None) -> None:
        """Once for each place in the code, or an error in painting would come back with every frame."""
        if error and (trace := trace_of(error)) not in self._seen:
            self._seen.add(trace)
            self._caught.emit(trace, append_to_log(self._log, trace))
            if sys.stderr:  # a windowed program has none
                with suppress(OSError):
                    print(trace, file=sys.stderr)

    def _show(self, trace: str, logged: bool) -> None:
        if self._showing:
            return
        headline = self.tr("False Friends met an unexpected error. If it misbehaves, start it again.")
        box = QMessageBox(QMessageBox.Icon.Critical, QApplication.applicationName(), headline)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        where = self.tr("A report, which holds none of your text, is in {path}").format(path=self._log)
        box.setInformativeText(where if logged else "\n".join(trace.splitlines()[-8:]))
        self._showing = True
        box.exec()
        self._showing = False
