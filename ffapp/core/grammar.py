"""Parts of speech and features, as the pack writes them."""

import re
from functools import cache

from ffapp.core.languages import Language

CONTENT = ("noun", "verb", "adj", "adv")
FUNCTION = ("aux", "det", "pron", "prep", "conj", "num", "interj")
PARTS_OF_SPEECH = CONTENT + FUNCTION
GENDERS = frozenset({"m", "f", "nt", "mn"})
NUMBERS = frozenset({"sg", "pl"})


def plain_verb(word: str, language: Language) -> str:
    """A pronominal verb without its pronoun: *darse cuenta* is *dar cuenta*. Other words stay."""
    for pattern, replacement in language.clitics.pronominal:
        word = re.sub(pattern, replacement, word)
    return word


@cache
def gender_of(features: frozenset[str]) -> str | None:
    """The gender that other words agree with. A Romanian neuter is masculine, but feminine in the plural."""
    if "f" in features or {"nt", "pl"} <= features:
        return "f"
    return "m" if features & GENDERS else None


@cache
def number_of(features: frozenset[str]) -> str | None:
    return next(iter(features & NUMBERS), None)
