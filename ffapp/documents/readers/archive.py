"""The ZIP archives that EPUB and DOCX files are."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from ffapp.documents.document import Progress, Source
from ffapp.documents.limits import (
    MOST_MEMBERS,
    MOST_XML_TAGS,
    require_count,
    require_markup_size,
    require_unpacked_size,
)
from ffapp.documents.refusals import damaged, locked

_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError, etree.LxmlError)
"""What zipfile and lxml raise over a damaged archive."""
_ENCRYPTED = 0x1
_LISTED_MEMBER = b"PK\x01\x02"
_BYTES_A_STEP = 500_000


class Archive:
    """Whatever is unpacked or parsed counts towards the limits, under any name and however often."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._unpacked = self.tags = self._attributes = 0
        # Before zipfile lists them, which takes seconds for a million.
        require_count(source.data.count(_LISTED_MEMBER), MOST_MEMBERS, "files", self.name)
        with self.refusing_damage():
            self._zip = ZipFile(BytesIO(source.data))
        members = self._zip.infolist()
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise locked(self.name)
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise damaged(self.name)
        require_unpacked_size(sum(member.file_size for member in members), self.name)
        self.members = frozenset(member.filename for member in members)

    def unpack(self, member: str) -> bytes:
        """No more than the size that the archive declares, whatever the member really holds."""
        with self.refusing_damage():
            size = self._zip.getinfo(member).file_size
            self._unpacked += size
            require_markup_size(self._unpacked, self.name)
            with self._zip.open(member) as file:
                return file.read(size + 1)

    def parse(self, member: str, progress: Progress | None = None, recover: bool = False) -> etree._Element:
        """Entities and document types stay unread, so no file or address that they name is opened."""
        data = self.unpack(member)
        self.tags += data.count(b"<")
        self._attributes += data.count(b"=")
        require_count(max(self.tags, self._attributes), MOST_XML_TAGS, "XML tags or attributes", self.name)
        parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True, recover=recover)
        for start in range(0, len(data), _BYTES_A_STEP):
            if progress:
                progress(start / len(data))
            with self.refusing_damage():
                parser.feed(data[start : start + _BYTES_A_STEP])
        with self.refusing_damage():
            root = parser.close()
        if root is None:
            raise damaged(self.name)
        return root

    @contextmanager
    def refusing_damage(self) -> Iterator[None]:
        """A tree that was recovered fails only as its damaged text is read."""
        try:
            yield
        except _DAMAGE as error:
            raise damaged(self.name) from error
