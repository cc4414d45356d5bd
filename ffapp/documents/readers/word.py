"""DOCX: the body with its tables and text boxes, with tracked changes accepted; then the notes."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from ffapp.documents.document import Composer, Source
from ffapp.documents.readers.archive import DAMAGE, damaged, open_archive, parse_xml, unpack

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_HEADING = re.compile(r"heading [1-3]", re.IGNORECASE)
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}
# Deleted and moved text, a text box's second copy for older programs, and tab stops.
_UNSEEN = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}tabs")


def read(source: Source, composer: Composer) -> None:
    archive = open_archive(source)
    try:
        body, *_ = filter(_BODY.fullmatch, archive.namelist())
        parts = _parts(archive, body, *_NOTES)
        headings = {name for styles in _parts(archive, "word/styles.xml") for name in _heading_styles(styles)}
        for properties in _parts(archive, "docProps/core.xml"):
            composer.title = properties.findtext("{*}title") or ""
    except DAMAGE as error:
        raise damaged(source) from error
    for part in parts:
        etree.strip_elements(part, *_UNSEEN)
    paragraphs = [paragraph for part in parts for paragraph in part.iter("{*}p")]
    for number, paragraph in enumerate(paragraphs):
        composer.progress(number / len(paragraphs))
        text = "".join(_pieces(paragraph))
        if _attribute(paragraph.find("{*}pPr/{*}pStyle"), "val") in headings:
            composer.chapter(text)
        composer.paragraph(text)
    if any(part.find(".//{*}drawing") is not None for part in parts):
        composer.require_text()


def _parts(archive: ZipFile, *names: str) -> list[etree._Element]:
    return [parse_xml(unpack(archive, name)) for name in names if name in archive.namelist()]


def _heading_styles(styles: etree._Element) -> Iterator[str | None]:
    """A style's id is in the author's language (*Ttulo1*), but its name is always in English."""
    for style in styles.iter("{*}style"):
        if _HEADING.fullmatch(_attribute(style.find("{*}name"), "val") or ""):
            yield _attribute(style, "styleId")


def _attribute(element: etree._Element | None, name: str) -> str | None:
    """In the element's own namespace, which differs between Word's usual and strict files."""
    return None if element is None else element.get(f"{element.tag.rpartition('}')[0]}}}{name}")


def _pieces(element: etree._Element) -> Iterator[str]:
    for child in element.iterchildren("{*}*"):
        name = child.tag.rpartition("}")[2]
        if name == "t":
            yield child.text or ""
        elif name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name != "p":  # a text box's paragraphs have their own turn
            yield from _pieces(child)
