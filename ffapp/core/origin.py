"""How two look-alikes are related, as far as their etyma say."""

from difflib import SequenceMatcher

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.lexicon import Origin
from ffapp.core.pack.words import Word
from ffapp.core.spelling import fold

_OLDER_STAGES = {"fra": ("fro", "frm", "xno"), "eng": ("enm", "ang"), "spa": ("osp",)}
_ROOT_LANGUAGES = ("lat", "ang", "ara", "grc", "non")


def origin_of(language: str, word: Word, native: str, lookalike: Word) -> Origin | None:
    if _descends(word, native, lookalike):
        return Origin("borrowed")
    if _descends(lookalike, language, word):
        return Origin("lent")
    theirs = set(map(fold, lookalike.etyma))
    for etymon in word.etyma:
        if fold(etymon) in theirs:
            return Origin("ancestor", *etymon.split(":", 1))
    # No etymology means an unknown origin. Chance takes two that go far back, and end far apart.
    roots = [[etymon[4:] for etymon in w.etyma if etymon[:3] in _ROOT_LANGUAGES] for w in (word, lookalike)]
    likeness = [SequenceMatcher(None, fold(a), fold(b)).ratio() for a in roots[0] for b in roots[1]]
    return Origin("chance") if likeness and max(likeness) < 0.45 else None


def _descends(word: Word, code: str, source: Word) -> bool:
    """Whether `word` was taken from `source`, or from an older form of it in the same language."""
    iso3 = LANGUAGES[code].sources.iso3
    stages = (iso3, *_OLDER_STAGES.get(iso3, ()))
    spellings = {source.lemma, *(etymon[4:] for etymon in source.etyma if etymon[:3] in stages)}
    return any(etymon[:3] in stages and etymon[4:] in spellings for etymon in word.etyma)
