"""Giving a word the learner's own meanings."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from ffapp.core import Entry, InputError
from ffapp.gui import wording
from ffapp.gui.parts import button, column, label, row
from ffapp.study import tidy_meanings


class MeaningDialog(QDialog):
    edited = Signal(object)
    """With the meanings."""

    def __init__(self, entry: Entry, parent: QWidget) -> None:
        super().__init__(parent)
        self._entry = entry
        self.setWindowTitle(self.tr("Edit the Meaning"))
        question = self.tr("What does “{word}” mean?").format(word=entry.lemma)
        self.field = QLineEdit(", ".join(entry.meanings))
        self.field.setAccessibleName(question)
        self.field.selectAll()
        self._advice = label(self.tr("Put commas between meanings, with the main one first."), "muted")
        cancel = button(wording.translate("Dialogs", "Cancel"), self.reject)
        save = button(self.tr("Save"), self.accept, "primary")
        save.setDefault(True)
        parts = label(question, "heading"), self.field, self._advice, None, row(None, cancel, save)
        self.setLayout(column(*parts, spacing=10, margins=(20, 18, 20, 16)))
        self.setMinimumWidth(self.fontInfo().pixelSize() * 36)
        self.finished.connect(self.deleteLater)

    def accept(self) -> None:
        try:
            meanings = tidy_meanings(self._entry, self.field.text().split(","))
        except InputError:
            advice = self.tr("Use words without signs, and give at least one meaning other than “{word}”.")
            self._advice.setText(advice.format(word=self._entry.lookalike))
            self._advice.setProperty("role", "mistake")
            self.style().polish(self._advice)
            return
        self.edited.emit(meanings)
        super().accept()
