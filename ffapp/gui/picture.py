"""A word, its look-alike and their translations, drawn as far apart as their meanings are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ffapp.gui.theme import book_font, colours

if TYPE_CHECKING:
    from ffapp.core.relatives import Point

_UNRELATED = 1.4
"""The least width shown, so that true friends are drawn close rather than spread to fill the room."""
_DOT, _GAP = 5, 9
_LABEL_ROOM = 90


class Picture(QWidget):
    def __init__(self, points: "Sequence[Point]", verdict: str) -> None:
        super().__init__()
        self._points, self._verdict = points, verdict
        self.setMinimumHeight(240)
        self.setAccessibleName(self.tr("Picture of the meanings"))
        nearest_first = sorted(points[1:], key=lambda point: abs(complex(point.x, point.y)))
        self.setAccessibleDescription(
            self.tr("From nearest to “{word}” to farthest: {others}").format(
                word=points[0].word, others=", ".join(point.word for point in nearest_first)
            )
        )

    def paintEvent(self, event: object) -> None:
        palette, spots = colours(), self._spots()
        theirs = palette.of_kind(self._verdict)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.panel))
            painter.drawRoundedRect(self.rect(), 8, 8)
            for point, spot in zip(self._points[1:], spots[1:], strict=True):
                style = Qt.PenStyle.DashLine if point.role == "lookalike" else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(palette.outline), 1, style))
                painter.drawLine(spots[point.role == "correction"], spot)
            taken = [QRectF(spot.x() - _DOT, spot.y() - _DOT, 2 * _DOT, 2 * _DOT) for spot in spots]
            for point, spot in zip(self._points, spots, strict=True):
                colour = theirs if point.role in ("lookalike", "correction") else QColor(palette.ink)
                of_pair = point.role in ("word", "lookalike")
                painter.setPen(QPen(colour, 1.5))
                painter.setBrush(colour if of_pair else QColor(palette.panel))
                radius = _DOT if of_pair else _DOT - 1.5
                painter.drawEllipse(spot, radius, radius)
                font = book_font(1.1 if of_pair else 1)
                font.setWeight(QFont.Weight.DemiBold if of_pair else QFont.Weight.Normal)
                size = QFontMetricsF(font).size(0, point.word)
                taken.append(self._free_place(spot, size, colour != theirs, taken))
                painter.setFont(font)
                painter.drawText(
                    taken[-1], Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, point.word
                )

    def _spots(self) -> list[QPointF]:
        xs, ys = [point.x for point in self._points], [point.y for point in self._points]
        scale = min(
            (self.width() - 2 * _LABEL_ROOM) / max(max(xs) - min(xs), _UNRELATED),
            (self.height() - 5 * _GAP) / max(max(ys) - min(ys), 0.1),
        )
        middle, centre = QPointF(max(xs) + min(xs), max(ys) + min(ys)) / 2, QRectF(self.rect()).center()
        return [centre + (QPointF(point.x, point.y) - middle) * scale for point in self._points]

    def _free_place(self, spot: QPointF, size: QSizeF, leftwards: bool, taken: list[QRectF]) -> QRectF:
        """The place for a label, near its spot, that covers the least."""
        width, height = size.width(), size.height()
        sides = (-_GAP - width, _GAP) if leftwards else (_GAP, -_GAP - width)
        offsets = [QPointF(x, lift * height) for lift in (-0.5, -1, 0, -1.5, 0.5) for x in sides]
        offsets += [QPointF(-width / 2, -_DOT - height), QPointF(-width / 2, _DOT)]

        def cost(place: QRectF) -> int:
            outside = width * height - _area(place & QRectF(self.rect()))
            return round(2 * outside + sum(_area(place.adjusted(0, 2, 0, -2) & other) for other in taken))

        return min((QRectF(spot + offset, size) for offset in offsets), key=cost)


def _area(box: QRectF) -> float:
    return box.width() * box.height()
