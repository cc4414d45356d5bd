"""Add Latin to a pack that has its vectors: the etyma, their families, and the Atlas's figures."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from ffapp.core.atlas import FAMILIES, LATIN_VECTORS, OVERVIEW, Family, Member, family_row
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.lab.families import Draft, attested_families, cosine, unattested_families, words_with_vectors
from ffapp.lab.kinship import complete
from ffapp.lab.research.cognates import load_cognates
from ffapp.lab.research.divergence import complete_cosines, survey
from ffapp.lab.sources import collatinus
from ffapp.lab.writer import PackWriter

_STEPS = 63
"""As for the other languages' vectors."""


def write_atlas(folder: Path, sources: Path) -> None:
    if not (latin := sources / collatinus.PACKAGE).exists():
        print(f"{latin} is missing, so the pack will have no atlas", file=sys.stderr)
        return
    pack = Pack(folder)
    words = {code: words_with_vectors(pack, code) for code in LANGUAGES}
    lexicon = collatinus.Lexicon(latin)
    attested = attested_families(pack, lexicon, words)
    drafts = complete(attested, unattested_families(pack, lexicon, attested), words)
    keyed = dict(sorted(_keyed(drafts)))
    vectors = np.array([draft.meaning.vector for draft in keyed.values()]).reshape(
        -1, pack.vectors("en").dimensions
    )
    rounded = np.round(_STEPS * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    writer = PackWriter.amending(pack.files)
    writer.table(FAMILIES, (family_row(_family(pack, key, draft)) for key, draft in keyed.items()))
    writer.arrays(LATIN_VECTORS, {"vectors": rounded})
    writer.seal()
    # From the files as written, so that `ffapp lab divergence` gives these very figures.
    writer.json(OVERVIEW, asdict(survey(complete_cosines(load_cognates(Pack(folder), None)))))
    writer.seal()


def _keyed(drafts: list[Draft]) -> Iterator[tuple[str, Draft]]:
    seen: Counter[str] = Counter()
    for draft in sorted(drafts, key=lambda draft: -len(draft.attested)):
        seen[lemma := draft.etymon.lemma] += 1
        yield lemma + (str(seen[lemma]) if seen[lemma] > 1 else ""), draft


def _family(pack: Pack, key: str, draft: Draft) -> Family:
    attested = [*draft.attested.items(), *draft.doublets]
    members = (
        Member(code, word.lemma, known, cosine(pack, code, word, draft))
        for words, known in ((attested, True), (draft.inferred.items(), False))
        for code, word in words
    )
    return Family(key, tuple(members), {code: tuple(draft.meaning.words_in(code)) for code in LANGUAGES})
