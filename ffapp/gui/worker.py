"""The one shape of background work: an operation, what to do on success, and what on failure."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Signal, SignalInstance

from ffapp.core import FalseFriendsError
from ffapp.gui.causes import cause_of

Result = TypeVar("Result")


def reporter(cancelled: Event, progressed: SignalInstance) -> Callable[[float], None]:
    """For a long operation to tell the share that is done, which ends it once it is cancelled."""
    told = -1

    def report(share: float) -> None:
        nonlocal told
        if cancelled.is_set():
            raise CancelledError
        if told != (told := round(100 * share)):
            progressed.emit(told)

    return report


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
        self._cancelled = Event()
        self._submit(self._cancelled, operation, on_success, on_failure)

    def queue(
        self,
        operation: Callable[[], Result],
        on_success: Callable[[Result], None],
        on_failure: Callable[[str], None],
    ) -> None:
        """For a write: it waits its turn, and nothing cancels it, not even closing the window."""
        self._submit(Event(), lambda _: operation(), on_success, on_failure)

    def _submit(
        self,
        cancelled: Event,
        operation: Callable[[Event], Result],
        on_success: Callable[[Result], None],
        on_failure: Callable[[str], None],
    ) -> None:
        def run() -> None:
            if cancelled.is_set():
                return
            try:
                outcome = partial(on_success, operation(cancelled))
            except Exception as error:
                if not isinstance(error, FalseFriendsError | CancelledError):
                    sys.excepthook(type(error), error, error.__traceback__)  # the pool would swallow it
                outcome = partial(on_failure, cause_of(error))
            self._finished.emit(cancelled, outcome)

        if not self._stopped:
            self._thread.submit(run)

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> None:
        """Until all that was started or queued has run."""
        if not self._stopped:
            self._thread.submit(lambda: None).result()

    def stop(self) -> None:
        self._stopped = True
        self.cancel()
        self._thread.shutdown()

    def _deliver(self, cancelled: Event, outcome: Callable[[], None]) -> None:
        if not cancelled.is_set() and not self._stopped:
            outcome()
