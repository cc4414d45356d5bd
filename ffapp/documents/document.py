"""What reading a file gives, and how a reader puts it together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ffapp.core.errors import InputError
from ffapp.documents.limits import require_length

Progress = Callable[[float], None]
"""Told the share that is done, 0 to 1. What it raises cancels the work, and reaches the caller."""

_LONGEST_TITLE = 120
_NO_TITLE = ("", "Unknown", "Unknown Title", "Untitled", "untitled")
"""What Calibre, LibreOffice and others write where the author gave none."""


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


class Composer:
    """Collects paragraphs, and sets them apart by a blank line."""

    def __init__(self, name: str, progress: Progress) -> None:
        self.title = ""
        self.progress = progress
        self._name = name
        self._paragraphs: list[str] = []
        self._chapters: dict[int, str] = {}
        self._next_start = 0

    def paragraph(self, text: str) -> None:
        if text := text.strip():
            self.require_room(len(text))
            self._paragraphs.append(text)
            self._next_start += len(text) + 2

    def chapter(self, title: str) -> None:
        """Start a chapter at the next paragraph."""
        if title := _one_line(title):
            self._chapters[self._next_start] = title

    def require_room(self, characters: int) -> None:
        require_length(self._next_start + characters, self._name)

    def require_text(self) -> None:
        if not self._paragraphs:
            raise InputError(
                f"{self._name} has no text, as in a scan: run it through text recognition (OCR) first",
                "scan",
                self._name,
            )

    def document(self, stem: str) -> Document:
        text = "\n\n".join(self._paragraphs)
        chapters = (Chapter(title, start) for start, title in self._chapters.items() if start < len(text))
        title = _one_line(self.title)
        return Document(text, stem if title in _NO_TITLE else title, tuple(chapters))


def _one_line(title: str) -> str:
    return " ".join(title.split())[:_LONGEST_TITLE]
