"""What goes into a bundle, and what stays out."""

import re
import subprocess
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata
from PySide6.QtCore import QLibraryInfo

import ffapp
from ffapp.core import LANGUAGES

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the bundle, the source, and the kind."""

PACKAGE = Path(ffapp.__file__).parent

UNUSED_MODULES = [
    "ffapp.lab",
    "readline",  # its library is under the GPL
    "lxml.isoschematron",  # some of its files have no licence
    *("lxml.objectify", "PySide6.QtDBus", "PySide6.QtNetwork"),
    *("bz2", "lzma", "_bz2", "_lzma", "curses", "ssl", "_ssl", "_uuid", "tkinter", "setuptools"),
]

_QT_LIBRARIES = {"Core", "DBus", "Gui", "Svg", "WaylandClient", "Widgets", "WlShellIntegration", "XcbQpa"}
_QT_PLUGINS = (
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"  # dead keys, and other ways to type accents
    r"|platformthemes/"  # the desktop's own file dialogs and dark mode
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
_SYSTEM_LIBRARIES = r"libpython|libxcb-(cursor|icccm|image|keysyms|render-util|util)\."
"""Those that a Linux desktop may lack. It has the rest, and a copy would clash with its own settings."""


def modules() -> list[str]:
    """All of ours but the lab, as verbs and readers are imported by name."""
    files = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in files)
    return [name for name in names if not name.startswith(("ffapp.lab", "ffapp.__main__"))]


def data_files() -> list[tuple[str, str]]:
    ours = collect_data_files("ffapp", excludes=["lab", "resources/reviews", "**/*.ts"])
    return ours + _qt_translations() + copy_metadata("ffapp")  # the last for its version


def _qt_translations() -> list[tuple[str, str]]:
    """Beside ours, as Qt cannot find its own folder under one with a comma in its name."""
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    files = (path for code in LANGUAGES for path in folder.glob(f"qtbase_{code}*.qm"))
    return [(str(path), "ffapp/resources/translations") for path in files]


def needed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_needed(*entry)]


def is_system_library(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/")) and "/python3" not in source


def _is_needed(name: str, source: str, _kind: str) -> bool:
    name = Path(name).as_posix()
    if is_system_library(source):
        return bool(re.match(_SYSTEM_LIBRARIES, name))
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", name):
        return bool(re.match(_QT_PLUGINS, plugin[1]))
    if re.match(r"PySide6/(Qt/)?translations/", name):
        return False
    if library := re.match(r"(?:PySide6/(?:Qt/lib/)?)?(?:lib)?Qt6?([A-Z]\w+)", name):
        return library[1] in _QT_LIBRARIES
    return not name.endswith(("opengl32sw.dll", "direct_url.json"))  # the last names the builder's folder


def without_debug_symbols(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Only for what may have been compiled on this machine: `strip` breaks some wheels' libraries."""

    def stripped(name: str, source: str) -> str:
        if not re.search("libpython|lib-dynload|hnswlib", name):
            return source
        subprocess.run(["strip", "--strip-unneeded", "-o", folder / Path(name).name, source], check=True)
        return str(folder / Path(name).name)

    return [(name, stripped(name, source), kind) for name, source, kind in binaries]
