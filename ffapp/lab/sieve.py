"""Which words of the graph are real lemmas, and in which parts of speech."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ffapp.core.grammar import CONTENT, FUNCTION, PARTS_OF_SPEECH
from ffapp.core.languages import LANGUAGES, Language
from ffapp.core.spelling import fold
from ffapp.lab.graph import Graph
from ffapp.lab.inflection import Inflector
from ffapp.lab.sources.apertium import Inflection

_SPELLING = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_VOWEL = re.compile("[aeiouy]")
_GLUED_LINK = re.compile("(de|în|din|cu|pe|la).{3}")
_WELL_SERVED = 8
"""A language whose common words have this many sources can do without the words that only one has."""


class Sieve:
    def __init__(
        self, language: Language, graph: Graph, inflector: Inflector, frequencies: Mapping[str, float]
    ) -> None:
        self._language, self._graph = language, graph
        self._inflector, self._frequencies = inflector, frequencies
        self._nodes = graph.nodes[language.code]
        self._translated = (
            graph.listed.sum(axis=0) + graph.listed.sum(axis=1) + (graph.synsets > 0).sum(axis=1) ** 0.5
        )
        self._support = self._translated + 0.3 * np.minimum(graph.synonyms.sum(axis=1), 2)
        self._well_served = graph.attestations[list(self._nodes.values())].max() > _WELL_SERVED

    def support(self, word: str) -> float:
        return float(self._support[self._nodes.get(word, 0)])

    def attestations(self, word: str) -> int:
        return int(self._graph.attestations[self._nodes.get(word, 0)])

    def candidates(self) -> set[str]:
        words = {word for word in self._nodes if word.islower()} | self._capitalised_common_words()
        function_words = {lemma for lemma, pos in self._inflector.tables if pos in FUNCTION}
        return {word for word in words if _SPELLING.fullmatch(word)} | function_words

    def parts_of_speech(self, word: str) -> dict[str, float]:
        """The word's share in each part of speech; none if it is no lemma."""
        votes = self._graph.pos_votes[self._nodes.get(word, 0)]
        total = float(votes.sum()) or 1
        known = {
            pos: max(float(vote) / total, 0.05)
            for pos, vote in zip(PARTS_OF_SPEECH, votes, strict=True)
            if (word, pos) in self._inflector.tables
        }
        readings = self._inflector.readings.get(word, ())
        is_function_word = any(reading.pos in FUNCTION for reading in readings)
        if len(word) == 1 or not self.support(word):
            return {pos: share for pos, share in known.items() if pos in FUNCTION}
        if not known and (is_function_word or not self._is_lemma(word, readings)):
            return {}
        voted = {
            pos: float(vote) / total
            for pos, vote in zip(PARTS_OF_SPEECH, votes, strict=True)
            if (vote >= max(1, 0.15 * total) and pos in CONTENT and not is_function_word)
            or (not known and vote >= max(0.1, 0.25 * total))
        }
        if any(reading.pos == "verb" and reading.lemma != word for reading in readings):
            voted.pop("verb", None)
        return voted | known

    def _is_lemma(self, word: str, readings: Sequence[Inflection]) -> bool:
        """For a word that the analyser lacks, or knows only as a form of other words."""
        attestations = self.attestations(word)
        if not _VOWEL.search(fold(word)) or (len(word) <= 3 and attestations < 3 and self._well_served):
            return False
        if readings:
            return self._has_own_life(word, readings)
        frequency = self._frequencies.get(word, 0)
        node = self._nodes[word]
        in_thesaurus = self._support[node] > self._translated[node]
        if not frequency and attestations <= 2 and not in_thesaurus and self._is_glued(word):
            return False
        if not self._well_served:
            return True
        if not self._translated[node]:
            return 0 < frequency < 5e-5
        # A frequent word that few dictionaries have is a name, a typo or a foreign word.
        return attestations >= (1 if frequency < 1e-6 and " " not in word else 2 if frequency < 3e-5 else 3)

    def _has_own_life(self, word: str, readings: Sequence[Inflection]) -> bool:
        """Dictionaries list some forms (*declared*), but dwell only on those that are words of their own."""
        fewest = 2 if self._well_served else 1
        is_verb = PARTS_OF_SPEECH[self._graph.pos_votes[self._nodes[word]].argmax()] == "verb"
        for reading in readings:
            tags = set(reading.features.split("."))
            # pt *prenda* is a noun that merely looks like a form of *prender*, and ro *presa* a verb.
            if tags & {"pp", "ger"} or (reading.pos == "verb") == is_verb:
                fewest = 3 if self._well_served else 1 if reading.pos == "verb" else 2
                if self.support(word) < (0.25 if "pl" in tags else 0.07) * self.support(reading.lemma):
                    return False
        return self.attestations(word) >= fewest

    def _is_glued(self, word: str) -> bool:
        """Some wordnets have lost the spaces of their phrases: *buletindeștiri*."""
        if self._language.head_last:  # English compounds are words
            return False
        for cut in range(3, len(word) - 3):
            head, rest = word[:cut], word[cut:]
            if head in self._nodes and (
                rest in self._nodes or rest in self._frequencies or (cut > 3 and _GLUED_LINK.match(rest))
            ):
                return True
        return False

    def _capitalised_common_words(self) -> set[str]:
        """Capitalised words that the other languages write in lower case, and so no names: en *Monday*."""
        case = np.zeros(self._graph.listed.shape[0], np.float32)
        for code in LANGUAGES.keys() - {self._language.code}:
            for word, node in self._graph.nodes[code].items():
                case[node] = 1 if word.islower() else -1
        balance = self._graph.listed @ case + case @ self._graph.listed
        return {
            word
            for word, node in self._nodes.items()
            if word.istitle() and balance[node] >= 2 and self.support(word) > self.support(word.lower())
        }
