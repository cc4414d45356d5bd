"""Seed dictionaries: pairs of words that mean the same, from a researcher's files or from the pack."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from ffapp.core.atlas import LATIN, families
from ffapp.core.errors import InputError
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import tidy
from ffapp.documents.plain import read_plain
from ffapp.lab.sources.freedict import read_dictionary

Pair = tuple[str, str]

_MAIN_MEANING = 0.2
"""The least share of a word's meaning that a seed carries."""


def pack_seeds(pack: Pack, code: str, other: str) -> list[Pair]:
    """The main translations that a source lists outright."""
    if code == LATIN:
        return [(family.etymon, word) for family in families(pack) for word in family.meanings[other][:1]]
    ours, theirs, links = pack.words(code), pack.words(other), pack.links(code, other)
    return [
        (ours.at(number).lemma, theirs.at(target).lemma)
        for number in pack.vectors(code).numbers.tolist()
        for target, link in links.of(number).items()
        if link.strength >= _MAIN_MEANING and link.listings
    ]


def dictionary_files(folder: Path, code: str, other: str) -> dict[Path, bool]:
    """Each file, and whether it has the two languages the other way round."""
    files: dict[Path, bool] = {}
    for first, second in (code, other), (other, code):
        freedict = f"freedict-{_iso3(first)}-{_iso3(second)}"
        names = f"{first}-{second}.txt", f"dict-{freedict}/{freedict}.index"
        files |= {folder / name: first == other for name in names if (folder / name).is_file()}
    if not files:
        raise InputError(f"{folder} has no dictionary {code}-{other}.txt or {other}-{code}.txt")
    return files


def read_seeds(files: dict[Path, bool]) -> list[Pair]:
    return [
        (second, first) if turned else (first, second)
        for path, turned in files.items()
        for first, second in (_listed(path) if path.suffix == ".txt" else _freedict(path))
    ]


def _listed(path: Path) -> Iterator[Pair]:
    """Two words a line, as in MUSE's dictionaries. Phrases need a tab between them."""
    for number, line in enumerate(read_plain(path).splitlines(), 1):
        cells = [tidy(cell.strip()) for cell in line.strip().split("\t" if "\t" in line.strip() else None)]
        if len(cells) == 2:
            yield cells[0], cells[1]
        elif cells:
            raise InputError(f"{path}, line {number}: not two words with a space or a tab between them")


def _freedict(index: Path) -> list[Pair]:
    """The first translation of each first sense."""
    try:
        senses = [sense for sense in read_dictionary(index) if not sense.rank]
    except (OSError, EOFError, ValueError, IndexError, zlib.error) as error:
        raise InputError(f"the dictionary in {index.parent} is damaged or incomplete") from error
    return [(sense.word, word) for sense in senses for word in sense.translations[:1]]


def _iso3(code: str) -> str:
    return "lat" if code == LATIN else LANGUAGES[code].sources.iso3
