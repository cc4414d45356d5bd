"""Opening each view with 10,000 saved words: from the click until its content is painted."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.driver import Action, by_name, duration, in_new_process, open_window, rest
from benchmarks.learner import fill
from benchmarks.timing import Timing

RUNS, TARGET = 7, 100
_ATLAS_LIST = "Atlas, first time: its list too"
"""It loads a pair of languages, and so has that target."""
_READING_PAUSE = 1.5
"""Seconds with the sample on screen, before the first click."""


def timings() -> Iterator[Timing]:
    with TemporaryDirectory() as folder:
        fill(store := Path(folder, "words.sqlite3"))
        runs = [in_new_process(_visit_every_view, store, number % 2 == 1) for number in range(2 * RUNS)]
    for name, values in by_name(runs).items():
        yield Timing(name, values, 200 if name == _ATLAS_LIST else TARGET)


def _visit_every_view(store: Path, practice_first: bool) -> dict[str, float]:
    window = open_window(store.parent, store)
    tabs, taken = window.tabs, {}

    def measure(name: str, act: Action, ready: Action = lambda: True) -> None:
        taken[name] = duration(act, ready)

    duration(
        lambda: window.text.show_sample("es"),
        lambda: tabs.word_actions() and window.notebooks.marks("es").saved,
    )
    rest(_READING_PAUSE)

    def words_ready() -> object:
        return not tabs.words.pending and tabs.word_actions()

    def practice_ready() -> bool:
        return not tabs.practice.pending

    if practice_first:
        measure("Practice, first time", lambda: tabs.go_to(3), practice_ready)
        measure("Practice: a round's first question", tabs.practice.slot.view.start.click, practice_ready)
        measure("Atlas, first time: its map", lambda: tabs.go_to(4))
    else:
        measure("Look up, first time", lambda: tabs.go_to(1))
        measure("Words, first time", lambda: tabs.go_to(2), words_ready)
        measure("Words: sorted by word", lambda: tabs.words.table.sort_by("lemma"), words_ready)
        duration(lambda: tabs.go_to(3), practice_ready)
        duration(window.notebooks.changed.emit, practice_ready)
        measure("Words, after a change to the store", lambda: tabs.go_to(2), words_ready)
        measure("Words: the 100 commonest traps", tabs.words.filters.commonest.click, words_ready)
        measure("Practice, again", lambda: tabs.go_to(3), practice_ready)
        measure(_ATLAS_LIST, lambda: tabs.go_to(4), lambda: tabs.atlas.table.rows.partings)
        measure("Check, again", lambda: tabs.go_to(0))
    window.close()
    return taken
