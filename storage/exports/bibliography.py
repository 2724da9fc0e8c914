"""The works that a run cites, as one CSL-JSON array: an item for each `work_id`, sorted by UID."""

import sqlite3
from collections.abc import Iterator
from functools import partial, reduce
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path

from msgspec import msgpack

from wikiparsed import csl
from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.record.page import narrowed
from wikiparsed.storage.exports.records import json_writer
from wikiparsed.storage.exports.selection import Counters, Selection, Source
from wikiparsed.storage.output import new_file, scratch_folder
from wikiparsed.storage.scratch import scratch_database
from wikiparsed.storage.store import Store

# Both are appended to and then sorted, which stays fast where an index would outgrow memory.
_SCHEMA = "CREATE TABLE cited (work_id, citation); CREATE TABLE works (uid, work_id, citation);"
_CITATION = msgpack.Decoder(Citation)


_PAGE = narrowed("title", "ns", "disambiguation", "citations")


def export_csl(source: Source, output: Path, *, overwrite: bool = False) -> tuple[Counters, int]:
    """Returns the count of pages, where `empty` is those that cite nothing, and the number of works."""
    counters, works = Counters(), 0
    with (
        new_file(output, overwrite=overwrite) as file,
        scratch_database(_SCHEMA, scratch_folder(output)) as database,
    ):
        with source.scan(partial(_read_row, source.selection)) as batches:
            for cited, pages in batches:
                database.executemany("INSERT INTO cited VALUES (?, ?)", cited)
                counters += pages
        database.executemany("INSERT INTO works VALUES (?, ?, ?)", _merged(database))
        write = json_writer(file)
        write(b"[")
        for works, item in enumerate(_items(database), start=1):
            write((b"\n" if works == 1 else b",\n") + item)
        write(b"\n]\n")
    return counters, works


def _read_row(selection: Selection, store: Store, stream_id: int) -> tuple[list[tuple[str, bytes]], Counters]:
    pages, _, counters = selection.read(store, stream_id, _PAGE)
    counters.written = sum(bool(page.citations) for page in pages)
    counters.empty = len(pages) - counters.written
    return [(cited.work_id, msgpack.encode(cited)) for page in pages for cited in page.citations], counters


def _merged(database: sqlite3.Connection) -> Iterator[tuple[str, str, bytes]]:
    rows = database.execute("SELECT work_id, citation FROM cited ORDER BY work_id, rowid")
    for work_id, group in groupby(rows, itemgetter(0)):
        # Pair by pair, since one work may be cited by any number of pages.
        citations = (_CITATION.decode(citation) for _, citation in group)
        work = reduce(lambda merged, other: csl.merge([merged, other]), citations)
        yield csl.base_uid(work.uid), work_id, msgpack.encode(work)


def _items(database: sqlite3.Connection) -> Iterator[bytes]:
    rows = database.execute("SELECT uid, work_id, citation FROM works ORDER BY uid, work_id")
    for uid, group in groupby(rows, itemgetter(0)):
        first_two = list(islice(group, 2))
        for _, work_id, citation in chain(first_two, group):
            distinct = csl.distinct_uid(uid, work_id) if first_two[1:] else uid
            yield csl.encode(_CITATION.decode(citation), distinct)
