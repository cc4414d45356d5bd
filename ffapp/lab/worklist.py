"""Which pairs to review next: those that a learner meets most often."""

from collections.abc import Iterator
from pathlib import Path

from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.pack.lexicon import Entry
from ffapp.core.pack.reader import Pack
from ffapp.lab.reviews import reviews_by_word


def coverage(pack: Pack, language: str, native: str) -> float:
    """The share of the default threshold's flags, by frequency of occurrence, that a review has set."""
    flagged = [entry for entry in pack.lexicon(language, native) if entry.falseness >= DEFAULT_THRESHOLD]
    total = sum(10**entry.zipf for entry in flagged)
    return sum(10**entry.zipf for entry in flagged if entry.reviewed) / total if total else 1


def unreviewed(pack: Pack, reviews: Path, first: str, second: str) -> Iterator[tuple[str, Entry]]:
    """Each pair once, with the language in which it is flagged, or nearly so; commonest first."""
    found = []
    for language, native in (first, second), (second, first):
        by_word = reviews_by_word(reviews, language, native)
        for entry in pack.lexicon(language, native, reviews=False):
            if not any(review.overrules(entry.lookalike) for review in by_word.get(entry.lemma, ())):
                found.append((language, entry))
    seen = set()
    for language, entry in sorted(found, key=lambda item: -item[1].zipf):
        pair = (entry.lemma, entry.lookalike) if language == first else (entry.lookalike, entry.lemma)
        if pair not in seen:
            seen.add(pair)
            yield language, entry
