"""The icon in each system's format, drawn from the one SVG."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from ffapp.core.resources import resources_folder

ICON = resources_folder() / "icons" / "ffapp.svg"

_PIXELS = {".png": 128, ".ico": 256, ".icns": 1024}


def draw_icon(path: Path) -> Path:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(_PIXELS[path.suffix], _PIXELS[path.suffix]))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise SystemExit(f"cannot draw {path}")
    return path
