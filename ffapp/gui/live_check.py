"""The flags of the editor's text, kept up to date as the text and the settings change."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ffapp.core import Pack
from ffapp.core.detection import Detection
from ffapp.gui.editor import Editor
from ffapp.gui.marks import Marks
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.passages import Checked, PassageChecker
from ffapp.gui.settings import Preferences, Settings
from ffapp.gui.worker import Worker

_UNDETECTED = Detection(None, None, None)


class LiveCheck(QObject):
    changed = Signal()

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
        """Whether nothing is known yet of this text in these languages, so that no count would be true."""
        self._editor, self._preferences, self._load_pack = editor, preferences, load_pack
        self._notebooks = notebooks
        self._all_marks = Marks()
        self._checker, self._worker = PassageChecker(), Worker(self)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._start)
        editor.document().contentsChange.connect(self._follow_edit)
        preferences.changed.connect(self._follow_settings)
        notebooks.marks_changed.connect(self._publish)
        self._soon.start()

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        self._all_marks = self._all_marks.after_edit(position, removed, added)
        if added >= self._editor.document().characterCount() - 1:
            self.detection, self.blank = _UNDETECTED, True
        self._check_soon()

    def _follow_settings(self, old: Settings, new: Settings) -> None:
        if (old.language, old.native, old.mode) != (new.language, new.native, new.mode):
            self._all_marks, self.detection, self.blank = Marks(), _UNDETECTED, True
            self._check_soon()
        elif old.threshold != new.threshold:
            self._publish()

    def _check_soon(self) -> None:
        self._worker.cancel()
        self.pending = True
        self._soon.start()
        self._publish()

    def _start(self) -> None:
        text, settings = self._editor.text(), self._preferences.settings
        if text:
            self._notebooks.prepare()
        self._worker.start(
            lambda cancelled: self._checker.check(
                self._load_pack(), text, settings.language, settings.native, settings.mode, cancelled
            ),
            self._finish,
            lambda error: self._finish(Checked(_UNDETECTED, Marks()), error),
        )

    def _finish(self, checked: Checked, error: str | None = None) -> None:
        if checked.detection.language not in (None, self.detection.language):
            self._preferences.change(learning=checked.detection.language)
        self._all_marks, self.detection, self.error = checked.marks, checked.detection, error
        self.pending = self.blank = False
        self._publish()

    def _publish(self) -> None:
        own = self._notebooks.marks(self.detection.language)
        self.marks = self._all_marks.above(self._preferences.settings.threshold).revised(own)
        self.changed.emit()
