"""Passages for retrieval, each with its place in the article and its own sources."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.writers.claims import cited_uids
from wikiparsed.storage.exports.chunking import cut
from wikiparsed.storage.exports.records import record_writer
from wikiparsed.storage.exports.selection import Counters, Selection, Source
from wikiparsed.storage.store import Store

_LONGEST_HEADING = 500  # each chunk repeats it


class CitedSource(Struct, gc=False):
    uid: str
    work_id: str
    title: str  # the citation as written, where it has no title
    url: str


class Chunk(Struct, gc=False):
    id: str
    page_id: int
    title: str
    heading_path: list[str]
    url: str
    position: int  # in its article, from 0
    text: str
    citations: list[str]
    sources: list[CitedSource]


def export_chunks(
    source: Source, output: Path, max_chars: int, *, overwrite: bool = False
) -> tuple[Counters, int]:
    """Returns the count of pages, and the number of chunks."""
    counters = Counters()
    with (
        record_writer(output, Chunk, source.run, "chunks", overwrite=overwrite) as writer,
        source.scan(partial(_render_row, source.selection, max_chars)) as batches,
    ):
        for lines, pages, chunks in batches:
            writer.add(lines, chunks)
            counters += pages
    return counters, writer.rows


def article_chunks(article: Article, max_chars: int) -> list[Chunk]:
    sources = {
        citation.uid: CitedSource(
            citation.uid, citation.work_id, citation.title or citation.raw, citation.url
        )
        for citation in article.citations
    }
    chunks: list[Chunk] = []
    repeats: Counter[str] = Counter()
    for path, part in _with_paths(article.parts):
        # A reference in a heading supports the whole section.
        of_section = cited_uids(part.heading, article.refs)
        for piece in cut(part.blocks, max_chars):
            key = _chunk_id(article, path, piece.text)
            repeats[key] += 1
            cited = dict.fromkeys(of_section + cited_uids(piece.marked, article.refs))
            uids = [uid for uid in cited if uid in sources]
            chunks.append(
                Chunk(
                    id=key if repeats[key] == 1 else f"{key}-{repeats[key]}",
                    page_id=article.page_id,
                    title=article.title,
                    heading_path=path,
                    url=article.url,
                    position=len(chunks),
                    text=piece.text,
                    citations=uids,
                    sources=[sources[uid] for uid in uids],
                )
            )
    return chunks


def _chunk_id(article: Article, path: list[str], text: str) -> str:
    """Made of the content and not the position, so that it outlives edits elsewhere in the article."""
    content = hashlib.sha256(msgspec.json.encode([article.title, path, text])).hexdigest()
    return f"{article.page_id}-{content[:16]}"


def _with_paths(parts: list[Part]) -> Iterator[tuple[list[str], Part]]:
    """Each part but the closing ones, with the headings above it and its own."""
    above: list[tuple[int, str]] = []
    for part in parts:
        above = [(level, heading) for level, heading in above if level < part.level]
        if part.level:
            above.append((part.level, plain_line(part.heading).strip()[:_LONGEST_HEADING]))
        if not part.closing:
            yield [heading for _, heading in above if heading], part


def _render_row(
    selection: Selection, max_chars: int, store: Store, stream_id: int
) -> tuple[bytes, Counters, int]:
    articles, _, counters = selection.read(store, stream_id, Article)
    chunks: list[Chunk] = []
    for article in articles:
        own = article_chunks(article, max_chars)
        chunks += own
        counters.written += bool(own)
        counters.empty += not own
    return msgspec.json.Encoder().encode_lines(chunks), counters, len(chunks)
