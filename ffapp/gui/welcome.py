"""What an empty editor shows: three ways to begin, and what the underlines will mean."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from ffapp.gui import wording
from ffapp.gui.editor import Editor
from ffapp.gui.parts import button, column, label, row
from ffapp.gui.theme import book_font, icon_file
from ffapp.gui.underlines import Swatch


class Welcome(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.paste = button(self.tr("Paste"), self._paste, "primary")
        self.open = button(self.tr("Open a file…"))
        self.sample = button(self.tr("Try a sample"))
        self.sample.setProperty("opens", "menu")
        icon = QLabel(pixmap=QIcon(icon_file("ffapp.svg")).pixmap(64, 64))
        heading = label(self.tr("Find the false friends in any text"))
        heading.setFont(book_font(1.8))
        about = label(
            self.tr(
                "Paste or type a text in a language that you are learning, or drop a book, a document or "
                "subtitles here. It never leaves your computer."
            ),
            "muted",
        )
        for line in (icon, heading, about):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(None, self.paste, self.open, self.sample, None, margins=(0, 10, 0, 0))
        self.setLayout(column(icon, heading, about, buttons, spacing=12))
        self.setCursor(Qt.CursorShape.ArrowCursor)
        editor.viewport().setLayout(column(None, self, None, margins=(16, 0, 16, 48)))
        editor.edited.connect(self._follow_text)
        self._follow_text()

    def _paste(self) -> None:
        self._editor.setFocus()
        self._editor.paste()

    def _follow_text(self) -> None:
        self.setVisible(self._editor.document().isEmpty())


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        about = self.tr("A false friend looks like a word of your own language, but means something else.")
        kinds = (
            column(
                row(label(wording.verdict_name(kind), "heading", wrap=False), Swatch(kind), None),
                label(wording.verdict_explanation(kind), "muted"),
                spacing=2,
            )
            for kind in ("hard", "soft")
        )
        self.setLayout(column(label(about), *kinds, spacing=20, margins=(12, 18, 12, 12)))
