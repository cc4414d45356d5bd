"""The one shape in which every bilingual source is read."""

from typing import NamedTuple


class Sense(NamedTuple):
    """One sense of a headword, with its translations. Languages are ISO 639-3."""

    language: str
    word: str
    pos: str | None
    rank: int
    target: str
    translations: tuple[str, ...]
    definitions: tuple[str, ...] = ()
    """Wiktionary's wording. It never enters the pack, but tells the same sense in two dictionaries."""
