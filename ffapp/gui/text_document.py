"""The text and its undo history, which outlive an editor. Positions are Qt's: UTF-16 units.

Qt lays a paragraph out whole at each keystroke, which took 250 ms for 100,000 words. So a long one is shown
in parts. The break between two parts is a *fold*: a character of the document, but not of the text.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout

from ffapp.gui.passages import pieces

_FOLD = 0x1000
"""An object type, from Qt's range for users: the one property that text typed beside it does not inherit."""
_UTF16 = "utf-16-le", "surrogatepass"
_LINE_ENDS = "\r\n", "\r", "\u2028", "\u2029"


class Snapshot(NamedTuple):
    """A copy of a document, or of a part of it, for any thread to turn into text."""

    raw: str
    folds: tuple[int, ...]

    def text(self) -> str:
        if not self.folds:
            return self.shown_text()
        units = self.shown_text().encode(*_UTF16)
        parts = (
            units[2 * before + 2 : 2 * after] for before, after in pairwise([-1, *self.folds, len(units)])
        )
        return b"".join(parts).decode(*_UTF16)

    def shown_text(self) -> str:
        """With a line feed for each fold, so that it has a character for each position."""
        return _with_line_feeds(self.raw)


class TextDocument(QTextDocument):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setDocumentLayout(QPlainTextDocumentLayout(self))
        self._folds: list[int] = []
        self._was_ever_folded = False
        self.contentsChange.connect(self._follow_edit)

    def last_position(self) -> int:
        return self.characterCount() - 1

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        cursor = QTextCursor(self)
        cursor.setPosition(max(0, min(start, self.last_position())))
        if end is not None:
            cursor.setPosition(min(end, self.last_position()), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def snapshot(self, start: int = 0, end: int | None = None) -> Snapshot:
        if end is None:
            # Not toPlainText(), which turns no-break spaces into spaces.
            return Snapshot(self.toRawText(), tuple(self._folds))
        folds = self._folds[bisect_left(self._folds, start) : bisect_left(self._folds, end)]
        return Snapshot(self.cursor_at(start, end).selectedText(), tuple(fold - start for fold in folds))

    def position_in_text(self, position: int) -> int:
        return position - bisect_left(self._folds, position)

    def position_shown(self, position_in_text: int) -> int:
        folds = self._folds
        before = bisect_left(range(len(folds)), position_in_text + 1, key=lambda at: folds[at] - at)
        return position_in_text + before

    def insert(self, cursor: QTextCursor, parts: Iterable[str | None]) -> None:
        """In place of the cursor's selection. `parts` are from `folded`."""
        fold = QTextCharFormat()
        fold.setObjectType(_FOLD)
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        for part in parts:
            if part is None:
                self._was_ever_folded = True
                cursor.insertBlock(QTextBlockFormat(), fold)
            else:
                cursor.insertText(part, QTextCharFormat())
        cursor.endEditBlock()

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        if self._was_ever_folded:
            first, last = bisect_left(self._folds, position), bisect_left(self._folds, position + removed)
            later = [fold + added - removed for fold in self._folds[last:]]
            self._folds[first:] = [*self._find_folds(position, position + added), *later]

    def _find_folds(self, start: int, end: int) -> Iterator[int]:
        block = self.findBlock(start).next()
        while block.isValid() and block.position() <= end:
            if block.charFormat().objectType() == _FOLD:
                yield block.position() - 1
            block = block.next()


def folded(text: str) -> Iterator[str | None]:
    """The text in short parts, with None for each fold."""
    previous = "\n"
    for piece in pieces(_with_line_feeds(text)):
        if not (previous.endswith("\n") or piece.startswith("\n")):
            yield None
        yield (previous := piece)


def _with_line_feeds(text: str) -> str:
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    return text
