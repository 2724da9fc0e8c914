"""One page id is one page. Finds the copies that a newer one replaces, in a database on the disk."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.dump.revisions import newest
from wikiparsed.storage.scratch import scratch_database


class Copy(NamedTuple):
    page_id: int
    title: str
    timestamp: str
    revision: int
    file: int
    stream: int
    position: int  # in its stream


def superseded(streams: Iterable[list[Copy]], paths: list[Path], scratch: Path) -> dict[int, bytearray]:
    """For each stream that has any, a byte for each page: 0 where the page is superseded, else 1."""
    sizes: dict[int, int] = {}
    wanted: dict[int, bytearray] = {}

    def drop(copies: Iterable[Copy]) -> None:
        for copy in copies:
            if copy.stream not in wanted:
                wanted[copy.stream] = bytearray([1]) * sizes[copy.stream]
            wanted[copy.stream][copy.position] = 0

    with scratch_database(f"CREATE TABLE copies ({', '.join(Copy._fields)})", scratch) as database:
        for copies in filter(None, streams):
            sizes[copies[0].stream] = len(copies)
            database.executemany("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?, ?)", copies)
        for rivals in _sharing(database, "page_id"):
            kept = newest(rivals)
            _refuse_shared_id(kept, rivals, paths)
            drop(copy for copy in rivals if copy is not kept)
        # A title has one page at a time, so one that an older file shows there has since been deleted.
        for rivals in _sharing(database, "title"):
            left = [
                copy for copy in rivals if copy.stream not in wanted or wanted[copy.stream][copy.position]
            ]
            if left[1:]:
                newest_file = newest(left).file
                drop(copy for copy in left if copy.file != newest_file)
    return wanted


def _sharing(database: sqlite3.Connection, column: str) -> Iterator[list[Copy]]:
    """The groups of copies that agree in this column, each in the dump's order."""
    rows = database.execute(
        f"SELECT * FROM copies WHERE {column} IN "
        f"(SELECT {column} FROM copies GROUP BY 1 HAVING count(*) > 1) ORDER BY {column}, rowid"
    )
    return (list(copies) for _, copies in groupby(map(Copy._make, rows), attrgetter(column)))


def _refuse_shared_id(kept: Copy, rivals: list[Copy], paths: list[Path]) -> None:
    """A move makes a revision, so one revision under two titles is two pages that were given one id."""
    version = attrgetter("file", "timestamp", "revision")
    for copy in rivals:
        if copy.title != kept.title and version(copy) == version(kept):
            raise UnusableInputError(
                f"{paths[kept.file]} gives the id {kept.page_id} to both {copy.title!r} and {kept.title!r}; "
                "give each page an id of its own, or none"
            )
