"""The pack's large, stable parts, from the sources: words, forms, translations and vectors."""

from functools import partial
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector, unit
from ffapp.lab import frequency, graph, inflection, parallel, sieve, tables, translations, vocabulary
from ffapp.lab.added_lemmas import AddedLemmas
from ffapp.lab.anchoring import GLOSS_WEIGHT, anchor, centred, reduce
from ffapp.lab.encoder import GLOSS_MODEL, WORD_MODEL, Encode, encode_cached
from ffapp.lab.graph import Graph
from ffapp.lab.index import write_vectors
from ffapp.lab.matrices import row_shares, strongest
from ffapp.lab.phrases import Phrasebook
from ffapp.lab.sources import apertium, collatinus, freedict, thesaurus, wordnets
from ffapp.lab.sources.etymology import Etymologies
from ffapp.lab.sources.terms import describe_sources
from ffapp.lab.stages import Stages, announced
from ffapp.lab.translations import Links
from ffapp.lab.vocabulary import Vocabulary
from ffapp.lab.writer import PackWriter

Vocabularies = dict[str, Vocabulary]
AllLinks = dict[tuple[str, str], Links]


class Builder:
    def __init__(self, sources: Path, added: AddedLemmas, cache_folder: Path, encode: Encode) -> None:
        self._sources, self._cache, self._encode = sources, cache_folder, encode
        self._corpora = sources / "corpora"
        files = [
            (path.name, path.stat().st_size)
            for path in sorted(sources.rglob("*"))
            if path.is_file() and not path.is_relative_to(sources / collatinus.PACKAGE)
        ]
        settings = [(language.sources, language.clitics.pronominal) for language in LANGUAGES.values()]
        stages = Stages(cache_folder / "stages", (files, settings))
        self.graph: Graph = stages.run(
            "graph", [freedict, apertium, wordnets, thesaurus, graph], self._read_graph
        )
        self._inflections = stages.run("analysers", [], self._read_analysers)
        self.vocabularies = stages.run(
            "vocabulary", [inflection, frequency, sieve, vocabulary], partial(self._choose, added), added
        )
        self._parallel = stages.run("parallel text", [parallel], self._count_parallel)
        self.links = stages.run("translations", [translations], self._translate)

    def write(self, folder: Path) -> None:
        """Write all of a pack but its lexicons."""
        with announced("vectors"):
            vectors = reduce(self._anchored_vectors())
        writer = PackWriter(folder, describe_sources(self._sources))
        etymologies = Etymologies(self._sources / "etymologies.json")
        for code, words in tqdm(self.vocabularies.items(), "words and forms"):
            language = LANGUAGES[code]
            tables.write_words(writer, language, words, self.graph, etymologies)
            tables.write_forms(writer, code, words)
            phrases = Phrasebook(language, self.vocabularies, self.links).rows(
                self.graph, self._inflections[code]
            )
            writer.table(f"{code}/phrases.tsv.gz", phrases)
        for codes, links in self.links.items():
            tables.write_translations(writer, codes, links, *(self.vocabularies[code] for code in codes))
        frequencies = {code: frequency.form_frequencies(code) for code in LANGUAGES}
        tables.write_common_forms(writer, frequencies)
        writer.seal()
        pack = Pack(folder)
        for code, words in tqdm(self.vocabularies.items(), "digests and indexes"):
            tables.write_digests(writer, LANGUAGES[code], pack.forms(code), frequencies[code])
            write_vectors(writer, code, list(map(pack.words(code).at, words.common)), vectors[code])
        writer.seal()

    def _anchored_vectors(self) -> dict[str, Vector]:
        spellings, glosses = (
            anchor(bare, self.vocabularies, self.links)
            for bare in (self._word_vectors(), self._gloss_vectors())
        )
        return {code: unit(np.hstack([spellings[code], GLOSS_WEIGHT * glosses[code]])) for code in LANGUAGES}

    def _read_graph(self) -> Graph:
        return graph.read_graph(self._sources)

    def _read_analysers(self) -> dict[str, list[apertium.Inflection]]:
        return {
            code: list(apertium.read_analyser(self._sources / f"{language.sources.analyser}.automorf.att"))
            for code, language in LANGUAGES.items()
        }

    def _choose(self, added: AddedLemmas) -> Vocabularies:
        return {
            code: vocabulary.choose_vocabulary(
                language,
                self.graph,
                self._inflections[code],
                frequency.form_frequencies(code),
                set(added[code]),
            )
            for code, language in tqdm(LANGUAGES.items(), "languages")
        }

    def _count_parallel(self) -> dict[tuple[str, str], csr_array]:
        sides = {
            code: parallel.Proceedings(self._corpora, language, self.vocabularies[code])
            for code, language in LANGUAGES.items()
            if language.sources.europarl
        }
        counts = {}
        for first, second in tqdm(list(combinations(sides, 2)), "language pairs"):
            counts[first, second] = parallel.translation_counts(sides[first], sides[second])
            counts[second, first] = counts[first, second].T.tocsr()
        return counts

    def _paths(self, codes: tuple[str, str]) -> dict[str, csr_array]:
        first, second = (self.vocabularies[code] for code in codes)
        return translations.paths_between(self.graph, first, second, codes, self._parallel.get(codes))

    def _translate(self) -> AllLinks:
        links = {}
        for a, b in tqdm(list(permutations(LANGUAGES, 2)), "directions"):
            blended = translations.blend(self._paths((a, b)), self.vocabularies[a], self.vocabularies[b])
            links[a, b] = translations.with_synonyms(blended, self.graph, self.vocabularies[a])
        return {(a, b): translations.prefer_mutual(links[a, b], links[b, a]) for a, b in links}

    def _encoded(self, model: str, texts: list[str]) -> Vector:
        return encode_cached(model, texts, self._encode, self._cache / "encodings")

    def _word_vectors(self) -> dict[str, Vector]:
        return {
            code: centred(self._encoded(WORD_MODEL, [words.lemmas[number].word for number in words.common]))
            for code, words in self.vocabularies.items()
        }

    def _gloss_vectors(self) -> dict[str, Vector]:
        """The mean of the definitions of each lemma's three commonest synsets; zero where it has none."""
        senses = {
            code: row_shares(strongest(self.graph.synsets[words.nodes[words.common]], 3))
            for code, words in self.vocabularies.items()
        }
        used = np.unique(np.concatenate([matrix.indices for matrix in senses.values()]))
        glosses = wordnets.read_glosses(self._corpora)
        vectors = centred(self._encoded(GLOSS_MODEL, [glosses[self.graph.synset_names[n]] for n in used]))
        return {code: unit(matrix[:, used] @ vectors) for code, matrix in senses.items()}
