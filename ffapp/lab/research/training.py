"""Train fastText's skip-gram model on each language of a corpus (2021, section 1.3)."""

import os
import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import fasttext
import numpy as np
from tqdm import tqdm

from ffapp.core.dictionary import lemmas_of
from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import tidy
from ffapp.lab.research.checkpoints import file_states, resumed
from ffapp.lab.research.corpus import corpus_files, read_sentences
from ffapp.lab.research.results import Results
from ffapp.lab.research.vector_files import write_vec

_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_THREADS = 12
"""Each of fastText 0.9.3's threads fills a tenth of the matrix. What none fills is stray memory, or NaN."""
_MOST_BUCKETS = 2_000_000
"""fastText's default, which takes 2.4 GB. A small corpus has far fewer n-grams than words of text."""


@dataclass(frozen=True)
class Settings:
    dimensions: int
    epochs: int
    min_count: int
    lemmas: bool


class Trained(NamedTuple):
    language: str
    sentences: int
    tokens: int
    words: int


def train(
    pack: Pack, corpus: Path, codes: Sequence[str], settings: Settings, results: Results
) -> list[Trained]:
    """Write each language's `.vec` file. The spaces are not aligned."""
    files, rows = {code: corpus_files(corpus, code) for code in codes}, []
    for code in codes:
        inputs = settings, file_states(files[code]), settings.lemmas and pack.files.checksums
        step = partial(_train, pack, corpus, code, settings, results.folder)
        rows.append(Trained(*resumed(results.folder, f"{code}.vec", inputs, step)))
    results.table("training", Trained._fields, rows)
    return rows


def _train(pack: Pack, corpus: Path, code: str, settings: Settings, folder: Path) -> Trained:
    spell: Callable[[str], str] = cache(partial(_lemma, pack, code)) if settings.lemmas else str
    sentences = tokens = 0
    # Beside the output: the system's temporary folder is often too small for a corpus.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
        with (text := Path(scratch) / "text").open("w", encoding="utf-8") as file:
            for sentence in tqdm(read_sentences(corpus, code), f"{code}: reading", unit=" sentences"):
                words = _WORD.findall(tidy(sentence).lower())
                file.write(" ".join(map(spell, words)) + "\n")
                sentences, tokens = sentences + 1, tokens + len(words)
        too_little = InputError(f"{corpus} has no {code} word that occurs {settings.min_count} times")
        print(f"{code}: training", file=sys.stderr, flush=True)
        try:
            model = fasttext.train_unsupervised(
                str(text),
                "skipgram",
                dim=settings.dimensions,
                epoch=settings.epochs,
                minCount=settings.min_count,
                bucket=min(tokens + 1, _MOST_BUCKETS),
                thread=max(os.cpu_count() or 0, _FEWEST_THREADS),
                verbose=2 if sys.stderr.isatty() else 0,
            )
        except ValueError as error:  # its vocabulary is empty
            raise too_little from error
        except (RuntimeError, MemoryError) as error:
            raise InputError(f"fastText could not train on the {code} text of {corpus}: {error}") from error
    if not (known := [word for word in model.words if word != fasttext.EOS]):
        raise too_little
    write_vec(folder / f"{code}.vec", known, np.array([model.get_word_vector(word) for word in known]))
    return Trained(code, sentences, tokens, len(known))


def _lemma(pack: Pack, code: str, word: str) -> str:
    return next((each.lemma for each in lemmas_of(pack, code, word) if " " not in each.lemma), word)
