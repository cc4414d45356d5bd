"""Lines of type, put back together as paragraphs."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from ffapp.documents.document import Progress
from ffapp.documents.readers.composer import Composer

_SENTENCE_END = re.compile(r"[.!?…:][\s»”\"')]*$")
_WRAP = re.compile(r"[-\u2010\u00ad](?<=[^\W\d].)\n")
_LEAST_RUNNING_HEADS = 3
_LONGEST_RUNNING_HEAD = 60
_MOST_TITLES_A_PAGE = 50


class Line(NamedTuple):
    text: str
    left: float
    height: float
    base: float


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """Page numbers and repeated titles would cut in two the sentence that runs on to the next page."""

    def pattern(line: Line) -> tuple[str, int]:
        return line.text.strip("0123456789"), round(line.base)

    edges = Counter(key for page in pages for key in {pattern(line) for line in page[:2] + page[-2:]})
    least = max(_LEAST_RUNNING_HEADS, len(pages) // 4)

    def is_running(line: Line) -> bool:
        repeated = edges[pattern(line)] >= least and len(line.text) < _LONGEST_RUNNING_HEAD
        return line.text.isdigit() or (repeated and not _SENTENCE_END.search(line.text))

    return [
        [line for at, line in enumerate(page) if 2 <= at < len(page) - 2 or not is_running(line)]
        for page in pages
    ]


def compose(
    pages: list[list[Line]], chapters: dict[int, list[str]], composer: Composer, progress: Progress
) -> None:
    """`chapters` has the titles that start on each page."""
    pages = _without_running_heads(pages)
    pitches = Counter(round(a.base - b.base) for page in pages for a, b in pairwise(page))
    usual_pitch = max(pitches, key=pitches.__getitem__, default=0)
    paragraph: list[Line] = []
    for number, page in enumerate(pages):
        progress(number / len(pages))
        titles = _title_lines(page, chapters.get(number, [])[:_MOST_TITLES_A_PAGE])
        full = median_high([len(line.text) for line in page] or [0])
        for at, line in enumerate(page):
            if paragraph and (at in titles or _starts_paragraph(paragraph[-1], line, usual_pitch, full)):
                composer.paragraph(_joined(paragraph))
                paragraph = []
            if at in titles:
                composer.chapter(titles[at])
            paragraph.append(line)
    composer.paragraph(_joined(paragraph))


def _title_lines(page: list[Line], titles: list[str]) -> dict[int, str]:
    """Each title at the line that prints it, or else at the top of the page."""
    return {
        next((at for at, line in enumerate(page) if line.text.endswith(title)), 0): title
        for title in reversed(titles)
    }


def _starts_paragraph(before: Line, line: Line, usual_pitch: float, usual_length: int) -> bool:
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


def _joined(lines: list[Line]) -> str:
    return _WRAP.sub("\u00ad", "\n".join(line.text for line in lines)).replace("\n", " ")
