"""What reading a file gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

Progress = Callable[[float], None]
"""Told the share that is done, 0 to 1. What it raises cancels the work, and reaches the caller."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For a step that takes the work from `start` to `end`, and reports 0 to 1 itself."""
    return lambda share: progress(start + (end - start) * share)


class Chapter(NamedTuple):
    title: str
    start: int
    """In code points of the document's text."""


@dataclass(frozen=True)
class Document:
    text: str
    title: str
    """The document's own, or else the file's name without its suffix."""
    chapters: tuple[Chapter, ...] = ()
    plain: bool = False
    """Whether the file holds this text and nothing else, so that it may be saved over."""


class Source(NamedTuple):
    name: str
    data: bytes
    code_page: str | None
