"""The dictionary's card for any word: meanings, look-alikes and neighbours."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from ffapp.gui import wording
from ffapp.gui.answers import WordAnswer
from ffapp.gui.card import CARD_MARGINS
from ffapp.gui.parts import Part, badge, book_label, button, column, label, row, rule
from ffapp.gui.theme import book_font


@dataclass(frozen=True)
class Pair:
    word: str
    language: str
    lookalike: str
    native: str


class WordCard(QFrame):
    def __init__(self, answer: WordAnswer, on_compare: Callable[[Pair], None]) -> None:
        super().__init__()
        found, language = answer.lookup, wording.language_name(answer.language)
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Dictionary entry for {word}").format(word=found.word))
        heading = row(book_label(found.lemma or found.word, 1.8), label(language, "note", wrap=False))
        heading.setStretch(0, 1)
        parts: list[Part] = [heading]
        if not found.lemma:
            parts.append(
                label(self.tr("Not in the dictionary. Check its spelling and its language."), "muted")
            )
        if found.meanings:
            parts.append(book_label(", ".join(found.meanings)))
        if found.lemma and answer.relatives:
            parts += [
                rule(),
                label(self.tr("Look-alikes"), "heading"),
                _relatives(answer, found.lemma, on_compare),
            ]
        if found.neighbours:
            nearest = ", ".join(f"{each.word}\u00a0{each.cosine:.2f}" for each in found.neighbours)
            parts += [rule(), label(self.tr("Nearest in meaning"), "heading"), label(nearest, "muted")]
        self.setLayout(column(*parts, margins=CARD_MARGINS))


def _relatives(answer: WordAnswer, lemma: str, on_compare: Callable[[Pair], None]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    for number, relative in enumerate(answer.relatives):
        language = wording.language_name(relative.language)
        pair = Pair(lemma, answer.language, relative.word, relative.language)
        link = button(relative.word, partial(on_compare, pair), "link")
        link.setFont(book_font(1.1))
        link.setMinimumWidth(40)
        link.setToolTip(wording.translate("Card", "Compare the two words"))
        link.setAccessibleDescription(f"{language}, {wording.verdict_name(relative.verdict)}")
        if not number or answer.relatives[number - 1].language != relative.language:
            grid.addWidget(label(language, "muted", wrap=False), number, 0)
        grid.addWidget(link, number, 1, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(badge(relative.verdict), number, 2, Qt.AlignmentFlag.AlignRight)
    return grid
