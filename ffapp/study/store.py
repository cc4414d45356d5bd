"""The SQLite file: its transactions, its backups, and what happens when it is damaged."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import platformdirs

from ffapp.core.errors import Fault, fault_of
from ffapp.study import schema
from ffapp.study.schema import DamagedStoreError, StoreError

_PATIENCE_SECONDS = 10
_CAUSES: dict[int, tuple[Fault | None, str]] = {
    sqlite3.SQLITE_BUSY: ("busy", "another program is holding it"),
    sqlite3.SQLITE_CANTOPEN: ("read_only", "it is missing, or its folder is read-only"),
    sqlite3.SQLITE_FULL: ("full", "the disk is full"),
    sqlite3.SQLITE_IOERR: ("full", "the disk is full or failing"),
    sqlite3.SQLITE_READONLY: ("read_only", "it or its folder is read-only"),
}


def default_store_path() -> Path:
    return platformdirs.user_data_path("ffapp", appauthor=False) / "words.sqlite3"


class Store:
    """Holds no connection between calls: any thread may use it, and it has nothing to close.

    Every failure is a `StoreError`. A call that returns has reached the disk.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.set_aside: Path | None = None
        """Where a damaged store now lies, for the learner to be told. This one then starts empty."""
        with _reporting(self.path):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                self._prepare()
            except DamagedStoreError:
                self.set_aside = self._new_name("damaged")
                self.path.rename(self.set_aside)
                self._prepare()

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[sqlite3.Connection]:
        with _transaction(self.path, writes) as connection:
            # Each time, as a newer release may have upgraded the file while this one was running.
            schema.require_version(connection, self.path)
            yield connection

    def backup(self, path: Path) -> None:
        partial = path.parent / f".{os.urandom(8).hex()}.part"
        with self.transaction() as connection:
            schema.require_sound(connection, self.path)  # or it might replace the last good backup
            try:
                with _reporting(path):
                    if path.exists() and (not path.is_file() or path.samefile(self.path)):
                        raise StoreError(f"cannot back up to {path}: choose another name")
                    with closing(sqlite3.connect(partial)) as copy:
                        connection.backup(copy)
                    partial.replace(path)
            finally:
                with suppress(OSError):
                    partial.unlink()

    def restore(self, path: Path) -> Path:
        """Replace everything by a backup. Returns a backup of what was replaced, which undoes this."""
        with _transaction(path.absolute()) as source:
            schema.require_sound(source, path)
            rows = {table: source.execute(f"SELECT * FROM {table}").fetchall() for table in schema.TABLES}
        replaced = self._new_name("before-restore")
        with self.transaction(writes=True) as connection:
            self.backup(replaced)
            for table in schema.TABLES:
                connection.execute(f"DELETE FROM {table}")
                for row in rows[table]:
                    connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        return replaced

    def _prepare(self) -> None:
        with _transaction(self.path, mode="rwc") as connection:
            if not schema.is_blank(connection):
                schema.require_sound(connection, self.path)
                return
        with _transaction(self.path, writes=True) as connection:
            if schema.is_blank(connection):  # another window may have come first
                schema.create(connection)

    def _new_name(self, reason: str) -> Path:
        moment = time.strftime("%Y%m%d-%H%M%S")
        return self.path.with_stem(f"{self.path.stem}-{reason}-{moment}-{os.urandom(3).hex()}")


@contextmanager
def _transaction(path: Path, writes: bool = False, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    address = f"file:{quote(os.fsencode(path))}?mode={mode}"
    with (
        _reporting(path),
        closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True)) as connection,
    ):
        # A rollback journal, not a write-ahead log: the store is one file, and reads in a read-only folder.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield connection
        connection.commit()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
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
