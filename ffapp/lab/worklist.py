"""Which pairs to review next: those that a learner meets most often."""

from collections.abc import Iterator
from pathlib import Path

from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.core.sounds import look_alike, sound
from ffapp.lab.lookalikes import content_words
from ffapp.lab.reviews import reviews_by_word
from ffapp.lab.traps import Direction

_IN_DOUBT = 0.2
"""Cognates that score lower are nearly all true friends."""


def density(pack: Pack, language: str, native: str, reviewed_only: bool = False) -> float:
    """About how many words in a hundred the default threshold flags, by their frequencies."""
    flagged = [entry for entry in pack.lexicon(language, native) if entry.falseness >= DEFAULT_THRESHOLD]
    return sum(10**entry.zipf for entry in flagged if entry.reviewed or not reviewed_only) / 1e7


def coverage(pack: Pack, language: str, native: str) -> float:
    """The share of those occurrences that a review has set."""
    return density(pack, language, native, reviewed_only=True) / (density(pack, language, native) or 1)


def unreviewed(pack: Pack, reviews: Path, first: str, second: str) -> Iterator[tuple[str, Entry]]:
    """The automatic flags and the cognates in doubt, commonest first, each with the language of its word."""
    found = []
    for language, native in (first, second), (second, first):
        by_word = reviews_by_word(reviews, language, native)
        for entry in pack.lexicon(language, native, reviews=False):
            if not any(review.overrules(entry.lookalike) for review in by_word.get(entry.lemma, ())):
                found.append((language, entry))
        for entry in _cognates_in_doubt(pack, language, native):
            if entry.lookalike not in [review.lookalike for review in by_word.get(entry.lemma, ())]:
                found.append((language, entry))
    seen = set()
    for language, entry in sorted(found, key=lambda item: -item[1].zipf):
        pair = (entry.lemma, entry.lookalike) if language == first else (entry.lookalike, entry.lemma)
        if pair not in seen:
            seen.add(pair)
            yield language, entry


def _cognates_in_doubt(pack: Pack, language: str, native: str) -> Iterator[Entry]:
    """Dictionaries give these as translations, which hides the partial traps among them."""
    direction, natives = Direction(pack, language, native), pack.words(native)
    for word in content_words(pack, language):
        for other in map(natives.at, pack.links(language, native).of(word.number)):
            if look_alike(sound(word.lemma, language), sound(other.lemma, native)):
                if (score := direction.falseness(word, other)) >= _IN_DOUBT:
                    yield direction.entry(word, other, score)
                break
