"""LibreOffice's thesauri. Synonyms lend their translations to words that no bilingual dictionary has."""

import re
from collections.abc import Iterator
from pathlib import Path

_NOTE = re.compile(r"\([^)]*\)")


def read_thesaurus(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Each headword, with the synonyms of each of its senses."""
    encoding, _, body = path.read_bytes().partition(b"\n")
    lines = iter(body.decode(encoding.decode("utf-8-sig").strip()).splitlines())
    for line in lines:
        word, _, count = line.rpartition("|")
        if count.strip().isdigit():
            senses = [_NOTE.sub("", next(lines, "")).split("|")[1:] for _ in range(int(count))]
            yield word.strip(), [[synonym.strip() for synonym in sense] for sense in senses]
