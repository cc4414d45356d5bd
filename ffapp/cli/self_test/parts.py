"""The self-test's steps that need no window. Each raises if it fails."""

from pathlib import Path
from zipfile import ZipFile

from ffapp.cli.self_test.samples import SENTENCE, sample
from ffapp.core import bundled_pack, check
from ffapp.core.dictionary import lookup
from ffapp.core.pack.files import checksum
from ffapp.documents import read_document
from ffapp.documents.exports import ExportFormat, export


def verify_pack() -> None:
    """All of it, as the other steps use one direction of the thirty."""
    files = bundled_pack().files
    for name, expected in files.checksums.items():
        if checksum((files.folder / name).read_bytes()) != expected:
            raise AssertionError(f"{files.folder / name} is damaged")


def look_up() -> None:
    found = [neighbour.word for neighbour in lookup("perro", language="es", native="en").neighbours]
    if "dog" not in found:
        raise AssertionError(f"the neighbours of perro are {found}")


def read(path: Path) -> None:
    path.write_bytes(sample(path.suffix))
    if (text := read_document(path).text.strip()) != SENTENCE:
        raise AssertionError(f"it gave {text!r}")


def write(path: Path, format: ExportFormat) -> None:
    export(path, format, check(SENTENCE, language="es", native="en"))
    if format == "apkg":
        with ZipFile(path) as deck:
            data = deck.read("collection.anki2")
    else:
        data = path.read_bytes()
    if b"pregnant" not in data:
        raise AssertionError("it lacks the meaning of embarazada")
