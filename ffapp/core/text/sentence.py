"""A sentence as its words, and which of them are names."""

from collections.abc import Sequence
from functools import cached_property

from ffapp.core.text.tokens import Token
from ffapp.core.text.words import TITLES

_OPENERS = frozenset('.!?…:"“«„‘(—–¿¡\n\r')
_LONGEST_ACRONYM = 3
_LONGEST_TITLE = 20


class Sentence:
    def __init__(
        self, text: str, span: tuple[int, int], tokens: Sequence[Token], chunks: Sequence[int]
    ) -> None:
        self.text = text
        """The whole text, in which spans count."""
        part = text[span[0] : span[1]]
        self.span = span[1] - len(part.lstrip()), span[0] + len(part.rstrip())
        self.tokens = tokens
        self._chunks = chunks
        """Where each token's chunk starts."""

    def start(self, position: int) -> int:
        return self._chunks[position] + self.tokens[position].start

    def end(self, position: int) -> int:
        return self._chunks[position] + self.tokens[position].end

    def gap_before(self, position: int) -> str:
        """What stands between a word and the one before it."""
        tokens, chunks = self.tokens, self._chunks
        return self.text[
            chunks[position - 1] + tokens[position - 1].end : chunks[position] + tokens[position].start
        ]

    def follows_closely(self, position: int) -> bool:
        """Whether the word has another before it, with no punctuation between them."""
        return 0 < position < len(self.tokens) and not self.gap_before(position).strip(" \t\r\n\xa0-'’*_")

    @cached_property
    def has_accents(self) -> bool:
        return not "".join([token.typed for token in self.tokens]).isascii()

    def is_name(self, position: int) -> bool:
        typed = self.tokens[position].typed
        if typed.islower():
            return False
        if not typed.isupper() and not typed[1:].islower():
            return True  # iPhone, getCarpeta
        if self._is_heading:
            return False
        if typed.isupper():
            around = self.tokens[max(0, position - 1) : position + 2]
            return len(typed) <= _LONGEST_ACRONYM and sum(token.typed.isupper() for token in around) == 1
        return not self._opens(position) or self._starts_name(position + 1)

    def _opens(self, position: int) -> bool:
        """Whether a capital here may be the mere start of a sentence, a quotation or a line."""
        if position == 0:
            return True
        before = self.tokens[position - 1].typed
        if before in TITLES:
            return False
        return not _OPENERS.isdisjoint(gap := self.gap_before(position)) and (
            bool(gap.strip()) or before.islower()
        )

    def _starts_name(self, position: int) -> bool:
        if not self.follows_closely(position) or "\n" in self.gap_before(position):
            return False
        token = self.tokens[position]
        return token.typed.istitle() and len(token.typed) > 1

    @cached_property
    def _is_heading(self) -> bool:
        """Whether the words are ordinary ones, and capitalised throughout: *El Éxito de la Fábrica*."""
        if all(token.typed.isupper() for token in self.tokens):
            return True
        if len(self.tokens) > _LONGEST_TITLE:
            return False
        # No name has a capitalised function word, but *Vivo en Cayo Largo* has nothing else to tell it by.
        content = [token for token in self.tokens if not _is_function_word(token)]
        return (
            2 <= len(content) < len(self.tokens)
            and all(token.typed[0].isupper() and token.readings for token in content)
            and any(token.typed[0].isupper() and _is_function_word(token) for token in self.tokens)
        )


def _is_function_word(token: Token) -> bool:
    return any(reading.pos in ("det", "prep", "conj", "pron", "aux") for reading in token.readings)
