"""The licences of all that is in a bundle. A library that has none stops the build."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path
from typing import NamedTuple

from contents import Entry, is_system_library
from identity import PACKAGING

from ffapp.core.resources import resources_folder

_QT = ("PySide6_Essentials", "shiboken6")
"""Their wheels have no licence file."""


class Part(NamedTuple):
    name: str
    version: str
    files: dict[str, Path]


def notices(modules: list[Entry], binaries: list[Entry], scratch: Path) -> list[Entry]:
    parts = [_python(), *_libraries(modules + binaries), *_system_libraries(binaries)]
    if unlicensed := [part.name for part in parts if not part.files]:
        raise SystemExit(f"found no licence file for {', '.join(unlicensed)}")
    files = {path.name: path for path in (PACKAGING / "licences").iterdir()}
    files |= {f"{part.name}/{name}": path for part in parts for name, path in part.files.items()}
    files |= {"SOURCES.md": resources_folder() / "SOURCES.md", "VERSIONS.txt": scratch / "VERSIONS.txt"}
    versions = sorted({f"{part.name} {part.version}\n" for part in parts}, key=str.lower)
    files["VERSIONS.txt"].write_text("".join(versions), encoding="utf-8")
    return [(str(Path("licences", name)), str(path), "DATA") for name, path in files.items()]


def _python() -> Part:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return Part("Python", platform.python_version(), {path.name: path for path in places if path.exists()})


def _libraries(entries: list[Entry]) -> Iterator[Part]:
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in entries}
    # PyInstaller's own part is the programs' starter, which its licence leaves free of the GPL.
    for name in {"pyinstaller"}.union(*(owners.get(top, ()) for top in tops)):
        library = distribution(name)
        files = {"LGPL-3.txt": PACKAGING / "licences" / "LGPL-3.txt"} if name in _QT else _licences(library)
        yield Part(name, library.version, files)


def _licences(library: Distribution) -> dict[str, Path]:
    pattern = re.compile(r"[^/]+\.dist-info/(?:licenses/(.+)|((?:LICEN[CS]E|COPYING|NOTICE).*))")
    matches = ((pattern.fullmatch(file.as_posix()), file) for file in library.files or ())
    return {match[1] or match[2]: Path(file.locate()) for match, file in matches if match}


def _system_libraries(binaries: list[Entry]) -> Iterator[Part]:
    for _, source, _ in binaries:
        if is_system_library(source):
            package = _ask_dpkg("--search", f"*/{Path(source).name}").partition(":")[0]
            version = _ask_dpkg("--show", package).split()[1]
            yield Part(package, version, {"copyright": Path("/usr/share/doc", package, "copyright")})


def _ask_dpkg(*question: str) -> str:
    return subprocess.check_output(["dpkg-query", *question], text=True)
