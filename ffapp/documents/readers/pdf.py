"""PDF: its bookmarks, and the lines of type on each page."""

import re
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import pypdfium2
from pypdfium2 import raw

from ffapp.documents.document import Source, part_of
from ffapp.documents.limits import (
    MOST_CHARACTERS,
    MOST_MARKUP_BYTES,
    MOST_PAGES,
    require_count,
    require_markup_size,
    require_unpacked_size,
)
from ffapp.documents.readers.composer import Composer
from ffapp.documents.readers.typesetting import Line, compose
from ffapp.documents.refusals import damaged, locked

_LINE = re.compile(r"\S[^\r\n\ufffe]*\ufffe?")
"""PDFium gives U+FFFE for a hyphen at the end of a line, and drops the line end."""
_STRING = re.compile(rb"\([^()]*\)")
_READING_SHARE = 0.9


def read(source: Source, composer: Composer) -> None:
    _require_small_streams(source, composer)
    try:
        with closing(pypdfium2.PdfDocument(source.data)) as pdf:
            require_count(len(pdf), MOST_PAGES, "pages", source.name)
            pages = list(_pages(pdf, composer))
            composer.title = pdf.get_metadata_value("Title")
            chapters = _chapters(pdf, composer)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (locked if is_locked else damaged)(source.name) from error
    compose(pages, chapters, composer, part_of(composer.progress, _READING_SHARE, 1))
    composer.require_text()


def _require_small_streams(source: Source, composer: Composer) -> None:
    """PDFium takes a page in one call, which has no bound on its memory and cannot be cancelled."""
    data, end, total = source.data, 0, 0
    while (start := data.find(b"stream", end + len("endstream"))) > 0:
        composer.progress(0)
        about = data[max(end, start - 2000) : start].rpartition(b" obj")[2]
        if (end := data.find(b"endstream", start)) < 0:
            return
        if b"/Image" in about:  # a picture stays packed
            continue
        with suppress(zlib.error):
            content = zlib.decompressobj().decompress(
                data[start + len("stream") : end].lstrip(), MOST_MARKUP_BYTES + 1
            )
            require_markup_size(len(content), source.name)
            require_unpacked_size(total := total + len(content), source.name)
            if len(content) > MOST_CHARACTERS and b" Tf" in content[:10_000]:
                composer.require_room(sum(len(string[0]) - 2 for string in _STRING.finditer(content)))


def _chapters(pdf: pypdfium2.PdfDocument, composer: Composer) -> dict[int, list[str]]:
    """The titles of the bookmarks that point at each page."""
    chapters: dict[int, list[str]] = {}
    for bookmark in pdf.get_toc():
        composer.progress(_READING_SHARE)
        if bookmark.level < 3 and (destination := bookmark.get_dest()):
            chapters.setdefault(destination.get_index(), []).append(" ".join(bookmark.get_title().split()))
    return chapters


def _pages(pdf: pypdfium2.PdfDocument, composer: Composer) -> Iterator[list[Line]]:
    length, counted = 0, False
    for number in range(len(pdf)):
        composer.progress(share := _READING_SHARE * number / len(pdf))
        with _characters(pdf, number) as characters:
            composer.require_room(length := length + characters.count_chars())
            yield list(_lines(characters))
        if not counted and length / (number + 1) * len(pdf) > MOST_CHARACTERS:
            # It looks too long. Counting alone is quicker, and brings the refusal forward.
            counted, total = True, length
            for later in range(number + 1, len(pdf)):
                composer.progress(share)
                with _characters(pdf, later) as characters:
                    composer.require_room(total := total + characters.count_chars())


@contextmanager
def _characters(pdf: pypdfium2.PdfDocument, number: int) -> Iterator[pypdfium2.PdfTextPage]:
    with closing(pdf[number]) as page, closing(page.get_textpage()) as characters:
        yield characters


def _lines(characters: pypdfium2.PdfTextPage) -> Iterator[Line]:
    text = characters.get_text_range(errors="replace")
    position = units = 0  # PDFium counts UTF-16 units
    for line in _LINE.finditer(text):
        units += len(text[position : line.start()].encode("utf-16-le")) // 2
        position = line.start()
        index = raw.FPDFText_GetCharIndexFromTextIndex(characters, units)
        left, base, _, top = characters.get_charbox(max(index, 0), loose=True)
        yield Line(" ".join(line[0].replace("\ufffe", "-").split()), left, top - base, base)
