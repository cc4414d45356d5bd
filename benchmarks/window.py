"""The window: its launch and memory, how soon flags follow a change, and how long work ever holds it up."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import randrange
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from textwrap import fill

from benchmarks import books, window_runs
from benchmarks.checking import spanish_text
from benchmarks.driver import by_name, in_new_process
from benchmarks.timing import Timing
from ffapp.documents import MOST_CHARACTERS
from ffapp.gui.drafts import Draft, Drafts

RUNS = 5
_TARGETS = {
    "paste": 50,
    "slider": 16,
    "keystroke": 50,
    "language": 200,
    "stall": 100,
    "Cancel": 100,
    "pause": 1000,
}
"""In milliseconds, by the first word of a row's name. A pause is a stall in a text of an absurd shape."""


def timings() -> Iterator[Timing]:
    with TemporaryDirectory() as name:
        write_texts(folder := Path(name))
        yield from launches(folder)
        for visit in window_runs.VISITS:
            for row, values in by_name([in_new_process(visit, folder) for _ in range(RUNS)]).items():
                yield Timing(row, values, _TARGETS[row.split()[0].rstrip(":")])


def write_texts(folder: Path) -> None:
    """New ones each time, so that nothing can be tuned to them."""
    book, novel = (spanish_text(words, randrange(10**9)) for words in (100_000, 400_000))
    texts = {f"paragraph{number}": spanish_text(300, randrange(10**9)) for number in range(6)} | {
        "book": book,
        "endless": " ".join(book.split()),
        "novel": "\n\n".join(map(fill, novel.split("\n\n"))),
        "word": "a" * 1_000_000,
        "hyphens": "a-" * 250_000 + "-" * 500_000,
        "accents": "a" + "\u0301" * 1_000_000,
        "repeats": "carpeta " * 1_000_000,
        "lines": "carpeta\n" * 1_000_000,
        "limit": (novel * 5)[:MOST_CHARACTERS],
    }
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    for suffix in window_runs.FORMATS:
        (folder / f"novel.{suffix}").write_bytes(books.book(novel, suffix))


def launches(folder: Path) -> Iterator[Timing]:
    texts = str(folder / "paragraph0.txt"), str(folder / "book.txt")
    # The first pair writes the bytecode, which an installed program has from the start.
    bare, ours = zip(*[(_launch(folder), _launch(folder, *texts)) for _ in range(RUNS + 1)][1:], strict=True)
    taken = by_name(list(ours))
    yield Timing("launch to a visible window", taken["visible"], 2 * median(run["visible"] for run in bare))
    yield Timing("launch to its controls", taken["furnished"], 1000)
    yield Timing("launch to the flags of a pasted text", taken["usable"], 1000)
    novel = Draft((folder / "novel.txt").read_text("utf-8"))
    resumed = [_launch(folder, "draft", draft=novel)["usable"] for _ in range(RUNS)]
    yield Timing("launch to the flags of a novel that was left open", resumed, 1000)
    yield Timing("peak memory, with 300 words", taken["paragraph"], 200, "MiB")
    yield Timing("peak memory, with 100,000 words", taken["book"], 200, "MiB")


def _launch(folder: Path, *texts: str, draft: Draft | None = None) -> dict[str, float]:
    home = mkdtemp(dir=folder)
    if draft:
        (drafts := Drafts(Path(home, "ffapp", "drafts"))).write(draft)
        drafts.release()
    homes = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"], home)
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    command, environment = (sys.executable, "-m", "benchmarks.launch", *texts), homes | bytecode
    start = time.time()
    milestones = json.loads(
        subprocess.check_output(command, env=os.environ | environment | {"LANGUAGE": "en"})
    )
    times = milestones.keys() & {"visible", "furnished", "usable"}
    return milestones | {name: 1000 * (milestones[name] - start) for name in times}
