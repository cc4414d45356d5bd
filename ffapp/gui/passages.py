"""Checking a text again and again, at the cost of the passages that changed."""

import re
from collections.abc import Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from threading import Event

from ffapp.core import Mode, Pack, check
from ffapp.core.detection import Detection, detect
from ffapp.gui.marks import Mark, Marks, utf16_length

_PARAGRAPH_END = re.compile(r"\n[ \t]*+\n")
_FULL_STOP = re.compile(r"[.!?]\s")
_LONG_PARAGRAPH = 5_000
_BATCH = 10_000
"""Characters to a call of `check`: enough to spread its fixed cost, few enough to cancel at once."""
_BREAK = "\n\n"


@dataclass(frozen=True)
class Checked:
    detection: Detection
    marks: Marks


class PassageChecker:
    """Remembers the marks of each passage of the last text. For one thread at a time."""

    def __init__(self) -> None:
        self._direction: tuple[str, str, Mode] | None = None
        self._marks: dict[str, list[Mark]] = {}

    def check(
        self, pack: Pack, text: str, chosen: str | None, native: str, mode: Mode, cancelled: Event
    ) -> Checked:
        detection = detect(pack, text, chosen, native)
        if not (language := detection.language):
            return Checked(detection, Marks())
        if self._direction != (language, native, mode):
            self._direction, self._marks = (language, native, mode), {}
        passages = list(_passages(text))
        for batch in _batches([new for new in dict.fromkeys(passages) if new not in self._marks]):
            if cancelled.is_set():
                raise CancelledError
            self._marks |= _check_batch(pack, batch, language, native, mode)
        self._marks = {passage: self._marks[passage] for passage in passages}
        marks, position = Marks(), 0
        for passage in passages:
            marks.starts.extend([position + mark.start for mark in self._marks[passage]])
            marks.unplaced.extend(self._marks[passage])
            position += utf16_length(passage)
        return Checked(detection, marks)


def _passages(text: str) -> Iterator[str]:
    """Paragraphs; or sentences, where a text has so few blank lines that each key would check it all."""
    for paragraph in _cut(text, _PARAGRAPH_END):
        yield from _cut(paragraph, _FULL_STOP) if len(paragraph) > _LONG_PARAGRAPH else [paragraph]


def _cut(text: str, ending: re.Pattern[str]) -> list[str]:
    ends = [match.end() for match in ending.finditer(text)]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]


def _batches(passages: list[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for passage in passages:
        batch.append(passage)
        size += len(passage)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _check_batch(
    pack: Pack, batch: list[str], language: str, native: str, mode: Mode
) -> dict[str, list[Mark]]:
    """The marks of each passage, counted from the passage's start."""
    source = _BREAK.join(batch)
    flags = list(reversed(check(source, language=language, native=native, mode=mode, pack=pack).flags))
    marks: dict[str, list[Mark]] = {passage: [] for passage in batch}
    passage_start = 0
    for passage in batch:
        counted, position = passage_start, 0
        while flags and flags[-1].start < passage_start + len(passage):
            flag = flags.pop()
            position += utf16_length(source[counted : flag.start])
            counted = flag.start
            marks[passage].append(Mark(position, position + utf16_length(flag.text), flag, source))
        passage_start += len(passage) + len(_BREAK)
    return marks
