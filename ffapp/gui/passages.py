"""Cutting a text into short parts. Joined, they are the text again."""

import gc
import re
from collections.abc import Iterable, Iterator

LONGEST = 5_000
"""Characters: a paragraph of 800 words, which Qt lays out in 2 ms."""

_PARAGRAPH_END = re.compile(r"\n[ \t]*+\n")
_FULL_STOP = re.compile(r"[.!?]\s")
_BATCH = 10_000
"""Characters to a call of `check`: enough to spread its fixed cost, few enough to cancel at once."""


def passages(text: str) -> list[str]:
    """Paragraphs; or sentences, where a text has so few blank lines that each key would check it all."""
    found: list[str] = []
    for paragraph in _cut(text, _PARAGRAPH_END):
        for passage in _cut(paragraph, _FULL_STOP) if len(paragraph) > LONGEST else [paragraph]:
            found += pieces(passage) if len(passage) > LONGEST else [passage]
    return found


def pieces(text: str) -> Iterator[str]:
    """As long as they may be. Each ends with a line if it can, or else with a sentence, or with a word."""
    start = 0
    while len(text) - start > LONGEST:
        limit = start + LONGEST
        ends = (
            at + len(ending) for ending in ("\n", ". ", " ") if (at := text.rfind(ending, start, limit)) >= 0
        )
        end = next(ends, limit)
        yield text[start:end]
        start = end
    yield text[start:]


def batches(passages: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for passage in passages:
        batch.append(passage)
        size += len(passage)
        if size >= _BATCH:
            yield batch
            # Python counts new objects less freed ones, so it would gather a book's, and stall over them all.
            gc.collect(1)
            batch, size = [], 0
    if batch:
        yield batch


def _cut(text: str, ending: re.Pattern[str]) -> list[str]:
    ends = [match.end() for match in ending.finditer(text)]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]
