"""Make a store and add rows to it. Nothing that is in it can be changed."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.structs import astuple

from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.database import STORE_FILE, connect, create_indexes, creating, explained
from wikiparsed.storage.info import StoreInfo
from wikiparsed.storage.row import Counts, SealedRow

_SCHEMA = f"""
CREATE TABLE info (json TEXT NOT NULL);
CREATE TABLE streams (
    stream_id INTEGER PRIMARY KEY,
    {" ".join(f"{name} INTEGER NOT NULL," for name in Counts.__struct_fields__)}
    sha256 TEXT NOT NULL,
    crc32 INTEGER NOT NULL,
    payload BLOB NOT NULL
);
-- Lets `status` and a restart read every row's counts without touching the payloads' pages.
CREATE INDEX census ON streams (stream_id, sha256, {", ".join(Counts.__struct_fields__)});
CREATE TABLE titles (stream_id INTEGER NOT NULL, title TEXT NOT NULL, target TEXT);
-- INSERT OR REPLACE would otherwise delete a row without firing the trigger below.
CREATE TRIGGER streams_no_replace BEFORE INSERT ON streams
WHEN EXISTS (SELECT 1 FROM streams WHERE stream_id = NEW.stream_id)
BEGIN SELECT RAISE(ABORT, 'the store is immutable'); END;
""" + "".join(
    f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
    "BEGIN SELECT RAISE(ABORT, 'the store is immutable'); END;"
    for table in ("info", "streams", "titles")
    for change in ("UPDATE", "DELETE")
)
_TITLE_INDEXES = {
    "titles_by_title": "titles (title COLLATE NOCASE)",
    "titles_by_target": "titles (target) WHERE target IS NOT NULL",
}
_INSERT = f"INSERT INTO streams VALUES (?, {'?, ' * len(Counts.__struct_fields__)}?, ?, ?)"


class ConflictingRowError(WikiparsedError):
    """A stream is already stored with other content."""


def create_store(run: Path, info: StoreInfo) -> None:
    # A merge keeps the format of its partitions, since it copies their rows.
    schema = f"PRAGMA user_version = {info.format_version:d};{_SCHEMA}"
    with creating(run / STORE_FILE, schema) as database:
        database.execute("INSERT INTO info VALUES (?)", [msgspec.json.encode(info).decode()])


class StoreWriter:
    def __init__(self, run: Path) -> None:
        self._path = run / STORE_FILE
        self._database = connect(self._path, durable=True)

    def add(self, rows: Iterable[SealedRow]) -> None:
        """Commit all of the rows or none. An exact replay of a stored row is harmless."""
        with explained(self._path), self._database as database:
            for row in rows:
                self._insert(database, row)

    def _insert(self, database: sqlite3.Connection, row: SealedRow) -> None:
        stored = database.execute(
            "SELECT sha256 FROM streams WHERE stream_id = ?", [row.stream_id]
        ).fetchone()
        if stored is None:
            database.execute(
                _INSERT, (row.stream_id, *astuple(row.counts), row.sha256, row.crc32, row.payload)
            )
            database.executemany(f"INSERT INTO titles VALUES ({row.stream_id:d}, ?, ?)", row.titles)
        elif stored[0] != row.sha256:
            raise ConflictingRowError(
                f"stream {row.stream_id} is already in {self._path} with other content, and is kept"
            )

    def index_titles(self) -> None:
        """Done once, at the end: keeping these indexes up to date would cost a disk page for each title."""
        with explained(self._path):
            create_indexes(self._database, _TITLE_INDEXES)

    def checkpoint(self) -> None:
        with explained(self._path):
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self._database.close()
