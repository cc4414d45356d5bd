"""Between rounds: what there is to practise, and how it has gone."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from ffapp.gui.parts import Part, book_label, button, column, frame, label, row
from ffapp.gui.progress_plot import ProgressPlot
from ffapp.study import Day, Notebook, Source, Workload, history, workload

_MARGINS = (28, 18, 28, 20)


class Standing(NamedTuple):
    source: Source
    workload: Workload
    days: list[Day]


def standing(notebook: Notebook, source: Source | None) -> Standing:
    """With no source chosen: the saved words, if there are any."""
    if not source and any(saved := workload(notebook, "saved")):
        return Standing("saved", saved, history(notebook))
    return Standing(source or "commonest", workload(notebook, source or "commonest"), history(notebook))


class Overview(QWidget):
    def __init__(self, now: Standing, results: list[bool], on_start: Callable[[], None]) -> None:
        """`results` are those of the round just played."""
        super().__init__()
        self.standing, work = now, now.workload
        self.start = button(self.tr("Start a round (Enter)"), on_start, "primary")
        self.start.setEnabled(bool(work.due or work.new))
        heading, detail = self._work_in_words(now)
        lines: list[Part] = [book_label(heading, 1.8), label(detail, "muted")]
        if results:
            score = self.tr("Last round: {right} of {count} right.")
            lines.append(label(score.format(right=sum(results), count=len(results)), "heading"))
        offer = row(column(*lines, spacing=4), self.start, spacing=24, margins=_MARGINS)
        offer.setStretch(0, 1)
        right, count = sum(day.right for day in now.days), sum(day.right + day.wrong for day in now.days)
        total = self.tr("Your answers will show here.")
        if count:
            total = self.tr("%n answer(s), {share} right", "", count).format(share=f"{right / count:.0%}")
        title = row(label(self.tr("The last 30 days"), "heading"), None, label(total, "muted", wrap=False))
        self.plot = ProgressPlot(now.days)
        progress = column(title, self.plot, spacing=12, margins=_MARGINS)
        self.setLayout(column(frame("card", offer), frame("card", progress), spacing=16))

    def _work_in_words(self, now: Standing) -> tuple[str, str]:
        due, new, next_due = now.workload
        fresh = self.tr("%n new word(s)", "", new)
        keys = self.tr("Up to ten questions. Answer with the keys 1 to 4.")
        if due:
            return self.tr("%n word(s) to review", "", due) + (f" · {fresh}" if new else ""), keys
        if new:
            return fresh, keys
        if next_due:
            moment = QDateTime.fromSecsSinceEpoch(int(next_due.timestamp()))
            time = QLocale().toString(moment, QLocale.FormatType.ShortFormat)
            return self.tr("All done for now"), self.tr("Next review: {time}").format(time=time)
        advice = self.tr("Save words as you read, or practise the commonest traps.")
        return self.tr("Nothing to practise yet"), advice
