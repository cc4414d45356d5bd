"""Which word of the text is the current one, and what the side panel says of it."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel

from ffapp.core import Replacement
from ffapp.gui.answers import about_word
from ffapp.gui.card import Card
from ffapp.gui.editor import Editor
from ffapp.gui.flag_groups import Group, leading, occurrences
from ffapp.gui.live_check import LiveCheck
from ffapp.gui.lookup_page import LONGEST_QUERY
from ffapp.gui.marks import Mark
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import hint
from ffapp.gui.side_panel import SidePanel
from ffapp.gui.welcome import Legend
from ffapp.gui.word_actions import WordActions
from ffapp.gui.word_card import Pair, WordCard
from ffapp.gui.wording import lookup_failure, translate
from ffapp.gui.worker import Worker
from ffapp.study import example_of


class Selection(QObject):
    compare_asked = Signal(object)
    """With a `Pair`."""

    def __init__(self, editor: Editor, live: LiveCheck, side: SidePanel, notebooks: Notebooks) -> None:
        super().__init__(editor)
        self.mark: Mark | None = None
        self._editor, self._live, self._side, self._notebooks = editor, live, side, notebooks
        self._anchor: QTextCursor | None = None
        """In the flagged word that the learner last chose. Until they choose, the list's first is shown."""
        self._looking_up = False
        self._dictionary = Worker(self)
        live.cleared.connect(self._forget)
        side.flags.chosen.connect(self._visit)
        editor.cursorPositionChanged.connect(self._follow_caret)
        editor.word_chosen.connect(self.look_up)

    def step(self, backwards: bool = False) -> None:
        """Go to the next flag, or the previous one."""
        if self._live.marks:
            self._go_to(self._live.marks.next_from(self._editor.textCursor().position(), backwards))

    def apply_first_replacement(self) -> None:
        if self.mark and self.mark.flag.replacements:
            self._replace(self.mark.flag.replacements[0])

    def look_up(self, word: str) -> None:
        language, native = self._live.detection.language, self._notebooks.preferences.settings.native
        if len(word) > LONGEST_QUERY or not any(map(str.isalpha, word)):
            return
        self._looking_up = True
        self.refresh()
        if not language:
            self._say(translate("CheckPage", "Choose the text's language above to look up its words."))
            return
        self._say(translate("CheckPage", "Looking up “{word}”…").format(word=word))
        self._dictionary.start(
            lambda _: about_word(self._live.load_pack(), word, language, native),
            lambda answer: self._side.slot.show_view(WordCard(answer, self.compare_asked.emit)),
            lambda error: self._say(lookup_failure(error)),
        )

    def refresh(self) -> None:
        listed = self._side.flags
        if self._looking_up:
            self.mark = None
        elif self._anchor is not None:
            self.mark = self._live.marks.at(self._anchor.position())
        else:
            self.mark = leading(listed.marks, listed.groups[0]) if listed.groups else None
        self._editor.show_marks(self._live.marks, self.mark)
        listed.select(self.mark)
        if not self._looking_up:
            self._dictionary.cancel()
            self._show_card()

    def _forget(self) -> None:
        self._anchor, self._looking_up = None, False

    def _follow_caret(self) -> None:
        caret = self._editor.textCursor()
        if not caret.hasSelection() and (mark := self._live.marks.at(caret.position())):
            self._anchor, self._looking_up = self._editor.cursor_at(mark.start + 1), False
            self.refresh()

    def _visit(self, group: Group) -> None:
        """Choosing the lemma of the word under the caret goes on to its next occurrence."""
        marks = occurrences(self._side.flags.marks, group)
        here = marks.at(self._editor.textCursor().position())
        self._go_to(marks.next_from(here.start) if here else leading(marks, group))

    def _go_to(self, mark: Mark) -> None:
        self._editor.go_to(mark.start)
        self._follow_caret()

    def _show_card(self) -> None:
        slot = self._side.slot
        if (mark := self.mark) and (language := self._live.detection.language):
            shown = slot.view.mark if isinstance(slot.view, Card) else None
            if not shown or (shown.flag, shown.source) != (mark.flag, mark.source):
                example = example_of(mark.source, mark.flag)
                actions = WordActions(self._notebooks, language, mark.flag.entry, example)
                actions.used.connect(self._hold_card)
                slot.show_view(Card(mark, actions, self._compare, self._replace))
        elif not self._editor.document().isEmpty():
            self._say(_why_no_card(self._live))
        elif not isinstance(slot.view, Legend):
            slot.show_view(Legend())

    def _say(self, text: str) -> None:
        slot = self._side.slot
        if not isinstance(slot.view, QLabel) or slot.view.text() != text:
            slot.show_view(hint(text))

    def _hold_card(self) -> None:
        """Or the next word's card would appear under a double click, and take the second half of it."""
        if self.mark:
            self._anchor = self._editor.cursor_at(self.mark.end)

    def _replace(self, replacement: Replacement) -> None:
        if mark := self.mark:
            self._hold_card()
            self._editor.setFocus()
            old = mark.source[replacement.start : replacement.end]
            self._editor.replace(*mark.span_of(replacement), old, replacement.edit)

    def _compare(self) -> None:
        if self.mark and (language := self._live.detection.language):
            entry, native = self.mark.flag.entry, self._notebooks.preferences.settings.native
            self.compare_asked.emit(Pair(entry.lemma, language, entry.lookalike, native))


def _why_no_card(live: LiveCheck) -> str:
    if live.marks:
        return translate(
            "CheckPage", "Click an underlined word to see its card. Double-click any word to look it up."
        )
    if live.blank:
        return translate("CheckPage", "Checking…")
    if live.error or not live.detection.language:
        return translate("CheckPage", "This text has not been checked.")
    if live.detection.notice:
        return translate("CheckPage", "Nothing was flagged, but the text may be in another language.")
    return translate(
        "CheckPage", "No false friends at this sensitivity. Double-click any word to look it up."
    )
