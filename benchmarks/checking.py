"""Checking a paragraph and a book, and looking a word up, through the API and the command line."""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import wordfreq

from benchmarks.timing import Timing
from ffapp.core import check
from ffapp.core.dictionary import lookup

_RUNS = 5
_SENTENCE, _PARAGRAPH = 15, 5


def spanish_text(words: int, seed: int) -> str:
    """Words drawn by their real frequencies, which gives a text as many different words as a novel has."""
    frequencies = wordfreq.get_frequency_dict("es")
    drawn = random.Random(seed).choices(list(frequencies), list(frequencies.values()), k=words)
    sentences = [" ".join(drawn[at : at + _SENTENCE]).capitalize() + "." for at in range(0, words, _SENTENCE)]
    return "\n\n".join(
        " ".join(sentences[at : at + _PARAGRAPH]) for at in range(0, len(sentences), _PARAGRAPH)
    )


def _timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def _process(*command: str) -> list[float]:
    return [_timed(partial(subprocess.run, command, check=True, capture_output=True)) for _ in range(_RUNS)]


def timings() -> Iterator[Timing]:
    paragraphs = [partial(check, spanish_text(300, seed), native="en") for seed in range(_RUNS + 1)]
    yield Timing("API: 300 new words, pack loaded", list(map(_timed, paragraphs))[1:], 50)
    words = wordfreq.top_n_list("es", 3000)[1000::20]
    lookups = [partial(lookup, word, language="es", native="en") for word in words]
    yield Timing("API: look up a word, index loaded", list(map(_timed, lookups))[1:], 2)
    if not shutil.which("hunspell"):
        print("The book is timed against Hunspell: install hunspell and hunspell-es.", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder) / "book.txt"
        book.write_text(spanish_text(100_000, 0), "utf-8")
        hunspell = median(_process("hunspell", "-d", "es_ES", "-i", "utf-8", "-l", str(book)))
        command = sys.executable, "-m", "ffapp", "check", str(book), "--language", "es", "--native", "en"
        for mode, share in ("reading", 0.5), ("writing", 1):
            runs = _process(*command, "--format", "json", "--mode", mode)
            yield Timing(f"command line: 100,000 words, {mode}", runs, share * hunspell)
