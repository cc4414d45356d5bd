"""The next text, made ready out of sight, so that Cancel leaves the open one as it was."""

from collections.abc import Callable
from functools import partial

import shiboken6
from PySide6.QtCore import QObject, Signal

from ffapp.gui.check_page import CheckPage
from ffapp.gui.pouring import Pour
from ffapp.gui.text_document import TextDocument
from ffapp.gui.wording import translate
from ffapp.gui.worker import Worker


class Opening(QObject):
    progressed = Signal(int)

    def __init__(self, page: CheckPage) -> None:
        super().__init__(page)
        self._banner, self._editor = page.opening, page.editor
        self.reader = Worker(self)
        """For a text that has yet to be read."""
        self._filling: TextDocument | None = None
        self.progressed.connect(self._banner.progress.setValue)

    def announce(self, name: str = "") -> None:
        message = self.tr("Opening {name}…").format(name=name) if name else self.tr("Opening…")
        self._banner.say(message, (translate("Dialogs", "Cancel"), self.stop), busy=True)

    def fill(self, text: str, show: Callable[[TextDocument], object], name: str = "") -> None:
        """A short text is shown before this returns."""
        self._abandon()
        self._filling = document = self._editor.blank_document()
        pour = Pour(document, document.cursor_at(0), text)
        pour.progressed.connect(self.progressed)
        pour.finished.connect(partial(self._finish, document, show))
        pour.pour_slice()
        if self._filling:
            self.announce(name)

    def stop(self) -> None:
        self._abandon()
        self._banner.hide()

    def _finish(self, document: TextDocument, show: Callable[[TextDocument], object]) -> None:
        self._filling = None
        self.stop()
        show(document)
        if document is not self._editor.document():
            document.deleteLater()

    def _abandon(self) -> None:
        self.reader.cancel()
        if self._filling:
            shiboken6.delete(self._filling)  # at once, and its pour with it
            self._filling = None
