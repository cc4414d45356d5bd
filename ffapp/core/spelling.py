"""The two normal forms of a word: as a dictionary spells it, and without accents."""

import re
import unicodedata

# Soft hyphen, zero-width characters, direction marks and the wrap marker of PDF extractors.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufffe"
HYPHENS = "-\u2010\u2011\ufe63\uff0d"
APOSTROPHES = "'’‘ʼ´`′"
MARKS = "\u0300-\u036f"

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys(INVISIBLE, "")
    | dict.fromkeys(HYPHENS, "-")
    | dict.fromkeys(APOSTROPHES, "'")
    | {"ş": "ș", "ţ": "ț", "Ş": "Ș", "Ţ": "Ț"}
)
_MARK = re.compile(f"[{MARKS}]")


def tidy(word: str) -> str:
    """Undo typography, and keep capitals and accents: "ﬁ" is "fi", "ţ" is "ț"."""
    if word.isascii():
        return word.replace("`", "'")
    # Before NFKC, which splits "´" in two; and after it, which composes "ş".
    return unicodedata.normalize("NFKC", word.translate(_TYPOGRAPHY)).translate(_TYPOGRAPHY)


def fold(word: str) -> str:
    """Lower case without accents, which is how words are searched: "Éxito" is "exito"."""
    word = word.lower()
    if word.isascii():
        return word
    return _MARK.sub("", unicodedata.normalize("NFD", word)).replace("œ", "oe").replace("æ", "ae")


def with_capitals_of(model: str, word: str) -> str:
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
