"""Opening each view with 10,000 saved words: from the click until its content is painted."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtWidgets import QApplication

from benchmarks.learner import NATIVE, fill
from benchmarks.timing import Timing
from ffapp.gui.app import tune_interpreter
from ffapp.gui.storage import Places
from ffapp.gui.window import Window

RUNS, TARGET = 7, 100
_PATIENCE_SECONDS = 30
_READING_PAUSE = 1500
"""Milliseconds with the sample on screen, before the first click."""


def timings() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        fill(store := Path(folder, "words.sqlite3"))
        # A new process for each run, so that a first opening finds nothing imported or cached.
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            runs = [
                pool.submit(_visit_every_view, store, number % 2 == 1).result() for number in range(2 * RUNS)
            ]
    for name in runs[0] | runs[1]:
        yield Timing(name, [run[name] for run in runs if name in run], TARGET)


def _visit_every_view(store: Path, practice_first: bool) -> dict[str, float]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    tune_interpreter()
    application, own = QApplication([]), Path(mkdtemp(dir=store.parent))
    window = Window(Places(own / "settings.json", own / "drafts", store))
    window.preferences.change(native=NATIVE)
    window.resize(1140, 760)
    window.show()
    taken: dict[str, float] = {}

    def measure(name: str, act: Callable[[], object], ready: Callable[[], object] = lambda: True) -> None:
        start = time.perf_counter()
        act()
        while not ready():
            if time.perf_counter() - start > _PATIENCE_SECONDS:
                raise TimeoutError(name)
            time.sleep(0.0005)
            application.processEvents()
        application.processEvents()  # lays out and paints
        if name:
            taken[name] = 1000 * (time.perf_counter() - start)

    measure("", lambda: None)
    tabs = window.tabs
    measure(
        "",
        lambda: window.text.show_sample("es"),
        lambda: tabs.word_actions() and window.notebooks.marks("es").saved,
    )
    pause_ends = time.perf_counter() + _READING_PAUSE / 1000
    measure("", lambda: None, lambda: time.perf_counter() > pause_ends)

    def words_ready() -> object:
        return not tabs.words.pending and tabs.word_actions()

    def practice_ready() -> bool:
        return not tabs.practice.pending

    if practice_first:
        measure("Practice, first time", lambda: tabs.go_to(3), practice_ready)
        measure("Practice: a round's first question", tabs.practice.slot.view.start.click, practice_ready)
    else:
        measure("Look up, first time", lambda: tabs.go_to(1))
        measure("Words, first time", lambda: tabs.go_to(2), words_ready)
        measure("Words: sorted by word", lambda: tabs.words.table.sort_by("lemma"), words_ready)
        measure("", lambda: tabs.go_to(3), practice_ready)
        window.notebooks.changed.emit()
        measure("", lambda: None, practice_ready)
        measure("Words, after a change to the store", lambda: tabs.go_to(2), words_ready)
        measure("Words: the 100 commonest traps", tabs.words.filters.commonest.click, words_ready)
        measure("Practice, again", lambda: tabs.go_to(3), practice_ready)
        measure("Check, again", lambda: tabs.go_to(0))
    window.close()
    return taken
