"""Which format a file is in: by its first bytes where they tell, as names often mislead."""

from pathlib import Path

from ffapp.core.errors import InputError
from ffapp.documents.refusals import locked, scan

FORMATS = {
    ".txt": "plain",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "web",
    ".htm": "web",
    ".xhtml": "web",
    ".srt": "subtitles",
    ".vtt": "subtitles",
    ".epub": "epub",
    ".docx": "word",
    ".pdf": "pdf",
}
"""Each suffix with the module that reads it."""

BINARY_FORMATS = ("epub", "word", "pdf")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MEMBERS = {"epub": b"META-INF/container.xml", "word": b"word/document"}
_PICTURES = (
    (0, (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")),
    (4, (b"ftyphei", b"ftypavif", b"ftypmif")),
    (8, (b"WEBPVP8",)),
)
"""Signatures, with their offset."""
_OTHER_FORMATS = (
    (0, _OLD_OFFICE, "is in an old Office format: save it as DOCX"),
    (0, b"{\\rtf", "is in Rich Text Format: save it as DOCX or plain text"),
    (30, b"mimetypeapplication/vnd.oasis", "is an OpenDocument file: save it as DOCX"),
    (60, b"BOOKMOBI", "is a Kindle book: convert it to EPUB"),
)


def named_format(path: Path) -> str:
    return FORMATS.get(path.suffix.lower(), "plain")


def format_of(path: Path, data: bytes) -> str:
    _refuse_other_formats(path.name, data)
    named = named_format(path)
    if data[:1024].lstrip().startswith((b"%PDF-1", b"%PDF-2")):
        return "pdf"
    if not data.startswith(_ZIP):
        return named
    # From the end, where an archive lists its members.
    found = [name for name, member in _MEMBERS.items() if data.rfind(member) > 0]
    if found and named not in found:
        return found[0]
    if named not in BINARY_FORMATS:
        raise InputError(
            f"{path.name} is an archive, but no EPUB or DOCX: unpack it first", "archive", path.name
        )
    return named


def _refuse_other_formats(name: str, data: bytes) -> None:
    is_bitmap = data.startswith(b"BM") and data.startswith(bytes(4), 6)
    if is_bitmap or any(data.startswith(signatures, offset) for offset, signatures in _PICTURES):
        raise scan(name)
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise locked(name)
    for offset, signature, advice in _OTHER_FORMATS:
        if data.startswith(signature, offset):
            raise InputError(f"{name} {advice}", "other_format", name)
