"""Write a pack's files so that equal content gives equal bytes."""

import gzip
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.files import FORMAT, MANIFEST, PackFiles, checksum
from ffapp.core.pack.table import table_text


class PackWriter:
    def __init__(self, folder: Path, sources: object, checksums: Mapping[str, str] | None = None) -> None:
        self._folder, self._sources, self._checksums = folder, sources, dict(checksums or {})

    @classmethod
    def amending(cls, files: PackFiles) -> Self:
        """The files that it leaves alone keep their checksums, so that damage to them still shows."""
        return cls(
            files.folder, json.loads((files.folder / MANIFEST).read_bytes())["sources"], files.checksums
        )

    def table(self, name: str, rows: Iterable[Sequence[object]]) -> None:
        self.data(name, table_text(rows).encode())

    def json(self, name: str, value: object) -> None:
        self.data(name, (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode())

    def arrays(self, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        buffer = io.BytesIO()
        np.savez_compressed(buffer, allow_pickle=False, **arrays)
        self.data(name, buffer.getvalue())

    def seal(self) -> None:
        files = dict(sorted(self._checksums.items()))
        version = checksum(json.dumps(files).encode())[:12]
        self.json(MANIFEST, {"format": FORMAT, "version": version, "sources": self._sources, "files": files})

    def data(self, name: str, data: bytes) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data := gzip.compress(data, mtime=0) if name.endswith(".gz") else data)
        if name != MANIFEST:
            self._checksums[name] = checksum(data)
