"""The Look up tab: any word on the left, and its comparison with any other on the right."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ffapp.core import LANGUAGES, Pack
from ffapp.gui import wording
from ffapp.gui.answers import WordAnswer, about_pair, about_word
from ffapp.gui.controls import choose, language_picker
from ffapp.gui.pair_card import PairCard
from ffapp.gui.parts import Slot, column, frame, hint, row
from ffapp.gui.word_card import Pair, WordCard
from ffapp.gui.worker import Worker

LONGEST_QUERY = 60
_TYPING_PAUSE = 250


class LookupPage(QWidget):
    def __init__(self, load_pack: Callable[[], Pack]) -> None:
        super().__init__()
        self._load_pack = load_pack
        self._word_worker, self._pair_worker = Worker(self), Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._ask)
        self.word, self.lookalike = (
            self._field(self.tr("Look up a word")),
            self._field(self.tr("Compare it with")),
        )
        self.language = language_picker(self.tr("Language of the word"))
        self.native = language_picker(self.tr("Language of its meanings and its look-alike"))
        self.language.activated.connect(lambda: self._keep_apart(self.language, self.native))
        self.native.activated.connect(lambda: self._keep_apart(self.native, self.language))
        self._languages = ("", "")
        self.word_slot, self.pair_slot = Slot((22, 16, 8, 16)), Slot((8, 16, 22, 16))
        fields = row(
            row(self.word, self.language, margins=(22, 10, 8, 10)),
            row(self.lookalike, self.native, margins=(8, 10, 22, 10)),
            spacing=0,
        )
        cards = row(self.word_slot, self.pair_slot, spacing=0)
        for line in (fields, cards):
            line.setStretch(0, 4)
            line.setStretch(1, 5)
        self.setLayout(column(frame("header", fields), cards, spacing=0))

    def show_pair(self, pair: Pair) -> None:
        """Either word may be empty. Without a look-alike, the word's own is taken."""
        self.word.setText(pair.word)
        self.lookalike.setText(pair.lookalike)
        choose(self.language, pair.language)
        choose(self.native, pair.native)
        self._ask()

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=name, maxLength=LONGEST_QUERY)
        field.setAccessibleName(name)
        field.textEdited.connect(lambda: self._pause.start())
        field.returnPressed.connect(self._ask)
        return field

    def _keep_apart(self, changed: QComboBox, other: QComboBox) -> None:
        """Choosing the other side's language swaps the two."""
        if changed.currentData() == other.currentData():
            choose(
                other, next(code for code in (*self._languages, *LANGUAGES) if code != changed.currentData())
            )
        self._ask()

    def _ask(self) -> None:
        self._pause.stop()
        self._word_worker.cancel()
        self._pair_worker.cancel()
        word, languages = self.word.text().strip(), (self.language.currentData(), self.native.currentData())
        self._languages = languages
        if not word:
            about = self.tr("Type a word in any form, to see what it means and which words look like it.")
            self.word_slot.show_view(hint(about))
            self._compare("", "")
            return
        self._word_worker.start(
            lambda _: about_word(self._load_pack(), word, *languages), self._show_word, self._show_error
        )

    def _show_word(self, answer: WordAnswer) -> None:
        self.word_slot.show_view(WordCard(answer, self.show_pair))
        own = next((each.word for each in answer.relatives if each.language == answer.native), "")
        self._compare(answer.lookup.word, self.lookalike.text().strip() or own)

    def _compare(self, word: str, lookalike: str) -> None:
        languages = self._languages
        if word and lookalike:
            self._pair_worker.start(
                lambda _: about_pair(self._load_pack(), word, lookalike, *languages),
                lambda answer: self.pair_slot.show_view(PairCard(answer)),
                self._show_error,
            )
        else:
            about = self.tr("Add a word of another language, to see whether the two are friends, and why.")
            self.pair_slot.show_view(hint(about))

    def _show_error(self, error: str) -> None:
        self.word_slot.show_view(hint(wording.lookup_failure(error)))
        self.pair_slot.show_view(QWidget())
