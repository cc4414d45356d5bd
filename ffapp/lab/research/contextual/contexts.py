"""A corpus as a model sees it. Every occurrence's vector is kept on disk, so a stopped run resumes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ffapp.core.pack.vectors import Vector
from ffapp.lab.encoder import Encode, encode_cached
from ffapp.lab.research.contextual.models import encode_gaps, encode_words
from ffapp.lab.research.contextual.occurrences import Occurrence, find_occurrences
from ffapp.lab.research.corpus import read_sentences

Found = Mapping[str, Sequence[Occurrence]]


@dataclass(frozen=True)
class Contexts:
    corpus: Path
    cache: Path
    model: str
    most: int
    """Occurrences of a word."""
    window: int
    encode: Encode = encode_words

    def find(self, code: str, words: Collection[str]) -> Found:
        sentences = tqdm(read_sentences(self.corpus, code), f"searching {code}", unit=" sentences", delay=1)
        return find_occurrences(sentences, code, words, self.most, self.window)

    def vectors(self, code: str, found: Found) -> dict[str, Vector]:
        return _encoded(found, self.model, self.encode, self.cache / "contexts" / code)

    def gaps(self, code: str, found: Found, model: str) -> dict[str, Vector]:
        return _encoded(found, model, encode_gaps, self.cache / "gaps" / code)


def _encoded(found: Found, model: str, encode: Encode, folder: Path) -> dict[str, Vector]:
    """A row for each occurrence, but for any that a passage's length put beyond the model's reach."""
    if not found:
        return {}
    keys = [occurrence.key for occurrences in found.values() for occurrence in occurrences]
    ends = np.cumsum([len(occurrences) for occurrences in found.values()])
    parts = np.split(encode_cached(model, keys, encode, folder), ends[:-1])
    return {word: rows[rows.any(axis=1)] for word, rows in zip(found, parts, strict=True) if rows.any()}
