"""A word's family: its Latin etymon, and a branch to each language, as long as the word has drifted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ffapp.core import LANGUAGES
from ffapp.core.atlas import LATIN, Member
from ffapp.core.drift import FAR, Branch, Story
from ffapp.gui import wording
from ffapp.gui.atlas_map import name_of
from ffapp.gui.card import CARD_MARGINS
from ffapp.gui.parts import Part, book_label, button, column, label, row, rule
from ffapp.gui.theme import book_font, colours
from ffapp.gui.word_card import Pair

_STEM, _SHORTEST, _BEND, _DOT = 6, 14, 8, 4


class Twig(QWidget):
    """One row's share of the drawing: the stem, and the branch that leaves it."""

    def __init__(self, member: Member, level_with: QWidget, last: bool) -> None:
        super().__init__()
        self._member, self._word, self._last = member, level_with, last
        self.setFixedWidth(self.fontInfo().pixelSize() * 6)

    def paintEvent(self, event: object) -> None:
        palette, y = colours(), self._word.geometry().center().y() - self.y() + 1.5
        room = self.width() - _STEM - _SHORTEST - 2 * _DOT
        tip = QPointF(_STEM + _SHORTEST + room * (1 - max(self._member.kept, 0)), y)
        colour = palette.of_kind("hard" if self._member.kept < FAR else "soft")
        branch = QPainterPath(QPointF(_STEM, y - _BEND))
        branch.quadTo(_STEM, y, _STEM + _BEND, y)
        branch.lineTo(tip)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(palette.outline), 1.2))
            painter.drawLine(QPointF(_STEM, 0), QPointF(_STEM, y - _BEND if self._last else self.height()))
            style = Qt.PenStyle.SolidLine if self._member.attested else Qt.PenStyle.DotLine
            painter.strokePath(branch, QPen(colour, 1.5, style))
            painter.setPen(QPen(colour, 1.5))
            painter.setBrush(colour if self._member.attested else QColor(palette.paper))
            painter.drawEllipse(tip, _DOT - 0.5, _DOT - 0.5)


class FamilyCard(QFrame):
    def __init__(self, story: Story, native: str, on_compare: Callable[[Pair], None]) -> None:
        super().__init__()
        self._story, self._native, self._on_compare = story, native, on_compare
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Family of {word}").format(word=story.word))
        language = name_of(LATIN if story.etymon else story.language)
        heading = row(book_label(story.etymon or story.word, 1.8), label(language, "note", wrap=False))
        heading.setStretch(0, 1)
        branches = column(*map(self._line, story.branches), spacing=0)
        parts: list[Part]
        if story.etymon:
            legend = self.tr("The longer a branch, the further the word is from its Latin meaning.")
            if any(branch.member and not branch.member.attested for branch in story.branches):
                legend += " " + self.tr("A dotted one is inferred from spelling, and may be wrong.")
            parts = [book_label(", ".join(story.meanings)), branches, rule(), label(legend, "note")]
        elif story.branches:
            about = self.tr("No Latin family is known for this word. These look like it, related or not.")
            parts = [label(about, "muted"), rule(), branches]
        elif story.language == LATIN:
            about = self.tr("No family has this Latin word. Give a verb as its infinitive.")
            parts = [label(about, "muted")]
        else:
            about = wording.translate(
                "WordCard", "Not in the dictionary. Check its spelling and its language."
            )
            parts = [label(about, "muted")]
        self.setLayout(column(heading, *parts, spacing=6, margins=CARD_MARGINS))

    def _line(self, branch: Branch) -> QLayout:
        word = button(branch.lemma, partial(self._on_compare, self._pair(branch)), "link")
        font = book_font(1.15)
        font.setBold((branch.language, branch.lemma) == (self._story.language, self._story.word))
        word.setFont(font)
        word.setMinimumWidth(40)
        facts = [name_of(branch.language), ", ".join(branch.meanings)]
        meanings = label(facts[1], "muted")
        meanings.setMinimumWidth(1)
        meanings.setIndent(4)
        name = label(facts[0], "note", wrap=False)
        text = column(row(word, None, name), meanings, spacing=0, margins=(0, 0, 0, 6))
        if not branch.meanings:
            meanings.hide()
        if not (member := branch.member):
            word.setAccessibleDescription(". ".join(filter(None, facts)))
            return text
        kept = [self.tr("{percent}% like the Latin meaning").format(percent=round(100 * max(member.kept, 0)))]
        kept += [] if member.attested else [self.tr("Inferred from spelling")]
        word.setAccessibleDescription(". ".join(filter(None, facts + kept)))
        twig = Twig(member, word, last=branch is self._story.branches[-1])
        for part in word, twig:
            part.setToolTip(". ".join(kept))
        return row(twig, text, spacing=0)

    def _pair(self, branch: Branch) -> Pair:
        """Against the word that was asked for; and that one against the learner's own, or any other."""
        story = self._story
        others = [each for each in story.branches if each is not branch]
        wanted = (story.language, self._native)
        other = next((each for code in wanted for each in others if each.language == code), None)
        if other := other or next(iter(others), None):
            return Pair(branch.lemma, branch.language, other.lemma, other.language)
        target = next(code for code in (self._native, *LANGUAGES) if code != branch.language)
        return Pair(branch.lemma, branch.language, "", target)
