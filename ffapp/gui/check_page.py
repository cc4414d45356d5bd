"""The Check tab: the text, its flags and its controls, kept in step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel, QSplitter, QWidget

from ffapp.core import Pack, Replacement
from ffapp.gui import wording
from ffapp.gui.answers import about_word
from ffapp.gui.banner import Banner
from ffapp.gui.card import Card
from ffapp.gui.chapters import ChapterBar
from ffapp.gui.controls import LanguageBar, SensitivityBar
from ffapp.gui.document import Document
from ffapp.gui.editor import Editor
from ffapp.gui.flag_groups import Group, leading, occurrences
from ffapp.gui.live_check import LiveCheck
from ffapp.gui.lookup_page import LONGEST_QUERY
from ffapp.gui.marks import Mark
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import column, frame, hint
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.side_panel import SidePanel
from ffapp.gui.welcome import Legend, Welcome
from ffapp.gui.word_actions import WordActions
from ffapp.gui.word_card import Pair, WordCard
from ffapp.gui.worker import Worker
from ffapp.study import example_of


class CheckPage(QWidget):
    compare_asked = Signal(object)
    """With a `Pair`."""

    def __init__(
        self,
        preferences: Preferences,
        notebooks: Notebooks,
        document: Document,
        load_pack: Callable[[], Pack],
    ) -> None:
        super().__init__()
        self._preferences, self._notebooks, self._load_pack = preferences, notebooks, load_pack
        self.selected: Mark | None = None
        self._anchor: QTextCursor | None = None
        """In the flagged word that the learner last chose. Until they choose, the list's first is shown."""
        self._looking_up = False
        self._dictionary = Worker(self)
        self.languages, self.sensitivity = LanguageBar(preferences), SensitivityBar(preferences)
        self.editor, self.side = Editor(document), SidePanel(preferences)
        self.welcome, self.chapters = Welcome(self.editor), ChapterBar(self.editor)
        self.messages, self.notice = Banner(closable=True), Banner(closable=False)
        self.opening = Banner(closable=False)
        self.live = LiveCheck(self.editor, preferences, notebooks, load_pack)
        self._arrange()
        self.live.cleared.connect(self._forget_choice)
        self.live.changed.connect(self._refresh)
        self.chapters.moved.connect(self._refresh_list)
        self.side.flags.chosen.connect(self._visit)
        self.editor.cursorPositionChanged.connect(self._follow_caret)
        self.editor.word_chosen.connect(self.look_up)
        self.editor.refused.connect(partial(self.messages.say, alert=True))
        self.editor.zoom_asked.connect(preferences.zoom_by)
        self.editor.set_zoom(preferences.settings.zoom)
        preferences.changed.connect(self._follow_settings)
        self._refresh()

    def step(self, backwards: bool = False) -> None:
        """Go to the next flag, or the previous one."""
        if self.live.marks:
            self.editor.go_to(self.live.marks.next_from(self.editor.textCursor().position(), backwards).start)
            self._follow_caret()

    def apply_first_replacement(self) -> None:
        if self.selected and self.selected.flag.replacements:
            self._replace(self.selected.flag.replacements[0])

    def look_up(self, word: str) -> None:
        language, native = self.live.detection.language, self._preferences.settings.native
        if len(word) > LONGEST_QUERY or not any(map(str.isalpha, word)):
            return
        self._looking_up = True
        self._select()
        if not language:
            self.side.slot.show_view(hint(self.tr("Choose the text's language above to look up its words.")))
            return
        self.side.slot.show_view(hint(self.tr("Looking up “{word}”…").format(word=word)))
        self._dictionary.start(
            lambda _: about_word(self._load_pack(), word, language, native),
            lambda answer: self.side.slot.show_view(WordCard(answer, self.compare_asked.emit)),
            lambda error: self.side.slot.show_view(hint(wording.lookup_failure(error))),
        )

    def _arrange(self) -> None:
        # The notice comes and goes as a text is begun. Below the text, it does not push the lines about.
        above = self.opening, self.editor.banner, self.messages, self.chapters
        text = column(*above, self.editor, self.notice, self.sensitivity, spacing=0)
        halves = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        halves.addWidget(frame("", text))
        halves.addWidget(self.side)
        halves.setStretchFactor(0, 1)
        page = column(self.languages, halves, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if old.zoom != new.zoom:
            self.editor.set_zoom(new.zoom)
        if old.mode != new.mode:
            self.side.make_room_for_card()
        if old.order != new.order:
            self._refresh_list()

    def _forget_choice(self) -> None:
        self._anchor, self._looking_up = None, False

    def _refresh(self) -> None:
        live = self.live
        detection = live.detection
        self.languages.show_detected(None if self._preferences.settings.language else detection.detected)
        checked = detection.language and not live.blank and not self.editor.document().isEmpty()
        self.sensitivity.show_counts(live.marks if checked else None)
        self._show_notice()
        self._refresh_list()

    def _show_notice(self) -> None:
        detection = self.live.detection
        if self.live.error:
            self.notice.say(
                self.tr("The text could not be checked: {cause}").format(cause=self.live.error), alert=True
            )
        elif detection.notice == "other_language":
            offer = self.tr("Use the detected language"), partial(self._preferences.change, language=None)
            self.notice.say(wording.notice_sentence(detection), offer)
        elif detection.notice:
            self.notice.say(wording.notice_sentence(detection))
        else:
            self.notice.hide()

    def _refresh_list(self) -> None:
        span = self.chapters.span()
        self.side.show_list(self.live.marks.touching(*span) if span else self.live.marks, bool(span))
        self._select()

    def _follow_caret(self) -> None:
        caret = self.editor.textCursor()
        if not caret.hasSelection() and (mark := self.live.marks.at(caret.position())):
            self._anchor, self._looking_up = self.editor.cursor_at(mark.start + 1), False
            self._select()

    def _select(self) -> None:
        if self._looking_up:
            self.selected = None
        elif self._anchor is not None:
            self.selected = self.live.marks.at(self._anchor.position())
        else:
            listed = self.side.flags
            self.selected = leading(listed.marks, listed.groups[0]) if listed.groups else None
        self.editor.show_marks(self.live.marks, self.selected)
        self.side.flags.select(self.selected)
        if not self._looking_up:
            self._dictionary.cancel()
            self._show_card()

    def _show_card(self) -> None:
        shown = self.side.slot.view
        if (mark := self.selected) and (language := self.live.detection.language):
            if not isinstance(shown, Card) or (shown.mark.flag, shown.mark.source) != (
                mark.flag,
                mark.source,
            ):
                example = example_of(mark.source, mark.flag)
                actions = WordActions(self._notebooks, language, mark.flag.entry, example)
                actions.used.connect(self._hold_card)
                self.side.slot.show_view(Card(mark, actions, self._compare, self._replace))
        elif self.editor.document().isEmpty():
            if not isinstance(shown, Legend):
                self.side.slot.show_view(Legend())
        elif not isinstance(shown, QLabel) or shown.text() != self._hint():
            self.side.slot.show_view(hint(self._hint()))

    def _hint(self) -> str:
        live = self.live
        if live.marks:
            return self.tr("Click an underlined word to see its card. Double-click any word to look it up.")
        if live.blank:
            return self.tr("Checking…")
        if live.error or not live.detection.language:
            return self.tr("This text has not been checked.")
        if live.detection.notice:
            return self.tr("Nothing was flagged, but the text may be in another language.")
        return self.tr("No false friends at this sensitivity. Double-click any word to look it up.")

    def _visit(self, group: Group) -> None:
        """Choosing the lemma of the word under the caret goes on to its next occurrence."""
        marks = occurrences(self.side.flags.marks, group)
        here = marks.at(self.editor.textCursor().position())
        self.editor.go_to((marks.next_from(here.start) if here else leading(marks, group)).start)
        self._follow_caret()

    def _hold_card(self) -> None:
        """Or the next word's card would appear under a double click, and take the second half of it."""
        if self.selected:
            self._anchor = self.editor.cursor_at(self.selected.end)

    def _replace(self, replacement: Replacement) -> None:
        if mark := self.selected:
            self._hold_card()
            self.editor.setFocus()
            old = mark.source[replacement.start : replacement.end]
            self.editor.replace(*mark.span_of(replacement), old, replacement.edit)

    def _compare(self) -> None:
        if self.selected and (language := self.live.detection.language):
            entry = self.selected.flag.entry
            self.compare_asked.emit(
                Pair(entry.lemma, language, entry.lookalike, self._preferences.settings.native)
            )
