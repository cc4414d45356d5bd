"""How alike two words look and sound."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel

from ffapp.core.languages import LANGUAGES
from ffapp.core.spelling import fold


@lru_cache(200_000)
def sound(word: str, code: str) -> str:
    """The word respelled as a foreigner hears or sees it."""
    word = word.lower()
    for pattern, replacement in LANGUAGES[code].sounds:
        word = re.sub(pattern, replacement, word)
    return re.sub(r"(.)\1", r"\1", fold(word).replace("h", "").replace("-", ""))


def look_alike(first: str, second: str) -> bool:
    return Indel.normalized_similarity(fold(first), fold(second)) >= 0.7
