"""Build stages whose results are kept on disk, until their code or an earlier stage changes."""

import ast
import inspect
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeVar, cast

from ffapp.core.pack.files import checksum

Result = TypeVar("Result")


@contextmanager
def announced(name: str) -> Iterator[None]:
    print(f"{name}...", file=sys.stderr, flush=True)
    start = time.monotonic()
    yield
    print(f"{name}: {time.monotonic() - start:.0f} s", file=sys.stderr, flush=True)


class Stages:
    def __init__(self, folder: Path, inputs: object) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._fingerprint = checksum(repr(inputs).encode())

    def run(
        self, name: str, code: list[ModuleType], compute: Callable[[], Result], inputs: object = ""
    ) -> Result:
        trees = "".join(ast.dump(ast.parse(inspect.getsource(module))) for module in code)
        self._fingerprint = checksum(f"{self._fingerprint}{trees}{inputs}".encode())
        path = self._folder / f"{name}.{self._fingerprint[:12]}.pickle"
        if path.exists():
            return cast(Result, pickle.loads(path.read_bytes()))
        with announced(name):
            result = compute()
        for outdated in self._folder.glob(f"{name}.*"):
            outdated.unlink()
        (partial := path.with_suffix(".partial")).write_bytes(pickle.dumps(result))
        partial.replace(path)
        return result
