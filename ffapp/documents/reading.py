"""Opening a file of any format."""

from importlib import import_module
from pathlib import Path

from ffapp.documents.document import Document, Progress, Source
from ffapp.documents.formats import FORMATS, format_of
from ffapp.documents.limits import read_bytes
from ffapp.documents.plain import plain_text
from ffapp.documents.readers.composer import Composer

SUFFIXES = tuple(FORMATS)
"""For a file dialog. A file with another suffix is opened by its content, or as plain text."""


def read_document(path: Path, code_page: str | None = None, progress: Progress | None = None) -> Document:
    """Raises `InputError` for a file that cannot be read.

    `code_page` is that of the text's language, for files that are not Unicode. Pass None while the language
    is unknown, and the words decide.
    """
    report = progress or (lambda _: None)
    report(0)
    source = Source(path.name, read_bytes(path), code_page)
    name = format_of(path, source.data)
    if name == "plain":
        document = Document(plain_text(source), path.stem, plain=True)
    else:
        composer = Composer(path.name, report)
        import_module(f"ffapp.documents.readers.{name}").read(source, composer)
        document = composer.document(path.stem)
    report(1)
    return document
