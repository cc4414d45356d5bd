"""How a store fails, and what SQLite's errors mean to the learner."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ffapp.core.errors import FalseFriendsError, Fault, fault_of

_CAUSES: dict[int, tuple[Fault | None, str]] = {
    sqlite3.SQLITE_BUSY: ("busy", "another program is holding it"),
    sqlite3.SQLITE_CANTOPEN: ("read_only", "it is missing, or its folder is read-only"),
    sqlite3.SQLITE_FULL: ("full", "the disk is full"),
    sqlite3.SQLITE_IOERR: ("full", "the disk is full or failing"),
    sqlite3.SQLITE_READONLY: ("read_only", "it or its folder is read-only"),
}


class StoreError(FalseFriendsError):
    """The learner's words could not be read or written. Nothing has changed."""


class DamagedStoreError(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged, or is no store of False Friends", "damaged_store", path.name)


class NewerStoreError(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is from a newer False Friends, and was left untouched: update to use it",
            "newer_store",
            path.name,
        )


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedStoreError(path) from error
        fault, cause = _CAUSES.get(code, (None, str(error)))
        raise StoreError(f"cannot use {path}: {cause}", fault, path.name) from error
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes
        raise DamagedStoreError(path) from error
    except OSError as error:
        fault = fault_of(error, writing=True)
        raise StoreError(f"cannot use {path}: {error.strerror}", fault, path.name) from error
