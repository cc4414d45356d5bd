"""The flags of the editor's text, kept up to date as the text and the settings change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ffapp.core import Pack, check
from ffapp.core.detection import Detection
from ffapp.gui.editor import Editor
from ffapp.gui.marks import Marks
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.passage_checker import Checked, PassageChecker
from ffapp.gui.samples import sample_text
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.text_document import Snapshot
from ffapp.gui.worker import Worker

_UNDETECTED = Detection(None, None, None)
_FIRST_FRAMES = 100
"""Milliseconds for a new window to be painted in peace."""


class LiveCheck(QObject):
    changed = Signal()
    cleared = Signal()
    """For another text or other languages, just before `changed`."""

    def __init__(
        self, editor: Editor, preferences: Preferences, notebooks: Notebooks, load_pack: Callable[[], Pack]
    ) -> None:
        super().__init__(editor)
        self.marks = Marks()
        """Those that pass the threshold, and that the learner neither knows nor has hidden."""
        self.detection = _UNDETECTED
        self.error: str | None = None
        self.pending = True
        """Whether the last change has yet to be checked. Until then, only untouched words are marked."""
        self.blank = True
        """Whether so little is known yet of this text in these languages that no count would be true."""
        self.load_pack = load_pack
        self._editor, self._preferences, self._notebooks = editor, preferences, notebooks
        self._all_marks = Marks()
        self._checker, self._worker = PassageChecker(), Worker(self)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._start)
        editor.edited.connect(self._follow_edit)
        editor.pasted.connect(self._check_soon)
        preferences.changed.connect(self._follow_settings)
        notebooks.marks_changed.connect(self._publish)
        self._soon.start()
        QTimer.singleShot(_FIRST_FRAMES, self, self._warm_up)

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        self._all_marks = self._all_marks.after_edit(position, removed, added)
        if added >= self._editor.document().last_position():
            self._clear()
        self._check_soon()

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if (old.language, old.native, old.mode) != (new.language, new.native, new.mode):
            self._clear()
            self._check_soon()
        elif old.threshold != new.threshold:
            self._publish()

    def _clear(self) -> None:
        self._all_marks, self.detection, self.error, self.blank = Marks(), _UNDETECTED, None, True
        self.cleared.emit()

    def _check_soon(self) -> None:
        self._worker.cancel()
        self.pending = True
        self._soon.start()
        self._publish()

    def _start(self) -> None:
        if not self._editor.isReadOnly():  # or more of a paste is to come
            self._check(self._editor.document().snapshot(), self._editor.span_in_view())

    def _check(self, snapshot: Snapshot, in_view: tuple[int, int] | None) -> None:
        settings = self._preferences.settings
        choices = settings.language, settings.native, settings.mode
        if snapshot.raw:
            self._notebooks.prepare()
        self._worker.start(
            lambda cancelled: self._checker.check(
                self.load_pack(), snapshot.shown_text(), *choices, cancelled, in_view
            ),
            partial(self._finish, snapshot),
            lambda error: self._finish(snapshot, Checked(_UNDETECTED, Marks()), error),
        )

    def _finish(self, snapshot: Snapshot, checked: Checked, error: str | None = None) -> None:
        if checked.detection.language not in (None, self.detection.language):
            self._preferences.change(learning=checked.detection.language)
        self._all_marks, self.detection, self.error = checked.marks, checked.detection, error
        self.pending = self.blank = not checked.whole
        if self.pending:
            self._check(snapshot, None)
        self._publish()

    def _publish(self) -> None:
        own = self._notebooks.marks(self.detection.language)
        self.marks = self._all_marks.above(self._preferences.settings.threshold).revised(own)
        self.changed.emit()

    def _warm_up(self) -> None:
        """Load the dictionaries of the last text's language while the learner goes to fetch the next."""
        settings = self._preferences.settings
        if settings.learning and self._editor.document().isEmpty():
            language, native = settings.direction
            trial = partial(check, language=language, native=native, mode=settings.mode)
            self._worker.queue(
                lambda: trial(sample_text(language), pack=self.load_pack()), lambda _: None, lambda _: None
            )
