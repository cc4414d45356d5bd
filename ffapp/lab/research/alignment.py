"""Rotate each language's vectors onto one language's, by orthogonal Procrustes (2021, section 1.3)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.linalg import orthogonal_procrustes
from tqdm import tqdm

from ffapp.core.atlas import LATIN
from ffapp.core.errors import InputError
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector
from ffapp.core.sounds import look_alike
from ffapp.lab.anchoring import centred
from ffapp.lab.research.algorithm_one import detect
from ffapp.lab.research.checkpoints import file_states, resumed
from ffapp.lab.research.results import Results
from ffapp.lab.research.seeds import Pair, dictionary_files, pack_seeds, read_seeds
from ffapp.lab.research.space import Space, require_files
from ffapp.lab.research.vector_files import read_vectors, write_vec

_HELD_OUT = 10
"""One seed word in this many."""
_FEWEST_WORDS = 30
_LEAST_WINS = 0.65
"""Of translations over random pairs. Europarl's spaces have 0.5 before alignment and 0.9 after it."""


@dataclass(frozen=True)
class Settings:
    pivot: str
    dictionaries: Path | None
    seeds: int
    keep_lookalikes: bool
    centre: bool


class Aligned(NamedTuple):
    language: str
    words: int
    seeds: int
    held_out: int
    """Words that a first rotation did not see. The rest is measured on them."""
    cosine: float
    precision_before: float
    precision: float
    """The percentage whose nearest neighbour is a listed translation."""


def rotation(ours: Space, theirs: Space, seeds: Sequence[Pair]) -> Vector:
    """The orthogonal matrix that brings our seed words nearest to theirs."""
    words, translations = zip(*seeds, strict=True)
    return np.asarray(orthogonal_procrustes(ours.of(words), theirs.of(translations))[0], np.float32)


def align(pack: Pack, folder: Path, settings: Settings, results: Results) -> list[Aligned]:
    files, pivot = require_files(folder, [*LANGUAGES, LATIN]), settings.pivot
    if pivot not in files:
        raise InputError(f"{folder} has no {pivot}.vec or {pivot}.bin: choose another language with --pivot")
    if folder.samefile(results.folder):
        raise InputError(f"--output would overwrite the vectors in {folder}: name another folder")
    dictionaries = {
        code: dictionary_files(settings.dictionaries, code, pivot) if settings.dictionaries else {}
        for code in files
        if code != pivot
    }

    def read(code: str) -> Space:
        words, matrix = read_vectors(files[code])
        return Space(words, centred(matrix) if settings.centre else matrix)

    target = cache(partial(read, pivot))

    def rotate(code: str) -> Aligned:
        listed = read_seeds(dictionaries[code]) if dictionaries[code] else pack_seeds(pack, code, pivot)
        space, row = _rotated(code, read(code), target(), listed, settings)
        write_vec(results.folder / f"{code}.vec", space.words, space.matrix)
        return row

    rows, inputs = [], (settings, file_states([files[pivot]]), pack.files.checksums)
    for code in tqdm(dictionaries, "languages"):
        states = file_states([files[code], *dictionaries[code]])
        rows.append(Aligned(*resumed(results.folder, f"{code}.vec", (inputs, states), partial(rotate, code))))
    path = results.folder / f"{pivot}.vec"
    resumed(results.folder, path.name, inputs, lambda: write_vec(path, target().words, target().matrix))
    _report(rows, pivot, results)
    return rows


def require_aligned(pack: Pack, spaces: Mapping[str, Space], folder: Path) -> None:
    """Spaces that were trained apart give numbers too, but meaningless ones."""
    for code, other in pairwise(spaces):
        ours, theirs = spaces[code], spaces[other]
        seeds = _usable(pack_seeds(pack, code, other), ours, theirs, keep_lookalikes=False)
        if len(seeds) >= _FEWEST_WORDS:
            words, translations = ours.of(list(seeds)), theirs.of([each[0] for each in seeds.values()])
            strangers = np.roll(translations, len(seeds) // 2, axis=0)
            if ((words * (translations - strangers)).sum(axis=1) > 0).mean() < _LEAST_WINS:
                raise InputError(
                    f"the {code} and {other} vectors in {folder} are not in one space: run ffapp lab align"
                )


def _usable(pairs: Sequence[Pair], ours: Space, theirs: Space, keep_lookalikes: bool) -> dict[str, list[str]]:
    """Each word's translations, commonest word first. Look-alikes are what the space will have to judge."""
    found = defaultdict(list)
    for word, translation in dict.fromkeys(pairs):
        if word in ours and translation in theirs and (keep_lookalikes or not look_alike(word, translation)):
            found[word].append(translation)
    return {word: found[word] for word in sorted(found, key=ours.rows.__getitem__)}


def _rotated(
    code: str, ours: Space, theirs: Space, listed: Sequence[Pair], settings: Settings
) -> tuple[Space, Aligned]:
    if (size := ours.matrix.shape[1]) != theirs.matrix.shape[1]:
        raise InputError(
            f"the {code} vectors have {size} dimensions, and the pivot's {theirs.matrix.shape[1]}"
        )
    usable = _usable(listed, ours, theirs, settings.keep_lookalikes)
    words = list(usable)[: settings.seeds]
    if len(words) <= size:
        raise InputError(f"{size} dimensions need more seed words than the {len(words)} that {code} has")
    seeds, held_out = [(word, other) for word in words for other in usable[word]], words[::_HELD_OUT]
    tests, right = [(word, usable[word][0]) for word in held_out], set(listed)

    def precision(space: Space) -> float:
        nearest = (detection.nearest for detection in detect(space, theirs, tests))
        return 100 * sum(pair in right for pair in zip(held_out, nearest, strict=True)) / len(tests)

    unseen = set(held_out)
    trial = Space(
        held_out, ours.of(held_out) @ rotation(ours, theirs, [s for s in seeds if s[0] not in unseen])
    )
    cosine = float((trial.matrix * theirs.of([other for _, other in tests])).sum(axis=1).mean())
    row = Aligned(code, len(ours.words), len(seeds), len(tests), cosine, precision(ours), precision(trial))
    return Space(ours.words, ours.matrix @ rotation(ours, theirs, seeds)), row


def _report(rows: Sequence[Aligned], pivot: str, results: Results) -> None:
    results.table("alignment", Aligned._fields, rows)
    with results.plot("alignment") as figure:
        axes, places = figure.subplots(), np.arange(len(rows))
        axes.bar(places - 0.2, [row.precision_before for row in rows], 0.4, label="before")
        axes.bar(places + 0.2, [row.precision for row in rows], 0.4, label="after")
        axes.set_xticks(places, [f"{row.language}-{pivot}" for row in rows])
        axes.set(ylabel="held-out words whose nearest neighbour is right, %", title="Alignment")
        axes.legend()
