"""The unit of work: about 100 pages, as a multistream dump's own bz2 or as packed here."""

import io
from collections.abc import Iterable, Iterator
from itertools import compress, groupby, pairwise
from operator import attrgetter, lt
from typing import NamedTuple

import msgspec
import zstandard

from wikiparsed.parser.page import Page
from wikiparsed.parser.redirects import redirect_target
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.dump.containers import (
    BZIP2,
    CHUNK_BYTES,
    ZSTD,
    DamagedError,
    NotADumpError,
    read_chunks,
)
from wikiparsed.storage.dump.revisions import newest
from wikiparsed.storage.dump.xml import PageReader
from wikiparsed.storage.row import Redirect

PAGES_PER_STREAM = 100
MAX_STREAM_BYTES = 256 * 1024 * 1024
FOOTER = b"</mediawiki>"

_PACKED_CHARACTERS = 16_000_000
_PACKED = msgspec.msgpack.Decoder(list[Page])
_identity = attrgetter("page_id", "title")


class IdRange(NamedTuple):
    """The ids of some pages in a row. Where they ascend, none is there twice."""

    first: int
    last: int
    ascending: bool

    @classmethod
    def of(cls, ids: list[int]) -> "IdRange":
        return cls(ids[0], ids[-1], all(map(lt, ids, ids[1:]))) if ids else _NO_IDS

    @classmethod
    def joined(cls, ranges: Iterable["IdRange"]) -> "IdRange":
        parts = [part for part in ranges if part != _NO_IDS]
        if not parts:
            return _NO_IDS
        in_order = all(before.last < after.first for before, after in pairwise(parts))
        return cls(parts[0].first, parts[-1].last, in_order and all(part.ascending for part in parts))


_NO_IDS = IdRange(0, -1, True)


def group(pages: Iterable[Page]) -> Iterator[list[Page]]:
    """Cut by content alone, so that one dump gives the same streams in every container and encoding."""
    stream: list[Page] = []
    characters = 0
    # Tools that fetch a wiki through its API write a <page> for each revision.
    for _, revisions in groupby(pages, _identity):
        page = newest(revisions)
        stream.append(page)
        characters += len(page.text)
        if len(stream) == PAGES_PER_STREAM or characters >= _PACKED_CHARACTERS:
            yield stream
            stream, characters = [], 0
    if stream:
        yield stream


def pack(pages: list[Page]) -> bytes:
    # A pack is read once or twice and then deleted, so speed counts for more than size.
    return zstandard.ZstdCompressor(level=-1, write_checksum=True).compress(msgspec.msgpack.encode(pages))


def stream_xml(data: bytes) -> bytes:
    if not data.startswith(BZIP2):
        raise DamagedError("it does not start as a bz2 stream")
    xml = io.BytesIO()
    for chunk in read_chunks(io.BytesIO(data)):
        if xml.tell() + xml.write(chunk) > MAX_STREAM_BYTES:
            raise DamagedError(f"it holds over {MAX_STREAM_BYTES >> 20} MiB of XML")
    return xml.getvalue()


def read_stream(data: bytes, site: Site, wanted: bytes = b"") -> list[Page]:
    """The pages in a stream's compressed bytes, or those that `wanted` marks. Raises `DamagedError`."""
    if wanted:
        return list(compress(read_stream(data, site), wanted))
    try:
        if data.startswith(ZSTD):
            return _PACKED.decode(zstandard.decompress(data))
        return list(PageReader(_as_document(stream_xml(data)), site))
    except (zstandard.ZstdError, msgspec.DecodeError, NotADumpError) as error:
        raise DamagedError(f"it {error}" if isinstance(error, NotADumpError) else str(error)) from error


def _as_document(xml: bytes) -> Iterator[bytes]:
    yield b"<mediawiki>"
    for start in range(0, len(xml), CHUNK_BYTES):
        yield xml[start : start + CHUNK_BYTES]
    if FOOTER not in xml[-100:]:
        yield FOOTER


def as_redirect(page: Page, wiki: Wiki) -> Redirect | None:
    """The dump's own word on the target counts first; only the wikitext has the #part."""
    written = redirect_target(page.text, wiki) if page.model == "wikitext" else None
    if page.redirect is None and written is None:
        return None
    target, _, fragment = (written or "").partition("#")
    if page.redirect and page.redirect != target:
        # Only MediaWiki's own exports can be trusted to have normalised it.
        declared = wiki.titles.parse(page.redirect)
        target, fragment = (declared.full, fragment or declared.fragment) if declared else (page.redirect, "")
    return Redirect(page.page_id, page.ns, page.title, target or page.title, fragment)
