"""The learner's store, for the window: opened when first needed, and never on the interface thread."""

import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from ffapp.core import LANGUAGES
from ffapp.gui.banner import Offer
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.worker import Worker
from ffapp.study import Marks, Notebook, Store, StoreError, default_store_path

Result = TypeVar("Result")

_NO_MARKS = Marks()
_QUIET = 150
"""Milliseconds after the file's last change: one transaction touches it several times."""


class Notebooks(QObject):
    changed = Signal()
    """Anything in the store, through this window or another."""
    marks_changed = Signal()
    said = Signal(str, object, bool)
    """News for the learner, its `Offer` or None, and whether it is bad."""
    _set_aside = Signal(object)

    def __init__(self, path: Path | None, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._path, self.preferences = path or default_store_path(), preferences
        self._store: Store | None = None
        self._opening = Lock()
        self._marks: dict[str, Marks] = {}
        self._failure = ""
        self._watcher: QFileSystemWatcher | None = None
        self._worker = Worker(self)
        self._soon = QTimer(self, singleShot=True, interval=_QUIET)
        self._soon.timeout.connect(self._read_marks)
        self._set_aside.connect(self._tell_of_damage)
        preferences.changed.connect(self._follow_settings)

    def prepare(self) -> None:
        """Read the marks, and from then on follow the file."""
        if not self._watcher:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.fileChanged.connect(lambda: self._soon.start())
            self._read_marks()

    def finish_writing(self) -> None:
        self._worker.stop()

    def exists(self) -> bool:
        return os.path.exists(self._path)  # noqa: PTH110 - Path.exists raises in a forbidden folder

    def marks(self, language: str | None) -> Marks:
        return self._marks.get(language or "", _NO_MARKS)

    def use(self, direction: tuple[str, str], operation: Callable[[Notebook], Result]) -> Result:
        """For a worker's thread."""
        with self._opening:
            if not self._store:
                self._store = Store(self._path)
                if self._store.set_aside:
                    self._set_aside.emit(self._store.set_aside)
            store = self._store
        try:
            return operation(Notebook(store, *direction))
        except StoreError:
            self._store = None  # opening it anew sets a damaged file aside, and replaces a deleted one
            raise

    def write(
        self,
        direction: tuple[str, str],
        operation: Callable[[Notebook], Result],
        on_success: Callable[[Result], None] | None = None,
        headline: str = "",
    ) -> None:
        """`headline` reports a failure, and has a place for its {cause}."""
        self.prepare()
        headline = headline or self.tr("The change was not saved: {cause}")

        def succeed(result: Result) -> None:
            if on_success:
                on_success(result)

        self._worker.queue(
            lambda: self.use(direction, operation),
            succeed,
            lambda cause: self.say(headline.format(cause=cause), alert=True),
        )
        self._read_marks(quietly=True)

    def say(self, news: str, offer: Offer | None = None, *, alert: bool = False) -> None:
        self.said.emit(news, offer, alert)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.native != new.native and self._watcher:
            self._marks = {}
            self._read_marks()

    def _read_marks(self, quietly: bool = False) -> None:
        """Of every language at once, so that they are at hand before a text's own is known."""
        native = self.preferences.settings.native
        self._worker.queue(
            lambda: {code: self.use((code, native), Notebook.marks) for code in LANGUAGES if code != native},
            self._publish,
            lambda cause: None if quietly else self._report(cause),
        )

    def _publish(self, marks: dict[str, Marks]) -> None:
        self._failure = ""
        if self._watcher and not self._watcher.files():
            self._watcher.addPath(str(self._path))
        if marks != self._marks:
            self._marks = marks
            self.marks_changed.emit()
        self.changed.emit()

    def _report(self, cause: str) -> None:
        if cause != self._failure:
            self._failure = cause
            self.say(self.unreadable(cause), alert=True)

    def unreadable(self, cause: str) -> str:
        return self.tr("Your saved words could not be read: {cause}").format(cause=cause)

    def _tell_of_damage(self, path: Path) -> None:
        news = self.tr(
            "The file of your saved words was damaged, so a new one was started. If you have a backup, use "
            "Study > Restore. The damaged file is kept as {path}"
        )
        self.say(news.format(path=path), alert=True)
