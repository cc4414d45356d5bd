"""How a flagged word is drawn: wavy for hard and dotted for soft, so that colour is never the only sign."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from ffapp.gui.theme import colours


def draw_underline(
    painter: QPainter, line: QLineF, kind: str, scale: float = 1, toned_down: bool = False
) -> None:
    colour = QColor(colours().outline) if toned_down else colours().of_kind(kind)
    width = (1.4 if kind == "hard" else 2.3) * scale * (0.75 if toned_down else 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    steps = max(2, round(line.dx() / ((3.6 if kind == "hard" else 5) * scale)))
    points = [line.pointAt(step / steps) for step in range(steps + 1)]
    if kind == "hard":
        wave = QPainterPath(points[0])
        for step, point in enumerate(points[1:]):
            wave.quadTo(point + QPointF(-line.dx() / steps / 2, (-1) ** step * 2.4 * scale), point)
        painter.strokePath(wave, painter.pen())
    else:
        painter.drawPoints(points)
    painter.restore()


class Swatch(QWidget):
    """A piece of underline, as a legend."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._kind = kind
        self.setFixedSize(20, 12)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_underline(painter, QLineF(2, 7, 18, 7), self._kind)
