"""The one shape of background work: an operation, what to do on success, and what on failure."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ffapp.core import FalseFriendsError

Result = TypeVar("Result")


class Worker(QObject):
    """Runs one operation at a time. Starting another cancels the last, whose outcome is never delivered."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._cancelled = Event()
        self._stopped = False
        self._finished.connect(self._deliver)

    def start(
        self,
        operation: Callable[[Event], Result],
        on_success: Callable[[Result], None],
        on_failure: Callable[[str], None],
    ) -> None:
        """A long `operation` gives up once its event is set. The other two run on the interface thread."""
        self.cancel()
        cancelled = self._cancelled = Event()

        def run() -> None:
            if cancelled.is_set():
                return
            try:
                outcome = partial(on_success, operation(cancelled))
            except Exception as error:
                if not isinstance(error, FalseFriendsError) and not cancelled.is_set():
                    logging.exception("background work failed")
                outcome = partial(on_failure, str(error) or repr(error))
            self._finished.emit(cancelled, outcome)

        if not self._stopped:
            self._thread.submit(run)

    def cancel(self) -> None:
        self._cancelled.set()

    def stop(self) -> None:
        self._stopped = True
        self.cancel()
        self._thread.shutdown()

    def _deliver(self, cancelled: Event, outcome: Callable[[], None]) -> None:
        if not cancelled.is_set():
            outcome()
