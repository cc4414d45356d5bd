"""Driving a real window against the clock, each run in a process of its own."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from tempfile import mkdtemp

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from ffapp.gui.app import tune_interpreter
from ffapp.gui.storage import Places
from ffapp.gui.window import Window

Action = Callable[[], object]

_PATIENCE_SECONDS = 120

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")


def in_new_process(visit: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    """So that a first use finds nothing imported or cached."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(visit, *arguments).result()


def by_name(runs: list[dict[str, float]]) -> dict[str, list[float]]:
    names = dict.fromkeys(name for run in runs for name in run)
    return {name: [run[name] for run in runs if name in run] for name in names}


def open_window(folder: Path, store: Path | None = None) -> Window:
    """That of an English speaker whose last text was Spanish."""
    tune_interpreter()
    QApplication([])
    own = Path(mkdtemp(dir=folder))
    window = Window(Places(own / "settings.json", own / "drafts", store or own / "words.sqlite3"))
    window.preferences.change(native="en", learning="es")
    window.resize(1140, 760)
    window.show()
    rest(0.05)
    return window


def duration(act: Action, ready: Action = lambda: True) -> float:
    """Milliseconds from an action until its outcome is laid out and painted."""
    turns = _turns(act, ready)
    return 1000 * (turns[-1] - turns[0])


def longest_stall(act: Action, ready: Action) -> float:
    """The most milliseconds for which a click or a key would have had to wait."""
    return 1000 * max(after - before for before, after in pairwise(_turns(act, ready)))


def rest(seconds: float) -> None:
    end = time.perf_counter() + seconds
    _turns(lambda: None, lambda: time.perf_counter() > end)


def _turns(act: Action, ready: Action) -> list[float]:
    """When the action began, and when each turn of the event loop ended."""
    loop, turns = QEventLoop(), []

    def look() -> None:
        turns.append(time.perf_counter())
        if ready() or turns[-1] - turns[0] > _PATIENCE_SECONDS:
            loop.quit()

    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=look)
    turns.append(time.perf_counter())
    act()
    if not ready():
        pulse.start()
        loop.exec()
        pulse.stop()
    if not ready():
        raise TimeoutError
    for _ in range(2):  # a layout, and the painting that it asks for
        QApplication.processEvents()
        turns.append(time.perf_counter())
    return turns
