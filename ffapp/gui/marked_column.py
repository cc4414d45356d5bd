"""A text with its flags drawn under the words, and their gist under the pointer."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from ffapp.gui.card import hover_card
from ffapp.gui.marks import Mark, Marks
from ffapp.gui.text_column import TextColumn
from ffapp.gui.theme import colours
from ffapp.gui.underlines import draw_underline


class MarkedColumn(TextColumn):
    _marks = Marks()
    _selected: Mark | None = None

    def show_marks(self, marks: Marks, selected: Mark | None) -> None:
        self._marks, self._selected = marks, selected
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Only the words in view are drawn, so a slider step costs the same in a book as in a paragraph.
        boxes = [
            (mark, box) for mark in self._marks.touching(*self.span_in_view()) for box in self._boxes(mark)
        ]
        scale, ascent = self.fontInfo().pixelSize() / 18, self.fontMetrics().ascent()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for mark, box in boxes:
                kind = mark.flag.entry.kind
                if self._selected and mark.start == self._selected.start:
                    painter.setBrush(colours().wash_of_kind(kind))
                    painter.drawRoundedRect(box.adjusted(-3, 1, 3, 1), 4, 4)
                y = box.top() + ascent + 4 * scale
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
