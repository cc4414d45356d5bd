"""The tabs. All but the first are made when they are first shown, to keep the launch quick."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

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
    from ffapp.gui.practice_page import PracticePage
    from ffapp.gui.words_page import WordsPage


class LateTab(QWidget):
    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make

    def setVisible(self, visible: bool) -> None:
        if visible and not self.layout():
            page = self._make()
            self.setLayout(column(page))
            self.setFocusProxy(page)
        super().setVisible(visible)


class Pages(QTabWidget):
    def __init__(self, check: CheckPage, notebooks: Notebooks, load_pack: Callable[[], Pack]) -> None:
        super().__init__()
        self.check, self._notebooks, self._load_pack = check, notebooks, load_pack
        self.export_menu: QMenu | None = None
        """For the Words tab's button."""
        self._lookup_tab = LateTab(lambda: self.lookup)
        self.addTab(check, self.tr("Check"))
        self.addTab(self._lookup_tab, self.tr("Look up"))
        self.addTab(LateTab(lambda: self.words), self.tr("Words"))
        self.addTab(LateTab(lambda: self.practice), self.tr("Practice"))
        self.tabBar().setAccessibleName(self.tr("Pages"))
        self.tabBarClicked.connect(self.go_to)
        self.currentChanged.connect(self._prepare_lookup)
        check.compare_asked.connect(self._show_pair)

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

    def go_to(self, number: int) -> None:
        """Show a tab, ready for the keyboard."""
        self.setCurrentIndex(number)
        self.currentWidget().setFocus()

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

    def _pair_for(self, word: str) -> Pair:
        language, native = self._notebooks.preferences.settings.direction
        return Pair(word, self.check.live.detection.language or language, "", native)

    def _show_pair(self, pair: Pair) -> None:
        self.lookup.show_pair(pair)
        self.setCurrentWidget(self._lookup_tab)

    def _prepare_lookup(self) -> None:
        if self.currentWidget() is self._lookup_tab and not self.lookup.word.text():
            self.lookup.show_pair(self._pair_for(""))
