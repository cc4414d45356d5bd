"""Texts kept on disk: the one in each open window, and the edited ones that have been put aside.

A draft's file is a line of JSON and then the text itself, so that no damage makes the text unreadable.
"""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile

from ffapp.gui.storage import make_private_folder, store

FORMAT = 1

Chapters = tuple[tuple[str, int], ...]
"""Each title with its position in the text, in UTF-16 units."""


@dataclass(frozen=True)
class Draft:
    text: str = ""
    edited: bool = False
    """Whether the text is nowhere else: typed or changed since it was opened or saved."""
    path: Path | None = None
    """The file that it came from."""
    stamp: int | None = None
    """When that file was last written, if it is plain text and so may be saved over."""
    chapters: Chapters = ()
    position: int = 0
    """Where the learner was."""


def read_draft(file: Path, most: int = -1) -> Draft:
    with file.open(encoding="utf-8", errors="replace") as stream:
        first_line, text = stream.readline(), stream.read(most)
    try:
        header = json.loads(first_line)
        if header["format"] != FORMAT:
            return Draft(text, edited=True)
        return Draft(
            text,
            header["edited"] is not False,
            Path(header["path"]) if header["path"] else None,
            header["stamp"],
            tuple((str(title), int(start)) for title, start in header["chapters"]),
            int(header["position"]),
        )
    except (ValueError, KeyError, TypeError, OverflowError):
        return Draft(first_line + text, edited=True)


class Drafts:
    """One window's view of the folder. It holds a lock on its own draft, which a crash releases."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.file = self._new_file()
        self._lock = _lock_of(self.file)

    def others(self) -> list[Path]:
        """The drafts that no window has open, newest first."""
        found = []
        for file in self._folder.glob("*.txt"):
            lock = _lock_of(file)
            if file != self.file and lock.tryLock(0):
                with suppress(OSError):
                    found.append((file.stat().st_mtime_ns, file))
                lock.unlock()
        return [file for _, file in sorted(found, reverse=True)]

    def write(self, draft: Draft) -> None:
        if not draft.text:
            self.discard()
            return
        header = {
            "format": FORMAT,
            "edited": draft.edited,
            "path": draft.path and str(draft.path),
            "stamp": draft.stamp,
            "chapters": draft.chapters,
            "position": draft.position,
        }
        if not self._lock.isLocked():
            make_private_folder(self._folder)
            self._lock.tryLock(0)
        store(self.file, f"{json.dumps(header)}\n{draft.text}")

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()

    def take(self, file: Path) -> Draft | None:
        """Make another draft this window's own, unless it is gone or another window has it."""
        lock = _lock_of(file)
        if not lock.tryLock(0):
            return None
        try:
            draft = read_draft(file)
        except OSError:
            lock.unlock()
            return None
        self.release()
        self.file, self._lock = file, lock
        return draft

    def release(self) -> None:
        """Leave this window's draft among the others, and go on with a new one."""
        self._lock.unlock()
        self.file = self._new_file()
        self._lock = _lock_of(self.file)

    def _new_file(self) -> Path:
        return self._folder / f"{os.urandom(16).hex()}.txt"


def _lock_of(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale when its process has gone, and never by age
    return lock
