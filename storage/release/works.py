"""Find the records of one work across pages: those that share an identifier or an address."""

import sqlite3
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from msgspec import Struct

from wikiparsed.parser.citations.sameness import Holder, Works, same_works
from wikiparsed.storage.release.database import Database, create_view, rows
from wikiparsed.storage.release.parquet import PartWriter
from wikiparsed.storage.release.pieces import in_pieces
from wikiparsed.storage.scratch import scratch_database

_SCHEMA = "CREATE TABLE leads (work_id TEXT PRIMARY KEY, lead TEXT) WITHOUT ROWID;"
_SHARED_KEYS = """
    WITH own AS MATERIALIZED (SELECT DISTINCT key, standing, work_id, title, year FROM {staged_holders})
    FROM own SEMI JOIN (SELECT key FROM own GROUP BY 1 HAVING min(work_id) <> max(work_id)) USING (key)
    ORDER BY ALL
"""
_BATCH = 10_000


class StagedHolder(Struct, gc=False):
    key: str
    standing: int
    work_id: str
    title: str
    year: int | None


class _Renamed(Struct, gc=False):
    work_id: str
    new_id: str


class _StoredLeads:
    """Millions of works are cited in more than one way, so these stay on disk."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._execute = database.execute

    def get(self, work_id: str, /) -> str | None:
        found = self._execute("SELECT lead FROM leads WHERE work_id = ?", [work_id]).fetchone()
        return str(found[0]) if found else None

    def __setitem__(self, work_id: str, lead: str, /) -> None:
        self._execute(
            "INSERT INTO leads VALUES (?1, ?2) ON CONFLICT DO UPDATE SET lead = ?2", [work_id, lead]
        )


def unite_works(database: Database, scratch: Path, *, keep_ids: bool = False) -> None:
    """Leaves the view `renamed`: each id of the store that the release replaces, and with which."""
    writer = PartWriter(scratch / "renamed", 0, _Renamed)
    with scratch_database(_SCHEMA, scratch) as leads:
        works = Works(_StoredLeads(leads))
        for sql in [] if keep_ids else in_pieces(database, _SHARED_KEYS, "key"):
            for key, group in groupby(rows(database, sql), itemgetter(0)):
                works.unite(same_works(key, [Holder(*row[1:]) for row in group]))
        last, select = "", f"SELECT work_id FROM leads WHERE work_id > ? ORDER BY 1 LIMIT {_BATCH}"
        while batch := [work_id for (work_id,) in leads.execute(select, [last])]:
            writer.add([_Renamed(work_id, works.work_id(work_id)) for work_id in batch])
            last = batch[-1]
    writer.close()
    create_view(database, "renamed", scratch / "renamed")
