"""The finished steps of a long experiment, kept in its output folder so that a stopped run resumes."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ffapp.core.pack.files import checksum


def file_states(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Enough to tell that a file has changed, without reading gigabytes."""
    found = [(str(path.resolve()), path.stat()) for path in paths if path.exists()]
    return [(name, state.st_size, state.st_mtime_ns) for name, state in found]


def resumed(folder: Path, name: str, inputs: object, compute: Callable[[], Any]) -> Any:
    """The step's result, as JSON gives it back. A file called `name` in the folder is part of the result."""
    record = folder / ".steps" / f"{name}.json"

    def fingerprint() -> str:
        return checksum(repr((inputs, file_states([folder / name]))).encode())

    with suppress(FileNotFoundError, ValueError):  # never written, or cut short
        kept, result = json.loads(record.read_bytes())
        if kept == fingerprint():
            print(f"{name}: kept from an earlier run", file=sys.stderr)
            return result
    result = compute()
    record.parent.mkdir(exist_ok=True)
    record.write_text(text := json.dumps([fingerprint(), result]))
    return json.loads(text)[1]
