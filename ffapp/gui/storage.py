"""Where the window keeps its own files, and how it writes them."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ffapp.documents.saving import write_atomically


@dataclass(frozen=True)
class Places:
    settings: Path
    drafts: Path


def user_places() -> Places:
    folders = platformdirs.PlatformDirs("ffapp", appauthor=False)
    return Places(folders.user_config_path / "settings.json", folders.user_data_path / "drafts")


def store(path: Path, text: str) -> None:
    """Raises `InputError`, with the old file left as it was."""
    with suppress(OSError):  # the write names the cause
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(path, text.encode(errors="replace"))
