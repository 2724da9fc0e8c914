"""Plain text, one record a page."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Struct

from wikiparsed.parser.record.page import Record, narrowed
from wikiparsed.parser.writers.text import section_text, text_sections
from wikiparsed.storage.exports.destination import Destination
from wikiparsed.storage.exports.records import RowWriter, write_rows
from wikiparsed.storage.exports.selection import Counters, Selection, Source
from wikiparsed.storage.output import scratch_folder
from wikiparsed.storage.scratch import scratch_database
from wikiparsed.storage.store import Store


class TextRecord(Struct, gc=False):
    text: Annotated[str, "the sections, joined by blank lines"]
    title: Annotated[str, "the title, with its namespace prefix"]
    page_id: Annotated[int, "the page's id in the dump"]
    ns: Annotated[int, "its namespace"]
    section_texts: Annotated[list[str], "the lead, if it has text, and then each section with its heading"]


class TextOptions(Struct, frozen=True):
    keep_lists: bool = True
    min_section_chars: int = 0
    max_pages: int | None = None
    dedupe: bool = False


_PAGE = narrowed("title", "page_id", "ns", "disambiguation", "parts")


class _Batch(Struct):
    lines: list[bytes]
    hashes: list[bytes]  # of the texts, where duplicates are dropped
    skipped: Counters


def export_text(source: Source, to: Destination, options: TextOptions) -> Counters:
    counters = Counters()
    write = partial(_write, source, options, scratch_folder(to.path), counters)
    write_rows(to, "text", TextRecord, [(source.run, write)])
    return counters


def _write(
    source: Source, options: TextOptions, scratch: Path | None, counters: Counters, writer: RowWriter
) -> None:
    with (
        source.scan(partial(_render_row, source.selection, options)) as batches,
        _first_sight(scratch) if options.dedupe else nullcontext() as is_new,
    ):
        for batch in batches:
            counters += batch.skipped
            for number, line in enumerate(batch.lines):
                if counters.written == options.max_pages:
                    break
                if is_new and not is_new(batch.hashes[number]):
                    counters.duplicates += 1
                else:
                    writer.add(line, 1)
                    counters.written += 1
            if counters.written == options.max_pages:
                break


def _render_row(selection: Selection, options: TextOptions, store: Store, stream_id: int) -> _Batch:
    pages, redirects, skipped = selection.read(store, stream_id, _PAGE)
    records = [record for page in pages if (record := _record(page, options))]
    skipped.empty = len(pages) - len(records)
    for redirect in redirects:
        target = f"{redirect.target}#{redirect.fragment}" if redirect.fragment else redirect.target
        records.append(TextRecord(target, redirect.title, redirect.page_id, redirect.ns, [target]))
    hashes = [hashlib.sha256(record.text.encode()).digest()[:16] for record in records if options.dedupe]
    return _Batch([msgspec.json.encode(record) + b"\n" for record in records], hashes, skipped)


def _record(page: Record, options: TextOptions) -> TextRecord | None:
    sections = text_sections(page.parts, keep_lists=options.keep_lists)
    if options.min_section_chars:
        sections = [section for section in sections if len(section.text) >= options.min_section_chars]
    texts = [text for text in map(section_text, sections) if text]
    # Headings count as text only on a page that never had anything under them.
    left_out = not any(section.text for section in sections) and any(part.blocks for part in page.parts)
    if left_out or not texts:
        return None
    return TextRecord("\n\n".join(texts), page.title, page.page_id, page.ns, texts)


@contextmanager
def _first_sight(folder: Path | None) -> Iterator[Callable[[bytes], bool]]:
    with scratch_database("CREATE TABLE seen (hash BLOB PRIMARY KEY) WITHOUT ROWID", folder) as database:
        yield lambda key: database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [key]).rowcount == 1
