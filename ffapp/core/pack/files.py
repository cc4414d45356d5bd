"""The manifest, and the one place where pack files are read and checked against it."""

import hashlib
import io
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from isal import isal_zlib  # twice as quick as zlib

from ffapp.core.errors import PackError

if TYPE_CHECKING:
    from numpy.typing import NDArray

FORMAT = 2
MANIFEST = "manifest.json"
_GZIP = 16 + isal_zlib.MAX_WBITS


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class PackFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            manifest = json.loads(self._bytes(MANIFEST))
            version, self.checksums = manifest["format"], dict(manifest["files"])
        except (ValueError, KeyError, TypeError) as error:
            raise self._fault(MANIFEST, "is damaged") from error
        if version != FORMAT:
            raise self._fault(MANIFEST, f"has format {version}, but this version reads format {FORMAT}")

    def data(self, name: str) -> bytes:
        data = self._verified(name)
        return isal_zlib.decompress(data, _GZIP, 4 * len(data)) if name.endswith(".gz") else data

    def text(self, name: str) -> str:
        return self.data(name).decode()

    def arrays(self, name: str) -> "dict[str, NDArray[Any]]":
        import numpy as np  # takes longer to import than a page takes to check

        return dict(np.load(io.BytesIO(self.data(name))))

    def _verified(self, name: str) -> bytes:
        data = self._bytes(name)
        if name not in self.checksums:
            raise self._fault(MANIFEST, f"does not list {name}")
        if checksum(data) != self.checksums[name]:
            raise self._fault(name, "is damaged")
        return data

    def _bytes(self, name: str) -> bytes:
        try:
            return (self.folder / name).read_bytes()
        except OSError as error:
            raise self._fault(name, f"cannot be read ({error.strerror})") from error

    def _fault(self, name: str, fault: str) -> PackError:
        return PackError(f"the pack file {self.folder / name} {fault}: install False Friends again")
