"""Where the window keeps its own files, and how it writes them. Imported before the frame shows."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_FOLDERS = platformdirs.PlatformDirs("ffapp", appauthor=False)


@dataclass(frozen=True)
class Places:
    settings: Path
    drafts: Path
    words: Path | None = None
    """None for the place that `ffapp.study` gives it."""


def user_places() -> Places:
    return Places(_FOLDERS.user_config_path / "settings.json", _FOLDERS.user_data_path / "drafts")


def user_log() -> Path:
    return _FOLDERS.user_log_path / "errors.log"


def make_private_folder(folder: Path) -> None:
    with suppress(OSError):  # the write that follows names the cause
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def store(path: Path, text: str) -> None:
    """Raises `InputError`, with the old file left as it was."""
    from ffapp.documents.saving import write_atomically

    make_private_folder(path.parent)
    write_atomically(path, text.encode(errors="replace"))
