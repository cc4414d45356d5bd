"""The handout's own words, for the window to translate."""

from typing import NamedTuple


class Captions(NamedTuple):
    language: str = "en"
    glossary: str = "Glossary"
    word: str = "Word"
    lookalike: str = "Looks like"
    meanings: str = "Means"
    corrections: str = "For the look-alike, say"
    hard: str = "Hard"
    hard_explained: str = "The two words share no everyday sense."
    soft: str = "Soft"
    soft_explained: str = "The two words share a sense, but differ in main sense or nuance."
