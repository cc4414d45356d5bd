"""The verdict on any two words, with the picture that explains it."""

from PySide6.QtWidgets import QFrame

from ffapp.gui import wording
from ffapp.gui.answers import PairAnswer
from ffapp.gui.card import CARD_MARGINS, fact_grid, falseness_row, title
from ffapp.gui.parts import Part, column, label
from ffapp.gui.picture import Picture


class PairCard(QFrame):
    def __init__(self, answer: PairAnswer) -> None:
        super().__init__()
        pair = answer.comparison
        word, lookalike = pair.lemma or pair.word, pair.lookalike_lemma or pair.lookalike
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Comparison"))
        parts: list[Part] = [title(f"{word} / {lookalike}", pair.verdict)]
        if pair.lemma:
            parts.append(label(wording.verdict_explanation(pair.verdict), "muted"))
        else:
            parts.append(
                label(self.tr("One of these words is not in the dictionary of its language."), "muted")
            )
        facts = [(self.tr("“{word}” means").format(word=word), wording.listed(pair.meanings, {}))]
        if pair.verdict in ("hard", "soft"):
            facts.append(
                (wording.correction_caption(lookalike, pair.verdict), wording.listed(pair.corrections, {}))
            )
        parts.append(fact_grid(fact for fact in facts if fact[1]))
        if answer.points:
            legend = self.tr("The closer two words, the closer their meanings. Rings are translations.")
            parts += [Picture(answer.points, pair.verdict), label(legend, "note")]
        if pair.falseness is not None:
            parts.append(falseness_row(pair.falseness, pair.verdict))
        if pair.reviewed:
            parts.append(label(self.tr("A language model reviewed this pair, and set its verdict."), "note"))
        self.setLayout(column(*parts, margins=CARD_MARGINS))
