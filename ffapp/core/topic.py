"""What a sentence is about: the word's own meaning, or its look-alike's."""

from ffapp.core.pack.forms import Reading
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.core.text.sentence import Sentence

_REACH = 12


class Topics:
    def __init__(self, pack: Pack, language: str, native: str) -> None:
        self._pack, self._language, self._native = pack, language, native

    def meanings(self, entry: Entry, reading: Reading, sentence: Sentence, position: int) -> tuple[str, ...]:
        return entry.meanings

    def risk(self, entry: Entry, sentence: Sentence, position: int) -> float:
        return 0.5
