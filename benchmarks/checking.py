"""Checking a paragraph and a book, and asking about words, through the API and the command line."""

import random
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import wordfreq

from benchmarks.measures import run_with_peak, timed, timed_command, timed_ffapp
from benchmarks.timing import Timing
from ffapp.core import LANGUAGES, bundled_pack, check
from ffapp.core.dictionary import compare, lookup

_RUNS, _BOOK_RUNS = 5, 11
_SENTENCE, _PARAGRAPH = 15, 5
_OPTIONS = "--language", "es", "--native", "en", "--format", "json"
_ODD_SHAPES = {
    "one word": "a",
    "hyphens": "-",
    "hyphenated letters": "a-",
    "accents": "\u0301\u0323",
    "one trap, with no full stop": "carpeta ",
}


def spanish_text(words: int, seed: int) -> str:
    """Words drawn by their real frequencies, which gives a text as many different words as a novel has."""
    frequencies = wordfreq.get_frequency_dict("es")
    drawn = random.Random(seed).choices(list(frequencies), list(frequencies.values()), k=words)
    sentences = [" ".join(drawn[at : at + _SENTENCE]).capitalize() + "." for at in range(0, words, _SENTENCE)]
    return "\n\n".join(
        " ".join(sentences[at : at + _PARAGRAPH]) for at in range(0, len(sentences), _PARAGRAPH)
    )


def timings() -> Iterator[Timing]:
    if shutil.which("hunspell"):
        with tempfile.TemporaryDirectory() as folder:
            yield from _books(Path(folder) / "book.txt")
    else:
        print("Books are timed against Hunspell: install hunspell and hunspell-es.", file=sys.stderr)
    yield from _paragraphs()
    yield from _words()
    yield from _growth()


def _new_text(words: int) -> str:
    return spanish_text(words, random.randrange(10**9))


def _books(book: Path) -> Iterator[Timing]:
    book.write_text(_new_text(100_000), "utf-8")
    hunspell, reading, writing = [], [], []
    for _ in range(_BOOK_RUNS):  # by turns, so that all meet the same machine
        hunspell.append(timed_command("hunspell", "-d", "es_ES", "-i", "utf-8", "-l", book))
        reading.append(timed_ffapp("check", book, *_OPTIONS))
        writing.append(timed_ffapp("check", book, *_OPTIONS, "--mode", "writing"))
    yield Timing("command line: 100,000 words, reading", reading, median(hunspell) / 2)
    yield Timing("command line: 100,000 words, writing", writing, median(hunspell))
    book.write_text(_new_text(1_000_000), "utf-8")
    for mode, tenth in ("reading", reading), ("writing", writing):
        runs = [run_with_peak("check", book, *_OPTIONS, "--mode", mode) for _ in range(3)]
        if runs[0].code:
            raise RuntimeError(runs[0].errors)
        name = f"command line: 1,000,000 words, {mode}"
        yield Timing(name, [run.milliseconds for run in runs], 11 * median(tenth))
        yield Timing(f"{name}: memory", [run.mebibytes for run in runs], 400, "MiB")


def _paragraphs() -> Iterator[Timing]:
    runs = [timed_ffapp("check", "-", *_OPTIONS, stdin=_new_text(300).encode()) for _ in range(_RUNS)]
    yield Timing("command line: 300 words", runs, 500)
    check(_new_text(300), native="en")
    for mode in "reading", "writing":
        runs = [timed(partial(check, _new_text(300), native="en", mode=mode)) for _ in range(_RUNS)]
        yield Timing(f"API: 300 words, {mode}", runs, 50)
    natives = [code for code in LANGUAGES if code not in ("es", "en")]
    runs = [timed(partial(check, _new_text(300), native=native)) for native in natives]
    yield Timing("API: 300 words, for another native language", runs, 200)
    runs = [timed(partial(check, _new_text(100_000), native="en")) for _ in range(3)]
    yield Timing("API: 100,000 words, at every falseness", runs, 1000)


def _words() -> Iterator[Timing]:
    spanish, english = (random.sample(wordfreq.top_n_list(code, 10_000), 1000) for code in ("es", "en"))
    lookups = [timed(partial(lookup, word, language="es", native="en")) for word in spanish]
    yield Timing("API: look a word up, warm", lookups[100:], 2)
    pairs = list(zip(spanish, english, strict=True))
    comparisons = [timed(partial(compare, *pair, language="es", native="en")) for pair in pairs]
    yield Timing("API: compare two words, warm", comparisons[100:], 2)
    for verb, lines in ("lookup", spanish), ("compare", list(map("\t".join, pairs))):
        runs = [timed_ffapp(verb, "-", *_OPTIONS, stdin="\n".join(lines).encode()) for _ in range(3)]
        yield Timing(f"command line: {verb}, 1,000 lines", runs, 2000)
    yield Timing("HNSW recall@10, in each language", list(map(_recall, LANGUAGES)), 0.98, "", at_least=True)


def _recall(code: str) -> float:
    """Against an exact search, with another language's words as the queries."""
    vectors, others = map(bundled_pack().vectors, (code, "fr" if code == "es" else "es"))
    queries = others.matrix[random.sample(range(len(others.numbers)), 500)]
    exact = vectors.numbers[np.argpartition(-queries @ vectors.matrix.T, 10)[:, :10]].tolist()
    found = (dict(vectors.nearest(query, 10)) for query in queries)
    return float(
        np.mean([[number in near for number in row] for row, near in zip(exact, found, strict=True)])
    )


def _growth() -> Iterator[Timing]:
    for name, unit in _ODD_SHAPES.items():
        texts = ("a" + unit * (size // len(unit)) for size in (1_000_000, 4_000_000))
        small, large = (
            timed(partial(check, text, language="es", native="en"), time.process_time) for text in texts
        )
        yield Timing(f"{name}: time for 4 times the size", [large / small], 6, "times")
