"""The main window: a frame round the workspace, which follows the settings and is closed without loss."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QByteArray, QDeadlineTimer, QEventLoop, QMimeData, QSize, QThread, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from ffapp.core import Pack, bundled_pack
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.storage import Places
from ffapp.gui.theme import apply_theme
from ffapp.gui.translations import speak

if TYPE_CHECKING:
    from ffapp.gui.text_document import TextDocument

NAME = "False Friends"

_RETRY = 200
_MOST_TO_APPEAR = 100
"""Milliseconds that the launch waits for the desktop to show the frame."""


class Window(QMainWindow):
    def __init__(
        self, places: Places, load_pack: Callable[[], Pack] = bundled_pack, *, frame_first: bool = False
    ) -> None:
        """`load_pack` is called off the interface thread, each time the pack is needed.

        With `frame_first` it shows itself before its workspace, which takes half the launch, is imported.
        """
        super().__init__()
        self.setWindowTitle(NAME)
        self.preferences, self._load_pack = Preferences(places.settings, self), load_pack
        self._apply_theme()
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1140, 760)))
        if frame_first:
            self._appear()
        self._furnish(places)

    def _appear(self) -> None:
        self.show()
        deadline = QDeadlineTimer(_MOST_TO_APPEAR)
        while not self.windowHandle().isExposed() and not deadline.hasExpired():
            QThread.msleep(1)
            QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _furnish(self, places: Places) -> None:
        from ffapp.gui.drafts import Drafts
        from ffapp.gui.notebooks import Notebooks
        from ffapp.gui.text_document import TextDocument

        self.notebooks = Notebooks(places.words, self.preferences, self)
        self._drafts = Drafts(places.drafts)
        self._build(TextDocument(self))
        self.preferences.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setAcceptDrops(True)
        self.text.restore()
        self.check.editor.setFocus()

    def _build(self, document: "TextDocument") -> None:
        from ffapp.gui.workspace import Workspace

        self.interface_language = self.preferences.settings.native
        speak(self.interface_language)
        self._workspace = space = Workspace(document, self._drafts, self.notebooks, self._load_pack)
        self.check, self.tabs, self.news = space.check, space.tabs, space.news
        self.text, self.files, self.exports = space.text, space.files, space.exports
        self.setCentralWidget(space)
        space.add_menus(self.menuBar())
        self.text.changed.connect(self._show_title)
        if self.isVisible():
            self.menuBar().show()
            space.show()

    def _rebuild(self) -> None:
        if self.interface_language == self.preferences.settings.native:
            return
        if self._workspace.busy():
            QTimer.singleShot(_RETRY, self, self._rebuild)
            return
        document, bookmark = self.check.editor.document(), self._workspace.bookmark()
        self._workspace.stop_work()
        for part in (self._workspace, self.menuBar()):
            shiboken6.delete(part)  # at once: a document is laid out for one editor at a time
        self._build(document)
        self._workspace.resume(bookmark)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.appearance != new.appearance:
            self._apply_theme()
        if old.native != new.native:
            QTimer.singleShot(0, self, self._rebuild)  # not while the picker is still in its own signal

    def _apply_theme(self) -> None:
        apply_theme(self, self.preferences.settings.appearance)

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
        self._workspace.stop_work()
        self.notebooks.finish_writing()
        self.text.drafts.release()
        self.preferences.change(geometry=self.saveGeometry().toBase64().toStdString())
        self.preferences.save()

    def _confirm_loss(self) -> bool:
        from ffapp.gui.parts import confirm

        question = self.tr("Your text could not be kept for next time. Close the window and lose it?")
        return confirm(self, question, self.tr("Close Anyway"))


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
