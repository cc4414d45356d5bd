"""fastText's files: `.vec` text, perhaps gzipped, and `.bin` models."""

import gzip
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ffapp.core.errors import InputError
from ffapp.core.pack.vectors import Vector, unit
from ffapp.core.spelling import tidy

MOST_WORDS = 200_000
"""The commonest, as in the aligned Wikipedia vectors that the paper used."""
_ENDINGS = (".vec", ".vec.gz", ".bin")
_END_OF_LINE = "</s>"
_MAGIC = 793712314
# The magic number, the dimensions and the number of words, among the version and the other settings.
_MODEL_HEADER = struct.Struct("<i4xi56xi")

Row = tuple[str, Vector]


def vector_files(folder: Path, codes: Iterable[str]) -> dict[str, Path]:
    """Of those languages that have one: es.vec, wiki.es.align.vec or cc.es.300.bin. Text comes first."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise InputError(f"the folder {folder} cannot be read ({error.strerror})") from error
    files = {}
    for code in codes:
        named = [path for path in paths if code in path.name.lower().split(".")]
        kinds = ([path for path in named if path.name.lower().endswith(ending)] for ending in _ENDINGS)
        if found := next(filter(None, kinds), None):
            if len(found) > 1:
                raise InputError(f"{folder} has both {found[0].name} and {found[1].name}: keep one")
            files[code] = found[0]
    return files


def read_vectors(path: Path) -> tuple[list[str], Vector]:
    """The commonest words, each with a row of length 1."""
    rows: dict[str, Vector] = {}
    read = _model_rows if path.suffix.lower() == ".bin" else _text_rows
    try:
        for word, vector in tqdm(islice(read(path), MOST_WORDS), path.name, unit=" words", delay=2):
            if not np.isfinite(vector).all():
                raise InputError(f"{path}: the vector of {word!r} has a value that is no number")
            if word != _END_OF_LINE and vector.any():
                rows.setdefault(tidy(word), vector)
    except (UnicodeError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path} is damaged, or is not fastText's text format in UTF-8") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror})") from error
    if not rows:
        raise InputError(f"{path} has no vectors")
    return list(rows), unit(np.array(list(rows.values())))


def write_vec(path: Path, words: Sequence[str], matrix: Vector) -> None:
    """The file is whole or absent, so that a stopped run can trust what it finds."""
    partial, numbers = path.with_suffix(".partial"), " %.5f" * matrix.shape[1]
    with partial.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"{len(words)} {matrix.shape[1]}\n")
        for word, row in zip(words, matrix, strict=True):
            file.write(f"{word}{numbers % tuple(row.tolist())}\n")
    partial.replace(path)


def _text_rows(path: Path) -> Iterator[Row]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig") as file:
        # Only ASCII spaces part the fields: fastText's words may hold the others.
        lines = ((number, line.rstrip(" \t\n")) for number, line in enumerate(file, 1) if line.strip())
        try:
            count, dimensions = map(int, next(lines, (0, ""))[1].split())
        except ValueError as error:
            raise InputError(f"{path} does not start with its numbers of words and dimensions") from error
        for number, line in lines:
            word, *values = line.split(" ")
            try:
                vector = np.array(values, np.float32).reshape(dimensions)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: not a word and {dimensions} numbers") from error
            count -= 1
            yield word, vector
    if count > 0:
        raise InputError(f"{path} is cut short: it lacks {count} of its words")


def _model_rows(path: Path) -> Iterator[Row]:
    if not _is_whole_model(path):
        raise InputError(f"{path} is cut short, or is not a fastText model of word vectors")
    import fasttext

    model = fasttext.load_model(str(path))
    for word in model.get_words(on_unicode_error="replace"):
        yield word, model.get_word_vector(word)


def _is_whole_model(path: Path) -> bool:
    """fastText reads a cut file without end. A whole one closes with a matrix that has a row a word."""
    with path.open("rb") as file:
        magic, dimensions, words = _MODEL_HEADER.unpack(
            file.read(_MODEL_HEADER.size).ljust(_MODEL_HEADER.size)
        )
        shape = struct.pack("<qq", words, dimensions)
        start = path.stat().st_size - 4 * words * dimensions - len(shape)
        if magic != _MAGIC or start < 0:
            return False
        file.seek(start)
        return file.read(len(shape)) == shape
