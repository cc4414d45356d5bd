"""EPUB 2 and 3: the pages in reading order, and chapters from the table of contents."""

import posixpath
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from ffapp.core.errors import InputError
from ffapp.documents.document import Composer, Source
from ffapp.documents.plain import decode
from ffapp.documents.readers.archive import (
    DAMAGE,
    damaged,
    open_archive,
    parse_xml,
    require_markup_size,
    unpack,
)
from ffapp.documents.readers.web import read_html

_ENCRYPTION = "META-INF/encryption.xml"


class _Book(NamedTuple):
    title: str
    pages: list[tuple[str, bytes]]
    contents: dict[str, dict[str, str]]
    """For each page, the chapter title at each id. The top of a page has the empty id."""


def read(source: Source, composer: Composer) -> None:
    try:
        book = _book(source, open_archive(source))
    except DAMAGE as error:
        raise damaged(source) from error
    for number, (name, data) in enumerate(book.pages):
        contents = book.contents.get(name, {})
        composer.chapter(contents.get("", ""))
        share = number / len(book.pages), (number + 1) / len(book.pages)
        read_html(decode(source._replace(data=data)), composer, share, contents if book.contents else None)
    composer.title = book.title
    composer.require_text()


def _book(source: Source, archive: ZipFile) -> _Book:
    container = parse_xml(unpack(archive, "META-INF/container.xml"))
    package_name, *_ = (root.get("full-path", "") for root in container.iter("{*}rootfile"))
    package = parse_xml(unpack(archive, package_name), recover=True)
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = [items[reference.get("idref")] for reference in package.iter("{*}itemref")]
    names = [
        _resolve(package_name, item.get("href", ""))[0]
        for item in spine
        if not item.get("media-type", "").startswith("image/") and not _is_navigation(item)
    ]
    if _ENCRYPTION in archive.namelist():
        # Free books list their embedded fonts here, and nothing else.
        locked = parse_xml(unpack(archive, _ENCRYPTION)).iter("{*}CipherReference")
        if {unquote(reference.get("URI", "")) for reference in locked} & set(names):
            raise InputError(
                f"{source.name} is locked with DRM: only its seller's app can open it", "locked", source.name
            )
    require_markup_size(source, sum(archive.getinfo(name).file_size for name in names))
    contents: dict[str, dict[str, str]] = {}
    for item in sorted(items.values(), key=_is_navigation):
        if _is_navigation(item) or item.get("media-type") == "application/x-dtbncx+xml":
            with suppress(*DAMAGE):  # headings then stand in for the table
                contents = _contents(archive, _resolve(package_name, item.get("href", ""))[0]) or contents
    pages = [(name, unpack(archive, name)) for name in names]
    return _Book(package.findtext(".//{*}title") or "", pages, contents)


def _is_navigation(item: etree._Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _contents(archive: ZipFile, name: str) -> dict[str, dict[str, str]]:
    table = parse_xml(unpack(archive, name), recover=True)
    links = [
        (content.get("src", ""), point.findtext("{*}navLabel/{*}text") or "")
        for point in table.iter("{*}navPoint")
        for content in point.findall("{*}content")
    ]
    for navigation in table.iter("{*}nav"):
        if navigation.get("{http://www.idpf.org/2007/ops}type", "toc") == "toc":
            links += [(a.get("href", ""), "".join(map(str, a.itertext()))) for a in navigation.iter("{*}a")]
    contents: dict[str, dict[str, str]] = defaultdict(dict)
    for link, title in links:
        page, anchor = _resolve(name, link)
        contents[page][anchor] = title
    return contents


def _resolve(base: str, link: str) -> tuple[str, str]:
    """The member and the id that a link in the member `base` points at."""
    path, _, anchor = link.partition("#")
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(path))), unquote(anchor)
