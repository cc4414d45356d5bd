"""The card of one flagged word."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QPushButton

from ffapp.core import Entry, Flag, Replacement
from ffapp.core.spelling import tidy
from ffapp.gui import wording
from ffapp.gui.marks import Mark
from ffapp.gui.parts import Part, badge, book_label, button, column, label, meter, row, rule
from ffapp.gui.theme import colours
from ffapp.gui.word_actions import WordActions
from ffapp.study import Example

CARD_MARGINS = (18, 12, 18, 12)
_WIDEST_CAPTION_EMS = 9
"""A wider caption stands above its words."""
_HALF_WIDTH_LETTERS = 15


class Card(QFrame):
    def __init__(
        self,
        mark: Mark,
        actions: WordActions,
        on_compare: Callable[[], None],
        on_replace: Callable[[Replacement], None] | None = None,
        example: Example | None = None,
    ) -> None:
        super().__init__()
        self.mark, self.word_actions = mark, actions
        self.choices: list[QPushButton] = []
        flag, entry = mark.flag, mark.flag.entry
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Card for {word}").format(word=flag.text))
        word = "".join(tidy(flag.text).split())  # it may be wrapped across lines
        form = [(self.tr("Form of"), entry.lemma)] if word.lower() != entry.lemma else []
        parts: list[Part] = [title(word, entry.kind), fact_grid(form + wording.facts(flag))]
        if example:
            parts.append(sentence_label(example, 1.05))
        if flag.replacements and on_replace:
            parts += [rule(), self._question(on_replace)]
        if entry.origin:
            parts.append(label(wording.origin_sentence(entry.origin, entry.lemma, entry.lookalike), "note"))
        why = button(self.tr("Why?"), on_compare, "link")
        why.setToolTip(self.tr("Compare the two words"))
        score = falseness_row(entry.falseness, entry.kind)
        score.addWidget(why)
        self.setLayout(column(*parts, score, actions, margins=CARD_MARGINS))

    def _question(self, on_replace: Callable[[Replacement], None]) -> QLayout:
        flag = self.mark.flag
        parts: list[Part] = [
            label(self.tr("Did you mean “{word}”?").format(word=flag.entry.lookalike), "heading")
        ]
        if self.mark.toned_down:
            parts.append(label(self.tr("If not, your word is fine as it is."), "note"))
        grid = QGridLayout()
        grid.setSpacing(6)
        across = 2 if all(len(option.text) <= _HALF_WIDTH_LETTERS for option in flag.replacements) else 1
        cautioned: dict[str, list[str]] = {}
        for number, option in enumerate(flag.replacements):
            leads = number == 0 and self.mark.likely_mistake
            choice = button(option.text, lambda option=option: on_replace(option), "primary" if leads else "")  # type: ignore[misc]
            choice.setAccessibleName(self.tr("Replace with {word}").format(word=option.text))
            grid.addWidget(choice, *divmod(number, across))
            self.choices.append(choice)
            for caution in wording.cautions(option):
                cautioned.setdefault(caution, []).append(option.text)
        notes = [f"{', '.join(words)}: {caution}" for caution, words in cautioned.items()]
        if regional := [word for word in flag.entry.corrections if word in flag.entry.regions]:
            notes.append(wording.listed(regional, flag.entry.regions))
        return column(*parts, grid, *(label(note, "note") for note in notes), spacing=6)


def title(text: str, verdict: str) -> QLayout:
    line = row(book_label(text, 1.8), badge(verdict))
    line.setStretch(0, 1)
    return line


def sentence_label(example: Example, scale: float) -> QLabel:
    before, word, after = map(escape, example)
    sentence = book_label(f"<i>{before}<b>{word}</b>{after}</i>", scale)
    sentence.setTextFormat(Qt.TextFormat.RichText)
    return sentence


def fact_grid(facts: Iterable[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    for caption, value in facts:
        name, words, line = label(caption, "muted"), book_label(value), grid.rowCount()
        name.ensurePolished()
        em, width = name.fontInfo().pixelSize(), name.fontMetrics().horizontalAdvance(caption) + 2
        # Two faces on one baseline.
        name.setContentsMargins(0, max(0, words.fontMetrics().ascent() - name.fontMetrics().ascent()), 0, 0)
        if width > em * _WIDEST_CAPTION_EMS:
            grid.addWidget(name, line, 0, 1, 2)
            grid.addWidget(words, line + 1, 0, 1, 2)
        else:
            name.setWordWrap(False)
            name.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(name, line, 0)
            grid.addWidget(words, line, 1)
    return grid


def falseness_row(falseness: float, verdict: str) -> QLayout:
    name = wording.translate("Card", "Falseness")
    figure = label(f"{falseness:.0%}", "note", wrap=False)
    return row(label(name, "note", wrap=False), meter(name, falseness, verdict), figure)


def mark_of(entry: Entry) -> Mark:
    """For the card of a word that stands in no text."""
    span = 0, len(entry.lemma)
    return Mark(*span, Flag(*span, entry.lemma, entry, "", span, entry.meanings), entry.lemma)


def hover_card(mark: Mark) -> str:
    """The gist of the card, as a tooltip's markup."""
    entry, palette = mark.flag.entry, colours()
    kind = f'<font color="{palette.of_kind(entry.kind).name()}">{wording.verdict_name(entry.kind)}</font>'
    rows = "".join(
        f'<tr><td style="color: {palette.muted}">{escape(caption)}  </td><td>{escape(value)}</td></tr>'
        for caption, value in wording.facts(mark.flag)
    )
    return f'<b>{escape(entry.lemma)}</b>&nbsp; {kind}<table style="white-space: pre">{rows}</table>'
