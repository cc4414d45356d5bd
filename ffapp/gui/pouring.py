"""Putting a text into a document a slice at a time, so that even a huge one never holds the window up."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor

from ffapp.gui.text_document import TextDocument, folded

_SLICE = 400_000
"""Characters: about 15 ms of work."""
_LINE = 120
"""A line end costs Qt as much as this many characters."""


class Pour(QObject):
    """All its slices are one undo step. The document owns it, and so ends it by going."""

    progressed = Signal(int)
    finished = Signal()

    def __init__(self, document: TextDocument, cursor: QTextCursor, text: str) -> None:
        super().__init__(document)
        self._document, self._cursor, self._parts = document, cursor, folded(text)
        self._length, self._poured, self._dry = len(text), 0, False
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self.pour_slice)

    def pour_slice(self) -> None:
        """The rest follow by themselves. A short text is finished before this returns."""
        (self._cursor.joinPreviousEditBlock if self._poured else self._cursor.beginEditBlock)()
        self._document.insert(self._cursor, self._slice())
        self._cursor.endEditBlock()
        if self._dry:
            self.stop()
            self.finished.emit()
        else:
            self._next.start()
            self.progressed.emit(100 * self._poured // self._length)

    def stop(self) -> None:
        self._next.stop()
        self.deleteLater()

    def _slice(self) -> Iterator[str | None]:
        cost = 0
        for part in self._parts:
            yield part
            if part:
                self._poured += len(part)
                cost += len(part) + _LINE * part.count("\n")
                if cost > _SLICE:
                    return
        self._dry = True
