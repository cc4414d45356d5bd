"""The lexicon as a table."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from ffapp.gui import wording
from ffapp.gui.theme import book_font, colours
from ffapp.study import Order, Word

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_COLUMNS: tuple[Order, ...] = ("lemma", "lookalike", "meanings", "kind", "falseness", "frequency", "status")
_WORD_COLUMNS = 3
_FREQUENCY = _COLUMNS.index("frequency")
_ZIPF_STEPS = (0, 3, 4, 5)
_CELL_PADDING = 24
_ROOT = QModelIndex()
# As plain numbers: Qt asks for seven roles of each cell, and an enum's member is slow to fetch.
_TEXT, _FONT, _COLOUR, _SPOKEN = map(
    int, (Role.DisplayRole, Role.FontRole, Role.ForegroundRole, Role.AccessibleTextRole)
)


class WordModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.words: list[Word] = []
        self._view, self._font = parent, book_font(1.08)
        self._metrics = QFontMetrics(self._font)
        self.kinds = {kind: wording.verdict_name(kind) for kind in ("hard", "soft")}
        self.statuses = {
            "new": "",
            "saved": self.tr("Saved"),
            "known": self.tr("Known"),
            "hidden": self.tr("Hidden"),
        }
        self.titles = (
            self.tr("Word"),
            self.tr("Looks like"),
            self.tr("Means"),
            self.tr("Kind"),
            self.tr("Falseness"),
            self.tr("Frequency"),
            self.tr("Status"),
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.words)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        return self.titles[section] if role == _TEXT and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role in (_TEXT, _SPOKEN):
            return self._text(self.words[index.row()], _COLUMNS[index.column()], role == _SPOKEN)
        if role == _FONT and index.column() < _WORD_COLUMNS:
            return self._font
        if role == _COLOUR and index.column() >= _WORD_COLUMNS:
            is_kind = _COLUMNS[index.column()] == "kind"
            return (
                colours().of_kind(self.words[index.row()].entry.kind) if is_kind else QColor(colours().muted)
            )
        return None

    def _fitting(self, meanings: tuple[str, ...]) -> str:
        """As many as the column shows whole."""
        room = self._view.columnWidth(_COLUMNS.index("meanings")) - _CELL_PADDING
        lists = (", ".join(meanings[:count]) for count in (3, 2))
        return next(
            (text for text in lists if self._metrics.horizontalAdvance(text) < room), "".join(meanings[:1])
        )

    def _text(self, word: Word, column: Order, spoken: bool) -> str:
        entry = word.entry
        match column:
            case "lemma":
                return entry.lemma
            case "lookalike":
                return entry.lookalike
            case "meanings":
                return ", ".join(entry.meanings) if spoken else self._fitting(entry.meanings)
            case "kind":
                return self.kinds[entry.kind]
            case "falseness":
                return f"{entry.falseness:.0%}"
            case "frequency":
                steps, most = sum(entry.zipf >= step for step in _ZIPF_STEPS), len(_ZIPF_STEPS)
                return f"{steps}/{most}" if spoken else "●" * steps + "○" * (most - steps)
            case "status":
                return self.statuses[word.status]


class WordTable(QTableView):
    moved = Signal()
    """To another word."""

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.rows = WordModel(self)
        self.setProperty("role", "words")
        self.setAccessibleName(self.tr("False friends"))
        self.setAccessibleDescription(self.tr("The left and right arrow keys sort, and Space reverses."))
        self.setModel(self.rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontInfo().pixelSize() * 2.3))
        header, metrics = self.horizontalHeader(), self.fontMetrics()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(_FREQUENCY, Qt.SortOrder.AscendingOrder)
        values = {"kind": self.rows.kinds.values(), "status": self.rows.statuses.values()}
        for number, (column, title) in enumerate(zip(_COLUMNS, self.rows.titles, strict=True)):
            if number < _WORD_COLUMNS:
                header.setSectionResizeMode(number, QHeaderView.ResizeMode.Stretch)
            else:
                widest = max(map(metrics.horizontalAdvance, (title, *values.get(column, ()))))
                header.resizeSection(number, widest + _CELL_PADDING)
        self.selectionModel().currentRowChanged.connect(self.moved)

    def order(self) -> tuple[Order, bool]:
        """With whether it is reversed."""
        header = self.horizontalHeader()
        backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return _COLUMNS[header.sortIndicatorSection()], backwards

    def sort_by(self, order: Order, backwards: bool = False) -> None:
        way = Qt.SortOrder.DescendingOrder if backwards else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(_COLUMNS.index(order), way)

    def current(self) -> Word | None:
        index = self.currentIndex()
        return self.rows.words[index.row()] if index.isValid() else None

    def show_words(self, words: list[Word], keep_place: bool) -> None:
        """Keeping the place, the same word stays chosen, or else the one that takes its row."""
        if keep_place and words == self.rows.words:
            return
        current, number, line = self.current(), self.currentIndex().row(), self.verticalScrollBar().value()
        if keep_place and current:
            number = next(
                (at for at, word in enumerate(words) if word.entry.lemma == current.entry.lemma), number
            )
        self.rows.beginResetModel()
        self.rows.words = words
        self.rows.endResetModel()
        self.setCurrentIndex(self.rows.index(max(0, min(number, len(words) - 1)) if keep_place else 0, 0))
        self.verticalScrollBar().setValue(line if keep_place else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        order, backwards = self.order()
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if event.key() == Qt.Key.Key_Right else -1
            self.sort_by(_COLUMNS[(_COLUMNS.index(order) + step) % len(_COLUMNS)])
        elif event.key() == Qt.Key.Key_Space:
            self.sort_by(order, not backwards)
        else:
            super().keyPressEvent(event)
