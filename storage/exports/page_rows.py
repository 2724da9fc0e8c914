"""Exports that make rows of each page by itself, so that two runs can be compared page by page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Self

import msgspec
from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.storage.exports.destination import Destination
from wikiparsed.storage.exports.receipt import Export
from wikiparsed.storage.exports.records import RowWriter, write_rows
from wikiparsed.storage.exports.selection import Counters, Selection, Source
from wikiparsed.storage.store import Store


class PageRows(ABC):
    """Each worker gets a copy. A row has `id`, `page_id` and `title`, and defaults for its other columns."""

    export: ClassVar[Export]
    row: ClassVar[type[Struct]]
    incidental: ClassVar[tuple[str, ...]] = ()  # columns whose change alone is no change of content

    @abstractmethod
    def rows(self, store: Store, article: Article) -> Sequence[Any]: ...

    def for_run(self, source: Source, *, incidental: bool = True) -> Self:
        """The maker of this run's rows. Without `incidental`, nobody will read those columns."""
        return self

    def beyond_record(self, store: Store, record: msgspec.Raw, exact: bool) -> object:
        """Whatever decides a page's rows besides its record; with `exact`, their incidental columns too."""
        return None


def export_rows(maker: PageRows, sources: list[Source], to: Destination) -> tuple[Counters, int]:
    """Returns the count of pages, and the number of rows."""
    counters = Counters()
    wikis = [(source.run, partial(_write, source, maker, counters)) for source in sources]
    return counters, write_rows(to, maker.export, maker.row, wikis)


def _write(source: Source, maker: PageRows, counters: Counters, writer: RowWriter) -> None:
    with source.scan(partial(_render_stream, source.selection, maker.for_run(source))) as batches:
        for pages, skipped in batches:
            counters += skipped
            for lines, rows in pages:
                writer.add(lines, rows)


def _render_stream(
    selection: Selection, maker: PageRows, store: Store, stream_id: int
) -> tuple[list[tuple[bytes, int]], Counters]:
    articles, _, counters = selection.read(store, stream_id, Article)
    encoder = msgspec.json.Encoder()
    pages = [
        (encoder.encode_lines(rows), len(rows)) for page in articles if (rows := maker.rows(store, page))
    ]
    counters.written, counters.empty = len(pages), len(articles) - len(pages)
    return pages, counters
