"""A file in, text out: one reader per format. Exports are in `ffapp.documents.exports`."""

from ffapp.documents.document import Chapter, Document, Progress
from ffapp.documents.limits import MOST_CHARACTERS, require_length
from ffapp.documents.reading import SUFFIXES, read_document
from ffapp.documents.saving import save_text

__all__ = [
    "MOST_CHARACTERS",
    "SUFFIXES",
    "Chapter",
    "Document",
    "Progress",
    "read_document",
    "require_length",
    "save_text",
]
