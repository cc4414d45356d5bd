"""Watching for text that is copied in other programs."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from ffapp.gui.settings import Preferences, Settings

_SECRET_MARKERS = (
    "x-kde-passwordManagerHint",
    "ExcludeClipboardContentFromMonitorProcessing",
    "ConcealedType",
)
"""How password managers ask not to be watched, on Linux, Windows and macOS."""


class ClipboardWatch(QObject):
    copied = Signal(str)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._seen = self._text() if preferences.settings.watch_clipboard else ""
        preferences.changed.connect(self._follow_settings)
        QGuiApplication.clipboard().dataChanged.connect(self._look)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._look_on_return)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if new.watch_clipboard and not old.watch_clipboard:
            self._seen = self._text()

    def _look_on_return(self, state: Qt.ApplicationState) -> None:
        """Wayland and macOS tell only the program in front about the clipboard."""
        if state == Qt.ApplicationState.ApplicationActive:
            self._look()

    def _look(self) -> None:
        if (
            self._preferences.settings.watch_clipboard
            and (text := self._text()).strip()
            and text != self._seen
        ):
            self._seen = text
            if not QGuiApplication.clipboard().ownsClipboard():
                self.copied.emit(text)

    def _text(self) -> str:
        data = QGuiApplication.clipboard().mimeData()
        if data is None or any(marker in name for name in data.formats() for marker in _SECRET_MARKERS):
            return ""
        return "" if any(url.isLocalFile() for url in data.urls()) else data.text()
