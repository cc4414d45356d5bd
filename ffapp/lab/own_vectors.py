"""Give a pack a researcher's aligned vectors in place of its own, and carry its scorer over to them."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path

import numpy as np

from ffapp.core.atlas import LATIN
from ffapp.core.errors import InputError
from ffapp.core.evidence import Evidence, gather
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.files import MANIFEST, checksum
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector, unit
from ffapp.core.pack.words import Word
from ffapp.lab.anchoring import reduce
from ffapp.lab.index import write_vectors
from ffapp.lab.research.alignment import require_aligned
from ffapp.lab.research.space import Space, load_spaces
from ffapp.lab.writer import PackWriter

Placed = dict[str, dict[int, Vector]]
"""Each language's vectors, by lemma number."""

_SOURCE = "own vectors"
_ROUNDS = 2
"""Translations, and then translations of translations."""
_TRAPS_SAMPLED = 200
"""In each pair of languages."""


def replace_vectors(folder: Path, vectors: Path, coefficients: Mapping[str, float]) -> dict[str, float]:
    """Returns the coefficients that suit the new vectors. The lexicons are then out of date."""
    old = Pack(folder)
    spaces = load_spaces(old, vectors, LANGUAGES)
    require_aligned(old, spaces, vectors)
    placed = _place(old, spaces)
    if empty := [code for code in LANGUAGES if not placed[code]]:
        raise InputError(f"the words in {vectors} give no vector to any lemma of {', '.join(empty)}")
    reduced = reduce({code: np.array([found[n] for n in sorted(found)]) for code, found in placed.items()})
    sources = [s for s in json.loads((folder / MANIFEST).read_bytes())["sources"] if s["name"] != _SOURCE]
    version = checksum(b"".join(matrix.tobytes() for matrix in reduced.values()))[:12]
    sources.append({"name": _SOURCE, "version": version, "licence": "their maker's terms"})
    # The etyma's vectors, and so the atlas, belong to the old space.
    kept = {name: digest for name, digest in old.files.checksums.items() if not name.startswith(f"{LATIN}/")}
    with tempfile.TemporaryDirectory() as scratch:
        writer = PackWriter(staged := shutil.copytree(folder, Path(scratch) / "pack"), sources, kept)
        for code in LANGUAGES:
            write_vectors(writer, code, list(map(old.words(code).at, sorted(placed[code]))), reduced[code])
        writer.seal()
        carried = carry_over(coefficients, old, Pack(staged))
        shutil.copytree(staged, folder, dirs_exist_ok=True)
    shutil.rmtree(folder / LATIN, ignore_errors=True)
    return carried


def carry_over(coefficients: Mapping[str, float], old: Pack, new: Pack) -> dict[str, float]:
    """Those under which the new pack's log-odds are nearest the old one's: cosines differ between spaces."""
    pairs = list(_sample(old))
    before, after = (np.array([(1, *gather(pack, *pair)) for pair in pairs]) for pack in (old, new))
    names = ("intercept", *Evidence._fields)
    weights = np.array([coefficients[name] for name in names])
    # Solved for the change, so that what the sample cannot tell stays as it was.
    weights += np.linalg.lstsq(after, (before - after) @ weights)[0]
    return {**coefficients, **dict(zip(names, weights.round(3).tolist(), strict=True))}


def _sample(pack: Pack) -> Iterator[tuple[str, Word, str, Word]]:
    """Traps, each with its word's main translation as a true pair."""
    for language, native in combinations(LANGUAGES, 2):
        entries, natives = list(pack.lexicon(language, native, reviews=False)), pack.words(native)
        for entry in entries[:: len(entries) // _TRAPS_SAMPLED + 1]:
            if word := pack.words(language).find(entry.lemma):
                for other in filter(None, map(natives.find, (entry.lookalike, *entry.meanings[:1]))):
                    yield language, word, native, other


def _place(pack: Pack, spaces: Mapping[str, Space]) -> Placed:
    """A lemma that the files lack stands where its translations stand, as a rare word does in any pack."""
    wanted = {code: pack.vectors(code).numbers.tolist() for code in LANGUAGES}
    placed: Placed = {code: {} for code in LANGUAGES}
    for code, space in spaces.items():
        for word in map(pack.words(code).at, wanted[code]):
            if (row := space.rows.get(word.lemma, space.rows.get(word.lemma.lower()))) is not None:
                placed[code][word.number] = space.matrix[row]
    own = {code: len(found) for code, found in placed.items()}
    for _ in range(_ROUNDS):
        placed = {
            code: placed[code] | dict(_by_translations(pack, code, wanted[code], placed))
            for code in LANGUAGES
        }
    for code, found in placed.items():
        counts = f"{own[code]} lemmas have their own vector, {len(found) - own[code]} their translations'"
        print(f"{code}: {counts}, and {len(wanted[code]) - len(found)} none", file=sys.stderr)
    return placed


def _by_translations(
    pack: Pack, code: str, wanted: list[int], placed: Placed
) -> Iterator[tuple[int, Vector]]:
    others = [(pack.links(code, other), placed[other]) for other in LANGUAGES if other != code]
    for number in (number for number in wanted if number not in placed[code]):
        parts = [
            link.strength * known[target]
            for links, known in others
            for target, link in links.of(number).items()
            if target in known
        ]
        if parts:
            yield number, unit(np.sum(parts, axis=0))
