"""HTML, which Markdown and EPUB also come down to."""

import re
from collections.abc import Mapping
from io import StringIO

from lxml import etree

from ffapp.documents.document import Composer, Source
from ffapp.documents.plain import decode

_BLOCKS = frozenset(
    "address article aside blockquote body button caption center dd details div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section summary "
    "table td th tr ul".split()
)
_HEADINGS = ("h1", "h2", "h3")
_UNSEEN = frozenset("annotation desc iframe noscript rp rt script style template title".split())
_HIDING_STYLE = re.compile(r"display\s*:\s*none")
_SPACES = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
_CHARACTERS_A_STEP = 50_000


def read(source: Source, composer: Composer) -> None:
    read_html(decode(source), composer)


def read_html(
    html: str,
    composer: Composer,
    share: tuple[float, float] = (0, 1),
    contents: Mapping[str, str] | None = None,
) -> None:
    """`share` is its part of the progress. Chapters start at the ids in `contents`, or else at headings."""
    # Events rather than a tree: nothing is fetched, and no depth of nesting loses text.
    parser = etree.HTMLParser(target=_Prose(composer, contents), huge_tree=True)  # type: ignore[arg-type]
    for start in range(0, len(html) + 1, _CHARACTERS_A_STEP):
        composer.progress(share[0] + (share[1] - share[0]) * start / (len(html) + 1))
        parser.feed(html[start : start + _CHARACTERS_A_STEP] or " ")
    parser.close()


class _Prose:
    """Receives the parser's events."""

    def __init__(self, composer: Composer, contents: Mapping[str, str] | None) -> None:
        self._composer, self._contents = composer, contents
        self._paragraph = StringIO()
        self._unseen_depth = 0
        self._in_title = self._preformatted = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._in_title = tag == "title" and not self._composer.title
        hidden = "hidden" in attributes or _HIDING_STYLE.search(attributes.get("style", ""))
        if self._unseen_depth or tag in _UNSEEN or (hidden and tag not in ("html", "body")):
            self._unseen_depth += 1
            return
        if tag in _BLOCKS:
            self.close()
        elif tag == "br":
            self._paragraph.write("\n")
        self._preformatted |= tag == "pre"
        if self._contents and (anchor := attributes.get("id") or attributes.get("name")):
            self._composer.chapter(self._contents.get(anchor, ""))

    def data(self, text: str) -> None:
        if self._in_title:
            self._composer.title += text
        elif not self._unseen_depth:
            self._paragraph.write(text if self._preformatted else _SPACES.sub(" ", text))
            self._composer.require_room(self._paragraph.tell())

    def end(self, tag: str) -> None:
        self._in_title = False
        if self._unseen_depth:
            self._unseen_depth -= 1
        elif tag in _BLOCKS:
            if tag in _HEADINGS and self._contents is None:
                self._composer.chapter(self._paragraph.getvalue())
            self.close()
            self._preformatted &= tag != "pre"

    def close(self) -> None:
        """End the paragraph."""
        lines = self._paragraph.getvalue().split("\n")
        self._paragraph = StringIO()
        self._composer.paragraph("\n".join(_SPACES.sub(" ", line).strip() for line in lines))
