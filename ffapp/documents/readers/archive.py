"""The ZIP archives that EPUB and DOCX files are."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from ffapp.core.errors import InputError
from ffapp.documents.document import Source
from ffapp.documents.limits import MOST_MARKUP_BYTES, MOST_TAGS, MOST_UNPACKED_BYTES

DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError, etree.LxmlError)
"""What zipfile and lxml raise over a damaged archive."""

_ENCRYPTED = 0x1


def damaged(source: Source) -> InputError:
    return InputError(
        f"{source.name} is damaged, or is not what its name says: get a new copy", "damaged", source.name
    )


def open_archive(source: Source) -> ZipFile:
    try:
        archive = ZipFile(BytesIO(source.data))
    except DAMAGE as error:
        raise damaged(source) from error
    members = archive.infolist()
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise InputError(
            f"{source.name} is locked with a password: save a copy without one", "locked", source.name
        )
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise damaged(source)
    _require_size(source, sum(member.file_size for member in members), MOST_UNPACKED_BYTES, "it unpacks")
    require_markup_size(source, sum(m.file_size for m in members if m.filename.endswith(("ml", ".htm"))))
    return archive


def require_markup_size(source: Source, size: int) -> None:
    _require_size(source, size, MOST_MARKUP_BYTES, "its pages unpack")


def _require_size(source: Source, size: int, limit: int, what: str) -> None:
    if size > limit:
        raise InputError(
            f"{source.name} is too large: {what} to more than {limit // 10**6} MB", "too_large", source.name
        )


def unpack(archive: ZipFile, name: str) -> bytes:
    """No more than the size that the archive declares, whatever the member really holds."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def parse_xml(data: bytes, recover: bool = False) -> etree._Element:
    """Entities and document types stay unread, so no file or address that they name is opened."""
    if data.count(b"<") > MOST_TAGS:
        raise InputError(f"the document is too large: the limit is {MOST_TAGS:,} XML tags", "too_long")
    root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True, recover=recover))
    if root is None:
        raise ValueError("no XML")
    return root
