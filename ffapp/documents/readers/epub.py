"""EPUB 2 and 3: the pages in reading order, and chapters from the table of contents."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from lxml import etree

from ffapp.core.errors import InputError
from ffapp.documents.document import Source
from ffapp.documents.limits import MOST_MEMBERS, require_count
from ffapp.documents.plain import decode
from ffapp.documents.readers.archive import Archive
from ffapp.documents.readers.composer import Composer
from ffapp.documents.readers.web import read_html, require_few_tags
from ffapp.documents.refusals import damaged, locked

_ENCRYPTION = "META-INF/encryption.xml"
_MOST_LINKS = 50_000
_MOST_TITLE_PIECES = 20

_Contents = dict[str, dict[str, str]]
"""For each page, the chapter title at each id. The top of a page has the empty id."""


def read(source: Source, composer: Composer) -> None:
    archive = Archive(source)
    roots = archive.parse("META-INF/container.xml").iter("{*}rootfile")
    base = next((root.get("full-path", "") for root in roots), "")
    package = archive.parse(base, recover=True)
    with archive.refusing_damage():
        title = package.findtext(".//{*}title") or ""
        names = [_resolve(base, link)[0] for link in _spine(archive, package)]
        contents = _contents(archive, base, package)
    _require_unlocked(archive, names)
    pages = list(map(archive.unpack, names))
    require_few_tags(pages, source.name)
    for number, (name, data) in enumerate(zip(names, pages, strict=True)):
        titles = contents.get(name, {})
        composer.chapter(titles.get("", ""))
        share = number / len(pages), (number + 1) / len(pages)
        read_html(decode(source._replace(data=data)), composer, share, titles if contents else None)
    composer.title = title
    composer.require_text()


def _spine(archive: Archive, package: etree._Element) -> Iterator[str]:
    """The links to the pages of text, in reading order."""
    items = {item.get("id"): item for item in _listed(archive, package, "{*}item")}
    for reference in _listed(archive, package, "{*}itemref"):
        if (item := items.get(reference.get("idref"))) is None:
            raise damaged(archive.name)
        if not item.get("media-type", "").startswith("image/") and not _is_navigation(item):
            yield item.get("href", "")


def _listed(archive: Archive, root: etree._Element, tag: str) -> list[etree._Element]:
    """Elements that each stand for a file."""
    elements = list(islice(root.iter(tag), MOST_MEMBERS + 1))
    require_count(len(elements), MOST_MEMBERS, "files", archive.name)
    return elements


def _require_unlocked(archive: Archive, names: list[str]) -> None:
    if _ENCRYPTION in archive.members:
        # Free books list their embedded fonts here, and nothing else.
        references = _listed(archive, archive.parse(_ENCRYPTION), "{*}CipherReference")
        if {unquote(reference.get("URI", "")) for reference in references} & set(names):
            raise locked(archive.name)


def _is_navigation(item: etree._Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _contents(archive: Archive, base: str, package: etree._Element) -> _Contents:
    """From the table of EPUB 3, or else that of EPUB 2. Where it is empty, headings stand in."""
    items = list(package.iter("{*}item"))
    tables = [item for item in items if _is_navigation(item)][:1]
    tables += [item for item in items if item.get("media-type") == "application/x-dtbncx+xml"][:1]
    contents: _Contents = defaultdict(dict)
    for item in tables:
        name = _resolve(base, item.get("href", ""))[0]
        try:
            with archive.refusing_damage():
                links = list(islice(_links(archive.parse(name, recover=True)), _MOST_LINKS))
        except InputError as error:
            if error.fault == "damaged":
                continue
            raise
        for link, title in links:
            page, anchor = _resolve(name, link)
            contents[page][anchor] = title
        if contents:
            break
    return contents


def _links(table: etree._Element) -> Iterator[tuple[str, str]]:
    for point in islice(table.iter("{*}navPoint"), _MOST_LINKS):
        if (content := point.find("{*}content")) is not None:
            yield content.get("src", ""), point.findtext("{*}navLabel/{*}text") or ""
    for navigation in table.iter("{*}nav"):
        if navigation.get("{http://www.idpf.org/2007/ops}type", "toc") == "toc":
            for link in navigation.iter("{*}a"):
                pieces = islice(link.itertext(), _MOST_TITLE_PIECES)
                yield link.get("href", ""), "".join(str(piece)[:1000] for piece in pieces)


def _resolve(base: str, link: str) -> tuple[str, str]:
    """The member and the id that a link in the member `base` points at."""
    path, _, anchor = link.partition("#")
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(path))), unquote(anchor)
