"""The File menu: every way to put a text in the editor, or to take it out."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from ffapp.core import LANGUAGES
from ffapp.gui import wording
from ffapp.gui.drafts import Draft, read_draft
from ffapp.gui.exports import Exports
from ffapp.gui.files import Files
from ffapp.gui.open_text import OpenText
from ffapp.gui.parts import command, confirm, without_mnemonic
from ffapp.gui.settings import Preferences

Key = QKeySequence.StandardKey

_PREVIEW_LETTERS = 44


class TextMenus(QObject):
    def __init__(
        self, text: OpenText, files: Files, exports: Exports, preferences: Preferences, bar: QMenuBar
    ) -> None:
        super().__init__(bar)
        window = bar.window()
        self._text, self._files, self._preferences, self._window = text, files, preferences, window
        menu = bar.addMenu(self.tr("&File"))
        command(menu, self.tr("&New"), partial(text.replace, Draft()), Key.New)
        command(menu, self.tr("&Open…"), files.choose_and_open, Key.Open)
        self.recent = menu.addMenu(self.tr("Open &Recent"))
        self.recent.aboutToShow.connect(self._fill_recent)
        self.earlier = menu.addMenu(self.tr("&Earlier Texts"))
        self.earlier.aboutToShow.connect(self._fill_earlier)
        self.samples = menu.addMenu(self.tr("Sam&ple Text"))
        self.samples.aboutToShow.connect(self._fill_samples)
        menu.addSeparator()
        command(menu, self.tr("&Save"), files.save, Key.Save)
        command(menu, self.tr("Save &As…"), files.choose_and_save, "Ctrl+Shift+S")
        exports.fill(menu.addMenu(self.tr("E&xport")), exports.choose_for_text)
        menu.addSeparator()
        command(menu, self.tr("&Quit"), window.close, "Ctrl+Q", Key.Close).setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_samples(self) -> None:
        self.samples.clear()
        for code in LANGUAGES:
            if code != self._preferences.settings.native:
                command(self.samples, wording.language_name(code), partial(self._text.show_sample, code))

    def _fill_recent(self) -> None:
        self.recent.clear()
        paths = list(map(Path, self._preferences.settings.recent_files))
        for path in paths:
            name = without_mnemonic(f"{path.name}\t{path.parent.name}")
            command(self.recent, name, partial(self._files.open, path))
        self.recent.addSeparator()
        clear = command(
            self.recent, self.tr("Clear This List"), partial(self._preferences.change, recent_files=())
        )
        clear.setEnabled(bool(paths))

    def _fill_earlier(self) -> None:
        self.earlier.clear()
        files = self._text.drafts.others()
        for file in files:
            with suppress(OSError):  # another window has just removed it
                text = read_draft(file, _PREVIEW_LETTERS).text
                opening = " ".join(text.split()) + "…" * (len(text) == _PREVIEW_LETTERS)
                time = QDateTime.fromSecsSinceEpoch(int(file.stat().st_mtime))
                name = f"{opening}\t{QLocale().toString(time, QLocale.FormatType.ShortFormat)}"
                command(self.earlier, without_mnemonic(name), partial(self._text.bring_back, file))
        self.earlier.addSeparator()
        command(self.earlier, self.tr("Delete Earlier Texts…"), self._delete_earlier).setEnabled(bool(files))

    def _delete_earlier(self) -> None:
        files = self._text.drafts.others()
        question = self.tr("Delete all your earlier texts? This cannot be undone.")
        if confirm(self._window, question, self.tr("Delete")):
            for file in files:
                file.unlink(missing_ok=True)
