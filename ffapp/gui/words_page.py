"""The Words tab: every false friend of a direction, and the card of one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ffapp.core import Entry
from ffapp.gui.card import Card, mark_of
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import Slot, column, frame, hint, label, row
from ffapp.gui.settings import Settings
from ffapp.gui.side_panel import PANEL_EMS
from ffapp.gui.word_actions import WordActions
from ffapp.gui.word_card import Pair
from ffapp.gui.word_filters import WordFilters
from ffapp.gui.word_table import WordTable
from ffapp.gui.worker import Worker
from ffapp.study import COMMONEST_TRAPS, Example, Query, Word, list_words


class WordsPage(QWidget):
    compare_asked = Signal(object)
    """With a `Pair`."""

    def __init__(self, notebooks: Notebooks) -> None:
        super().__init__()
        self._notebooks, self._preferences = notebooks, notebooks.preferences
        self._lister, self._fetcher = Worker(self), Worker(self)
        self.pending = True
        """Whether the list is still that of an earlier query."""
        self._listed: tuple[tuple[str, str], Query] | None = None
        self._stale = True
        self._carded: tuple[tuple[str, str], Entry, Example | None] | None = None
        self.filters, self.table = WordFilters(self._preferences), WordTable()
        self.slot, self.count, self.empty = Slot((16, 14, 16, 14)), label(role="muted"), hint("")
        self.slot.setFixedWidth(self.fontInfo().pixelSize() * PANEL_EMS)
        self.table.viewport().setLayout(column(self.empty, None))
        divider = frame("rule")
        divider.setFixedWidth(1)
        footer = frame("footer", row(self.count, margins=(22, 8, 18, 8)))
        listing = frame("paper", column(row(self.table, margins=(14, 0, 0, 0)), footer, spacing=0))
        self.setLayout(column(self.filters, row(listing, divider, self.slot, spacing=0), spacing=0))
        self.filters.changed.connect(self._list)
        self.filters.commonest.clicked.connect(self._list_commonest)
        self.filters.search.returnPressed.connect(self.table.setFocus)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list)
        self.table.moved.connect(self._fetch_card)
        notebooks.changed.connect(self._list)
        self._preferences.changed.connect(self._follow_settings)

    def prepare(self) -> None:
        """Bring the list up to date, even while it is out of sight."""
        self._notebooks.prepare()
        direction, (order, backwards) = self._preferences.settings.direction, self.table.order()
        self.filters.clear.setVisible(self.filters.query() != Query())
        query = replace(self.filters.query(), order=order, reverse=backwards)
        self._lister.start(
            lambda _: self._notebooks.use(direction, partial(list_words, query=query)),
            partial(self._show, direction, query),
            lambda cause: self._show(direction, query, [], self._notebooks.unreadable(cause)),
        )

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._list()

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.direction != new.direction:
            self._list()

    def _list_commonest(self) -> None:
        self.table.sort_by("frequency")
        self.filters.show_query(COMMONEST_TRAPS)

    def _list(self) -> None:
        self.pending = self._stale = True
        if self.isVisible() or not self._listed:
            self.prepare()
        else:
            self._lister.cancel()

    def _show(self, direction: tuple[str, str], query: Query, words: list[Word], failure: str = "") -> None:
        same, self._listed = self._listed == (direction, query), (direction, query)
        self.table.show_words(words, keep_place=same)
        self.count.setText("" if failure else self.tr("%n word(s)", "", len(words)))
        self.empty.setText(failure or self._why_empty())
        self.empty.setVisible(not words)
        self.pending, self._stale = False, bool(failure)
        self._fetch_card()

    def _why_empty(self) -> str:
        if self.filters.query() == Query(statuses=("saved",)):
            return self.tr("No saved words yet. Choose Save on the card of a false friend.")
        return self.tr("No word matches. Try another search, or fewer filters.")

    def _fetch_card(self) -> None:
        word = self.table.current()
        if self._carded and (not word or word.entry.lemma != self._carded[1].lemma):
            # Or a key pressed before the new card comes would act on the old word.
            self._carded = None
            self.slot.show_view(QWidget())
        if not word or not self._listed:
            self._fetcher.cancel()
            return
        direction, show = self._listed[0], partial(self._show_card, self._listed[0], word)
        self._fetcher.start(
            lambda _: self._notebooks.use(direction, lambda notebook: notebook.example(word.entry.lemma)),
            show,
            lambda _: show(None),
        )

    def _show_card(self, direction: tuple[str, str], word: Word, example: Example | None) -> None:
        entry, (language, native) = word.entry, direction
        if self._carded != (direction, entry, example):
            self._carded = direction, entry, example
            actions = WordActions(self._notebooks, language, entry, example)
            compare = partial(self.compare_asked.emit, Pair(entry.lemma, language, entry.lookalike, native))
            self.slot.show_view(Card(mark_of(entry), actions, compare, example=example))
