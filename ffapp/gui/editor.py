"""The ways in which text enters and leaves the column: another document, a paste, a copy, a replacement."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QMouseEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from ffapp.core import InputError
from ffapp.documents import require_length
from ffapp.gui.banner import Banner
from ffapp.gui.causes import cause_of
from ffapp.gui.marked_column import MarkedColumn
from ffapp.gui.pouring import Pour
from ffapp.gui.text_document import TextDocument
from ffapp.gui.wording import translate


class Editor(MarkedColumn):
    edited = Signal(int, int, int)
    """Where, and how much was removed and added. Another document is an edit of everything."""
    pasted = Signal()
    """The last of a long text, or its paste was cancelled."""
    word_chosen = Signal(str)
    refused = Signal(str)

    def __init__(self, document: TextDocument) -> None:
        super().__init__(document)
        self.setAccessibleName(self.tr("Text to check"))
        self.banner = Banner(closable=False)
        """For the progress of a long paste. Meanwhile the text is read-only."""
        self._pour: Pour | None = None
        document.contentsChange.connect(self.edited)
        self.redoAvailable.connect(self._follow_undo)

    def text(self) -> str:
        return self.document().snapshot().text()

    def selected_text(self) -> str:
        cursor = self.textCursor()
        return self.document().snapshot(cursor.selectionStart(), cursor.selectionEnd()).text()

    def current_word(self) -> str:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        return cursor.selectedText().strip()

    def blank_document(self) -> TextDocument:
        """To be filled out of sight, for `show_document`."""
        document = TextDocument(self)
        document.setDefaultFont(self.document().defaultFont())
        document.setUndoRedoEnabled(False)
        return document

    def show_document(self, document: TextDocument) -> None:
        self._end_paste()
        old = self.document()
        document.setParent(old.parent())
        document.setUndoRedoEnabled(True)
        if document.defaultFont() != old.defaultFont():  # zoomed while it was being filled
            document.setDefaultFont(old.defaultFont())
        # First, so that no flag of the old text is ever set on the new.
        self.edited.emit(0, old.last_position(), 0)
        self.setDocument(document)
        document.contentsChange.connect(self.edited)
        self.edited.emit(0, 0, document.last_position())
        old.deleteLater()

    def replace(self, start: int, end: int, old: str, new: str) -> None:
        """As one undo step, and only if `old` is still there."""
        there = self.document().snapshot(start, end)
        if there.shown_text() == old and not self.isReadOnly():
            cursor = self.cursor_at(end)
            cursor.beginEditBlock()
            # Removal last, or Qt would merge whatever is typed next into this undo step.
            cursor.insertText(new.replace("\n", "") if there.folds else new)
            self.cursor_at(start, end).removeSelectedText()
            cursor.endEditBlock()
            self.setTextCursor(cursor)

    def accepts(self, characters: int) -> bool:
        """Whether a text of this length may be shown. If not, `refused` says why."""
        try:
            require_length(characters)
        except InputError as error:
            self.refused.emit(self.tr("Nothing was pasted: {cause}").format(cause=cause_of(error)))
            return False
        return True

    def insertFromMimeData(self, source: QMimeData) -> None:
        document, cursor, text = self.document(), self.textCursor(), source.text()
        bounds = cursor.selectionStart(), cursor.selectionEnd(), document.last_position()
        start, end, length = map(document.position_in_text, bounds)
        if not text or self.isReadOnly() or not self.accepts(length - (end - start) + len(text)):
            return
        self._pour = pour = Pour(document, cursor, text)
        pour.progressed.connect(self._show_progress)
        pour.finished.connect(self._end_paste)
        pour.pour_slice()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is left for the window to open."""
        return not any(url.isLocalFile() for url in source.urls()) and super().canInsertFromMimeData(source)

    def createMimeDataFromSelection(self) -> QMimeData:
        # An empty one of Qt's making: left on the clipboard, one of Python's crashes the program as it ends.
        data = QPlainTextEdit().createMimeDataFromSelection()
        data.setText(self.selected_text())
        return data

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self.word_chosen.emit(self.current_word())

    def _show_progress(self, percent: int) -> None:
        if not self.isReadOnly():
            self.setReadOnly(True)
            self.banner.say(self.tr("Pasting…"), (translate("Dialogs", "Cancel"), self.undo), busy=True)
        self.banner.progress.setValue(percent)

    def _follow_undo(self, undone: bool) -> None:
        if undone:
            self._end_paste()

    def _end_paste(self) -> None:
        if self._pour:
            self._pour.stop()
            self._pour = None
            if self.isReadOnly():
                self.setReadOnly(False)
                self.banner.hide()
                self.pasted.emit()
            self.ensureCursorVisible()
