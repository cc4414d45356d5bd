"""What the learner can say of a false friend: save it, know it, or dispute it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ffapp.core import Entry
from ffapp.gui.meaning_dialog import MeaningDialog
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import button, command, row
from ffapp.study import Example, Marks, Notebook

Change = Callable[[Notebook], None]


class WordActions(QWidget):
    """Its buttons show what the store holds, so a change that fails never looks made."""

    used = Signal()

    def __init__(self, notebooks: Notebooks, language: str, entry: Entry, example: Example | None) -> None:
        super().__init__()
        self._notebooks, self._entry, self._example = notebooks, entry, example
        self._direction = language, notebooks.preferences.settings.native
        self.save, self.know = (
            button("", self.toggle_saved),
            button(self.tr("I know this"), self.toggle_known),
        )
        self.save.setCheckable(True)
        self.know.setCheckable(True)
        self.know.setToolTip(self.tr("Stop flagging this word"))
        self.wrong = button(self.tr("This is wrong"), role="link")
        menu = QMenu(self)
        menu.aboutToShow.connect(partial(self._fill, menu))
        self.wrong.setMenu(menu)
        self.setLayout(row(self.save, self.know, None, self.wrong, spacing=6, margins=(0, 2, 0, 2)))
        notebooks.marks_changed.connect(self._show_state)
        self._show_state()

    def toggle_saved(self) -> None:
        entry, example = self._entry, self._example
        if entry.lemma not in self._marks.saved:
            self._change(lambda notebook: notebook.save(entry, example))
            return
        kept: list[Example | None] = []

        def unsave(notebook: Notebook) -> None:
            kept.append(notebook.example(entry.lemma))
            notebook.unsave(entry.lemma)

        news = self.tr("“{word}” was removed from your saved words.")
        self._change(unsave, news, lambda notebook: notebook.save(entry, *kept))

    def toggle_known(self) -> None:
        lemma = self._entry.lemma
        known = lemma in self._marks.known
        self._change(
            lambda notebook: notebook.set_known(lemma, not known),
            self.tr("“{word}” will be flagged again.") if known else self._silenced(),
            lambda notebook: notebook.set_known(lemma, known),
        )

    def edit_meanings(self) -> None:
        entry, dialog = self._entry, MeaningDialog(self._entry, self.window())
        # Bound now: a change from another window may replace this card while the dialog is open.
        write, news, undo = self._writer(), self.tr("“{word}” now shows your own meaning."), self._undispute()
        dialog.edited.connect(lambda words: write(lambda book: book.edit_meanings(entry, words), news, undo))
        dialog.open()

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        entry, marks = self._entry, self._marks

        def offer(text: str, change: Change, news: str) -> None:
            command(menu, text, lambda: self._change(change, news, self._undispute()))

        if entry.lemma not in marks.hidden:
            command(menu, self.tr("Edit the Meaning…"), self.edit_meanings)
            same, unlike = self.tr("Hide: They Mean the Same"), self.tr("Hide: They Do Not Look Alike")
            offer(same, lambda notebook: notebook.hide(entry, "true"), self._silenced())
            offer(unlike, lambda notebook: notebook.hide(entry, "unlike"), self._silenced())
        if entry.lemma in marks.hidden or entry.lemma in marks.edited:
            revert = self.tr("Remove My Correction")
            command(menu, revert, partial(self._change, lambda notebook: notebook.revert(entry.lemma)))

    @property
    def _marks(self) -> Marks:
        return self._notebooks.marks(self._direction[0])

    def _silenced(self) -> str:
        return self.tr("“{word}” will no longer be flagged.")

    def _undispute(self) -> Change:
        """Back to the meanings shown now."""
        entry = self._entry
        if meanings := self._marks.edited.get(entry.lemma):
            return lambda notebook: notebook.edit_meanings(entry, meanings)
        return lambda notebook: notebook.revert(entry.lemma)

    def _change(self, change: Change, news: str = "", undo: Change | None = None) -> None:
        self.used.emit()
        self._show_state()
        self._writer()(change, news, undo)

    def _writer(self) -> Callable[[Change, str, Change | None], None]:
        """What it returns outlives the card."""
        notebooks, direction, lemma, name = (
            self._notebooks,
            self._direction,
            self._entry.lemma,
            self.tr("Undo"),
        )

        def write(change: Change, news: str, undo: Change | None) -> None:
            def tell(_: None) -> None:
                if undo:
                    notebooks.say(news.format(word=lemma), (name, partial(notebooks.write, direction, undo)))

            notebooks.write(direction, change, tell)

        return write

    def _show_state(self) -> None:
        saved = self._entry.lemma in self._marks.saved
        self.save.setText(self.tr("Saved") if saved else self.tr("Save"))
        self.save.setToolTip(
            self.tr("Remove this word from your saved words")
            if saved
            else self.tr("Keep this word to practise")
        )
        self.save.setChecked(saved)
        self.know.setChecked(self._entry.lemma in self._marks.known)
