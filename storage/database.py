"""The SQLite files of a run folder, and how each is made, opened and written."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wikiparsed.errors import WikiparsedError

STORE_FILE = "corpus.sqlite3"
SURVEY_FILE = "templates.sqlite3"
MANIFEST_FILE = "manifest.sqlite3"
WIKIDATA_FILE = "wikidata.sqlite3"
PAGE_PROPS_FILE = "page_props.sqlite3"
PARSER_FILES = (SURVEY_FILE, WIKIDATA_FILE, PAGE_PROPS_FILE)  # what parsers read, where a run has them

_BUSY_SECONDS = 60


class DiskFullError(WikiparsedError):
    """Nothing was written, and the same write will succeed once there is room."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's complaints about a file into expected failures."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_INTERRUPT":
            raise KeyboardInterrupt from error
        if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
            raise DiskFullError(
                f"cannot write {path}: {error}; make room, then repeat the command"
            ) from error
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise WikiparsedError(f"{path} is damaged ({error}); run the dump into a new folder") from error
        raise WikiparsedError(f"cannot use {path}: {error}") from error


def connect(path: Path, *, durable: bool) -> sqlite3.Connection:
    """Open for writing, by one thread at a time. Unless `durable`, a power cut may undo recent commits."""
    with explained(path):
        database = _open(path, "mode=rw")
        database.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
    return database


def connect_read_only(path: Path) -> sqlite3.Connection:
    # SQLite cannot make the files that WAL needs in a read-only folder; nothing writes there either.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    with explained(path):
        database = _open(path, "immutable=1" if frozen else "mode=rw")
        # Unlike mode=ro, this lets the last reader clear away the -wal and -shm files.
        database.execute("PRAGMA query_only=ON")
    return database


def _open(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{mode}"
    return sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, check_same_thread=False)


@contextmanager
def creating(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    """Fill a new database under a temporary name, so that it exists whole or not at all."""
    draft = path.with_name(f"{path.name}.new")
    for stale in (draft, Path(f"{path}-wal"), Path(f"{path}-shm")):
        stale.unlink(missing_ok=True)
    try:
        with explained(path), closing(_open(draft, "mode=rwc")) as database:
            database.executescript(
                f"PRAGMA page_size=8192; PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; {schema}"
            )
            yield database
            database.commit()
            database.execute("PRAGMA journal_mode=WAL")
        sync(draft)
        draft.replace(path)
        sync(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def create_indexes(database: sqlite3.Connection, indexes: dict[str, str]) -> None:
    """All of them or none."""
    # This can take a minute, and Python notices Ctrl-C only while it runs Python code.
    database.set_progress_handler(lambda: 0, 100_000)
    with database:
        database.execute("BEGIN")
        for name, definition in indexes.items():
            database.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {definition}")
    database.set_progress_handler(None, 0)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
