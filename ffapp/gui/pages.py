"""The tabs. All but the first are made later, to keep the launch quick."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from ffapp.core import Pack
from ffapp.gui.card import Card
from ffapp.gui.check_page import CheckPage
from ffapp.gui.lookup_page import LookupPage
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import Slot, column
from ffapp.gui.word_actions import WordActions
from ffapp.gui.word_card import Pair

if TYPE_CHECKING:
    from ffapp.gui.atlas_page import AtlasPage
    from ffapp.gui.practice_page import PracticePage
    from ffapp.gui.words_page import WordsPage


_IDLE = 700
"""Milliseconds without a change to the text."""


class LateTab(QWidget):
    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make

    def fill(self) -> None:
        if not self.layout():
            page = self._make()
            self.setLayout(column(page))
            page.ensurePolished()

    def setVisible(self, visible: bool) -> None:
        if visible:
            self.fill()
        super().setVisible(visible)


class Pages(QTabWidget):
    def __init__(self, check: CheckPage, notebooks: Notebooks, load_pack: Callable[[], Pack]) -> None:
        super().__init__()
        self.check, self._notebooks, self._load_pack = check, notebooks, load_pack
        self.export_menu: QMenu | None = None
        """For the Words tab's button."""
        self._lookup_tab, self._words_tab = LateTab(lambda: self.lookup), LateTab(lambda: self.words)
        self._practice_tab = LateTab(lambda: self.practice)
        self.addTab(check, self.tr("Check"))
        self.addTab(self._lookup_tab, self.tr("Look up"))
        self.addTab(self._words_tab, self.tr("Words"))
        self.addTab(self._practice_tab, self.tr("Practice"))
        self.addTab(LateTab(lambda: self.atlas), self.tr("Atlas"))
        self._first_stops: list[Callable[[], QWidget]] = [
            lambda: check.editor,
            lambda: self.lookup.word,
            lambda: self.words.filters.search,
            lambda: self.practice,
            lambda: self.atlas.first_stop,
        ]
        self.tabBar().setAccessibleName(self.tr("Pages"))
        self.tabBarClicked.connect(lambda number: self.go_to(number) if number >= 0 else None)
        self.currentChanged.connect(self._prepare_lookup)
        check.compare_asked.connect(self._show_pair)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE)
        self._idle.timeout.connect(self._prepare_study)
        check.live.changed.connect(self._idle.start)

    @cached_property
    def lookup(self) -> LookupPage:
        return LookupPage(self._load_pack)

    @cached_property
    def words(self) -> "WordsPage":
        from ffapp.gui.words_page import WordsPage

        page = WordsPage(self._notebooks)
        page.compare_asked.connect(self._show_pair)
        if self.export_menu:
            page.filters.export.setMenu(self.export_menu)
        return page

    @cached_property
    def practice(self) -> "PracticePage":
        from ffapp.gui.practice_page import PracticePage

        return PracticePage(self._notebooks)

    @cached_property
    def atlas(self) -> "AtlasPage":
        from ffapp.gui.atlas_page import AtlasPage

        page = AtlasPage(self._notebooks.preferences, self._load_pack)
        page.compare_asked.connect(self._show_pair)
        return page

    def go_to(self, number: int) -> None:
        """Show a tab, ready for the keyboard."""
        self.setCurrentIndex(number)
        # Not by focus proxies, which would make Tab skip the controls before them.
        self._first_stops[number]().setFocus()

    def show_text(self) -> None:
        self.setCurrentWidget(self.check)

    def word_actions(self) -> WordActions | None:
        """Those of the card in view."""
        views = (slot.view for slot in self.currentWidget().findChildren(Slot))
        return next((view.word_actions for view in views if isinstance(view, Card)), None)

    def look_up(self) -> None:
        if self.currentWidget() is self.check and (word := self.check.editor.current_word()):
            self.lookup.show_pair(self._pair_for(word))
        self.setCurrentWidget(self._lookup_tab)
        self.lookup.word.setFocus()
        self.lookup.word.selectAll()

    def _prepare_study(self) -> None:
        """While the learner reads: with thousands of saved words, the first visit would keep them waiting."""
        if self._notebooks.exists() and not self._words_tab.layout():
            self._words_tab.fill()
            self._practice_tab.fill()
            self.words.prepare()

    def _pair_for(self, word: str) -> Pair:
        language, native = self._notebooks.preferences.settings.direction
        return Pair(word, self.check.live.detection.language or language, "", native)

    def _show_pair(self, pair: Pair) -> None:
        self.lookup.show_pair(pair)
        self.setCurrentWidget(self._lookup_tab)

    def _prepare_lookup(self) -> None:
        if self.currentWidget() is self._lookup_tab and not self.lookup.word.text():
            self.lookup.show_pair(self._pair_for(""))
