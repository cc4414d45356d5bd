"""Which format a file is in: by its first bytes where they tell, as names often mislead."""

import re
from pathlib import Path

from ffapp.core.errors import Fault, InputError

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

_BINARY = ("epub", "word", "pdf")
_SIGNATURES = {
    rb"\s*%PDF-\d": "pdf",
    rb"PK\x03\x04.*META-INF/container\.xml": "epub",
    rb"PK\x03\x04.*word/document\d*\.xml": "word",
}
_ENCRYPTED_OFFICE = re.escape("EncryptedPackage".encode("utf-16-le"))
_REFUSALS: dict[bytes, tuple[Fault, str]] = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|avif|mif)": (
        "scan",
        "is a picture, not text: run it through text recognition (OCR) first",
    ),
    rb"\xd0\xcf\x11\xe0.*" + _ENCRYPTED_OFFICE: (
        "locked",
        "is locked with a password: save a copy without one",
    ),
    rb"\xd0\xcf\x11\xe0": ("other_format", "is in an old Office format: save it as DOCX"),
    rb"\{\\rtf": ("other_format", "is in Rich Text Format: save it as DOCX or plain text"),
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": (
        "other_format",
        "is an OpenDocument file: save it as DOCX",
    ),
    rb".{60}BOOKMOBI": ("other_format", "is a Kindle book: convert it to EPUB"),
}


def format_of(path: Path, data: bytes) -> str:
    for signature, (fault, refusal) in _REFUSALS.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{path.name} {refusal}", fault, path.name)
    named = FORMATS.get(path.suffix.lower(), "plain")
    found = [name for signature, name in _SIGNATURES.items() if re.match(signature, data, re.DOTALL)]
    if found and named not in found:
        return found[0]
    if data.startswith(b"PK\x03\x04") and named not in _BINARY:
        raise InputError(
            f"{path.name} is an archive, but no EPUB or DOCX: unpack it first", "archive", path.name
        )
    return named
