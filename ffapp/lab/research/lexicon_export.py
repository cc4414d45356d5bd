"""The pack's lexicon as CSV: what `check` can flag, at any sensitivity."""

from collections.abc import Sequence
from itertools import permutations

from ffapp.core.pack.reader import Pack
from ffapp.lab.research.results import Results

_COLUMNS = ("word", "lookalike", "kind", "falseness", "margin", "meanings", "corrections", "reviewed")


def export_lexicons(pack: Pack, codes: Sequence[str], reviews: bool, results: Results) -> dict[str, int]:
    """How many pairs each direction has."""
    counts = {}
    for language, native in permutations(codes, 2):
        rows = [
            (
                entry.lemma,
                entry.lookalike,
                entry.kind,
                entry.falseness,
                entry.margin,
                "|".join(entry.meanings),
                "|".join(entry.corrections),
                "yes" if entry.reviewed else "no",
            )
            for entry in sorted(pack.lexicon(language, native, reviews), key=lambda entry: -entry.falseness)
        ]
        results.table(name := f"{language}-{native}", _COLUMNS, rows)
        counts[name] = len(rows)
    return counts
