"""The Check tab: the text, its flags and its controls, kept in step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from ffapp.core import Pack
from ffapp.gui import wording
from ffapp.gui.banner import Banner
from ffapp.gui.chapters import ChapterBar
from ffapp.gui.controls import LanguageBar, SensitivityBar
from ffapp.gui.editor import Editor
from ffapp.gui.live_check import LiveCheck
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.parts import column, frame
from ffapp.gui.selection import Selection
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.side_panel import SidePanel
from ffapp.gui.text_document import TextDocument
from ffapp.gui.welcome import Welcome


class CheckPage(QWidget):
    compare_asked = Signal(object)
    """With a `Pair`."""

    def __init__(
        self,
        preferences: Preferences,
        notebooks: Notebooks,
        document: TextDocument,
        load_pack: Callable[[], Pack],
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self.languages, self.sensitivity = LanguageBar(preferences), SensitivityBar(preferences)
        self.editor, self.side = Editor(document), SidePanel(preferences)
        self.welcome, self.chapters = Welcome(self.editor), ChapterBar(self.editor)
        self.messages, self.notice = Banner(closable=True), Banner(closable=False)
        self.opening = Banner(closable=False)
        self.live = LiveCheck(self.editor, preferences, notebooks, load_pack)
        self.selection = Selection(self.editor, self.live, self.side, notebooks)
        self._arrange()
        self.live.changed.connect(self._refresh)
        self.chapters.moved.connect(self._refresh_list)
        self.selection.compare_asked.connect(self.compare_asked)
        self.editor.refused.connect(partial(self.messages.say, alert=True))
        self.editor.zoom_asked.connect(preferences.zoom_by)
        self.editor.set_zoom(preferences.settings.zoom)
        preferences.changed.connect(self._follow_settings)
        self._refresh()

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
        self.selection.refresh()
