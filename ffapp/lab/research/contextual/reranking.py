"""Each word's suggested translations, before and after reranking (2025, section 3.3)."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from tqdm import tqdm

from ffapp.core.dictionary import lookup
from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector
from ffapp.lab.research.contextual.contexts import Contexts
from ffapp.lab.research.contextual.distances import mean_distance
from ffapp.lab.research.contextual.judgements import Judgement, Query
from ffapp.lab.research.contextual.models import logits_of, pieces_of
from ffapp.lab.research.contextual.ranking import mask_scores, rerank
from ffapp.lab.research.contextual.samples import drawn, grouped
from ffapp.lab.research.space import Space

Rankings = dict[str, list[str]]
"""By method: `static`, `shipped`, and each with a reranking after it, as `static+mask`."""
Scores = dict[Query, dict[str, float]]


def usable(
    judgements: Sequence[Judgement], spaces: Mapping[str, Space], contexts: Contexts, most: int | None
) -> list[Judgement]:
    """Those whose word has a static vector and occurs: at most `most` of each set and direction."""
    placed = [
        each
        for each in judgements
        if each.query.word in spaces.get(each.query.language, ()) and each.query.native in spaces
    ]
    chosen = []
    for code, asked in grouped(placed, lambda each: [each.query.language]).items():
        found = contexts.find(code, {each.query.word for each in asked})
        covered = (each for each in asked if each.query.word in found)
        for group in grouped(covered, lambda each: [(each.group, each.query.native)]).values():
            chosen += drawn(group, lambda each: each.query.word, most)
    if not chosen:
        raise InputError(f"no word to translate is both in {contexts.corpus} and among the static vectors")
    return chosen


def first_rankings(pack: Pack, spaces: Mapping[str, Space], query: Query, count: int) -> Rankings:
    """The nearest static neighbours, and the pack's own order of corrections."""
    theirs = spaces[query.native]
    cosines = theirs.matrix @ spaces[query.language].of([query.word])[0]
    shipped = lookup(query.word, language=query.language, native=query.native, reviews=False, pack=pack)
    return {
        "static": [theirs.words[row] for row in np.argsort(-cosines)[:count]],
        "shipped": list(shipped.meanings[:count]),
    }


def reranked(
    first: Mapping[Query, Rankings], contexts: Contexts, methods: Sequence[str], mask_model: str
) -> dict[Query, Rankings]:
    candidates = {query: set[str]().union(*rankings.values()) for query, rankings in first.items()}
    scores = {}
    if "mask" in methods:
        scores["mask"] = dict(_by_mask(candidates, contexts, mask_model))
    if "context" in methods:
        scores["context"] = _by_context(candidates, contexts)
    return {query: dict(_orders(query, rankings, scores)) for query, rankings in first.items()}


def _orders(query: Query, first: Rankings, scores: Mapping[str, Scores]) -> Iterator[tuple[str, list[str]]]:
    for name, words in first.items():
        yield name, words
        for method, scored in scores.items():
            yield f"{name}+{method}", rerank(words, scored.get(query, {}))


def _by_mask(
    candidates: Mapping[Query, set[str]], contexts: Contexts, model: str
) -> Iterator[tuple[Query, dict[str, float]]]:
    for code, queries in grouped(candidates, lambda query: [query.language]).items():
        gaps = contexts.gaps(code, contexts.find(code, {query.word for query in queries}), model)
        for query in tqdm([query for query in queries if query.word in gaps], f"filling {code} masks"):
            pieces = {word: pieces_of(model, word) for word in candidates[query]}
            yield query, mask_scores(logits_of(model, gaps[query.word].mean(axis=0)), pieces)


def _by_context(candidates: Mapping[Query, set[str]], contexts: Contexts) -> Scores:
    wanted = {(query.language, query.word) for query in candidates}
    wanted |= {(query.native, word) for query, words in candidates.items() for word in words}
    vectors: dict[str, dict[str, Vector]] = {
        code: contexts.vectors(code, contexts.find(code, [word for _, word in words]))
        for code, words in grouped(sorted(wanted), lambda word: word[:1]).items()
    }
    return {
        query: {
            word: -mean_distance(vectors[query.language][query.word], vectors[query.native][word])
            for word in words
            if word in vectors[query.native]
        }
        for query, words in candidates.items()
        if query.word in vectors[query.language]
    }
