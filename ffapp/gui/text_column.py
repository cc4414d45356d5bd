"""A text as it is read: in a column of readable width, at a chosen size, and with a place in it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QPlainTextEdit

from ffapp.gui.text_document import TextDocument
from ffapp.gui.theme import book_font

_COLUMN = 33
"""In ems: about 68 letters to a line."""
_LEAST_MARGIN, _TOP_MARGIN = 48, 28
_ZOOM_STEP = 1.1
_WHEEL_NOTCH = 120


class Place(NamedTuple):
    first_shown: int
    anchor: int
    caret: int


class TextColumn(QPlainTextEdit):
    zoom_asked = Signal(int)

    def __init__(self, document: TextDocument) -> None:
        super().__init__(tabChangesFocus=True)
        self.setDocument(document)
        self._wheel_turn = 0

    def document(self) -> TextDocument:
        document = super().document()
        assert isinstance(document, TextDocument)
        return document

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        return self.document().cursor_at(start, end)

    def go_to(self, position: int) -> None:
        cursor = self.cursor_at(position)
        in_view = self.viewport().rect().contains(self.cursorRect(cursor))
        self.setTextCursor(cursor)
        if not in_view:
            self.centerCursor()

    def scroll_to(self, position: int) -> None:
        """Put a position on the first line."""
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.setTextCursor(self.cursor_at(position))

    def place(self) -> Place:
        return Place(self.span_in_view()[0], self.textCursor().anchor(), self.textCursor().position())

    def return_to(self, place: Place) -> None:
        self.scroll_to(place.first_shown)
        line = self.verticalScrollBar().value()
        self.setTextCursor(self.cursor_at(place.anchor, place.caret))
        self.verticalScrollBar().setValue(line)

    def reading_position(self) -> int:
        """The caret's while it is in view, or else that of the first line shown."""
        (first, last), caret = self.span_in_view(), self.textCursor().position()
        return caret if first <= caret <= last else first

    def span_in_view(self) -> tuple[int, int]:
        corners = QPoint(0, self.fontMetrics().height() // 2), self.viewport().rect().bottomRight()
        first, last = (self.cursorForPosition(corner).position() for corner in corners)
        return first, last

    def set_zoom(self, steps: int) -> None:
        # Not setFont(), which Qt undoes whenever it applies the program's style sheet again.
        font = book_font(1.35 * _ZOOM_STEP**steps)
        faces = ", ".join(f'"{face}"' for face in font.families())
        self.setStyleSheet(f"QPlainTextEdit {{ font-family: {faces}; font-size: {font.pointSizeF()}pt }}")
        self.ensurePolished()
        self._centre_column()

    def _centre_column(self) -> None:
        side = max(_LEAST_MARGIN, (self.width() - _COLUMN * self.fontInfo().pixelSize()) // 2)
        self.setViewportMargins(side, _TOP_MARGIN, side - self.verticalScrollBar().sizeHint().width(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel_turn += event.angleDelta().y()
            notches = int(self._wheel_turn / _WHEEL_NOTCH)  # a touchpad sends a notch in many small parts
            self._wheel_turn -= notches * _WHEEL_NOTCH
            self.zoom_asked.emit(notches)
        else:
            super().wheelEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):  # over the margins, which Qt does not scroll
            self.wheelEvent(event)
            return True
        return super().event(event)
