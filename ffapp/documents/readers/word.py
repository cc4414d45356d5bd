"""DOCX: the body with its tables and text boxes, with tracked changes accepted; then the notes."""

import re
from collections.abc import Iterator
from itertools import chain

from lxml import etree

from ffapp.documents.document import Source, part_of
from ffapp.documents.readers.archive import Archive
from ffapp.documents.readers.composer import Composer
from ffapp.documents.refusals import damaged

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_STYLES, _PROPERTIES = "word/styles.xml", "docProps/core.xml"
_HEADING = re.compile(r"heading [1-3]", re.IGNORECASE)
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}
_UNSEEN = ("del", "moveFrom", "Fallback", "tabs", "pPrChange")
"""Deleted and moved text, a text box's second copy for older programs, tab stops, and former styles."""
_PARSING_SHARE = 0.4
_ELEMENTS_A_STEP = 2000


def read(source: Source, composer: Composer) -> None:
    archive = Archive(source)
    if not (body := min(filter(_BODY.fullmatch, archive.members), default=None)):
        raise damaged(source.name)
    parts = [archive.parse(body, part_of(composer.progress, 0, _PARSING_SHARE))]
    parts += [archive.parse(name) for name in _NOTES if name in archive.members]
    headings = set(_heading_styles(archive.parse(_STYLES))) if _STYLES in archive.members else set()
    if _PROPERTIES in archive.members:
        composer.title = archive.parse(_PROPERTIES).findtext("{*}title") or ""
    has_pictures = any(part.find(".//{*}drawing") is not None for part in parts)
    for part in parts:
        etree.strip_elements(part, *(f"{{*}}{name}" for name in _UNSEEN))
        _put_boxes_after_their_paragraphs(part)
    _compose(parts, archive.tags, headings, composer)
    if has_pictures:
        composer.require_text()


def _heading_styles(styles: etree._Element) -> Iterator[str | None]:
    """A style's id is in the author's language (*Ttulo1*), but its name is always in English."""
    for name in styles.iter("{*}name"):
        if _HEADING.fullmatch(_attribute(name, "val") or "") and (style := name.getparent()) is not None:
            yield _attribute(style, "styleId")


def _attribute(element: etree._Element, name: str) -> str | None:
    """In the element's own namespace, which differs between Word's usual and strict files."""
    return element.get(f"{element.tag.rpartition('}')[0]}}}{name}")


def _put_boxes_after_their_paragraphs(part: etree._Element) -> None:
    """So that no paragraph lies within another. The last first, as each goes straight after its host."""
    for box in reversed(list(part.iter("{*}txbxContent"))):
        if (host := next(box.iterancestors("{*}p"), part)) is not part:
            host.addnext(box)


def _compose(parts: list[etree._Element], total: int, headings: set[str | None], composer: Composer) -> None:
    """`total` is at least the number of elements, for the progress."""
    tags = [f"{{*}}{name}" for name in ("p", "t", "pStyle", *_CHARACTERS)]
    pieces: list[str] = []
    is_heading = False

    def end_paragraph() -> None:
        text = "".join(pieces)
        pieces.clear()
        if is_heading:
            composer.chapter(text)
        composer.paragraph(text)

    for number, element in enumerate(chain.from_iterable(part.iter(*tags) for part in parts)):
        if not number % _ELEMENTS_A_STEP:
            composer.progress(_PARSING_SHARE + (1 - _PARSING_SHARE) * number / total)
        name = element.tag.rpartition("}")[2]
        if name == "t":
            pieces.append(element.text or "")
        elif name == "p":
            if pieces:
                end_paragraph()
            is_heading = False
        elif name == "pStyle":
            is_heading = _attribute(element, "val") in headings
        else:
            pieces.append(_CHARACTERS[name])
    end_paragraph()
