"""One question of a round, and its explanation once it is answered."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QKeyEvent
from PySide6.QtWidgets import QFrame

from ffapp.gui import wording
from ffapp.gui.card import fact_grid, mark_of, sentence_label
from ffapp.gui.parts import Part, book_label, button, column, frame, label, meter, row
from ffapp.study import Question

Key = Qt.Key


class QuestionCard(QFrame):
    answered = Signal(str)
    """With the option chosen, or with nothing for "I don't know"."""
    finished = Signal()
    stopped = Signal()

    def __init__(self, question: Question, direction: tuple[str, str], number: int, count: int) -> None:
        super().__init__()
        self.question, self._open = question, True
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        asked = self._asked()
        self.setAccessibleName(f"{question.prompt}. {asked}")
        self.options = [
            button(f"{key}    {option}", partial(self._answer, option), "option")
            for key, option in enumerate(question.options, 1)
        ]
        self._skip = button(self.tr("I don’t know (0)"), partial(self._answer, ""), "link")
        self.next = button(self.tr("Continue (Enter)"), self.finished.emit, "primary")
        self._verdict = label(role="heading")
        # The languages are named, as the two words may be spelt alike.
        foreign, own = map(wording.language_name, direction)
        way = f"{foreign} → {own}" if question.asks == "meaning" else f"{own} → {foreign}"
        facts = fact_grid([(foreign, question.entry.lemma), *wording.facts(mark_of(question.entry).flag)])
        prompt: list[Part] = [label(way, "note"), label(asked, "muted"), book_label(question.prompt, 2.2)]
        told: list[Part] = [self._verdict, facts]
        if question.example:  # it holds the false friend, which would mislead where that is an option
            (prompt if question.asks == "meaning" else told).append(sentence_label(question.example, 1.15))
        self._explanation = frame("", column(*told, margins=(0, 6, 0, 0)))
        position = self.tr("{number} of {count}").format(number=number, count=count)
        stop = button(self.tr("Stop (Esc)"), self.stopped.emit, "link")
        top = row(
            label(position, "note", wrap=False), meter(position, (number - 1) / count), stop, spacing=12
        )
        halves = row(
            column(*prompt, self._explanation, None, spacing=6),
            column(*self.options, self._skip, self.next, None),
            spacing=32,
        )
        halves.setStretch(0, 5)
        halves.setStretch(1, 4)
        self.setLayout(column(top, halves, spacing=18, margins=(28, 18, 28, 24)))
        self._explanation.hide()
        self.next.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choices = {str(key): option for key, option in enumerate(("", *self.question.options))}
        if event.text() in choices:
            if not event.isAutoRepeat():
                self._answer(choices[event.text()])
        elif event.key() == Key.Key_Escape:
            self.stopped.emit()
        elif event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and not self._open:
            self.finished.emit()
        elif event.key() in (Key.Key_Down, Key.Key_Up) and self._open:
            self.options[0 if event.key() == Key.Key_Down else -1].setFocus()
        else:
            super().keyPressEvent(event)

    def _asked(self) -> str:
        hard = self.question.entry.kind == "hard"
        if self.question.asks == "meaning":
            other = self.tr("Besides “{word}”, what can this mean?").format(
                word=self.question.entry.lookalike
            )
            return self.tr("What does this mean?") if hard else other
        other = self.tr("Besides “{word}”, how can you say this?").format(word=self.question.entry.lemma)
        return self.tr("How do you say this?") if hard else other

    def _answer(self, choice: str) -> None:
        if not self._open:
            return
        self._open, question = False, self.question
        self.setFocus()
        for control, option in zip(self.options, question.options, strict=True):
            control.setEnabled(False)
            if option in (question.answer, choice):
                right = option == question.answer
                control.setText(control.text() + ("   ✓" if right else "   ✗"))
                control.setProperty("role", "right" if right else "wrong")
                self.style().polish(control)
        if choice == question.answer:
            verdict = self.tr("Right!")
        elif choice == question.tempting:
            verdict = self.tr("That is the false friend. The answer is “{word}”.")
        else:
            verdict = self.tr("The answer is “{word}”.")
        self._verdict.setText(verdict.format(word=question.answer))
        self._skip.hide()
        self._explanation.show()
        self.next.show()
        QAccessible.updateAccessibility(QAccessibleEvent(self._verdict, QAccessible.Event.Alert))
        self.answered.emit(choice)
