"""The one pass over the store. Each worker turns a run of streams into one part of each staged table."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.info import StoreInfo
from wikiparsed.storage.release.database import Database, create_view
from wikiparsed.storage.release.parquet import PartWriter
from wikiparsed.storage.row import Row
from wikiparsed.storage.scan import require_complete, scan
from wikiparsed.storage.store import Store, StreamRecord

# Shards depend on the store alone, never on the number of workers, so the parts do too.
_SHARDS, _LEAST_BYTES, _MOST_BYTES = 32, 1_000_000, 512_000_000
_PAGE_BYTES = 200  # what a page costs besides its text
# Columns of the staged tables that are null for such a store, since their defaults would be false answers.
_NOT_IN_FORMAT_1 = {
    "articles": ["gap_count"],
    "pages": ["hidden"],
    "page_categories": ["hidden"],
    "refs": ["retracted", "other_raw"],
}


class Stream(NamedTuple):
    row: Row[Article]
    checksum: str
    wiki: Wiki
    every_namespace: bool
    format_version: int


class Staging(NamedTuple):
    """Tables by name, and a function that gives the rows that a stream adds to them."""

    tables: Mapping[str, type[Struct]]
    extract: Callable[[Stream], Iterator[tuple[str, Sequence[Struct]]]]


class Staged(NamedTuple):
    folder: Path
    tables: list[str]
    in_order: bool  # whether page ids rise through the dump, as in Wikimedia's

    def attach(self, database: Database) -> None:
        for name in self.tables:
            create_view(database, f"staged_{name}", self.folder / name, numbered=True)


class _Shard(NamedTuple):
    number: int
    streams: list[StreamRecord]


def stored_streams(run: Path, *, partial: bool) -> tuple[StoreInfo, list[StreamRecord]]:
    """The streams to export. They are listed once, since a run may still be adding to the store."""
    with Store(run) as store:
        require_complete(store, partial=partial)
        return store.info, store.streams()


def stage(
    run: Path,
    streams: list[StreamRecord],
    staging: Staging,
    folder: Path,
    workers: int | None,
    progress: Callable[[float], None] | None = None,
) -> Staged:
    shards, ends = _shards(streams), []
    with scan(run, functools.partial(_write_shard, staging, folder), shards, workers) as results:
        for result in results:
            ends.append(result)
            if progress:
                progress(len(ends) / len(shards))
    in_order = None not in ends and _rising([page_id for pair in ends for page_id in pair or ()])
    return Staged(folder, list(staging.tables), in_order)


def _shards(streams: list[StreamRecord]) -> list[_Shard]:
    sizes = [stream.counts.wikitext_bytes + _PAGE_BYTES * stream.counts.pages for stream in streams]
    full = min(max(sum(sizes) // _SHARDS, _LEAST_BYTES), _MOST_BYTES)
    shards, filled = [_Shard(0, [])], 0
    for stream, size in zip(streams, sizes, strict=True):
        if filled >= full:
            shards.append(_Shard(len(shards), []))
            filled = 0
        shards[-1].streams.append(stream)
        filled += size
    return shards


def _write_shard(staging: Staging, folder: Path, store: Store, shard: _Shard) -> list[int] | None:
    """Returns the first and last page id, or None where the ids do not rise."""
    info = store.info
    wiki = Wiki(site=info.site, expand="none")
    writers = {name: PartWriter(folder / name, shard.number, row) for name, row in staging.tables.items()}
    page_ids: list[int] = []
    for record in shard.streams:
        row = store.row(record.stream_id, Article)
        page_ids += [article.page_id for article in row.articles]
        stream = Stream(row, record.sha256, wiki, info.options.include_non_main, info.format_version)
        for name, rows in staging.extract(stream):
            if info.format_version == 1:
                _clear(rows, _NOT_IN_FORMAT_1.get(name, ()))
            writers[name].add(rows)
    for writer in writers.values():
        writer.close()
    return page_ids[:1] + page_ids[-1:] if _rising(page_ids) else None


def _clear(rows: Sequence[Struct], columns: Sequence[str]) -> None:
    for row, column in product(rows, columns):
        setattr(row, column, None)


def _rising(numbers: list[int]) -> bool:
    return all(first <= second for first, second in pairwise(numbers))
