"""Whether a word stands in a fixed phrase, where it does not keep its own sense."""

from ffapp.core.pack.table import Table
from ffapp.core.spelling import fold
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token


class Phrases:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._by_lemma: dict[str, list[tuple[int, list[str]]]] = {}

    def hides(self, lemma: str, sentence: Sentence, position: int) -> bool:
        if lemma not in self._by_lemma:
            self._by_lemma[lemma] = [(int(at), words.split()) for _, at, words in self._table.rows(lemma)]
        return any(_stands_at(words, sentence, position - at) for at, words in self._by_lemma[lemma])


def _stands_at(words: list[str], sentence: Sentence, start: int) -> bool:
    return 0 <= start <= len(sentence.tokens) - len(words) and all(
        _is_form_of(sentence.tokens[start + offset], word)
        and (not offset or sentence.follows_closely(start + offset))
        for offset, word in enumerate(words)
    )


def _is_form_of(token: Token, word: str) -> bool:
    """Verbs conjugate within a phrase, and its prepositions contract: *a lo largo del*."""
    return fold(token.word) == fold(word) or any(
        reading.lemma == word and reading.pos in ("verb", "aux", "prep", "conj") for reading in token.readings
    )
