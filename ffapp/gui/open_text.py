"""The text in the editor: where it came from, and that no edit to it is ever lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ffapp.core import InputError
from ffapp.gui.causes import cause_of
from ffapp.gui.check_page import CheckPage
from ffapp.gui.drafts import Draft, Drafts, read_draft
from ffapp.gui.opening import Opening
from ffapp.gui.samples import sample_text
from ffapp.gui.settings import Preferences
from ffapp.gui.text_document import TextDocument, folded
from ffapp.gui.worker import Worker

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
        self._editor, self._writer = page.editor, Worker(self)
        self.opening = Opening(page)
        self._from_clipboard = False
        self._keep_soon = QTimer(self, singleShot=True, interval=_KEEP_EVERY)
        self._keep_soon.timeout.connect(self._keep_in_background)
        self._editor.edited.connect(self._follow_edit)
        self._editor.modificationChanged.connect(self.changed)

    @property
    def edited(self) -> bool:
        return self._editor.document().isModified() and not self._editor.document().isEmpty()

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
        return self._draft(), self._from_clipboard

    def resume(self, draft: Draft, from_clipboard: bool) -> None:
        """Go on with the same document on a new page."""
        self.path, self.stamp, self._from_clipboard = draft.path, draft.stamp, from_clipboard
        self._page.chapters.show_chapters(draft.chapters)
        self._follow_edit()
        self.changed.emit()

    def keep(self) -> bool:
        """Write the draft now, and tell whether that worked."""
        self._stop_keeping()
        try:
            self._writing()()
        except InputError as error:
            self._tell_not_kept(cause_of(error))
            return False
        return True

    def replace(self, draft: Draft, document: TextDocument | None = None) -> bool:
        """Show another text, unless the present one is edited and cannot be put aside.

        A `document` already holds the draft's text.
        """
        if not self._make_way():
            return False
        self._show(draft, document)
        return True

    def show_sample(self, code: str) -> None:
        if self.replace(Draft(sample_text(code))) and self._preferences.settings.language != code:
            self._preferences.change(language=None)

    def show_copied(self, text: str) -> None:
        def show(document: TextDocument) -> None:
            if self.replace(Draft(text), document):
                self._from_clipboard = True

        is_new = text not in (self._editor.text(), self._editor.selected_text())
        if is_new and self._editor.accepts(len(text)):
            self.opening.fill(text, show)

    def bring_back(self, file: Path) -> None:
        text = ""
        with suppress(OSError):  # told of when it cannot be taken
            text = read_draft(file).text
        self.opening.fill(text, partial(self._take, file, text))

    def mark_saved(self, path: Path, stamp: int | None) -> None:
        self.path, self.stamp, self._from_clipboard = path, stamp, False
        self._editor.document().setModified(False)
        self._keep_in_background()
        self.changed.emit()

    def _take(self, file: Path, text: str, document: TextDocument) -> None:
        if not self._make_way():
            return
        if draft := self.drafts.take(file):
            # Another window may have changed it since `document` was filled with `text`.
            self._show(draft, document if draft.text == text else None)
        else:
            self._show(Draft())
            self._page.messages.say(self.tr("That text has been deleted, or is open in another window."))

    def _make_way(self) -> bool:
        if not self.edited:
            self._stop_keeping()
            self.drafts.discard()
            self._page.messages.hide()
            return True
        if not self.keep():
            return False
        offer = self.tr("Bring it back"), partial(self.bring_back, self.drafts.file)
        self.drafts.release()
        self._page.messages.say(self.tr("Your edited text is kept in File > Earlier Texts."), offer)
        return True

    def _show(self, draft: Draft, document: TextDocument | None = None) -> None:
        self.opening.stop()
        if document is None:
            document = self._editor.blank_document()
            document.insert(document.cursor_at(0), folded(draft.text))
        document.setModified(draft.edited)
        self.path, self.stamp, self._from_clipboard = draft.path, draft.stamp, False
        self._page.chapters.show_chapters(())
        self._editor.show_document(document)
        self._page.chapters.show_chapters(draft.chapters)
        self._editor.go_to(document.position_shown(draft.position))
        self.replaced.emit()
        self._editor.setFocus()
        self.changed.emit()

    def _draft(self) -> Draft:
        """Without its text."""
        position = self._editor.document().position_in_text(self._editor.reading_position())
        return Draft("", self.edited, self.path, self.stamp, self._page.chapters.chapters(), position)

    def _writing(self) -> Callable[[], None]:
        """What writes the draft as it is now, on any thread."""
        if self._from_clipboard and not self.edited:  # what was merely copied may be private
            return self.drafts.discard
        draft, snapshot = self._draft(), self._editor.document().snapshot()
        return lambda: self.drafts.write(replace(draft, text=snapshot.text()))

    def _keep_in_background(self) -> None:
        """A slow disk would hold up the typing."""
        write = self._writing()
        self._writer.start(lambda _: write(), lambda _: None, self._tell_not_kept)

    def _stop_keeping(self) -> None:
        """Or an old text could be written over a newer one."""
        self._keep_soon.stop()
        self._writer.cancel()
        self._writer.wait()

    def _tell_not_kept(self, cause: str) -> None:
        message = self.tr("Your draft could not be kept, so save it with File > Save As: {cause}")
        self._page.messages.say(message.format(cause=cause), alert=True)

    def _follow_edit(self) -> None:
        if not self._keep_soon.isActive():
            self._keep_soon.start()
