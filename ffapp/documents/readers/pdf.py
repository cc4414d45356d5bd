"""PDF: lines of type, put back together as paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from ffapp.core.errors import InputError
from ffapp.documents.document import Composer, Source

_SENTENCE_END = re.compile(r"[.!?…:][\s»”\"')]*$")
_LINE = re.compile(r"\S[^\r\n\ufffe]*\ufffe?")
"""PDFium gives U+FFFE for a hyphen at the end of a line, and drops the line end."""
_WRAP = re.compile(r"(?<=[^\W\d])[-\u2010\u00ad]\n")
_LEAST_RUNNING_HEADS = 3


class _Line(NamedTuple):
    text: str
    left: float
    height: float
    base: float


def read(source: Source, composer: Composer) -> None:
    try:
        with closing(pypdfium2.PdfDocument(source.data)) as pdf:
            composer.title = pdf.get_metadata_value("Title")
            chapters = _chapters(pdf)
            pages = list(_pages(pdf, composer))
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        cause = "locked with a password or DRM: save a copy without" if locked else "damaged: get a new copy"
        raise InputError(
            f"{source.name} is {cause}", "locked" if locked else "damaged", source.name
        ) from error
    _compose(_without_running_heads(pages), chapters, composer)
    composer.require_text()


def _chapters(pdf: pypdfium2.PdfDocument) -> dict[int, list[str]]:
    """The titles of the bookmarks that point at each page."""
    chapters: dict[int, list[str]] = {}
    for bookmark in pdf.get_toc():
        if bookmark.level < 3 and (destination := bookmark.get_dest()):
            chapters.setdefault(destination.get_index(), []).append(" ".join(bookmark.get_title().split()))
    return chapters


def _pages(pdf: pypdfium2.PdfDocument, composer: Composer) -> Iterator[list[_Line]]:
    length = 0
    for number in range(len(pdf)):
        composer.progress(number / len(pdf))
        with closing(pdf[number]) as page, closing(page.get_textpage()) as characters:
            length += characters.count_chars()
            composer.require_room(length)
            yield list(_lines(characters))


def _lines(characters: pypdfium2.PdfTextPage) -> Iterator[_Line]:
    text = characters.get_text_range(errors="replace")
    position = units = 0  # PDFium counts UTF-16 units
    for line in _LINE.finditer(text):
        units += len(text[position : line.start()].encode("utf-16-le")) // 2
        position = line.start()
        index = raw.FPDFText_GetCharIndexFromTextIndex(characters, units)
        left, base, _, top = characters.get_charbox(max(index, 0), loose=True)
        yield _Line(" ".join(line[0].replace("\ufffe", "-").split()), left, top - base, base)


def _without_running_heads(pages: list[list[_Line]]) -> list[list[_Line]]:
    """Page numbers and repeated titles would cut in two the sentence that runs on to the next page."""

    def pattern(line: _Line) -> tuple[str, int]:
        return re.sub(r"^\d+|\d+$", "", line.text), round(line.base)

    edges = Counter(key for page in pages for key in {pattern(line) for line in page[:2] + page[-2:]})
    least = max(_LEAST_RUNNING_HEADS, len(pages) // 4)

    def is_running(line: _Line) -> bool:
        repeated = edges[pattern(line)] >= least and len(line.text) < 60
        return line.text.isdigit() or (repeated and not _SENTENCE_END.search(line.text))

    return [
        [line for at, line in enumerate(page) if 2 <= at < len(page) - 2 or not is_running(line)]
        for page in pages
    ]


def _compose(pages: list[list[_Line]], chapters: dict[int, list[str]], composer: Composer) -> None:
    pitches = Counter(round(a.base - b.base) for page in pages for a, b in pairwise(page))
    usual_pitch = max(pitches, key=pitches.__getitem__, default=0)
    paragraph: list[_Line] = []
    for number, page in enumerate(pages):
        titles = _title_lines(page, chapters.get(number, []))
        full = median_high([len(line.text) for line in page] or [0])
        for at, line in enumerate(page):
            if paragraph and (at in titles or _starts_paragraph(paragraph[-1], line, usual_pitch, full)):
                composer.paragraph(_joined(paragraph))
                paragraph = []
            composer.chapter(titles.get(at, ""))
            paragraph.append(line)
    composer.paragraph(_joined(paragraph))


def _title_lines(page: list[_Line], titles: list[str]) -> dict[int, str]:
    """Each title at the line that prints it, or else at the top of the page."""
    return {
        next((at for at, line in enumerate(page) if line.text.endswith(title)), 0): title
        for title in reversed(titles)
    }


def _starts_paragraph(before: _Line, line: _Line, usual_pitch: float, usual_length: int) -> bool:
    if line.text[0] in "•◦▪\uf0b7":
        return True
    ended = bool(_SENTENCE_END.search(before.text[-10:]))
    if line.text.lstrip("—–")[:1].islower() and (not ended or line.text[0] in "—–"):
        return False
    pitch = before.base - line.base
    if pitch > 1.25 * usual_pitch or abs(line.height - before.height) > 0.15 * line.height:
        return True
    indented = line.left - before.left > 0.5 * line.height
    after_short_line = len(before.text) < 0.8 * usual_length
    return ended and (indented or after_short_line or pitch > 1.5 * line.height or line.text[0] in "—–-")


def _joined(lines: list[_Line]) -> str:
    return _WRAP.sub("\u00ad", "\n".join(line.text for line in lines)).replace("\n", " ")
