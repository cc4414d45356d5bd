"""Sentence encoders, with every result kept on disk so that a stopped build resumes."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ffapp.core.errors import InputError

Encode = Callable[[str, Sequence[str]], NDArray[np.float32]]
"""A model's name and texts in, one vector a text out."""

WORD_MODEL = "sentence-transformers/LaBSE"
GLOSS_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_CHUNK = 4096


def encode_with_transformer(model: str, texts: Sequence[str]) -> NDArray[np.float32]:
    return np.asarray(_load(model).encode(list(texts), batch_size=128, normalize_embeddings=True))


@cache
def _load(model: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise InputError('new vectors need the encoders: pip install ".[lab,encoders]"') from error
    return SentenceTransformer(model, device="cpu")


def encode_cached(
    model: str, texts: Sequence[str], encode: Encode, cache_folder: Path
) -> NDArray[np.float32]:
    folder = cache_folder / model.replace("/", "--")
    folder.mkdir(parents=True, exist_ok=True)
    known: dict[str, NDArray[np.float16]] = {}
    for path in sorted(folder.glob("*.npz")):
        with np.load(path) as chunk:
            known.update(zip(chunk["texts"].tolist(), chunk["vectors"], strict=True))
    # Texts of one length go together, which spares padding.
    missing = sorted(set(texts) - known.keys(), key=lambda text: (len(text), text))
    for start in tqdm(range(0, len(missing), _CHUNK), model, disable=not missing):
        batch = missing[start : start + _CHUNK]
        vectors = encode(model, batch).astype(np.float16)
        known.update(zip(batch, vectors, strict=True))
        with (partial := folder / "partial").open("wb") as file:
            np.savez(file, texts=batch, vectors=vectors)
        partial.replace(folder / f"{len(known):07}.npz")
    return np.array([known[text] for text in texts], np.float32)
