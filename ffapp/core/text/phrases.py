"""Whether a word stands in a fixed phrase, where it does not keep its own sense."""

from functools import cache

from ffapp.core.pack.table import Table
from ffapp.core.spelling import fold
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token


class Phrases:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._of = cache(self._find)

    def hides(self, lemma: str, sentence: Sentence, position: int) -> bool:
        return any(
            _stands_at(words, sentence, position - at)
            for step, by_neighbour in self._of(lemma).items()
            if 0 <= position + step < len(sentence.tokens)
            for key in (sentence.tokens[position + step].word, *sentence.tokens[position + step].lemmas)
            for at, words in by_neighbour.get(fold(key), ())
        )

    def _find(self, lemma: str) -> dict[int, dict[str, list[tuple[int, list[str]]]]]:
        """A lemma's phrases, by the side of the word next to it and by that word."""
        found: dict[int, dict[str, list[tuple[int, list[str]]]]] = {}
        for _, position, phrase in self._table.rows(lemma):
            at, words = int(position), phrase.split()
            step = -1 if at else 1
            found.setdefault(step, {}).setdefault(fold(words[at + step]), []).append((at, words))
        return found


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
