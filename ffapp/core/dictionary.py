"""Single words: what one means, and whether two mean the same."""

from dataclasses import dataclass
from itertools import product

from ffapp.core.evidence import margin
from ffapp.core.falseness import Verdict
from ffapp.core.judgement import judge
from ffapp.core.languages import require_direction
from ffapp.core.meanings import MOST_MEANINGS, Neighbour, meanings, neighbours
from ffapp.core.pack.reader import Pack, bundled_pack
from ffapp.core.pack.words import Word
from ffapp.core.spelling import tidy
from ffapp.core.text.tokens import tokeniser_of
from ffapp.core.text.words import CHUNK

_NEIGHBOURS = 10
_MINOR_READING = 0.05
_ACCENTS_LEFT_OUT = 0.03
_AROUND_A_WORD = "'\"“”«»-.,;:!?¡¿()"


@dataclass(frozen=True)
class Comparison:
    word: str
    lookalike: str
    verdict: Verdict
    falseness: float | None = None
    margin: float | None = None
    meanings: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()
    lemma: str | None = None
    lookalike_lemma: str | None = None
    reviewed: bool = False


@dataclass(frozen=True)
class Lookup:
    word: str
    lemma: str | None
    meanings: tuple[str, ...] = ()
    neighbours: tuple[Neighbour, ...] = ()
    """The nearest native words in the shared space."""


def compare(
    word: str, lookalike: str, *, language: str, native: str, reviews: bool = True, pack: Pack | None = None
) -> Comparison:
    """Judge any word of `language` against any of `native`. Both may be inflected."""
    require_direction(language, native)
    pack = pack or bundled_pack()
    ours, theirs = lemmas_of(pack, language, word), lemmas_of(pack, native, lookalike)
    if not ours or not theirs:
        return Comparison(word, lookalike, "unknown")
    # Two dictionary forms are meant as they stand. Other forms are true friends if any two lemmas are.
    as_given = ours[0].lemma == word.lower() and theirs[0].lemma == lookalike.lower()
    pairs = [(ours[0], theirs[0])] if as_given else product(ours, theirs)
    answers = [judge(pack, language, first, native, second, reviews) for first, second in pairs]
    judged = max(answers, key=lambda judged: (judged.verdict == "true", judged.reviewed))
    first, second, verdict = judged.word, judged.lookalike, judged.verdict
    meant = _meanings(pack, language, first, native, reviews, second.lemma)
    said = _meanings(pack, native, second, language, reviews, first.lemma)
    return Comparison(
        word,
        lookalike,
        verdict,
        judged.falseness,
        round(margin(pack, language, first, native, second), 2),
        tuple(meaning for meaning in meant if meaning != second.lemma or verdict != "hard"),
        tuple(correction for correction in said if correction != first.lemma),
        first.lemma,
        second.lemma,
        judged.reviewed,
    )


def _meanings(
    pack: Pack, language: str, word: Word, native: str, reviews: bool, lookalike: str = ""
) -> list[str]:
    """The reviews', led by those written for this look-alike, and then the dictionaries'."""
    entries = pack.lexicon(language, native).entries(word.lemma) if reviews else []
    traps = [entry for entry in entries if entry.reviewed and (entry.shared or entry.kind == "hard")]
    traps.sort(key=lambda entry: (entry.lookalike != lookalike, not entry.parts_of_speech))
    given = [meaning for entry in traps if lookalike or entry.parts_of_speech for meaning in entry.meanings]
    found = list(dict.fromkeys(given + meanings(pack, language, word, native, most=MOST_MEANINGS + 1)))
    return found[: MOST_MEANINGS + (lookalike in found[:MOST_MEANINGS])]


def lookup(
    word: str, *, language: str, native: str, reviews: bool = True, pack: Pack | None = None
) -> Lookup:
    require_direction(language, native)
    pack = pack or bundled_pack()
    lemmas = [lemma for lemma in lemmas_of(pack, language, word) if lemma.support]
    if not lemmas:
        return Lookup(word, None)
    lemma = lemmas[0]
    found = tuple(_meanings(pack, language, lemma, native, reviews))
    return Lookup(word, lemma.lemma, found, tuple(neighbours(pack, language, lemma, native, _NEIGHBOURS)))


def lemmas_of(pack: Pack, code: str, typed: str) -> list[Word]:
    """The lemmas that a word may be a form of: the word itself first, then the likeliest."""
    words, spelled = pack.words(code), " ".join(tidy(typed).split())
    chunk = spelled.strip(_AROUND_A_WORD)
    tokens = tokeniser_of(pack, code).tokens(chunk) if CHUNK.fullmatch(chunk) and " " not in chunk else ()
    token = max(tokens, key=lambda token: len(token.typed), default=None)
    weights: dict[str, float] = {}
    # Only elided words may come with it: *l'avertissement*.
    if token and all(other.typed[-1] in "'-" for other in tokens if other is not token):
        for reading in token.readings:
            share = 1 if reading.form.lower() == token.word else _ACCENTS_LEFT_OUT
            weights[reading.lemma] = weights.get(reading.lemma, 0) + reading.weight * share
    floor = _MINOR_READING * max(weights.values(), default=0)
    likely = sorted(
        (lemma for lemma in weights if weights[lemma] >= floor), key=lambda lemma: -weights[lemma]
    )
    return list(filter(None, map(words.find, dict.fromkeys([spelled.lower(), spelled, *likely]))))
