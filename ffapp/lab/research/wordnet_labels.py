"""Look-alike pairs, labelled by the Open Multilingual Wordnet as in the 2021 paper's section 3.3."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_cache_path

from ffapp.core.errors import InputError
from ffapp.core.languages import language_of, require_direction
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import tidy
from ffapp.lab.labelled import LabelledPair
from ffapp.lab.lookalikes import LookalikeModel
from ffapp.lab.sources.wordnets import read_wordnet, wordnet_files

_CORPORA = ("wordnet", "omw-1.4")


class WordNets:
    def __init__(self, sources: Path | None = None) -> None:
        """`sources` has NLTK's corpora/ folder. The default is the builder's, filled if need be."""
        self._corpora = (sources or _fetched()) / "corpora"
        self._synsets: dict[str, dict[str, set[str]]] = {}

    def synsets(self, code: str) -> dict[str, set[str]]:
        if code not in self._synsets:
            self._synsets[code] = self._read(code)
        return self._synsets[code]

    def is_false(self, language: str, word: str, native: str, lookalike: str) -> bool | None:
        """Whether two words share no synset. None if WordNet lacks either."""
        ours, theirs = self.synsets(language).get(_key(word)), self.synsets(native).get(_key(lookalike))
        return ours.isdisjoint(theirs) if ours and theirs else None

    def label(self, language: str, native: str, pairs: Iterable[tuple[str, str]]) -> list[LabelledPair]:
        """Those of the pairs that WordNet has, in a set that is named after the direction."""
        return [
            LabelledPair(language, word, native, lookalike, is_false, f"{language}-{native}")
            for word, lookalike in pairs
            if (is_false := self.is_false(language, word, native, lookalike)) is not None
        ]

    def _read(self, code: str) -> dict[str, set[str]]:
        language, synsets = language_of(code), defaultdict(set)
        for path in wordnet_files(self._corpora, language):
            # The tables drawn from Wiktionary are no part of the paper's standard.
            if path.relative_to(self._corpora).parts[0] in _CORPORA:
                for member in read_wordnet(path, language.sources.iso3):
                    synsets[_key(member.word)].add(member.synset)
        if not synsets:
            raise InputError(
                f"{self._corpora} has no {language.name} wordnet: unzip NLTK's {' and '.join(_CORPORA)} there"
            )
        return dict(synsets)


def wordnet_pairs(pack: Pack, wordnets: WordNets, language: str, native: str) -> list[LabelledPair]:
    return wordnets.label(language, native, lookalike_pairs(pack, language, native))


def lookalike_pairs(pack: Pack, language: str, native: str) -> list[tuple[str, str]]:
    """Lemmas that look alike, true friends or false, commonest first. Both directions have the same pairs."""
    require_direction(language, native)
    if language > native:
        return [(word, lookalike) for lookalike, word in lookalike_pairs(pack, native, language)]
    return pack.part(("look-alike pairs", language, native), lambda: _strongest(pack, language, native))


def _strongest(pack: Pack, language: str, native: str) -> list[tuple[str, str]]:
    """Each word's strongest look-alike, at even odds or better, unless another word is more like it."""
    best = [(word, found[0]) for word, found in LookalikeModel(pack, language, native).candidates() if found]
    owners = {
        lookalike.word: word
        for word, lookalike in sorted(best, key=lambda pair: pair[1].pull)
        if lookalike.pull >= 0
    }
    pairs = sorted(owners.items(), key=lambda pair: (-min(pair[0].zipf, pair[1].zipf), pair[0].number))
    return [(word.lemma, lookalike.lemma) for lookalike, word in pairs]


def _key(word: str) -> str:
    return tidy(word).lower()


def _fetched() -> Path:
    sources = user_cache_path("ffapp") / "sources"
    for corpus in _CORPORA:
        if not (sources / "corpora" / corpus).exists():
            from ffapp.lab.sources.fetch import fetch_corpus

            sources.mkdir(parents=True, exist_ok=True)
            fetch_corpus(corpus, sources)
    return sources
