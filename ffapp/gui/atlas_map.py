"""The heat map of the languages' similarities, with their tree beside its rows."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ffapp.core.atlas import LATIN, Overview, Tree
from ffapp.gui import wording
from ffapp.gui.theme import Colours, colours
from ffapp.gui.word_table import Index, Role

_PALEST, _DEEPEST = 0.05, 0.46
"""Shares of the accent in a cell. Any deeper, and its figure would fall short of WCAG AA."""
_BARE_HEADERS = """
QTableView QHeaderView::section { border: none; padding: 4px; }
QTableCornerButton::section { border: none; background: transparent; }
"""
_ROOT = QModelIndex()


def name_of(code: str) -> str:
    if code == LATIN:
        return wording.translate("Languages", "Latin").capitalize()
    return wording.language_name(code)


def shade(palette: Colours, depth: float) -> QColor:
    share = _PALEST + (_DEEPEST - _PALEST) * depth
    paper, accent = QColor(palette.paper), QColor(palette.accent)
    channels = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (round(of(paper) + share * (of(accent) - of(paper))) for of in channels)
    return QColor(red, green, blue)


class SimilarityModel(QAbstractTableModel):
    def __init__(self, overview: Overview, parent: QWidget) -> None:
        super().__init__(parent)
        self.codes, self._similarities = overview.tree.languages, overview.similarities
        self._ladder = sorted({self._percent(a, b) for a in self.codes for b in self.codes if a != b})

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.codes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.codes)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if index.row() == index.column() else super().flags(index)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.codes[section]
        named = role in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole)
        return name_of(self.codes[section]) if named else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        first, second = self.pair(index)
        if first == second:
            return None
        if role in (Role.ToolTipRole, Role.AccessibleTextRole):
            return self.tr("{first} and {second}: {percent}% alike").format(
                first=name_of(first), second=name_of(second), percent=self._percent(first, second)
            )
        return str(self._percent(first, second)) if role == Role.DisplayRole else None

    def pair(self, index: Index) -> tuple[str, str]:
        return self.codes[index.row()], self.codes[index.column()]

    def depth(self, index: Index) -> float:
        """By rank: on a true scale, Latin's distance would leave all the others one colour."""
        return self._ladder.index(self._percent(*self.pair(index))) / max(len(self._ladder) - 1, 1)

    def _percent(self, first: str, second: str) -> int:
        return round(100 * self._similarities[first][second])


class _Cells(QStyledItemDelegate):
    def __init__(self, view: "HeatMap") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, box = colours(), QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if index.row() == index.column():
            painter.setBrush(QColor(palette.rule))
            painter.drawEllipse(box.center(), 2, 2)
        else:
            if index == self._view.currentIndex():
                focused = self._view.hasFocus()
                painter.setPen(
                    QPen(QColor(palette.ink if focused else palette.accent), 2.5 if focused else 2)
                )
            elif option.state & QStyle.StateFlag.State_MouseOver:
                painter.setPen(QColor(palette.accent))
            painter.setBrush(shade(palette, self._view.cells.depth(index)))
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(QColor(palette.ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()


class HeatMap(QTableView):
    chosen = Signal(str, str)
    """The row's language and the column's."""

    def __init__(self, overview: Overview) -> None:
        super().__init__(showGrid=False)
        self.cells = SimilarityModel(overview, self)
        self.setModel(self.cells)
        self.setItemDelegate(_Cells(self))
        self.setProperty("role", "words")
        self.setStyleSheet(_BARE_HEADERS)
        self.setAccessibleName(self.tr("Similarity of the languages"))
        self.setAccessibleDescription(self.tr("The arrow keys choose a pair, and list its false friends."))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)  # the current cell is the chosen one
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.setFixedHeight(round(self.fontInfo().pixelSize() * (2 + 2.8 * len(self.cells.codes))))
        self.selectionModel().currentChanged.connect(self._tell)

    def choose(self, language: str, other: str) -> None:
        codes = self.cells.codes
        self.setCurrentIndex(self.cells.index(codes.index(language), codes.index(other)))

    def sizeHint(self) -> QSize:
        return QSize(self.fontInfo().pixelSize() * 22, self.height())

    def _tell(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(*self.cells.pair(index))


class Dendrogram(QWidget):
    """Its leaves are the map's rows. The further left two branches join, the less alike they are."""

    def __init__(self, tree: Tree, heat_map: HeatMap) -> None:
        super().__init__()
        self._tree, self._map = tree, heat_map
        self.setFixedWidth(self.fontInfo().pixelSize() * 5)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(self.tr("Tree of the languages"))
        groups = "; ".join(", ".join(map(name_of, fork.languages)) for fork in tree.forks())
        self.setAccessibleDescription(self.tr("Its groups, closest first: {groups}").format(groups=groups))

    def paintEvent(self, event: object) -> None:
        path = QPainterPath()
        self._trace(path, self._tree)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(QColor(colours().accent), 1.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(path, pen)

    def _trace(self, path: QPainterPath, tree: Tree) -> QPointF:
        forks = self._tree.forks()  # evenly spaced: on a true scale, the close ones would run together
        reach = (forks.index(tree) + 1) / len(forks) if tree.branches else 0
        x = self.width() - 2 - reach * (self.width() - 4)
        if not tree.branches:
            line = self._tree.languages.index(tree.languages[0])
            top = self._map.viewport().y() + self._map.rowViewportPosition(line)
            return QPointF(x, top + self._map.rowHeight(line) / 2)
        upper, lower = (self._trace(path, branch) for branch in tree.branches)
        bend = min(5, upper.x() - x, lower.x() - x)
        path.moveTo(upper)
        path.lineTo(x + bend, upper.y())
        path.quadTo(x, upper.y(), x, upper.y() + bend)
        path.lineTo(x, lower.y() - bend)
        path.quadTo(x, lower.y(), x + bend, lower.y())
        path.lineTo(lower)
        return QPointF(x, (upper.y() + lower.y()) / 2)
