"""A language's words, forms and translations, in the pack's formats."""

from collections.abc import Mapping

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist

from ffapp.core.languages import Language
from ffapp.core.pack.forms import Forms
from ffapp.core.pack.links import LISTING_STEPS, STRENGTH_STEPS
from ffapp.core.pack.planes import to_planes
from ffapp.core.spelling import fold
from ffapp.core.text.tokens import Tokeniser
from ffapp.lab.frequency import to_zipf
from ffapp.lab.graph import Graph
from ffapp.lab.inflection import Paradigm, paradigm_of
from ffapp.lab.matrices import entry_ranks, entry_rows
from ffapp.lab.sources.etymology import Etymologies
from ffapp.lab.translations import Links
from ffapp.lab.vocabulary import Vocabulary
from ffapp.lab.writer import PackWriter

_COMMON_LINKS, _RARE_LINKS = 10, 4
_WEAKEST_LINK = 0.012
_COMMON_FORMS = 12_000
_DIGESTS = 50_000
"""About nine in ten of the different words of a book."""


def write_words(
    writer: PackWriter, language: Language, vocabulary: Vocabulary, graph: Graph, etymologies: Etymologies
) -> None:
    senses = np.diff(graph.synsets.indptr)
    rows = (
        (
            fold(lemma.word),
            lemma.word,
            " ".join(lexeme.pos for lexeme in lemma.lexemes),
            f"{lemma.zipf:.1f}",
            float(f"{lemma.support:.2g}"),
            senses[lemma.node],
            "|".join(etymologies.ancestors(language.sources.iso3, lemma.word)),
        )
        for lemma in vocabulary.lemmas
    )
    writer.table(f"{language.code}/words.tsv.gz", rows)


def write_forms(writer: PackWriter, code: str, vocabulary: Vocabulary) -> None:
    paradigms: dict[tuple[str, Paradigm], int] = {}
    stems = []
    for lemma in vocabulary.lemmas:
        for lexeme in lemma.lexemes if " " not in lemma.word else ():
            paradigm = paradigm_of(lemma.word, lexeme.table)
            stem = lemma.word.removesuffix(paradigm.lemma_ending)
            number = paradigms.setdefault((lexeme.pos, paradigm), len(paradigms))
            stems.append((fold(stem), stem, number, f"{to_zipf(lexeme.frequency):.1f}"))
    slots = {slot: number for number, slot in enumerate(vocabulary.feature_shares)}
    writer.table(f"{code}/stems.tsv.gz", stems)
    writer.json(
        f"{code}/paradigms.json.gz",
        {
            "slots": [
                (tags, float(f"{share:.2g}")) for (_, tags), share in vocabulary.feature_shares.items()
            ],
            "endings": sorted(
                {
                    fold(ending)
                    for _, paradigm in paradigms
                    for ending in (paradigm.lemma_ending, *dict(paradigm.endings))
                }
            ),
            "paradigms": [
                (
                    pos,
                    lemma_ending,
                    "".join(f"|{fold(end)}:{end}:{slots[pos, tags]}" for end, tags in endings),
                )
                for pos, (lemma_ending, endings) in paradigms
            ],
        },
    )


def write_translations(
    writer: PackWriter, codes: tuple[str, str], links: Links, first: Vocabulary, second: Vocabulary
) -> None:
    """The strongest links, and the weak ones between look-alikes, which tell soft from hard."""
    strength = links.strength
    rows, ranks = entry_rows(strength), entry_ranks(strength)
    listings = links.listings[rows, strength.indices.copy()]  # SciPy cannot index by an unpickled array
    spellings = [np.array([fold(lemma.word) for lemma in side.lemmas], object) for side in (first, second)]
    alike = (
        cpdist(spellings[0][rows], spellings[1][strength.indices], scorer=Indel.normalized_similarity) >= 0.6
    )
    most = np.where(np.isin(rows, first.common), _COMMON_LINKS, _RARE_LINKS)
    keep = ((ranks < most) & (strength.data >= _WEAKEST_LINK)) | (alike & (listings > 0))
    kept = np.flatnonzero(keep)[np.lexsort((ranks[keep], rows[keep]))]
    writer.arrays(
        "{}/translations-{}.npz".format(*codes),
        {
            "counts": np.bincount(rows[kept], minlength=len(first.lemmas)).astype(np.uint8),
            "targets": to_planes(strength.indices[kept]),
            "strengths": np.ceil(np.sqrt(strength.data[kept]) * STRENGTH_STEPS).astype(np.uint8),
            "listings": np.minimum(np.round(listings[kept] * LISTING_STEPS), 255).astype(np.uint8),
        },
    )


def write_digests(
    writer: PackWriter, language: Language, forms: Forms, frequencies: Mapping[str, float]
) -> None:
    """What the tokeniser makes of each frequent form that is one plain word."""
    tokeniser, rows = Tokeniser(language, forms), []
    for form in _commonest(frequencies, _DIGESTS):
        token, *others = tokeniser.tokens(form)
        if token.word == form and not others and not token.pronouns:
            rows.append((form, token.digest()))
    writer.table(f"{language.code}/digests.tsv.gz", rows)


def _commonest(frequencies: Mapping[str, float], count: int) -> list[str]:
    return sorted(filter(str.isalpha, frequencies), key=lambda form: -frequencies[form])[:count]


def write_common_forms(writer: PackWriter, frequencies: Mapping[str, Mapping[str, float]]) -> None:
    """Each language's commonest forms, by which a text's language is told."""
    rows = [
        (form, code, f"{to_zipf(known[form]):.1f}")
        for code, known in frequencies.items()
        for form in _commonest(known, _COMMON_FORMS)
    ]
    writer.table("common-forms.tsv.gz", rows)
