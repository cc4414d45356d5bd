"""All of the window that has words on it: the pages, the menus and the work that they start.

For another language it is made anew round the same document, so no widget has to translate itself.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QMenuBar, QWidget

from ffapp.core import Pack
from ffapp.gui.banner import Banner, Offer
from ffapp.gui.check_page import CheckPage
from ffapp.gui.clipboard import ClipboardWatch
from ffapp.gui.drafts import Draft, Drafts
from ffapp.gui.exports import Exports
from ffapp.gui.files import Files
from ffapp.gui.menus import Menus
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.open_text import OpenText
from ffapp.gui.pages import Pages
from ffapp.gui.parts import column
from ffapp.gui.study_menu import StudyMenu
from ffapp.gui.text_column import Place
from ffapp.gui.text_document import TextDocument
from ffapp.gui.text_menus import TextMenus
from ffapp.gui.worker import Worker


class Bookmark(NamedTuple):
    source: tuple[Draft, bool]
    place: Place
    tab: int
    choosing_native: bool


class Workspace(QWidget):
    def __init__(
        self, document: TextDocument, drafts: Drafts, notebooks: Notebooks, load_pack: Callable[[], Pack]
    ) -> None:
        super().__init__()
        self._notebooks, preferences = notebooks, notebooks.preferences
        self.check = CheckPage(preferences, notebooks, document, load_pack)
        self.tabs = Pages(self.check, notebooks, load_pack)
        self.text = OpenText(self.check, drafts, preferences)
        self.files = Files(self.check, self.text, preferences)
        self.exports = Exports(self.check, self.text, notebooks)
        self.news = Banner(closable=True)  # below the pages, where it moves no button from under the pointer
        self.setLayout(column(self.tabs, self.exports.banner, self.news, spacing=0))
        ClipboardWatch(preferences, self).copied.connect(self.text.show_copied)
        notebooks.said.connect(self._tell)
        self.tabs.currentChanged.connect(self.news.expire)
        self.text.replaced.connect(self.tabs.show_text)
        self.files.started.connect(self.tabs.show_text)

    def add_menus(self, bar: QMenuBar) -> None:
        preferences = self._notebooks.preferences
        file = TextMenus(self.text, self.files, self.exports, preferences, bar)
        study = StudyMenu(self.tabs, self._notebooks, self.exports, bar)
        Menus(self.tabs, preferences, bar.window()).add_to(bar, study)
        self.check.welcome.open.clicked.connect(self.files.choose_and_open)
        self.check.welcome.sample.setMenu(file.samples)

    def busy(self) -> bool:
        """With work that would be lost with it."""
        banners = self.check.opening, self.check.editor.banner, self.exports.banner
        return not all(banner.isHidden() for banner in banners)

    def stop_work(self) -> None:
        """All of it is cancelled before any is waited for."""
        self.text.opening.stop()
        workers = list(self.findChildren(Worker))
        for worker in workers:
            worker.cancel()
        for worker in workers:
            worker.stop()

    def bookmark(self) -> Bookmark:
        choosing = self.check.languages.native.hasFocus()
        return Bookmark(self.text.source(), self.check.editor.place(), self.tabs.currentIndex(), choosing)

    def resume(self, bookmark: Bookmark) -> None:
        self.text.resume(*bookmark.source)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.check.editor.return_to(bookmark.place)
        self.tabs.go_to(bookmark.tab)
        if bookmark.choosing_native:
            self.check.languages.native.setFocus()

    def _tell(self, news: str, offer: Offer | None, alert: bool) -> None:
        self.news.say(news, offer, alert=alert)
