"""What differs between two runs of one wiki.

The runs may hold their pages in any order, so the two meet in a scratch database. Only the pages whose
records differ are rendered.
"""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Struct, defstruct
from msgspec.structs import replace

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.article import Article
from wikiparsed.parser.record.page import narrowed
from wikiparsed.storage.exports.destination import Destination
from wikiparsed.storage.exports.page_rows import PageRows
from wikiparsed.storage.exports.receipt import wiki_name
from wikiparsed.storage.exports.records import RowWriter, write_rows
from wikiparsed.storage.exports.selection import Counters, Selection, Source
from wikiparsed.storage.output import scratch_folder
from wikiparsed.storage.scratch import scratch_database
from wikiparsed.storage.store import Store

CHANGES = ("added", "changed", "moved", "removed")

_SCHEMA = """
CREATE TABLE records (is_new, page_id, stream_id, place, fingerprint);
CREATE TABLE old_pages (page_id INTEGER PRIMARY KEY, title, digests);
"""
_DIFFERING = """
SELECT stream_id, place FROM records AS own WHERE is_new = ? AND NOT EXISTS (
    SELECT 1 FROM records
    WHERE page_id = own.page_id AND is_new != own.is_new AND fingerprint = own.fingerprint
)"""
_NAMED = msgspec.msgpack.Decoder(narrowed("title", "page_id"))
_DIGESTS = msgspec.msgpack.Decoder(dict[str, bytes])


class _Side(NamedTuple):
    source: Source
    maker: PageRows


class Rendered(Struct):
    page_id: int
    title: str
    digests: dict[str, bytes]  # by row id
    lines: list[bytes] = []  # the JSON of each row, in the same order


class PagePair(NamedTuple):
    """A page whose rows differ. One that a run lacks has no rows there."""

    old: Rendered
    new: Rendered

    @property
    def change(self) -> str:
        if not self.old.digests:
            return "added"
        if not self.new.digests:
            return "removed"
        return "changed" if self.old.title == self.new.title else "moved"


def export_changes(
    maker: PageRows, olds: list[Source], news: list[Source], to: Destination, *, exact: bool
) -> Counter[str]:
    """The rows that turn the earlier runs' export into the later ones'. Returns their number by change."""
    by_page = maker.export == "articles"
    counts = Counter(dict.fromkeys(CHANGES if by_page else ("added", "removed"), 0))

    def write(old: Source, new: Source, writer: RowWriter) -> None:
        for pair in differing_pages(maker, old, new, scratch_folder(to.path), exact=exact):
            rows = _changed_rows(pair, maker.row, by_page)
            counts.update(change for change, _ in rows)
            lines = [b'%s,"change":"%s"}\n' % (line[:-1], change.encode()) for change, line in rows]
            writer.add(b"".join(lines), len(lines))

    wikis = [
        (new.run, partial(write, old, new)) for old, new in zip(earlier_runs(olds, news), news, strict=True)
    ]
    write_rows(to, maker.export, _with_change(maker.row), wikis, changes=True)
    return counts


def earlier_runs(olds: list[Source], news: list[Source]) -> list[Source]:
    """For each of `news`, the one of `olds` that is of the same wiki."""
    had, has = list(map(_wiki_of, olds)), list(map(_wiki_of, news))
    if sorted(had) != sorted(has):
        raise UnusableInputError(
            f"the earlier runs are of {', '.join(had)} and the later of {', '.join(has)}; "
            "compare two runs of each wiki"
        )
    paired = [olds[had.index(wiki)] for wiki in has]
    for old, new in zip(paired, news, strict=True):
        if not new.partial and _is_part(new) and not _is_part(old):
            raise UnusableInputError(
                f"{new.run} is not of the whole wiki, so the pages that it lacks would count as removed; "
                "run the whole dump, or add --partial"
            )
    return paired


def differing_pages(
    maker: PageRows, earlier: Source, later: Source, scratch: Path | None, *, exact: bool = False
) -> Iterator[PagePair]:
    """In the later run's order, and then those that it lacks. With `exact`, incidental columns count too."""
    old, new = _Side(earlier, maker.for_run(earlier, incidental=exact)), _Side(later, maker.for_run(later))
    with scratch_database(_SCHEMA, scratch) as database:
        for is_new, side in enumerate((old, new)):
            with side.source.scan(
                partial(_fingerprints, side.source.selection, side.maker, exact)
            ) as streams:
                for records in streams:
                    database.executemany(f"INSERT INTO records VALUES ({is_new}, ?, ?, ?, ?)", records)
        database.execute("CREATE INDEX by_page ON records (page_id, is_new, fingerprint)")

        for page in _rendered(database, old, False, exact):
            kept = page.page_id, page.title, msgspec.msgpack.encode(page.digests)
            database.execute("INSERT OR REPLACE INTO old_pages VALUES (?, ?, ?)", kept)
        for page in _rendered(database, new, True, exact):
            found = database.execute("SELECT * FROM old_pages WHERE page_id = ?", [page.page_id]).fetchone()
            database.execute("DELETE FROM old_pages WHERE page_id = ?", [page.page_id])
            before = _kept_page(*found) if found else Rendered(page.page_id, page.title, {})
            if before.digests != page.digests:
                yield PagePair(before, page)
        for page_id, title, digests in database.execute("SELECT * FROM old_pages"):
            yield PagePair(_kept_page(page_id, title, digests), Rendered(page_id, title, {}))


def _changed_rows(pair: PagePair, row: type[Struct], by_page: bool) -> list[tuple[str, bytes]]:
    """`by_page` is for one row a page, which says what became of it. Other rows are removed, then added."""
    old, new = pair
    gone = [key for key, digest in old.digests.items() if new.digests.get(key) != digest]
    removed = [("removed", msgspec.json.encode(row(key, old.page_id, old.title))) for key in gone]
    added = [
        (pair.change if by_page else "added", line)
        for (key, digest), line in zip(new.digests.items(), new.lines, strict=True)
        if old.digests.get(key) != digest
    ]
    return (added or removed) if by_page else removed + added


def _with_change(row: type[Struct]) -> type[Struct]:
    meaning = "what became of the row of this `id`; one that is `removed` has only its id, page id and title"
    change: Any = Annotated[str, meaning]
    return defstruct(row.__name__, [("change", change, "")], bases=(row,))


def _is_part(source: Source) -> bool:
    with Store(source.run) as store:
        return bool(store.info.not_whole or store.info.options.max_pages or store.info.options.max_streams)


def _wiki_of(source: Source) -> str:
    with Store(source.run) as store:
        return wiki_name(store.info.site)


def _hash(content: bytes | msgspec.Raw) -> bytes:
    return hashlib.sha256(content).digest()[:16]


def _kept_page(page_id: int, title: str, digests: bytes) -> Rendered:
    return Rendered(page_id, title, _DIGESTS.decode(digests))


def _fingerprints(
    selection: Selection, maker: PageRows, exact: bool, store: Store, stream_id: int
) -> list[tuple[int, int, int, bytes]]:
    found = []
    for place, record in enumerate(store.row(stream_id, msgspec.Raw).articles):
        page = _NAMED.decode(record)
        if selection.has_title(page.title):
            fingerprint = _hash(msgspec.msgpack.encode([record, maker.beyond_record(store, record, exact)]))
            found.append((page.page_id, stream_id, place, fingerprint))
    return found


def _rendered(database: sqlite3.Connection, side: _Side, is_new: bool, exact: bool) -> Iterator[Rendered]:
    places: dict[int, int] = {}  # for each stream, a bit for each page to render
    for stream_id, place in database.execute(_DIFFERING, [is_new]):
        places[stream_id] = places.get(stream_id, 0) | 1 << place
    source = replace(side.source, stream_ids=sorted(places))
    with source.scan(partial(_render, source.selection, side.maker, places, is_new, exact)) as streams:
        for pages in streams:
            yield from pages


def _render(
    selection: Selection,
    maker: PageRows,
    places: dict[int, int],
    with_lines: bool,
    exact: bool,
    store: Store,
    stream_id: int,
) -> list[Rendered]:
    blank = dict.fromkeys(() if exact else maker.incidental)
    pages = []
    for place, record in enumerate(store.row(stream_id, msgspec.Raw).articles):
        if not places[stream_id] >> place & 1:
            continue
        article = msgspec.msgpack.decode(record, type=Article)
        if selection.takes(article, Counters()) and (rows := maker.rows(store, article)):
            digests = {row.id: _hash(msgspec.msgpack.encode(replace(row, **blank))) for row in rows}
            lines = [msgspec.json.encode(row) for row in rows if with_lines]
            pages.append(Rendered(article.page_id, article.title, digests, lines))
    return pages
