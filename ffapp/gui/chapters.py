"""Moving through a book, and knowing which chapter is being read."""

from bisect import bisect_right

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame

from ffapp.gui.drafts import Chapters
from ffapp.gui.editor import Editor
from ffapp.gui.parts import button, picker, row


class ChapterBar(QFrame):
    moved = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._starts: list[QTextCursor] = []  # cursors, because they follow edits
        self.titles = picker(self.tr("Chapter"), "quiet")
        self.titles.setMinimumWidth(120)
        self.titles.setMaximumWidth(380)
        self.titles.activated.connect(self._go_to)
        self.titles.currentIndexChanged.connect(self._announce)
        self._previous = button("‹ " + self.tr("Previous"), lambda: self.step(-1), "link")
        self._next = button(self.tr("Next") + " ›", lambda: self.step(1), "link")
        self._previous.setAccessibleName(self.tr("Previous chapter"))
        self._next.setAccessibleName(self.tr("Next chapter"))
        self.setProperty("role", "paper")
        self.setLayout(row(self._previous, None, self.titles, None, self._next, margins=(18, 8, 18, 0)))
        editor.verticalScrollBar().valueChanged.connect(self._follow_reader)
        editor.cursorPositionChanged.connect(self._follow_reader)
        self.hide()

    def chapters(self) -> Chapters:
        starts = map(self._editor.document().position_in_text, map(QTextCursor.position, self._starts))
        return tuple((self.titles.itemText(number), start) for number, start in enumerate(starts))

    def show_chapters(self, chapters: Chapters) -> None:
        chapters = chapters if len(chapters) > 1 else ()
        self._starts = []
        self.titles.clear()
        document = self._editor.document()
        self._starts = [document.cursor_at(document.position_shown(start)) for _, start in chapters]
        for start in self._starts:
            start.setKeepPositionOnInsert(True)
        untitled = self.tr("Chapter {number}")
        self.titles.addItems(
            [title or untitled.format(number=at) for at, (title, _) in enumerate(chapters, 1)]
        )
        self.setVisible(bool(chapters))
        self._follow_reader()

    def span(self) -> tuple[int, int] | None:
        """That of the chapter being read, if the text has chapters."""
        if not self._starts:
            return None
        bounds = [
            0,
            *(start.position() for start in self._starts[1:]),
            self._editor.document().characterCount(),
        ]
        current = self.titles.currentIndex()
        return bounds[current], bounds[current + 1] - 1

    def step(self, chapters: int) -> None:
        self._go_to(self.titles.currentIndex() + chapters)

    def _go_to(self, number: int) -> None:
        if 0 <= number < len(self._starts):
            self._editor.scroll_to(self._starts[number].position())

    def _follow_reader(self) -> None:
        if self._starts:
            after = bisect_right(self._starts, self._editor.reading_position(), key=QTextCursor.position)
            self.titles.setCurrentIndex(max(0, after - 1))

    def _announce(self, number: int) -> None:
        self._previous.setEnabled(number > 0)
        self._next.setEnabled(number < len(self._starts) - 1)
        self.moved.emit()
