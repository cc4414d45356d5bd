"""Write a pack's files so that equal content gives equal bytes."""

import gzip
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ffapp.core.pack.files import FORMAT, MANIFEST, checksum
from ffapp.core.pack.table import table_text


class PackWriter:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def table(self, name: str, rows: Iterable[Sequence[object]]) -> None:
        self._write(name, table_text(rows).encode())

    def json(self, name: str, value: object) -> None:
        self._write(name, (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode())

    def arrays(self, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        buffer = io.BytesIO()
        np.savez_compressed(buffer, allow_pickle=False, **arrays)
        self._write(name, buffer.getvalue())

    def seal(self, sources: object = None) -> None:
        """Write the manifest. Without `sources`, those that it lists already stay."""
        manifest = self.folder / MANIFEST
        files = {
            path.relative_to(self.folder).as_posix(): checksum(path.read_bytes())
            for path in sorted(self.folder.rglob("*.*"))
            if path != manifest
        }
        sources = sources or json.loads(manifest.read_text("utf-8"))["sources"]
        version = checksum(json.dumps(files).encode())[:12]
        self.json(MANIFEST, {"format": FORMAT, "version": version, "sources": sources, "files": files})

    def _write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)
