"""The main window: it makes the pages and joins them."""

from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QMimeData, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from ffapp.core import Pack, bundled_pack
from ffapp.gui.banner import Banner, Offer
from ffapp.gui.check_page import CheckPage
from ffapp.gui.clipboard import ClipboardWatch
from ffapp.gui.document import Document
from ffapp.gui.drafts import Drafts
from ffapp.gui.exports import Exports
from ffapp.gui.files import Files
from ffapp.gui.menus import Menus
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.open_text import OpenText
from ffapp.gui.pages import Pages
from ffapp.gui.parts import column, confirm, frame
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.storage import Places
from ffapp.gui.study_menu import StudyMenu
from ffapp.gui.text_menus import TextMenus
from ffapp.gui.theme import apply_theme
from ffapp.gui.translations import speak
from ffapp.gui.worker import Worker

NAME = "False Friends"

_RETRY = 200


class Window(QMainWindow):
    def __init__(self, places: Places, load_pack: Callable[[], Pack] = bundled_pack) -> None:
        """`load_pack` is called off the interface thread, each time the pack is needed."""
        super().__init__()
        self.preferences, self._load_pack = Preferences(places.settings, self), load_pack
        self.preferences.changed.connect(self._follow_settings)
        self.notebooks = Notebooks(places.words, self.preferences, self)
        self.notebooks.said.connect(self._tell)
        self._drafts = Drafts(places.drafts)
        self._apply_theme()
        self._build(Document(self))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1140, 760)))
        self._show_title()
        self.text.restore()
        self.check.editor.setFocus()

    def _build(self, document: Document) -> None:
        """All that has words on it."""
        self.interface_language = self.preferences.settings.native
        speak(self.interface_language)
        self.check = CheckPage(self.preferences, self.notebooks, document, self._load_pack)
        self.tabs = Pages(self.check, self.notebooks, self._load_pack)
        self.text = OpenText(self.check, self._drafts, self.preferences)
        self.files = Files(self.check, self.text, self.preferences)
        self.exports = Exports(self.check, self.text, self.notebooks)
        self.news = Banner(closable=True)  # below the pages, where it moves no button from under the pointer
        self._body = frame("", column(self.tabs, self.exports.banner, self.news, spacing=0))
        self.setCentralWidget(self._body)
        self._add_menus()
        ClipboardWatch(self.preferences, self.tabs).copied.connect(self.text.show_copied)
        self.tabs.currentChanged.connect(self.news.expire)
        self.text.changed.connect(self._show_title)
        self.text.replaced.connect(self.tabs.show_text)
        self.files.started.connect(self.tabs.show_text)

    def _add_menus(self) -> None:
        bar = self.menuBar()
        texts = TextMenus(self.text, self.files, self.exports, self.preferences, bar)
        study = StudyMenu(self.tabs, self.notebooks, self.exports, bar)
        Menus(self.tabs, self.preferences, self).add_to(bar, study)
        self.check.welcome.open.clicked.connect(self.files.choose_and_open)
        self.check.welcome.sample.setMenu(texts.samples)

    def _rebuild(self) -> None:
        """In another language, round the same document: so no widget has to know how to translate itself."""
        if self.interface_language == self.preferences.settings.native:
            return
        if not all(
            work.isHidden() for work in (self.check.opening, self.check.editor.banner, self.exports.banner)
        ):
            QTimer.singleShot(_RETRY, self, self._rebuild)
            return
        source, place, tab = self.text.source(), self.check.editor.place(), self.tabs.currentIndex()
        document, choosing = self.check.editor.document(), self.check.languages.native.hasFocus()
        for worker in self.tabs.findChildren(Worker):
            worker.stop()
        for part in (self._body, self.menuBar()):
            shiboken6.delete(part)  # at once: a document is laid out for one editor at a time
        self._build(document)
        for part in (self.menuBar(), self._body):
            part.show()
        self.text.resume(*source)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.check.editor.return_to(place)
        self.tabs.go_to(tab)
        if choosing:
            self.check.languages.native.setFocus()

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.appearance != new.appearance:
            self._apply_theme()
        if old.native != new.native:
            QTimer.singleShot(0, self, self._rebuild)  # not while the picker is still in its own signal

    def _tell(self, news: str, offer: Offer | None, alert: bool) -> None:
        self.news.say(news, offer, alert=alert)

    def _apply_theme(self) -> None:
        apply_theme(self.preferences.settings.appearance)

    def _show_title(self) -> None:
        path = self.text.path
        self.setWindowTitle(f"{path.name}[*] – {NAME}" if path else NAME)
        self.setWindowModified(bool(path) and self.text.edited)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self.text.keep() and self.text.edited and not self._confirm_loss():
            event.ignore()
            return
        for worker in self.findChildren(Worker):
            worker.stop()
        self.text.drafts.release()
        self.preferences.change(geometry=self.saveGeometry().toBase64().toStdString())
        self.preferences.save()

    def _confirm_loss(self) -> bool:
        question = self.tr("Your text could not be kept for next time. Close the window and lose it?")
        return confirm(self, question, self.tr("Close Anyway"))


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
