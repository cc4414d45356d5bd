"""How a reader puts a document together."""

from ffapp.documents.document import Chapter, Document, Progress
from ffapp.documents.limits import require_length
from ffapp.documents.refusals import scan

_LONGEST_TITLE = 120
_NO_TITLE = ("", "Unknown", "Unknown Title", "Untitled", "untitled")
"""What Calibre, LibreOffice and others write where the author gave none."""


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
            require_length(self._next_start + len(text), self._name)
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
            raise scan(self._name)

    def document(self, stem: str) -> Document:
        text = "\n\n".join(self._paragraphs)
        chapters = (Chapter(title, start) for start, title in self._chapters.items() if start < len(text))
        title = _one_line(self.title)
        return Document(text, stem if title in _NO_TITLE else title, tuple(chapters))


def _one_line(title: str) -> str:
    return " ".join(title.lstrip()[: 10 * _LONGEST_TITLE].split())[:_LONGEST_TITLE]
