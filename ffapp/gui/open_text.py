"""The text in the editor: where it came from, and that no edit to it is ever lost."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ffapp.core import InputError
from ffapp.core.resources import resources_folder
from ffapp.gui.causes import cause_of
from ffapp.gui.check_page import CheckPage
from ffapp.gui.drafts import Draft, Drafts
from ffapp.gui.settings import Preferences

_KEEP_EVERY = 1000
"""Milliseconds of typing that a crash can cost."""


class OpenText(QObject):
    changed = Signal()
    """Its file, or whether it is edited."""
    replaced = Signal()

    def __init__(self, page: CheckPage, drafts: Drafts, preferences: Preferences) -> None:
        super().__init__(page)
        self.drafts, self._page, self._preferences = drafts, page, preferences
        self.path: Path | None = None
        self.stamp: int | None = None
        self._document = page.editor.document()
        self._from_clipboard = False
        self._keep_soon = QTimer(self, singleShot=True, interval=_KEEP_EVERY)
        self._keep_soon.timeout.connect(self.keep)
        self._document.contentsChanged.connect(self._follow_edit)
        self._document.modificationChanged.connect(self.changed)

    @property
    def edited(self) -> bool:
        return self._document.isModified() and not self._document.isEmpty()

    @property
    def title(self) -> str:
        return self.path.stem if self.path else self.tr("Untitled")

    def restore(self) -> None:
        """Go on with the newest draft that no other window has."""
        for file in self.drafts.others():
            if draft := self.drafts.take(file):
                self._show(draft)
                return

    def source(self) -> tuple[Draft, bool]:
        """All that the document does not hold, for `resume`: with whether the text was merely copied."""
        return Draft(
            "", self.edited, self.path, self.stamp, self._page.chapters.chapters()
        ), self._from_clipboard

    def resume(self, draft: Draft, from_clipboard: bool) -> None:
        """Go on with the same document on a new page."""
        self.path, self.stamp, self._from_clipboard = draft.path, draft.stamp, from_clipboard
        self._page.chapters.show_chapters(draft.chapters)
        self.keep()
        self.changed.emit()

    def keep(self) -> bool:
        """Write the draft now, and tell whether that worked."""
        self._keep_soon.stop()
        editor = self._page.editor
        # What was merely copied may be private, and is not written to disk.
        text = "" if self._from_clipboard and not self.edited else editor.text()
        draft = Draft(
            text,
            self.edited,
            self.path,
            self.stamp,
            self._page.chapters.chapters(),
            editor.reading_position(),
        )
        try:
            self.drafts.write(draft)
        except InputError as error:
            message = self.tr("Your draft could not be kept, so save it with File > Save As: {cause}")
            self._page.messages.say(message.format(cause=cause_of(error)), alert=True)
            return False
        return True

    def replace(self, draft: Draft) -> bool:
        """Show another text, unless the present one is edited and cannot be put aside."""
        if not self._make_way():
            return False
        self._show(draft)
        return True

    def show_sample(self, code: str) -> None:
        text = (resources_folder() / "samples" / f"{code}.txt").read_text(encoding="utf-8")
        if self.replace(Draft(text.strip())) and self._preferences.settings.language != code:
            self._preferences.change(language=None)

    def show_copied(self, text: str) -> None:
        editor = self._page.editor
        is_new = text not in (editor.text(), editor.selected_text())
        if is_new and editor.accepts(len(text)) and self.replace(Draft(text)):
            self._from_clipboard = True

    def bring_back(self, file: Path) -> None:
        if self._make_way():
            if draft := self.drafts.take(file):
                self._show(draft)
            else:
                self._show(Draft())
                self._page.messages.say(self.tr("That text has been deleted, or is open in another window."))

    def mark_saved(self, path: Path, stamp: int | None) -> None:
        self.path, self.stamp, self._from_clipboard = path, stamp, False
        self._document.setModified(False)
        self.keep()
        self.changed.emit()

    def _make_way(self) -> bool:
        if not self.edited:
            self.drafts.discard()
            self._page.messages.hide()
            return True
        if not self.keep():
            return False
        offer = self.tr("Bring it back"), partial(self.bring_back, self.drafts.file)
        self.drafts.release()
        self._page.messages.say(self.tr("Your edited text is kept in File > Earlier Texts."), offer)
        return True

    def _show(self, draft: Draft) -> None:
        editor = self._page.editor
        self.path, self.stamp, self._from_clipboard = draft.path, draft.stamp, False
        self._page.chapters.show_chapters(())
        editor.setPlainText(draft.text)
        self._document.setModified(draft.edited)
        self._page.chapters.show_chapters(draft.chapters)
        editor.go_to(draft.position)
        self.replaced.emit()
        editor.setFocus()
        self.changed.emit()

    def _follow_edit(self) -> None:
        if not self._keep_soon.isActive():
            self._keep_soon.start()
