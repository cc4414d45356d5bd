"""One launch, of the program or of a bare window, with its milestones printed as JSON.

Run as `python -m benchmarks.launch [TEXT BOOK | draft]`. Nothing is imported before the program would.
"""

import sys
import time

from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

milestones = {}


class _FirstPaint(QObject):
    def __init__(self, widget: QWidget, milestone: str) -> None:
        super().__init__(widget, objectName=milestone)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            milestones[self.objectName()] = time.time()
            watched.removeEventFilter(self)
        return False


def _show(window: QMainWindow) -> None:
    _FirstPaint(window, "visible")
    QWidget.show(window)


def _until(ready) -> None:
    while not ready():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _use(*_: object) -> int:
    """Stands in for the event loop."""
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    _until(lambda: "visible" in milestones)
    if sys.argv[1:]:
        _FirstPaint(window.check.sensitivity, "furnished")
        _until(lambda: "furnished" in milestones)
        if sys.argv[1:] == ["draft"]:
            _await_flags(window)
        else:
            _check_texts(window, *sys.argv[1:])
    window.close()
    import json

    print(json.dumps(milestones))
    return 0


def _await_flags(window) -> None:
    _until(lambda: window.check.live.marks)
    window.repaint()
    milestones["usable"] = time.time()


def _check_texts(window, paragraph: str, book: str) -> None:
    from pathlib import Path

    QApplication.clipboard().setText(Path(paragraph).read_text("utf-8"))
    window.check.editor.paste()
    _await_flags(window)

    from benchmarks.driver import rest

    rest(1.5)  # the other tabs are made meanwhile, and the draft is kept
    milestones["paragraph"] = _most_mebibytes()
    window.files.open(Path(book))
    _until(lambda: window.text.path and not window.check.live.pending)
    rest(1.5)
    milestones["book"] = _most_mebibytes()


def _most_mebibytes() -> float:
    # Not getrusage(), which on Linux starts from the peak of the parent process.
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM"))


if __name__ == "__main__":
    QMainWindow.show, QApplication.exec = _show, _use
    if sys.argv[1:]:
        from ffapp.cli.main import main

        sys.exit(main([]))
    application, bare = QApplication([]), QMainWindow()
    bare.resize(1140, 760)
    bare.show()
    application.exec()
