"""Markdown, by way of HTML."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ffapp.documents.document import Source
from ffapp.documents.plain import plain_text
from ffapp.documents.readers.composer import Composer
from ffapp.documents.readers.web import read_html

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*\n(?:.+\n){0,1000}?---\n")
_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]+")
# The parser's cost grows with the square of a block's length, and its tokens take hundreds of bytes each.
_PART = re.compile(r"(?s:.{1,30000}).*\n?")
_PIECE = re.compile(r".{1,20000}", re.DOTALL)
_MOST_CELLS = 50_000
_DEEPEST_BRACKETS = 4

_Links = dict[str, object]


def read(source: Source, composer: Composer) -> None:
    text = plain_text(source).replace("\r\n", "\n").replace("\r", "\n")
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
    text = _PICTURE.sub("", text)
    block_parser = MarkdownIt("js-default", {"html": True}).disable("inline")
    parser = MarkdownIt("js-default", {"html": True, "maxNesting": _DEEPEST_BRACKETS})
    for rule in "link_open", "link_close", "image":  # an address would be written out for each link to it
        parser.add_render_rule(rule, lambda *_: "")
    links: _Links = {}
    if "]:" in text:  # a link may come before its address
        for _ in _parts(block_parser, text, links):
            composer.progress(0)
    for share, blocks in _parts(block_parser, text, links):
        for block in blocks:
            if block.type == "inline":
                block.children = []
                for piece in _PIECE.findall(block.content):
                    composer.progress(share)
                    block.children += parser.parseInline(piece, links)[0].children or []
        read_html(parser.renderer.render(blocks, parser.options, links), composer, (share, share))


def _parts(parser: MarkdownIt, text: str, links: _Links) -> Iterator[tuple[float, list[Token]]]:
    """The blocks, some pages at a time, with the share done. Only a block that fills a part is cut."""
    start, open_fence = 0, ""
    while part := _PART.match(text, start):
        share, start = start / len(text), part.end()
        lines = (open_fence + part[0]).split("\n")
        # Each row of a table gets as many cells as its head, even where that is thousands.
        too_wide = max(line.count("|") for line in lines) * len(lines) > _MOST_CELLS
        blocks = (parser.disable if too_wide else parser.enable)("table").parse(open_fence + part[0], links)
        open_fence = ""
        outermost = [(at, block.map) for at, block in enumerate(blocks) if block.map and not block.level]
        if outermost and start < len(text):
            at, (first_line, _) = outermost[-1]
            if first_line:  # it may go on in the next part, so that one takes it whole
                start -= len("\n".join(lines[first_line:]))
                del blocks[at:]
            elif blocks[at].type == "fence" and blocks[at].content.count("\n") == len(lines) - 2:
                open_fence = blocks[at].markup[:100] + "\n"
        yield share, blocks
