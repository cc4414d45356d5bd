"""Cognate sets: for a Latin word, the word of each language that the etymologies derive from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.lab.latin import Meaning, vector_of
from ffapp.lab.sources.collatinus import LatinWord, Lexicon

_LATIN = "lat:"
_CLASSICAL = 0.1
"""The head start, in cosine, of a Latin word that is met in texts over a homograph that hardly is."""
_LONG = 6
_GERMANIC = ("ang:", "non:")
_LIVING = {language.sources.iso3 for language in LANGUAGES.values()}


@dataclass(eq=False)
class Draft:
    """A family in the making."""

    etymon: LatinWord
    meaning: Meaning
    attested: dict[str, Word] = field(default_factory=dict)
    inferred: dict[str, Word] = field(default_factory=dict)
    doublets: list[tuple[str, Word]] = field(default_factory=list)
    """Attested too, but rarer than the member from their language: fr *frêle* beside *fragile*."""


def words_with_vectors(pack: Pack, code: str) -> list[Word]:
    words = map(pack.words(code).at, pack.vectors(code).numbers.tolist())
    return [word for word in words if word.lemma.isalpha() and word.lemma.islower()]


def attested_families(pack: Pack, lexicon: Lexicon, words: Mapping[str, list[Word]]) -> list[Draft]:
    drafts: dict[int, Draft] = {}

    def drafts_for(etymon: str) -> Iterator[Draft]:
        for entry in lexicon.find(etymon):
            if id(entry) not in drafts:
                drafts[id(entry)] = Draft(entry, Meaning(pack, entry))
            if drafts[id(entry)].meaning.vector.any():
                yield drafts[id(entry)]

    for code, candidates in words.items():
        for word in sorted(candidates, key=lambda word: -word.zipf):
            cited = drafts_for(direct_etymon(code, word) or "")
            if homographs := [draft for draft in cited if may_continue(word, draft.etymon)]:
                draft = _likeliest(pack, code, word, homographs)
                if draft.attested.setdefault(code, word) != word:
                    draft.doublets.append((code, word))
    return [draft for draft in drafts.values() if draft.attested]


def unattested_families(pack: Pack, lexicon: Lexicon, attested: list[Draft]) -> list[Draft]:
    """An empty family for each classical word that no etymology cites, and that is too long for chance."""
    used = {draft.etymon.lemma for draft in attested}
    commonest = {
        (entry.lemma, entry.pos): entry
        for entry in sorted(lexicon.words, key=lambda entry: entry.uses)
        if entry.uses > 1 and len(entry.stem) >= _LONG and entry.lemma not in used
    }
    drafts = (Draft(entry, Meaning(pack, entry)) for entry in commonest.values())
    return [draft for draft in drafts if draft.meaning.vector.any()]


def latin_etyma(word: Word) -> list[str]:
    return [etymon.removeprefix(_LATIN) for etymon in word.etyma if etymon.startswith(_LATIN)]


def direct_etymon(code: str, word: Word) -> str | None:
    """The nearest Latin ancestor, unless the word was coined on the way: *overcharge* is not *carricare*."""
    if any(etymon.startswith(_GERMANIC) for etymon in word.etyma):
        return None  # the Latin is a rare homonym's: *see*, a bishop's
    steps = [f"{LANGUAGES[code].sources.iso3}:{word.lemma}"]
    steps += takewhile(lambda etymon: not etymon.startswith(_LATIN), word.etyma)
    living = [step[:3] for step in set(steps) if step[:3] in _LIVING]
    return next(iter(latin_etyma(word)), None) if len(living) == len(set(living)) else None


def may_continue(word: Word, etymon: LatinWord) -> bool:
    """Nouns and adjectives turn into each other freely, but a verb made of either is a new word."""
    return any((pos == "verb") == (etymon.pos == "verb") for pos in word.parts_of_speech)


def cosine(pack: Pack, code: str, word: Word, draft: Draft) -> float:
    return float(draft.meaning.vector @ vector_of(pack, code, word))


def _likeliest(pack: Pack, code: str, word: Word, homographs: list[Draft]) -> Draft:
    """An etymology does not say which *liber* it means, the book or the free one."""
    return max(
        homographs,
        key=lambda draft: (
            draft.etymon.pos in word.parts_of_speech,
            round(cosine(pack, code, word, draft) + _CLASSICAL * (draft.etymon.uses > 1), 3),
        ),
    )
