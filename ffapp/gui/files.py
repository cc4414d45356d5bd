"""Opening and saving files."""

from contextlib import suppress
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from ffapp.core import LANGUAGES, InputError
from ffapp.documents import SUFFIXES, Document, read_document, save_text
from ffapp.gui.causes import cause_of
from ffapp.gui.check_page import CheckPage
from ffapp.gui.drafts import Chapters, Draft
from ffapp.gui.file_dialogs import ask_to_open, ask_to_save
from ffapp.gui.marks import utf16_length
from ffapp.gui.open_text import OpenText
from ffapp.gui.settings import Preferences
from ffapp.gui.text_document import TextDocument
from ffapp.gui.worker import reporter

_MOST_RECENT = 10


class Files(QObject):
    started = Signal()
    """Work whose outcome is told on the Check page."""

    def __init__(self, page: CheckPage, text: OpenText, preferences: Preferences) -> None:
        super().__init__(page)
        self._page, self._text, self._preferences = page, text, preferences
        self._opening = text.opening

    def choose_and_open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kind = self.tr("Texts, books and subtitles") + f" ({patterns})"
        ask_to_open(self._page, self._preferences.settings, self.tr("Open"), kind, self.open)

    def open(self, path: Path) -> None:
        path, language = path.absolute(), self._preferences.settings.language
        code_page = LANGUAGES[language].code_page if language else None

        def read(cancelled: Event) -> Draft:
            stamp = _stamp(path)
            document = read_document(path, code_page, reporter(cancelled, self._opening.progressed))
            return Draft(document.text, False, path, stamp if document.plain else None, _chapters(document))

        self._opening.stop()
        self._opening.announce(path.name)
        self.started.emit()
        self._opening.reader.start(read, partial(self._fill, path), self._refuse)

    def save(self) -> None:
        """Over its own file only if that is plain text, and no other program has changed it since."""
        path, stamp = self._text.path, self._text.stamp
        if path and stamp and stamp == _stamp(path):
            self.save_as(path)
        else:
            self.choose_and_save()

    def choose_and_save(self) -> None:
        name = self._text.title + ".txt"
        ask_to_save(
            self._page,
            self._preferences.settings,
            self.tr("Save As"),
            self.tr("Plain text"),
            name,
            self.save_as,
        )

    def save_as(self, path: Path) -> None:
        try:
            save_text(path, self._page.editor.text())
        except InputError as error:
            self.started.emit()
            self._page.messages.say(
                self.tr("The text was not saved: {cause}").format(cause=cause_of(error)), alert=True
            )
            return
        self._page.messages.hide()
        self._text.mark_saved(path, _stamp(path))
        self._remember(path)

    def _fill(self, path: Path, draft: Draft) -> None:
        def show(document: TextDocument) -> None:
            if self._text.replace(draft, document):
                self._remember(path)

        self._opening.fill(draft.text, show, path.name)

    def _refuse(self, cause: str) -> None:
        self._opening.stop()
        self._page.messages.say(self.tr("The file was not opened: {cause}").format(cause=cause), alert=True)

    def _remember(self, path: Path) -> None:
        names = dict.fromkeys([str(path), *self._preferences.settings.recent_files])
        self._preferences.change(recent_files=tuple(names)[:_MOST_RECENT])


def _stamp(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _chapters(document: Document) -> Chapters:
    """In the editor's units, where CRLF is one character."""
    bounds = pairwise([0, *(chapter.start for chapter in document.chapters)])
    starts = accumulate(utf16_length(document.text[start:end].replace("\r\n", "\n")) for start, end in bounds)
    return tuple(zip((chapter.title for chapter in document.chapters), starts, strict=True))
