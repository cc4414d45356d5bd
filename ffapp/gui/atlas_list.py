"""The false friends of the pair of languages that is chosen on the map."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from ffapp.core.drift import Parting
from ffapp.gui import wording
from ffapp.gui.theme import book_font, colours
from ffapp.gui.word_table import Index, Role

_KIND = 2
_ROOT = QModelIndex()
_TEXT, _FONT, _COLOUR, _TIP = map(
    int, (Role.DisplayRole, Role.FontRole, Role.ForegroundRole, Role.ToolTipRole)
)


class PartingModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.partings: list[Parting] = []
        self.titles = ("", "", "")
        self.kinds = {kind: wording.verdict_name(kind) for kind in ("hard", "soft")}
        self._font = book_font(1.05)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.partings)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        return self.titles[section] if role == _TEXT and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _TEXT) -> Any:
        parting, column = self.partings[index.row()], index.column()
        if role in (_TEXT, _TIP):
            return self.kinds.get(parting.kind) if column == _KIND else parting[column]
        if role == _FONT and column != _KIND:
            return self._font
        if role == _COLOUR and column:
            return colours().of_kind(parting.kind) if column == _KIND else QColor(colours().muted)
        return None


class PartingTable(QTableView):
    chosen = Signal(str)
    """A word of the first column."""

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.rows = PartingModel(self)
        self.setModel(self.rows)
        self.setProperty("role", "words")
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontInfo().pixelSize() * 2.3))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_KIND, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(
            _KIND, max(map(self.fontMetrics().horizontalAdvance, self.rows.kinds.values())) + 22
        )
        self.selectionModel().selectionChanged.connect(self._tell)

    def show_partings(self, partings: list[Parting], languages: tuple[str, str], with_kinds: bool) -> None:
        self.rows.beginResetModel()
        self.rows.partings, self.rows.titles = partings, (*languages, wording.translate("WordModel", "Kind"))
        self.rows.endResetModel()
        self.setColumnHidden(_KIND, not with_kinds)
        self.scrollToTop()

    def _tell(self) -> None:
        for index in self.selectionModel().selectedIndexes()[:1]:
            self.chosen.emit(self.rows.partings[index.row()].word)
