"""HTML, which Markdown and EPUB also come down to."""

import re
from collections.abc import Iterable, Mapping

from lxml import etree

from ffapp.documents.document import Source
from ffapp.documents.limits import MOST_HTML_TAGS, require_count, require_markup_size
from ffapp.documents.plain import decode
from ffapp.documents.readers.composer import Composer

_BLOCKS = frozenset(
    "address article aside blockquote body button caption center dd details div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section summary "
    "table td th tr ul".split()
)
_HEADINGS = ("h1", "h2", "h3")
_UNSEEN = frozenset("annotation desc iframe noscript rp rt script style template title".split())
_HIDING_STYLE = re.compile(r"display\s*:\s*none")
_GAP = re.compile("  +")
_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=]{100,}")
_PIECE = re.compile(r"[^<]{1,20000}|.{1,5000}[^<]{0,20000}", re.DOTALL)
"""Text alone, or else it starts at a tag."""
_DEEPEST = 256
_LONGEST_RAW_TITLE = 2000


def read(source: Source, composer: Composer) -> None:
    def dropped(_: re.Match[bytes]) -> bytes:
        composer.progress(0)
        return b""

    data = _PICTURE.sub(dropped, source.data)
    require_markup_size(len(data), source.name)
    require_few_tags([data], source.name)
    read_html(decode(source._replace(data=data)), composer)


def require_few_tags(pages: Iterable[bytes], name: str) -> None:
    require_count(sum(page.count(b"<") for page in pages), MOST_HTML_TAGS, "HTML tags", name)


def read_html(
    html: str,
    composer: Composer,
    share: tuple[float, float] = (0, 1),
    contents: Mapping[str, str] | None = None,
) -> None:
    """`share` is its part of the progress. Chapters start at the ids in `contents`, or else at headings."""
    # Events rather than a tree: nothing is fetched, and no depth of nesting loses text.
    prose = _Prose(composer, contents)
    parser = etree.HTMLParser(target=prose, huge_tree=True)  # type: ignore[arg-type]
    for piece in _PIECE.finditer(html or " "):
        composer.progress(share[0] + (share[1] - share[0]) * piece.start() / (len(html) + 1))
        # The parser searches all open elements for each stray end tag, so it starts afresh under too many.
        if prose.depth > _DEEPEST and not prose.in_code and piece[0].startswith("<"):
            parser.close()
        parser.feed(piece[0])
        composer.require_room(prose.settle())
    parser.close()


class _Prose:
    """Receives the parser's events."""

    def __init__(self, composer: Composer, contents: Mapping[str, str] | None) -> None:
        self._composer, self._contents = composer, contents
        self._pending: list[str] = []
        self.data = self._pending.append  # no method of ours, as each entity is an event
        self._paragraph: list[str] = []
        self._length = self.depth = self._unseen_depth = 0
        self._in_title = self._preformatted = self.in_code = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.depth += 1
        self.in_code = tag in ("script", "style")
        if self._unseen_depth or tag in _UNSEEN or (attributes and _is_hidden(tag, attributes)):
            self.settle()
            self._in_title = tag == "title" and not self._composer.title
            self._unseen_depth += 1
            return
        if tag in _BLOCKS:
            self.close()
            self._preformatted |= tag == "pre"
        elif tag == "br":
            self.settle()
            self._paragraph.append("\n")
        if self._contents and (anchor := attributes.get("id") or attributes.get("name")):
            self._composer.chapter(self._contents.get(anchor, ""))

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.in_code = False
        if self._unseen_depth:
            self.settle()
            self._in_title = False
            self._unseen_depth -= 1
        elif tag in _BLOCKS:
            self.close(tag in _HEADINGS and self._contents is None)
            self._preformatted &= tag != "pre"

    def settle(self) -> int:
        """Put the text since the last call where it belongs. Returns the paragraph's length so far."""
        if self._pending:
            text = "".join(self._pending)
            self._pending.clear()
            if self._in_title:
                self._composer.title = (self._composer.title + text)[:_LONGEST_RAW_TITLE]
            elif not self._unseen_depth:
                self._paragraph.append(text := _collapsed(text, self._preformatted))
                self._length += len(text.strip())
        return self._length

    def close(self, starts_chapter: bool = False) -> None:
        """End the paragraph."""
        if self._pending:
            self.settle()
        if self._paragraph:
            text = _collapsed("".join(self._paragraph), keeps_lines=True)
            if "\n" in text:
                text = "\n".join(map(str.strip, text.split("\n")))
            self._paragraph.clear()
            self._length = 0
            if starts_chapter:
                self._composer.chapter(text)
            self._composer.paragraph(text)


def _is_hidden(tag: str, attributes: Mapping[str, str]) -> bool:
    hidden = "hidden" in attributes or ("style" in attributes and _HIDING_STYLE.search(attributes["style"]))
    return bool(hidden) and tag not in ("html", "body")


def _collapsed(text: str, keeps_lines: bool) -> str:
    """By `replace`, which is many times faster than a pattern."""
    text = text.replace("\t", " ").replace("\r", " ").replace("\f", " ")
    if not keeps_lines:
        text = text.replace("\n", " ")
    return _GAP.sub(" ", text) if "  " in text else text
