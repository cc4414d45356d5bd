"""The word before a replacement, made to agree with it: its gender, its elision, *a* or *an*."""

import re

from ffapp.core.grammar import gender_of, number_of
from ffapp.core.languages import Language
from ffapp.core.spelling import tidy, with_capitals_of
from ffapp.core.text.sentence import Sentence

_NEARBY = 200
"""How far to look for the kind of apostrophe that the learner types."""


def join(language: Language, first: str, second: str) -> str:
    """`first` as it is written before `second`, with the space if one is due: fr *le* is "le " or "l'"."""
    phrase = f"{first} {second.lower()}"
    for pattern, replacement in language.sandhi:
        if found := re.match(pattern, phrase):
            return found.expand(replacement)
    return f"{first} "


def mend_before(
    language: Language,
    sentence: Sentence,
    position: int,
    word: str,
    old: frozenset[str],
    noun: frozenset[str] | None,
) -> tuple[int, str]:
    """Where the edit starts, and what goes before `word`. `old` and `noun` are the two words' features."""
    unchanged = sentence.start(position), ""
    for first in (position - 2, position - 1):  # fr *de la* is one article
        if not all(map(sentence.follows_closely, range(first + 1, position + 1))):
            continue
        start = sentence.start(first)
        typed = sentence.text[start : sentence.end(position - 1)]
        spelled = " ".join(tidy(typed).lower().split())
        plain = language.plain.get(spelled, (spelled,))
        article = _regendered(language, plain, old, noun) if noun is not None else None
        if first == position - 2 and not article:
            continue
        mended = join(language, article or plain[0], word)
        if mended.strip() == spelled or "-" in sentence.gap_before(position):
            return unchanged
        if "’" in sentence.text[max(0, start - _NEARBY) : sentence.end(position) + _NEARBY]:
            mended = mended.replace("'", "’")
        shouted = typed.isupper() and word.isupper()
        return start, mended.upper() if shouted else with_capitals_of(typed[0], mended)
    return unchanged


def _regendered(
    language: Language, plain: tuple[str, ...], old: frozenset[str], new: frozenset[str]
) -> str | None:
    """The determiner that `plain` is, in the new noun's gender."""
    gender = gender_of(new) or gender_of(old)
    plural = 2 * ((number_of(new) or number_of(old)) == "pl")
    for row in language.determiners:
        masculine, feminine = row[plural : plural + 2]
        # Before a masculine noun, pt *a* is a preposition.
        if masculine in plain or (feminine in plain and gender_of(old) != "m"):
            return {"m": masculine, "f": feminine}.get(gender or "")
    return None
