"""Which language a text is in."""

from collections import Counter
from typing import Literal, NamedTuple

from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import tidy
from ffapp.core.text.tokens import tokeniser_of
from ffapp.core.text.words import CHUNK, phrase_words, without_addresses

Notice = Literal["other_language", "own_language", "unknown_language"]

_EXCERPTS, _EXCERPT_LENGTH = 5, 600
_UNLISTED_ZIPF = 2.5
_CLEAR_LEAD = 4.0
"""In Zipf units over the whole sample: the words are ten thousand times likelier in one language."""
_LEAST_KNOWN = 0.55
_AMPLE, _BEYOND_DOUBT = 100, 0.9
"""Of a hundred words or more, a sister language knows under eight in ten."""


class Detection(NamedTuple):
    language: str | None
    """The language to check the text in, if there is one."""
    detected: str | None
    notice: Notice | None


def detect(pack: Pack, text: str, chosen: str | None, native: str) -> Detection:
    words = _sample(text)
    if not words:
        unreadable = any(map(str.isalpha, without_addresses(text[:_EXCERPT_LENGTH])))
        return Detection(chosen, None, "unknown_language" if unreadable else None)
    if chosen and _is_plainly(pack, chosen, words):
        return Detection(chosen, chosen, None)
    scores = dict.fromkeys(LANGUAGES, 0.0)
    for word, count in words.items():
        for _, code, zipf in pack.common_forms().rows(word.lower().rstrip("'")):
            scores[code] += count * (float(zipf) - _UNLISTED_ZIPF)
    # A few words fit several languages. Then the learner's choice stands, or the one that has most of them.
    contenders = [code for code, score in scores.items() if max(scores.values()) - score < _CLEAR_LEAD]
    shares = {
        code: _known_share(pack, code, words)
        for code in ([chosen] if chosen and chosen in contenders else contenders)
    }
    best = max(shares, key=lambda code: (shares[code], code != native, scores[code]))
    if shares[best] < _LEAST_KNOWN:
        return Detection(chosen, None, "unknown_language")
    if best == native:
        return Detection(chosen, best, "own_language")
    return Detection(chosen or best, best, "other_language" if chosen not in (None, best) else None)


def _sample(text: str) -> Counter[str]:
    """Words from all over the text, as a book may open in another language. Names say nothing."""
    step = max(len(text) // _EXCERPTS, _EXCERPT_LENGTH)
    excerpts = "".join(text[start : start + _EXCERPT_LENGTH] for start in range(0, len(text), step))
    chunks = [tidy(chunk) for chunk in CHUNK.findall(without_addresses(excerpts))]
    common = [chunk for chunk in chunks if not chunk.istitle()]
    return Counter(word for chunk in (common if len(common) > 5 else chunks) for word in phrase_words(chunk))


def _is_plainly(pack: Pack, code: str, words: Counter[str]) -> bool:
    """Which spares loading and scoring the other languages' words."""
    known = sum(words[word] for word in filter(tokeniser_of(pack, code).knows, words))
    return words.total() >= _AMPLE and known >= _BEYOND_DOUBT * words.total()


def _known_share(pack: Pack, code: str, words: Counter[str]) -> float:
    tokeniser, common = tokeniser_of(pack, code), pack.common_forms()

    def known(word: str) -> bool:
        return tokeniser.knows(word) or any(
            row[1] == code and float(row[2]) >= 4.5 for row in common.rows(word.rstrip("'"))
        )

    # One word's benefit of the doubt, for a short text with a name or a slip in it.
    found = sum(count for word, count in words.items() if known(word))
    return (found + bool(found)) / (words.total() + bool(found))
