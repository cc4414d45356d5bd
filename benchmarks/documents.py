"""Reading and exporting a page and a novel, oddly shaped files, and the refusals at each limit."""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.books import book, docx, pdf
from benchmarks.checking import spanish_text
from benchmarks.measures import run_with_peak, timed, timed_ffapp
from benchmarks.timing import Timing
from ffapp.core import check
from ffapp.documents import MOST_CHARACTERS, read_document
from ffapp.documents.exports import EXPORT_FORMATS, export
from ffapp.documents.limits import MOST_FILE_BYTES, MOST_HTML_TAGS, MOST_MARKUP_BYTES, MOST_XML_TAGS

_RUNS = 3
_SUFFIXES = ("txt", "md", "html", "srt", "epub", "docx", "pdf")
_SIZES = {300: (100, 1000), 100_000: (1000, 3000)}
"""Words, with the targets for the API and for the whole process, in ms."""
_CUE = "1\n00:00:01,000 --> 00:00:02,000\n"
_ODD_SHAPES: dict[str, Callable[[int], bytes]] = {
    "stray end tags.html": lambda size: b"<b>" * (size // 7) + b"</i>" * (size // 7),
    "one-letter paragraphs.md": lambda size: b"a\n\n" * (size // 3),
    "open brackets.md": lambda size: b"[" * size,
    "unclosed tags.srt": lambda size: (_CUE + "{<a" * (size // 3)).encode(),
    "empty lines.srt": lambda size: (_CUE + "a" + "\n" * size + "a").encode(),
    "empty paragraphs.docx": lambda size: docx("<w:p/>" * (size // 6)),
    "one page.pdf": lambda size: pdf(["(una carpeta)' " * (size // 15)]),
}
_DIRECTION = "--language", "es", "--native", "en"


def timings() -> Iterator[Timing]:
    with tempfile.TemporaryDirectory() as folder:
        for words in _SIZES:
            yield from _reading_and_exporting(Path(folder), words)
        yield from _growth(Path(folder))
        yield from _refusals(Path(folder))


def _reading_and_exporting(folder: Path, words: int) -> Iterator[Timing]:
    text, (api, process) = spanish_text(words, 1), _SIZES[words]
    analysis = check(text, language="es", native="en")
    jobs: dict[str, tuple[Callable[..., object], list[object]]] = {}
    for suffix in _SUFFIXES:
        (path := folder / f"book.{suffix}").write_bytes(book(text, suffix))
        jobs[f"read {suffix}"] = partial(read_document, path), [path, "--format", "json"]
    for format in EXPORT_FORMATS:
        arguments = [folder / "book.txt", "--format", format, "--output", output := folder / "out"]
        jobs[f"export {format}"] = partial(export, output, format, analysis, threshold=0.5), arguments
    for name, (job, arguments) in jobs.items():
        job()  # its imports count in the whole process
        runs = [timed_ffapp("check", *arguments, *_DIRECTION) for _ in range(_RUNS)]
        yield Timing(f"API: {name}, {words:,} words", [timed(job) for _ in range(_RUNS)], api)
        yield Timing(f"command line: {name}, {words:,} words", runs, process)
        if words == max(_SIZES):
            stalls, waits = zip(*(_pauses(job) for _ in range(_RUNS)), strict=True)
            yield Timing(f"{name}: longest stall of another thread", list(stalls), 50)
            yield Timing(f"{name}: longest wait for Cancel", list(waits), 100)


def _pauses(job: Callable[..., object]) -> list[float]:
    """With the job in a thread: the longest gaps between this thread's turns, and between its reports."""
    turns, reports = [time.perf_counter()], [time.perf_counter()]
    thread = threading.Thread(target=job, kwargs={"progress": lambda _: reports.append(time.perf_counter())})
    thread.start()
    while thread.is_alive():
        time.sleep(0.001)
        turns.append(time.perf_counter())
    return [1000 * max((b - a for a, b in pairwise(times)), default=0) for times in (turns, reports)]


def _growth(folder: Path) -> Iterator[Timing]:
    for name, make in _ODD_SHAPES.items():
        times = []
        for size in 50_000, 200_000:
            (path := folder / name).write_bytes(make(size))
            times.append(min(timed(partial(read_document, path), time.process_time) for _ in range(2)))
        yield Timing(f"{name}: time for 4 times the size", [times[1] / times[0]], 6, "times")


def _past_the_limits() -> Iterator[tuple[str, bytes]]:
    novel = spanish_text(100_000, 2) + "\n\n"
    for suffix in _SUFFIXES:
        yield f"long.{suffix}", book(novel * (MOST_CHARACTERS // len(novel) + 1), suffix)
    endless = "a" * (MOST_CHARACTERS + 1)
    yield "tags, then long.html", ("<p>a" * MOST_HTML_TAGS + endless).encode()
    yield "tags, then long.docx", docx("<w:p/>" * (MOST_XML_TAGS - 10) + f"<w:t>{endless}</w:t>")
    yield "swelling.docx", docx(" " * MOST_MARKUP_BYTES)
    yield "swelling.pdf", pdf([" " * MOST_MARKUP_BYTES])
    yield "large.txt", b"a" * (MOST_FILE_BYTES + 1)


def _refusals(folder: Path) -> Iterator[Timing]:
    for name, data in _past_the_limits():
        (path := folder / name).write_bytes(data)
        yield from _refusal(name, str(path))
    yield from _refusal("200 MB on standard input", "-", b"a" * MOST_FILE_BYTES)


def _refusal(name: str, file: str, stdin: bytes = b"") -> Iterator[Timing]:
    run = run_with_peak("check", file, *_DIRECTION, stdin=stdin)
    if run.code != 2 or b" is too l" not in run.errors:
        raise RuntimeError(f"{name} was not refused for its size: {run.errors!r}")
    yield Timing(f"refuse {name}", [run.milliseconds], 5000)
    yield Timing(f"refuse {name}: memory", [run.mebibytes], 2048, "MiB")
