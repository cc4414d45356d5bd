"""`ffapp lab fields`: clusters of the words that kept their Latin meaning (2021, section 4.3)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from tqdm import tqdm

from ffapp.core.atlas import LATIN
from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.lab.research.cognates import Cognates
from ffapp.lab.research.results import Results
from ffapp.lab.research.space import Space

_EXAMPLES = 4
_STARTS = 10


class Field(NamedTuple):
    centre: str
    """The language's word that is nearest to the centroid, cognate or not."""
    words: list[str]
    """The most central first."""


def cluster(space: Space, words: Sequence[str], count: int, seed: int = 0) -> list[Field]:
    """Largest first. On vectors of length 1, the squared distance of k-means is twice the cosine distance."""
    vectors = space.of(words)
    model = KMeans(count, n_init=_STARTS, random_state=seed).fit(vectors)
    fields = []
    for number, centroid in enumerate(model.cluster_centers_):
        central = np.argsort(-vectors @ centroid, kind="stable")
        members = [words[row] for row in central if model.labels_[row] == number]
        fields.append(Field(space.words[int(np.argmax(space.matrix @ centroid))], members))
    return sorted(fields, key=lambda field: -len(field.words))


def report_fields(pack: Pack, cognates: Cognates, results: Results, count: int) -> dict[str, list[Field]]:
    if LATIN not in cognates.codes:
        raise InputError("fields needs Latin vectors: add la.vec or la.bin to the folder")
    found, summary = {}, []
    for code in tqdm([code for code in cognates.codes if code != LATIN], "languages"):
        chosen = cognates.having((LATIN, code))
        pairs = list(zip(cognates.words_of(LATIN, chosen), cognates.words_of(code, chosen), strict=True))
        kept = [
            word
            for (_, word), gap in zip(pairs, cognates.falseness(LATIN, code, pairs), strict=True)
            if not gap
        ]
        if not 0 < count <= len(kept):
            raise InputError(
                f"{len(kept)} words of {code} kept their Latin meaning: they make no {count} clusters"
            )
        found[code], again = (cluster(cognates.spaces[code], kept, count, seed) for seed in (0, 1))
        stability = float(adjusted_rand_score(_labels(found[code]), _labels(again)))
        summary.append([code, len(pairs), len(kept), len(kept) / len(pairs), stability])
    results.table("kept", ["language", "cognates", "kept", "share", "agreement_of_two_seeds"], summary)
    numbered = [(code, number, field) for code in found for number, field in enumerate(found[code], 1)]
    results.table(
        "fields",
        ["language", "field", "size", "centre", "examples"],
        (
            [
                code,
                number,
                len(words),
                _glossed(pack, code, [centre]),
                _glossed(pack, code, words[:_EXAMPLES]),
            ]
            for code, number, (centre, words) in numbered
        ),
    )
    members = ([code, number, word] for code, number, field in numbered for word in field.words)
    results.table("members", ["language", "field", "word"], members)
    _plot(pack, found, count, results)
    return found


def _labels(fields: Sequence[Field]) -> list[int]:
    return [
        number
        for _, number in sorted((w, number) for number, field in enumerate(fields) for w in field.words)
    ]


def _glossed(pack: Pack, code: str, lemmas: Sequence[str]) -> str:
    """Each with its first English translation, where the pack has one."""

    def glossed(lemma: str) -> str:
        word = pack.words(code).find(lemma)
        links = pack.links(code, "en").of(word.number) if word and code != "en" else {}
        return f"{lemma} ({pack.words('en').at(next(iter(links))).lemma})" if links else lemma

    return ", ".join(map(glossed, lemmas))


def _plot(pack: Pack, found: dict[str, list[Field]], count: int, results: Results) -> None:
    lines = (len(found) + 1) // 2
    with results.plot("fields", (12, lines * min(1 + 0.22 * count, 12))) as figure:
        for place, (code, fields) in enumerate(found.items(), 1):
            axes = figure.add_subplot(lines, 2, place)
            axes.barh(range(count), [len(field.words) for field in fields])
            names = [_glossed(pack, code, [field.centre]) for field in fields]
            axes.set_yticks(range(count), names, parse_math=False)
            axes.set(title=code, xlabel="words that kept their Latin meaning")
            axes.invert_yaxis()
