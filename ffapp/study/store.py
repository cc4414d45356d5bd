"""The SQLite file: its transactions, its backups, and what happens when it is damaged."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import platformdirs

from ffapp.study import schema
from ffapp.study.errors import DamagedStoreError, StoreError, reporting

_PATIENCE_SECONDS = 10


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
        with reporting(self.path):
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
                with reporting(path):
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
        reporting(path),
        closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True)) as connection,
    ):
        # A rollback journal, not a write-ahead log: the store is one file, and reads in a read-only folder.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield connection
        connection.commit()
