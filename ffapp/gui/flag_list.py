"""The flagged words, one line a lemma: a word list to read before the text."""

from PySide6.QtCore import (
    QLineF,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ffapp.gui import wording
from ffapp.gui.flag_groups import Group, grouped
from ffapp.gui.marks import Mark, Marks
from ffapp.gui.settings import Order
from ffapp.gui.theme import book_font, colours
from ffapp.gui.underlines import draw_underline

Index = QModelIndex | QPersistentModelIndex

_PADDING = 10
_WORD_SCALE = 1.15


class FlagList(QListView):
    chosen = Signal(object)
    """With a `Group`."""

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.marks = Marks()
        self.groups: list[Group] = []
        self._lines = QStringListModel(self)
        self.setModel(self._lines)
        self.setItemDelegate(_Row(self))
        self.setProperty("role", "flags")
        self.setAccessibleName(self.tr("False friends in the text"))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    def show_marks(self, marks: Marks, order: Order) -> None:
        self.marks, groups = marks, grouped(marks, order)
        if groups == self.groups:
            return
        self.groups = groups
        # Rows are painted from the groups. These lines are for screen readers and for typing a word's start.
        kinds = {kind: wording.verdict_name(kind) for kind in ("hard", "soft")}
        lines = [f"{flag.entry.lemma}, {kinds[flag.entry.kind]}, ×{size}" for flag, size, _ in groups]
        if lines != self._lines.stringList():
            self._lines.setStringList(lines)
        self.viewport().update()

    def select(self, mark: Mark | None) -> None:
        lemmas = [group.flag.entry.lemma for group in self.groups]
        lemma = mark.flag.entry.lemma if mark else ""
        self.setCurrentIndex(self._lines.index(lemmas.index(lemma)) if lemma in lemmas else QModelIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != before or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.groups[index.row()])


class _Row(QStyledItemDelegate):
    def __init__(self, view: FlagList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, QFontMetrics(book_font(_WORD_SCALE)).height() + _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (flag, size, toned_down), palette = self._view.groups[index.row()], colours()
        painter.save()
        self._paint_ground(painter, option, flag.entry.kind)
        box = option.rect.adjusted(_PADDING, 0, -_PADDING, 0)
        painter.setFont(book_font(_WORD_SCALE))
        baseline = box.top() + _PADDING // 2 - 1 + painter.fontMetrics().ascent()
        width = _write(painter, flag.entry.lemma, box, baseline, palette.muted if toned_down else palette.ink)
        underline = QLineF(box.left() + 1, baseline + 4, box.left() + width - 1, baseline + 4)
        draw_underline(painter, underline, flag.entry.kind, 0.85, toned_down)
        painter.setFont(option.font)
        count = f"×{size}"
        count_left = box.right() - painter.fontMetrics().horizontalAdvance(count)
        painter.setPen(QColor(palette.muted))
        painter.drawText(count_left, baseline, count)
        box.setLeft(box.left() + width + _PADDING)
        box.setRight(count_left - _PADDING)
        _write(painter, ", ".join(wording.other_meanings(flag)[:2]), box, baseline, palette.muted)
        painter.restore()

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem, kind: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(colours().accent if focused else Qt.GlobalColor.transparent))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setBrush(colours().wash_of_kind(kind))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(QColor(colours().paper))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def _write(painter: QPainter, text: str, box: QRect, baseline: int, colour: str) -> int:
    """Draw as much of the text as fits, and give its width."""
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setPen(QColor(colour))
    painter.drawText(box.left(), baseline, shown)
    return painter.fontMetrics().horizontalAdvance(shown)
