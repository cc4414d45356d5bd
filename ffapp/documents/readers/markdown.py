"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from ffapp.documents.document import Composer, Source
from ffapp.documents.plain import plain_text
from ffapp.documents.readers.web import read_html

_UNSEEN = re.compile(r"\A---\r?\n\w+:.*\n(?:.+\n)*?---\r?\n|;base64,[A-Za-z0-9+/=]+")
"""Front matter, and the bytes of embedded pictures."""
_PIECE = re.compile(r".{1,20000}", re.DOTALL)
"""An endless paragraph goes in pieces, as the parser's cost grows with the square of its length."""


def read(source: Source, composer: Composer) -> None:
    def report(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
        composer.progress(0.4 * line / len(state.bMarks))
        return False

    parser = MarkdownIt("js-default", {"html": True})
    parser.block.ruler.before("table", "progress", report)
    links: dict[str, object] = {}
    # Blocks first and their insides after, so that both passes report progress and can be cancelled.
    with parser.reset_rules():
        blocks = parser.disable("inline").parse(_UNSEEN.sub("", plain_text(source)), links)
    for number, block in enumerate(blocks):
        if block.type == "inline":
            block.children = []
            for piece in _PIECE.findall(block.content):
                composer.progress(0.4 + 0.5 * number / len(blocks))
                block.children += parser.parseInline(piece, links)[0].children or []
    read_html(parser.renderer.render(blocks, parser.options, links), composer, (0.9, 1))
