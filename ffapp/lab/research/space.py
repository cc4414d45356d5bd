"""One language's vectors in a space that it shares with the others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.vectors import Vector
from ffapp.lab.research.vector_files import read_vectors, vector_files


@dataclass(frozen=True, eq=False)
class Space:
    words: Sequence[str]
    matrix: Vector
    """A row of length 1 for each word."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def of(self, words: Sequence[str]) -> Vector:
        return self.matrix[[self.rows[word] for word in words]]


def pack_space(pack: Pack, code: str) -> Space:
    vectors = pack.vectors(code)
    return Space(list(vectors.rows), vectors.matrix)


def load_spaces(pack: Pack, folder: Path | None, codes: Iterable[str]) -> dict[str, Space]:
    """The pack's own, or those of the languages that a folder of fastText files has: two at least."""
    if folder is None:
        return {code: pack_space(pack, code) for code in codes}
    spaces = {code: Space(*read_vectors(path)) for code, path in require_files(folder, codes).items()}
    sizes = {code: space.matrix.shape[1] for code, space in spaces.items()}
    if len(set(sizes.values())) > 1:
        listed = ", ".join(f"{code} {size}" for code, size in sizes.items())
        raise InputError(f"the vectors in {folder} differ in their dimensions: {listed}")
    return spaces


def require_files(folder: Path, codes: Iterable[str]) -> dict[str, Path]:
    files = vector_files(folder, codes := list(codes))
    if len(files) < min(2, len(codes)):
        raise InputError(
            f"{folder} needs a file such as {codes[0]}.vec or .bin for two of {', '.join(codes)}"
        )
    return files
