"""Every source read into one translation graph."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from tqdm import tqdm

from ffapp.core.grammar import PARTS_OF_SPEECH, plain_verb
from ffapp.core.languages import LANGUAGES
from ffapp.core.spelling import tidy
from ffapp.lab.matrices import row_shares
from ffapp.lab.sources.apertium import read_bilingual
from ffapp.lab.sources.freedict import read_dictionary
from ffapp.lab.sources.sense import Sense
from ffapp.lab.sources.thesaurus import read_thesaurus
from ffapp.lab.sources.wordnets import POS, read_glosses, read_wordnet, wordnet_files

_BY_ISO3 = {language.sources.iso3: language for language in LANGUAGES.values()}
_LONGEST_PHRASE = 4
_PLAIN_VERB_SHARE = 0.6
"""A link to *quedarse* counts this much for *quedar*, which is how the verb is met in text."""


@dataclass(frozen=True)
class Graph:
    """Words are nodes, numbered across all languages. Every matrix has a row for each node."""

    nodes: dict[str, dict[str, int]]
    """Language (the app's code, or ISO 639-3 for a pivot) to word to node."""
    listed: csr_array
    """Headword to translation. Earlier senses and earlier translations weigh more."""
    senses: csr_array
    """Translation to the Wiktionary sense that it was given for."""
    synsets: csr_array
    """Word to wordnet synset. Commoner senses weigh more."""
    synset_names: list[str]
    synonyms: csr_array
    """Headword to synonym, within a language."""
    pos_votes: NDArray[np.float32]
    attestations: NDArray[np.int32]
    """How many sources have the word."""


class _Entries:
    """A sparse matrix in the making."""

    def __init__(self) -> None:
        self.rows: list[int] = []
        self.columns: list[int] = []
        self.values: list[float] = []

    def add(self, row: int, column: int, value: float) -> None:
        self.rows.append(row)
        self.columns.append(column)
        self.values.append(value)

    def matrix(self, height: int, width: int) -> csr_array:
        return csr_array((self.values, (self.rows, self.columns)), shape=(height, width), dtype=np.float32)


class _Reader:
    def __init__(self) -> None:
        self.nodes: dict[str, dict[str, int]] = defaultdict(dict)
        self.size = 1  # node 0 stands for no word
        self.listed, self.senses, self.synsets, self.votes = _Entries(), _Entries(), _Entries(), _Entries()
        self.synonyms = _Entries()
        self.sense_ids: dict[Hashable, int] = {}
        self.synset_ids: dict[str, int] = {}
        self.synset_uses: Counter[int] = Counter()
        self.attestations: Counter[int] = Counter()
        self.seen: set[int] = set()

    def nodes_for(self, iso3: str, word: str, pos: str | None, vote: float) -> list[tuple[int, float]]:
        word = tidy(word).replace("\u0301", "")  # Russian stress marks
        if word.count(" ") >= _LONGEST_PHRASE:
            return []
        language = _BY_ISO3.get(iso3)
        shares = {word: 1.0}
        if language and pos in ("verb", None):
            shares.setdefault(plain_verb(word, language), _PLAIN_VERB_SHARE)
        nodes = self.nodes[language.code if language else iso3]
        for spelling in shares:
            if spelling not in nodes:
                nodes[spelling] = self.size
                self.size += 1
            self.seen.add(nodes[spelling])
            if pos and language:
                self.votes.add(nodes[spelling], PARTS_OF_SPEECH.index(pos), vote)
        return [(nodes[spelling], share) for spelling, share in shares.items()]

    def add_dictionary(self, senses: Iterator[Sense]) -> None:
        for sense in senses:
            if sense.pos == "name":
                continue
            headwords = self.nodes_for(sense.language, sense.word, sense.pos, 1 / (1 + sense.rank))
            for position, translation in enumerate(sense.translations):
                weight = (1 + sense.rank) ** -0.7 * (1 + position) ** -0.5
                for node, share in self.nodes_for(sense.target, translation, sense.pos, weight / 2):
                    for headword, headword_share in headwords:
                        self.listed.add(headword, node, weight * share * headword_share)
                    for definition in sense.definitions:
                        key = sense.language, sense.word, definition
                        column = self.sense_ids.setdefault(key, len(self.sense_ids))
                        self.senses.add(node, column, weight * share / len(sense.definitions) ** 0.5)
        self.end_source()

    def add_wordnet(self, path: Path, iso3: str, common: Container[str]) -> None:
        for member in read_wordnet(path, iso3):
            if member.synset not in common:
                continue
            column = self.synset_ids.setdefault(member.synset, len(self.synset_ids))
            self.synset_uses[column] += member.uses
            weight = (1 + member.uses) ** 0.5 / (1 + member.rank) ** 0.5
            for node, share in self.nodes_for(iso3, member.word, POS[member.synset[-1]], 0.3):
                self.synsets.add(node, column, weight * share)
        self.end_source()

    def add_thesaurus(self, path: Path, iso3: str) -> None:
        known = self.nodes[_BY_ISO3[iso3].code]
        translated = self.size
        for word, senses in read_thesaurus(path):
            for node, _ in self.nodes_for(iso3, word, None, 0)[:1]:
                for rank, synonyms in enumerate(senses):
                    for position, synonym in enumerate(map(tidy, synonyms)):
                        if node != known.get(synonym, translated) < translated:
                            self.synonyms.add(node, known[synonym], ((1 + rank) * (1 + position)) ** -0.5)
        self.end_source()

    def end_source(self) -> None:
        self.attestations.update(self.seen)
        self.seen.clear()

    def graph(self) -> Graph:
        synsets = self.synsets.matrix(self.size, len(self.synset_ids))
        uses = np.array([self.synset_uses[column] for column in range(len(self.synset_ids))], np.float32)
        synonyms = self.synonyms.matrix(self.size, self.size)
        votes = self.votes.matrix(self.size, len(PARTS_OF_SPEECH))
        return Graph(
            nodes=dict(self.nodes),
            listed=self.listed.matrix(self.size, self.size),
            senses=self.senses.matrix(self.size, len(self.sense_ids)),
            synsets=(synsets * (1 + uses) ** 0.25).tocsr(),
            synset_names=list(self.synset_ids),
            synonyms=synonyms,
            pos_votes=(votes + 0.8 * row_shares(synonyms) @ row_shares(votes)).toarray(),
            attestations=np.array([self.attestations[node] for node in range(self.size)], np.int32),
        )


def read_graph(sources: Path) -> Graph:
    reader = _Reader()
    dictionaries = [read_dictionary(path) for path in sorted(sources.glob("dict-freedict-*/*.index"))]
    dictionaries += [read_bilingual(path) for path in sorted(sources.glob("apertium-*/*.autobil.att"))]
    for dictionary in tqdm(dictionaries, "dictionaries"):
        reader.add_dictionary(dictionary)
    synsets_without_names = read_glosses(sources / "corpora")
    for iso3, language in _BY_ISO3.items():
        for path in wordnet_files(sources / "corpora", language):
            reader.add_wordnet(path, iso3, synsets_without_names)
        for package in language.sources.thesauri:
            for path in sorted(sources.glob(f"{package}/*.dat")):
                reader.add_thesaurus(path, iso3)
    return reader.graph()
