"""Each language's lemmas: which words of the graph are real ones, how they inflect, how common they are."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ffapp.core.grammar import PARTS_OF_SPEECH, plain_verb
from ffapp.core.languages import Language
from ffapp.core.spelling import fold
from ffapp.lab.frequency import share_out, to_zipf
from ffapp.lab.graph import Graph
from ffapp.lab.inflection import Inflector, Table
from ffapp.lab.sieve import Sieve
from ffapp.lab.sources.apertium import Inflection

SIZE = 25_000


@dataclass(frozen=True)
class Lexeme:
    """A lemma in one part of speech."""

    pos: str
    table: Table
    frequency: float


@dataclass(frozen=True)
class Lemma:
    word: str
    node: int
    """Its row in the graph; 0, the empty row, for a function word that no dictionary has."""
    lexemes: tuple[Lexeme, ...]
    """Commonest first."""
    support: float
    """The weight of the word's links, which stands for how much the sources know of it."""
    attestations: int

    @property
    def zipf(self) -> float:
        return to_zipf(sum(lexeme.frequency for lexeme in self.lexemes))


@dataclass(frozen=True)
class Vocabulary:
    lemmas: list[Lemma]
    """In the pack's order: a lemma's position is its number."""
    common: list[int]
    """The numbers of the lemmas that get a vector and can be flagged."""
    feature_shares: dict[tuple[str, str], float]

    @cached_property
    def nodes(self) -> NDArray[np.int64]:
        return np.array([lemma.node for lemma in self.lemmas])

    @cached_property
    def pos_shares(self) -> NDArray[np.float32]:
        shares = np.zeros((len(self.lemmas), len(PARTS_OF_SPEECH)), np.float32)
        for number, lemma in enumerate(self.lemmas):
            for lexeme in lemma.lexemes:
                shares[number, PARTS_OF_SPEECH.index(lexeme.pos)] = lexeme.frequency**0.5 + 1e-6
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))


def choose_vocabulary(
    language: Language,
    graph: Graph,
    inflections: Iterable[Inflection],
    frequencies: Mapping[str, float],
    added: Set[tuple[str, str]],
) -> Vocabulary:
    """`added` are the lemmas and parts of speech that reviews vouch for."""
    inflector = Inflector(inflections, frequencies)
    sieve = Sieve(language, graph, inflector, frequencies)
    shares = {word: sieve.parts_of_speech(word) for word in sieve.candidates()}
    for word, pos in sorted(added):
        shares.setdefault(word, {}).setdefault(pos, 1)
    priors = {
        (word, pos): share * (1 + sieve.support(word))
        for word in sorted(shares, key=lambda word: (fold(word), word))
        for pos, share in shares[word].items()
    }
    # A pronominal verb is met in text as the plain verb, so it has no forms of its own.
    tables = {
        (word, pos): inflector.table(word, pos)
        if pos != "verb" or plain_verb(word, language) == word
        else frozenset({(word, "")})
        for word, pos in priors
    }
    lexeme_frequencies, feature_shares = share_out(tables, priors, frequencies)
    lexemes: dict[str, list[Lexeme]] = {}
    for (word, pos), table in tables.items():
        lexemes.setdefault(word, []).append(Lexeme(pos, table, lexeme_frequencies[word, pos]))
    lemmas = [
        Lemma(
            word,
            graph.nodes[language.code].get(word, 0),
            tuple(sorted(found, key=lambda lexeme: -lexeme.frequency)),
            sieve.support(word),
            sieve.attestations(word),
        )
        for word, found in lexemes.items()
    ]
    return Vocabulary(lemmas, _commonest(lemmas, language), feature_shares)


def _commonest(lemmas: list[Lemma], language: Language) -> list[int]:
    single = [
        number
        for number, lemma in enumerate(lemmas)
        if lemma.support and " " not in lemma.word and plain_verb(lemma.word, language) == lemma.word
    ]
    # Support sinks names and foreign words, which are frequent in text but rare in dictionaries.
    single.sort(key=lambda number: -(lemmas[number].zipf + np.log10(lemmas[number].support)))
    return sorted(single[:SIZE])
