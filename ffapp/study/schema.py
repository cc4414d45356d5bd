"""What a store holds, and how a sound one is told from a damaged or a newer one."""

from pathlib import Path
from sqlite3 import Connection

from ffapp.study.errors import DamagedStoreError, NewerStoreError

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"FFrd")

# Rows are keyed by words, never by a place in the pack, and times are seconds since 1970.
_WORD = "language TEXT NOT NULL, native TEXT NOT NULL, lemma TEXT NOT NULL"
TABLES = {
    "saved": f"""{_WORD}, at REAL NOT NULL, entry TEXT NOT NULL,
        lead TEXT NOT NULL, word TEXT NOT NULL, rest TEXT NOT NULL, PRIMARY KEY (language, native, lemma)""",
    "known": f"{_WORD}, PRIMARY KEY (language, native, lemma)",
    "disputed": f"{_WORD}, verdict TEXT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (language, native, lemma)",
    "cards": f"""{_WORD}, asks TEXT NOT NULL, due REAL NOT NULL, schedule TEXT NOT NULL,
        PRIMARY KEY (language, native, lemma, asks)""",
    "answers": f"{_WORD}, asks TEXT NOT NULL, at REAL NOT NULL, day TEXT NOT NULL, correct INTEGER NOT NULL",
}
_INDEXES = {
    "cards_by_due": "cards (language, native, due, lemma, asks)",
    "answers_by_day": "answers (language, native, day, correct)",
}


def is_blank(connection: Connection) -> bool:
    return not connection.execute("SELECT 1 FROM sqlite_master").fetchone() and not _version(connection)


def create(connection: Connection) -> None:
    for name, columns in TABLES.items():
        connection.execute(f"CREATE TABLE {name} ({columns})")
    for name, columns in _INDEXES.items():
        connection.execute(f"CREATE INDEX {name} ON {columns}")
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def require_version(connection: Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise DamagedStoreError(path)
    if (version := _version(connection)) != VERSION:
        raise NewerStoreError(path) if version > VERSION else DamagedStoreError(path)


def require_sound(connection: Connection, path: Path) -> None:
    require_version(connection, path)
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables >= TABLES.keys() or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedStoreError(path)


def _version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
