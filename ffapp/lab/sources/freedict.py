"""FreeDict and WikDict dictionaries, in dictd format."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from ffapp.lab.sources.sense import Sense

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_POS = {
    "n": "noun",
    "s": "noun",
    "v": "verb",
    "vt": "verb",
    "vi": "verb",
    "adj": "adj",
    "adv": "adv",
    "preposition": "prep",
    "prep": "prep",
    "conjunction": "conj",
    "conj": "conj",
    "pronoun": "pron",
    "pron": "pron",
    "interjection": "interj",
    "numeral": "num",
    "pn": "name",
}
_NOTES = re.compile(r"<[^>]*>|\([^)]*\)|\[[^\]]*\]|\{[^}]*\}| \d+\.$")
_NUMBERED = re.compile(r"\d+\. ")
_SUBSENSE = re.compile(r" \d+\.$")


def read_dictionary(index: Path) -> Iterator[Sense]:
    """The senses of `freedict-A-B.index` and of the `.dict.dz` beside it."""
    _, language, target = index.stem.split("-")
    data = gzip.decompress(index.with_suffix(".dict.dz").read_bytes())
    rows = (line.split("\t") for line in index.read_text("utf-8").splitlines())
    spans = {(_number(row[1]), _number(row[2])) for row in rows if not row[0].startswith("00")}
    for start, length in sorted(spans):
        yield from _senses(data[start : start + length].decode(), language, target)


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 64 + _BASE64.index(digit)
    return number


def _senses(entry: str, language: str, target: str) -> Iterator[Sense]:
    head, *lines = entry.strip().split("\n")
    word = re.split(" [/<]", head)[0].strip()
    tag = re.search(r"<(\w+)", head)
    pos = _POS.get(tag[1]) if tag else None
    senses: list[list[str]] = []
    for line in lines:
        if not senses or _NUMBERED.match(line):
            senses.append([_NUMBERED.sub("", line, count=1)])
        elif line and not _SUBSENSE.match(line):
            senses[-1].append(line)
    for rank, (line, *definitions) in enumerate(senses):
        words = (" ".join(part.split()) for part in re.split("[,;]", _NOTES.sub("", line)))
        yield Sense(language, word, pos, rank, target, tuple(filter(None, words)), tuple(definitions))
