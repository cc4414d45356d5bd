"""Right and wrong answers, a bar for each day."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QLineF, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ffapp.gui.theme import colours
from ffapp.study import Day

Align = Qt.AlignmentFlag

_GAP = 8
_BAR_SHARE = 0.62


class ProgressPlot(QWidget):
    def __init__(self, days: Sequence[Day]) -> None:
        super().__init__()
        self.days = days
        self.setFixedHeight(self.fontInfo().pixelSize() * 13)
        self.setAccessibleName(self.tr("Answers for each day"))
        spoken = self.tr("{date}: {right} right, {wrong} wrong")
        self.setAccessibleDescription(
            "; ".join(
                spoken.format(date=_date(day), right=day.right, wrong=day.wrong)
                for day in days
                if day.right or day.wrong
            )
        )

    def paintEvent(self, event: object) -> None:
        top = -(-max(1, *(day.right + day.wrong for day in self.days)) // 10) * 10
        line, left = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance(str(top)) + _GAP
        area = QRectF(self.rect()).adjusted(left, line / 2, -1, -line - _GAP)
        with QPainter(self) as painter:
            for count in (0, top // 2, top):
                y: float = round(area.bottom() - area.height() * count / top)
                painter.setPen(QColor(colours().rule))
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
                painter.setPen(QColor(colours().muted))
                painter.drawText(QRectF(0, y - line / 2, left - _GAP, line), Align.AlignRight, str(count))
            below = QRectF(area.left(), area.bottom() + _GAP, area.width(), line)
            painter.drawText(below, Align.AlignLeft, _date(self.days[0]))
            painter.drawText(below, Align.AlignRight, self.tr("Today"))
            self._paint_legend(painter, below)
            step, unit = area.width() / len(self.days), area.height() / top
            for number, day in enumerate(self.days):
                x, y = area.left() + step * (number + (1 - _BAR_SHARE) / 2), area.bottom()
                for count, right in ((day.right, True), (day.wrong, False)):
                    y -= count * unit
                    if count:
                        _paint_bar(painter, QRectF(x, y, step * _BAR_SHARE, count * unit), right)

    def _paint_legend(self, painter: QPainter, box: QRectF) -> None:
        names, side = {True: self.tr("Right"), False: self.tr("Wrong")}, box.height() / 2
        widths = {right: self.fontMetrics().horizontalAdvance(names[right]) + 5 * side for right in names}
        x = box.center().x() - sum(widths.values()) / 2 + side
        for right, name in names.items():
            _paint_bar(painter, QRectF(x, box.top() + side / 2, side, side), right)
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(x + 2 * side, box.top(), widths[right], box.height()), name)
            x += widths[right]


def _paint_bar(painter: QPainter, box: QRectF, right: bool) -> None:
    """Filled or hollow, so that colour is not all that tells them apart."""
    palette = colours()
    painter.setPen(QPen(QColor(palette.accent if right else palette.hard), 1))
    painter.setBrush(QColor(palette.accent if right else palette.hard_wash))
    painter.drawRect(box)


def _date(day: Day) -> str:
    return QLocale().toString(QDate(day.date.year, day.date.month, day.date.day), "d MMM")
