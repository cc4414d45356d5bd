"""The text, in a column of readable width, with its flags drawn under the words."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QMimeData, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit, QToolTip

from ffapp.core import InputError
from ffapp.documents import require_length
from ffapp.gui.card import hover_card
from ffapp.gui.causes import cause_of
from ffapp.gui.marks import Mark, Marks
from ffapp.gui.theme import book_font, colours
from ffapp.gui.underlines import draw_underline

_COLUMN = 33
"""In ems: about 68 letters to a line."""
_LEAST_MARGIN, _TOP_MARGIN = 48, 28
_ZOOM_STEP = 1.1
_WHEEL_NOTCH = 120


class Place(NamedTuple):
    first_shown: int
    anchor: int
    caret: int


def new_document(parent: QObject) -> QTextDocument:
    """It holds the text and its undo history, and may outlive an editor."""
    document = QTextDocument(parent)
    document.setDocumentLayout(QPlainTextDocumentLayout(document))
    return document


class Editor(QPlainTextEdit):
    word_chosen = Signal(str)
    refused = Signal(str)
    zoom_asked = Signal(int)

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(tabChangesFocus=True)
        self.setDocument(document)
        self.setAccessibleName(self.tr("Text to check"))
        self._marks = Marks()
        self._selected: Mark | None = None
        self._wheel_turn = 0

    def text(self) -> str:
        # Not toPlainText(), which turns no-break spaces into spaces.
        return _with_line_feeds(self.document().toRawText())

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(max(0, min(start, last)))
        if end is not None:
            cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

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
        return Place(self._span_in_view()[0], self.textCursor().anchor(), self.textCursor().position())

    def return_to(self, place: Place) -> None:
        self.scroll_to(place.first_shown)
        line = self.verticalScrollBar().value()
        self.setTextCursor(self.cursor_at(place.anchor, place.caret))
        self.verticalScrollBar().setValue(line)

    def reading_position(self) -> int:
        """The caret's while it is in view, or else that of the first line shown."""
        (first, last), caret = self._span_in_view(), self.textCursor().position()
        return caret if first <= caret <= last else first

    def _span_in_view(self) -> tuple[int, int]:
        corners = QPoint(0, self.fontMetrics().height() // 2), self.viewport().rect().bottomRight()
        first, last = (self.cursorForPosition(corner).position() for corner in corners)
        return first, last

    def replace(self, start: int, end: int, old: str, new: str) -> None:
        """As one undo step, and only if `old` is still there."""
        cursor = self.cursor_at(start, end)
        if _with_line_feeds(cursor.selectedText()) == old:
            cursor.beginEditBlock()
            # Removal last, or Qt would merge whatever is typed next into this undo step.
            cursor.setPosition(end)
            cursor.insertText(new)
            self.cursor_at(start, end).removeSelectedText()
            cursor.endEditBlock()
            self.setTextCursor(cursor)

    def selected_text(self) -> str:
        return _with_line_feeds(self.textCursor().selectedText())

    def current_word(self) -> str:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        return cursor.selectedText().strip()

    def show_marks(self, marks: Marks, selected: Mark | None) -> None:
        self._marks, self._selected = marks, selected
        self.viewport().update()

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

    def _boxes(self, mark: Mark) -> Iterator[QRectF]:
        """One for each line that the word is on."""
        position = mark.start
        while position < mark.end:
            block = self.document().findBlock(position)
            corner = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
            line = block.layout().lineForTextPosition(position - block.position())
            if not block.isValid() or not line.isValid():
                return
            end = min(mark.end, block.position() + line.textStart() + line.textLength())
            left, right = (line.cursorToX(at - block.position())[0] for at in (position, end))  # type: ignore[index]
            yield QRectF(left, line.y(), right - left, line.height()).translated(corner)
            position = max(end, position + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Only the words in view are drawn, so a slider step costs the same in a book as in a paragraph.
        boxes = [
            (mark, box) for mark in self._marks.touching(*self._span_in_view()) for box in self._boxes(mark)
        ]
        scale = self.fontInfo().pixelSize() / 18
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for mark, box in boxes:
                kind = mark.flag.entry.kind
                if self._selected and mark.start == self._selected.start:
                    painter.setBrush(colours().wash_of_kind(kind))
                    painter.drawRoundedRect(box.adjusted(-3, 1, 3, 1), 4, 4)
                y = box.top() + self.fontMetrics().ascent() + 4 * scale
                draw_underline(
                    painter, QLineF(box.left() + 1, y, box.right() - 1, y), kind, scale, mark.toned_down
                )
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_hover_card(event)
            return True
        return super().viewportEvent(event)

    def _show_hover_card(self, event: QHelpEvent) -> None:
        if mark := self._marks.at(self.cursorForPosition(event.pos()).position()):
            for box in self._boxes(mark):
                if box.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), hover_card(mark), self.viewport(), box.toRect())
                    return
        QToolTip.hideText()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self.word_chosen.emit(self.current_word())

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

    def accepts(self, characters: int) -> bool:
        """Whether a text of this length may be shown. If not, `refused` says why."""
        try:
            require_length(characters)
        except InputError as error:
            self.refused.emit(self.tr("Nothing was pasted: {cause}").format(cause=cause_of(error)))
            return False
        return True

    def insertFromMimeData(self, source: QMimeData) -> None:
        kept = self.document().characterCount() - 1 - len(self.selected_text())
        if self.accepts(kept + len(source.text())):
            super().insertFromMimeData(source)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is left for the window to open."""
        return not any(url.isLocalFile() for url in source.urls()) and super().canInsertFromMimeData(source)


def _with_line_feeds(raw: str) -> str:
    return raw.replace("\u2029", "\n").replace("\u2028", "\n")
