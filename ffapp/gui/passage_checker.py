"""Checking a text by passages: so that the work can be cancelled, and an edit costs only what it changed."""

from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from itertools import accumulate
from threading import Event

from ffapp.core import Analysis, Flag, Mode, Pack, check
from ffapp.core.detection import Detection, detect
from ffapp.gui.marks import Mark, Marks, utf16_length
from ffapp.gui.passages import batches, passages

_BREAK = "\n\n"
_MUCH = 20_000
"""Characters to check. With more, those in view come first."""


@dataclass(frozen=True)
class Checked:
    detection: Detection
    marks: Marks
    whole: bool = True


class PassageChecker:
    """Remembers the marks of each passage of the last text. For one thread at a time."""

    def __init__(self) -> None:
        self._direction: tuple[str, str, Mode] | None = None
        self._marks: dict[str, list[Mark]] = {}

    def check(
        self,
        pack: Pack,
        text: str,
        chosen: str | None,
        native: str,
        mode: Mode,
        cancelled: Event,
        in_view: tuple[int, int] | None = None,
    ) -> Checked:
        """Given the span `in_view`, it stops at that if the whole text would take long."""
        detection = detect(pack, text, chosen, native)
        if not (language := detection.language):
            self._marks = {}
            return Checked(detection, Marks())
        if self._direction != (language, native, mode):
            self._direction, self._marks = (language, native, mode), {}
        parts = passages(text)
        starts = list(accumulate(map(utf16_length, parts), initial=0))
        wanted = unknown = [part for part in parts if part not in self._marks]
        if in_view and sum(map(len, unknown)) > _MUCH:
            shown = parts[bisect_right(starts, in_view[0]) - 1 : bisect_right(starts, in_view[1])]
            wanted = [part for part in shown if part not in self._marks]
        for batch in batches(dict.fromkeys(wanted)):
            if cancelled.is_set():
                raise CancelledError
            self._marks |= _check_batch(pack, batch, language, native, mode)
        return Checked(detection, self._place(parts, starts), wanted is unknown)

    def _place(self, parts: list[str], starts: list[int]) -> Marks:
        """And forget the passages that are gone."""
        known = self._marks = {part: self._marks[part] for part in parts if part in self._marks}
        marks = Marks()
        for part, start in zip(parts, starts, strict=False):
            for mark in known.get(part, ()):
                marks.starts.append(start + mark.start)
                marks.unplaced.append(mark)
        return marks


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


def analyse(
    pack: Pack, text: str, chosen: str | None, native: str, mode: Mode, progress: Callable[[float], None]
) -> Analysis:
    """What `check` gives, with a `progress` that can cancel it by raising."""
    language, detected, notice = detect(pack, text, chosen, native)
    flags: list[Flag] = []
    start = 0
    for part in map("".join, batches(passages(text) if language and text else [])):
        progress(start / len(text))
        found = check(part, language=language, native=native, mode=mode, pack=pack).flags
        flags += [_moved(flag, start) for flag in found]
        start += len(part)
    return Analysis(text, language, native, mode, tuple(flags), detected, notice)


def _moved(flag: Flag, by: int) -> Flag:
    return replace(
        flag,
        start=flag.start + by,
        end=flag.end + by,
        sentence=(flag.sentence[0] + by, flag.sentence[1] + by),
        replacements=tuple(replace(new, start=new.start + by, end=new.end + by) for new in flag.replacements),
    )
