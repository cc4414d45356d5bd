"""The Study menu: keys for the card's buttons, and every way in and out of the store."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QMenuBar

from ffapp.documents.saving import write_atomically
from ffapp.gui.exports import Exports
from ffapp.gui.file_dialogs import ask_to_open, ask_to_save
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.pages import Pages
from ffapp.gui.parts import command
from ffapp.gui.word_actions import WordActions
from ffapp.study import Notebook, review_file


class StudyMenu(QMenu):
    def __init__(self, pages: Pages, notebooks: Notebooks, exports: Exports, bar: QMenuBar) -> None:
        super().__init__(bar)
        self._pages, self._notebooks, self._preferences = pages, notebooks, notebooks.preferences
        self.setTitle(self.tr("&Study"))
        self._word_commands = [
            command(self, self.tr("&Save This Word"), partial(self._act, WordActions.toggle_saved), "Ctrl+D"),
            command(
                self, self.tr("I &Know This Word"), partial(self._act, WordActions.toggle_known), "Ctrl+I"
            ),
            command(self, self.tr("Edit Its &Meaning…"), partial(self._act, WordActions.edit_meanings), "F2"),
        ]
        self.addSeparator()
        pages.export_menu = self.addMenu(self.tr("E&xport Saved Words"))
        exports.fill(pages.export_menu, exports.choose_for_saved)
        command(self, self.tr("Export My &Corrections…"), self._choose_corrections)
        self.addSeparator()
        command(self, self.tr("&Back Up…"), self._choose_backup)
        command(self, self.tr("&Restore…"), self._choose_restore)
        self.aboutToShow.connect(lambda: self._enable(bool(pages.word_actions())))
        self.aboutToHide.connect(lambda: self._enable(True))  # for their keys

    def _enable(self, enabled: bool) -> None:
        for action in self._word_commands:
            action.setEnabled(enabled)

    def _act(self, method: Callable[[WordActions], None]) -> None:
        if actions := self._pages.word_actions():
            method(actions)

    def _choose_corrections(self) -> None:
        settings = self._preferences.settings
        name = "-".join(sorted(settings.direction)) + ".tsv"
        title, kind = self.tr("Export My Corrections"), self.tr("Table")
        ask_to_save(self._pages, settings, title, kind, name, self._export_corrections)

    def _export_corrections(self, path: Path) -> None:
        def write(notebook: Notebook) -> int:
            if count := len(notebook.disputes()):
                write_atomically(path, review_file(notebook).encode())
            return count

        def tell(count: int) -> None:
            none = self.tr("Nothing to export: you have hidden or edited no word in this language.")
            news = self.tr("%n correction(s) exported to “{name}”.", "", count)
            self._notebooks.say(news.format(name=path.name) if count else none)

        headline = self.tr("Nothing was exported: {cause}")
        self._notebooks.write(self._preferences.settings.direction, write, tell, headline)

    def _choose_backup(self) -> None:
        title, kind, name = self.tr("Back Up"), self.tr("Backups"), f"false-friends-{date.today()}.sqlite3"
        ask_to_save(self._pages, self._preferences.settings, title, kind, name, self._back_up)

    def _back_up(self, path: Path) -> None:
        notebooks, news = self._notebooks, self.tr("Your words and progress were backed up to “{name}”.")
        notebooks.write(
            self._preferences.settings.direction,
            lambda notebook: notebook.store.backup(path),
            lambda _: notebooks.say(news.format(name=path.name)),
            self.tr("No backup was made: {cause}"),
        )

    def _choose_restore(self) -> None:
        kind = self.tr("Backups") + " (*.sqlite3)"
        ask_to_open(self._pages, self._preferences.settings, self.tr("Restore"), kind, self._restore)

    def _restore(self, path: Path, undoing: bool = False) -> None:
        def tell(replaced: Path) -> None:
            if not undoing:
                news = self.tr("Your words and progress were replaced by those of “{name}”.")
                undo = self.tr("Undo"), partial(self._restore, replaced, undoing=True)
                self._notebooks.say(news.format(name=path.name), undo)

        self._notebooks.write(
            self._preferences.settings.direction,
            lambda notebook: notebook.store.restore(path),
            tell,
            self.tr("Nothing was restored: {cause}"),
        )
