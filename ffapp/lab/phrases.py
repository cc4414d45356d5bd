"""Fixed phrases, in which a word does not keep its own sense: *sin embargo*, *a lo largo de*."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ffapp.core.grammar import CONTENT, PARTS_OF_SPEECH, plain_verb
from ffapp.core.languages import Language
from ffapp.core.text.words import phrase_words
from ffapp.lab.graph import Graph
from ffapp.lab.sources.apertium import Inflection
from ffapp.lab.translations import Links
from ffapp.lab.vocabulary import Vocabulary

_GRAMMATICAL = ("prep", "conj", "adv", "det", "pron")
_FEWEST_SOURCES = 3


class Phrasebook:
    def __init__(
        self,
        language: Language,
        vocabularies: Mapping[str, Vocabulary],
        links: Mapping[tuple[str, str], Links],
    ) -> None:
        self._language, self._vocabularies, self._links = language, vocabularies, links
        self._lemmas = vocabularies[language.code].lemmas
        self._lemmas_of: dict[str, set[int]] = defaultdict(set)
        function_words = set()
        for number, lemma in enumerate(self._lemmas):
            for lexeme in lemma.lexemes:
                for form, _ in lexeme.table:
                    if lexeme.pos in CONTENT:
                        self._lemmas_of[form].add(number)
                    else:
                        function_words.add(form)
        for form in function_words:
            self._lemmas_of.pop(form, None)

    def rows(self, graph: Graph, inflections: Iterable[Inflection]) -> set[tuple[str, int, str]]:
        """A lemma, its position in a phrase that hides it, and the phrase's words."""
        grammatical = {found.form for found in inflections if found.pos in _GRAMMATICAL} | {
            word
            for word, node in graph.nodes[self._language.code].items()
            if " " in word and PARTS_OF_SPEECH[graph.pos_votes[node].argmax()] in _GRAMMATICAL
        }
        hidden = [
            (part, position, words)
            for words in map(phrase_words, grammatical)
            if len(words) > 1
            for position, part in self._parts(words)
        ]
        hidden += self._idioms()
        return {(self._lemmas[part].word, position, " ".join(words)) for part, position, words in hidden}

    def _idioms(self) -> Iterator[tuple[int, int, list[str]]]:
        """The words of other phrases, where the phrase's translations show no trace of theirs."""
        for number, lemma in enumerate(self._lemmas):
            if " " not in lemma.word or lemma.attestations < _FEWEST_SOURCES:
                continue
            words = phrase_words(plain_verb(lemma.word, self._language))
            # *asistir a* is the verb itself, in its usual company.
            if (
                sum(word in self._lemmas_of for word in words) < 2
                and words[-1] not in self._language.particles
            ):
                continue
            # A *fire exit* is still an exit.
            head = (len(words) - 1) * self._language.head_last if lemma.lexemes[0].pos == "noun" else None
            meaning = self._translations(number)
            for position, part in self._parts(words):
                if position != head and len({code for code, _ in meaning & self._translations(part)}) < 2:
                    yield part, position, words

    def _parts(self, words: list[str]) -> list[tuple[int, int]]:
        return [
            (position, part) for position, word in enumerate(words) for part in self._lemmas_of.get(word, ())
        ]

    def _translations(self, number: int) -> set[tuple[str, str]]:
        """The words of a lemma's translations, cut short so that related words match."""
        found = set()
        for (source, code), (strength, _) in self._links.items():
            if source == self._language.code:
                span = slice(*strength.indptr[number : number + 2])
                for target in strength.indices[span][strength.data[span] >= 0.05]:
                    found |= {
                        (code, word[:5]) for word in self._vocabularies[code].lemmas[target].word.split()
                    }
        return found
