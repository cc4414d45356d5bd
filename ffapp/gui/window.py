"""The main window: it makes the pages and joins them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTabWidget

from ffapp.core import LANGUAGES, Pack, bundled_pack
from ffapp.gui.check_page import CheckPage
from ffapp.gui.clipboard import ClipboardWatch
from ffapp.gui.drafts import Drafts
from ffapp.gui.files import Files
from ffapp.gui.lookup_page import LookupPage
from ffapp.gui.menus import Menus
from ffapp.gui.open_text import OpenText
from ffapp.gui.parts import confirm
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.storage import Places
from ffapp.gui.text_menus import TextMenus
from ffapp.gui.theme import apply_theme
from ffapp.gui.word_card import Pair
from ffapp.gui.worker import Worker

NAME = "False Friends"


class Window(QMainWindow):
    def __init__(self, places: Places, load_pack: Callable[[], Pack] = bundled_pack) -> None:
        """`load_pack` is called off the interface thread, each time the pack is needed."""
        super().__init__()
        self.preferences = Preferences(places.settings, self)
        self._apply_theme()
        self.check, self.lookup = CheckPage(self.preferences, load_pack), LookupPage(load_pack)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.check, self.tr("Check"))
        self.tabs.addTab(self.lookup, self.tr("Look up"))
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        self.setCentralWidget(self.tabs)
        self.text = OpenText(self.check, Drafts(places.drafts), self.preferences)
        self.files = Files(self.check, self.text, self.preferences)
        self._add_menus()
        ClipboardWatch(self.preferences, self).copied.connect(self.text.show_copied)
        self.check.compare_asked.connect(self._show_pair)
        self.tabs.currentChanged.connect(self._prepare_lookup)
        self.text.changed.connect(self._show_title)
        self.text.replaced.connect(self._show_text)
        self.files.started.connect(self._show_text)
        self.preferences.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1140, 760)))
        self._show_title()
        self.text.restore()
        self.check.editor.setFocus()

    def _add_menus(self) -> None:
        texts = TextMenus(self.text, self.files, self.preferences, self)
        self.menus = Menus(self.check, self.tabs, self.preferences, self)
        self.menus.look_up_asked.connect(self._look_up)
        self.menuBar().addMenu(texts.file_menu)
        self.menus.add_to(self.menuBar())
        self.check.welcome.open.clicked.connect(self.files.choose_and_open)
        self.check.welcome.sample.setMenu(texts.samples)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.appearance != new.appearance:
            self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(self.preferences.settings.appearance)

    def _show_title(self) -> None:
        path = self.text.path
        self.setWindowTitle(f"{path.name}[*] – {NAME}" if path else NAME)
        self.setWindowModified(bool(path) and self.text.edited)

    def _show_text(self) -> None:
        self.tabs.setCurrentWidget(self.check)

    def _pair_for(self, word: str) -> Pair:
        native = self.preferences.settings.native
        language = self.check.live.detection.language or next(code for code in LANGUAGES if code != native)
        return Pair(word, language, "", native)

    def _look_up(self) -> None:
        if self.tabs.currentWidget() is self.check and (word := self.check.editor.current_word()):
            self.lookup.show_pair(self._pair_for(word))
        self.tabs.setCurrentWidget(self.lookup)
        self.lookup.word.setFocus()
        self.lookup.word.selectAll()

    def _show_pair(self, pair: Pair) -> None:
        self.lookup.show_pair(pair)
        self.tabs.setCurrentWidget(self.lookup)

    def _prepare_lookup(self) -> None:
        if self.tabs.currentWidget() is self.lookup and not self.lookup.word.text():
            self.lookup.show_pair(self._pair_for(""))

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
