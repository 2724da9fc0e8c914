"""Read each page's item and badges from a wiki's `page_props.sql.gz`."""

import re
from collections.abc import Iterator
from pathlib import Path

from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.database import creating
from wikiparsed.storage.dump.containers import blaming, check_readable, read_chunks

_SCHEMA = """
CREATE TABLE pages (page_id INTEGER PRIMARY KEY, key INTEGER NOT NULL);
CREATE TABLE badges (page_id INTEGER, id TEXT, PRIMARY KEY (page_id, id)) WITHOUT ROWID;
CREATE TABLE last_page (page_id INTEGER NOT NULL);
"""
_TABLE = re.compile(rb"(?:CREATE TABLE|INSERT INTO) `?page_props\b")
_DATABASE = re.compile(rb"^-- Host: .* Database: (\w+)", re.MULTILINE)
# Quotes within a value are escaped, so no value can pass for a row.
_ROW = re.compile(rb"\((\d{1,10}), ?'(?:wikibase_item', ?'[Qq](\d{1,12})'|wikibase-badge-(Q\d{1,12})'|\w)")
_OVERLAP = 64  # longer than any match
_MEND = "give the wiki's page_props.sql.gz, which `wikiparsectl download --page-props` fetches"


def _chunks(path: Path) -> Iterator[bytes]:
    with blaming(path), path.open("rb") as file:
        yield from read_chunks(file)


def check_page_props(path: Path, dbname: str = "") -> None:
    """Refuse a file that is not this table, or is that of another wiki."""
    check_readable(path)
    opening = next(_chunks(path), b"")
    if not _TABLE.search(opening):
        raise UnusableInputError(f"{path} is not a page_props table; {_MEND}")
    named = _DATABASE.search(opening)
    if dbname and named and named[1].decode() != dbname:
        raise UnusableInputError(f"{path} belongs to {named[1].decode()}, and the dump to {dbname}; {_MEND}")


def import_page_props(path: Path, target: Path) -> None:
    last_page, tail, opening = 0, b"", b""
    with creating(target, _SCHEMA) as database:
        for chunk in _chunks(path):
            opening, text = opening or chunk, tail + chunk
            rows = _ROW.findall(text)
            items = [(int(page), int(item)) for page, item, _ in rows if item]
            badges = [(int(page), badge.decode()) for page, _, badge in rows if badge]
            database.executemany("REPLACE INTO badges VALUES (?, ?)", badges)
            database.executemany("REPLACE INTO pages VALUES (?, ?)", items)
            last_page = max(last_page, int(rows[-1][0]) if rows else 0)
            tail = text[-_OVERLAP:]
        is_whole = b"-- Dump completed" in tail if _DATABASE.search(opening) else tail.rstrip().endswith(b";")
        if not is_whole and not tail.rstrip().endswith(b"*/;"):
            raise UnusableInputError(f"{path} is cut short; download it again")
        database.execute("INSERT INTO last_page VALUES (?)", [last_page])
