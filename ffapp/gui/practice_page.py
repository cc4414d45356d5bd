"""The Practice tab: an overview, and rounds of questions."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ffapp.gui.controls import LearningPicker, choose
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import Slot, caption, column, frame, hint, picker, row
from ffapp.gui.practice_overview import Overview, Standing, standing
from ffapp.gui.question_card import QuestionCard
from ffapp.gui.settings import Settings
from ffapp.gui.worker import Worker
from ffapp.study import Question, Source, new_round, record_answer

_EMS_WIDE = 62


class PracticePage(QWidget):
    def __init__(self, notebooks: Notebooks) -> None:
        super().__init__()
        self._notebooks, self._preferences = notebooks, notebooks.preferences
        self._worker = Worker(self)
        self.pending = True
        """Whether what is shown is about to be replaced."""
        self._chosen: Source | None = None
        self._playing = False
        self._questions: list[Question] = []
        self._results: list[bool] = []
        self.learning, self.source = LearningPicker(self._preferences), picker(self.tr("Words to practise"))
        self.source.addItem(self.tr("My saved words"), "saved")
        self.source.addItem(self.tr("The commonest traps"), "commonest")
        self.source.activated.connect(self._follow_source)
        sources = row(caption(self.tr("Practise"), self.source), self.source)
        header = frame("header", row(self.learning, sources, None, spacing=24, margins=(22, 10, 16, 10)))
        self.slot = Slot((16, 24, 16, 16))
        self.slot.setMaximumWidth(self.fontInfo().pixelSize() * _EMS_WIDE)
        middle = row(None, self.slot, None, spacing=0)
        middle.setStretch(1, 100)
        self.setLayout(column(header, middle, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        notebooks.changed.connect(self._refresh)
        self._preferences.changed.connect(self._follow_settings)

    def showEvent(self, event: QShowEvent) -> None:
        self._notebooks.prepare()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self.slot.view
        if isinstance(view, QuestionCard):
            view.keyPressEvent(event)
        elif isinstance(view, Overview) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            view.start.click()
        else:
            super().keyPressEvent(event)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.direction != new.direction:
            self._chosen, self._results = None, []
            self._stop()

    def _follow_source(self) -> None:
        self._chosen, self._results = self.source.currentData(), []
        self._stop()

    def _stop(self) -> None:
        self._playing = False
        self._refresh()

    def _refresh(self) -> None:
        if self._playing or not self.isVisible():
            return
        self.pending = True
        direction, read = self._preferences.settings.direction, partial(standing, source=self._chosen)
        self._worker.start(lambda _: self._notebooks.use(direction, read), self._show_overview, self._fail)

    def _show_overview(self, now: Standing) -> None:
        self.pending, shown = False, self.slot.view
        choose(self.source, now.source)
        if not isinstance(shown, Overview) or shown.standing != now:
            self.slot.show_view(Overview(now, self._results, self._start))

    def _fail(self, cause: str) -> None:
        self.pending = self._playing = False
        self.slot.show_view(hint(self._notebooks.unreadable(cause)))

    def _start(self) -> None:
        self.pending = self._playing = True
        direction, deal = (
            self._preferences.settings.direction,
            partial(new_round, source=self.source.currentData()),
        )
        self._worker.start(lambda _: self._notebooks.use(direction, deal), self._begin, self._fail)

    def _begin(self, questions: list[Question]) -> None:
        self.pending, self._questions, self._results = False, questions, []
        self._ask()

    def _ask(self) -> None:
        done = len(self._results)
        if done == len(self._questions):
            self._stop()
            return
        card = QuestionCard(
            self._questions[done], self._preferences.settings.direction, done + 1, len(self._questions)
        )
        card.answered.connect(self._record)
        card.finished.connect(self._ask)
        card.stopped.connect(self._stop)
        self.slot.show_view(card)
        card.setFocus()

    def _record(self, choice: str) -> None:
        question = self._questions[len(self._results)]
        self._results.append(choice == question.answer)
        record = partial(record_answer, asked=question, choice=choice)
        headline = self.tr("Your answer was not recorded: {cause}")
        self._notebooks.write(self._preferences.settings.direction, record, headline=headline)
