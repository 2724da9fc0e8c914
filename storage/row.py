"""What the parser makes of one stream, and the sealed form in which it travels and is stored."""

import hashlib
import zlib
from collections import Counter
from collections.abc import Iterable
from operator import add
from typing import Generic, TypeVar, get_args

import zstandard
from msgspec import Raw, Struct, msgpack
from msgspec.structs import astuple

from wikiparsed.parser.record.gaps import Cause, Gap
from wikiparsed.parser.record.page import narrowed

A = TypeVar("A")


class Counts(Struct, array_like=True, gc=False):
    """Each page seen is exactly one of: an article, a category, another page, a redirect, skipped."""

    pages: int = 0
    articles: int = 0  # in the main namespace
    categories: int = 0
    others: int = 0  # kept with --include-non-main
    redirects: int = 0
    skipped: int = 0  # in other namespaces, without --include-non-main
    errors: int = 0
    wikitext_bytes: int = 0  # of the pages that were parsed
    # The gaps of articles, by cause. Format 1 has none of these.
    gaps_wikidata: int = 0
    gaps_missing: int = 0
    gaps_lua: int = 0
    gaps_limit: int = 0

    def gaps(self) -> dict[Cause, int]:
        return {cause: getattr(self, f"gaps_{cause}") for cause in get_args(Cause)}

    def add_gaps(self, gaps: list[Gap]) -> None:
        for cause, count in Counter([gap.cause for gap in gaps]).items():
            setattr(self, f"gaps_{cause}", getattr(self, f"gaps_{cause}") + count)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(add, astuple(self), astuple(other)))


PAGE_COUNTS = [name for name in Counts.__struct_fields__ if not name.startswith("gaps_")]


class Redirect(Struct, array_like=True, gc=False):
    page_id: int
    ns: int
    title: str
    target: str  # normalised, with its namespace prefix and without the #part
    fragment: str = ""


class PageError(Struct, array_like=True, gc=False):
    """A page that was parsed without expansion, or not at all. It is among the row's articles too."""

    page_id: int
    title: str
    error: str


class Row(Struct, Generic[A], gc=False):
    """One stream's pages in dump order. `A` is `Article`, or any Struct with some of its fields."""

    stream_id: int
    counts: Counts
    articles: list[A]  # of every namespace that is kept; never a redirect
    redirects: list[Redirect]
    errors: list[PageError]


class SealedRow(Struct, gc=False):
    stream_id: int
    counts: Counts
    sha256: str  # of the uncompressed content
    payload: bytes
    titles: list[tuple[str, str | None]]  # each page kept, and its target where it is a redirect

    @property
    def crc32(self) -> int:
        """Covers what the hash cannot: the counts, and the bits of a zstd frame that carry no content."""
        counts = astuple(self.counts)
        if not any(self.counts.gaps().values()):  # as in format 1
            counts = counts[: len(PAGE_COUNTS)]
        return zlib.crc32(self.payload, zlib.crc32(msgpack.encode((self.stream_id, counts))))


def decode_row(content: bytes, article: type[A]) -> Row[A]:
    """Of a row in today's format. A store upgrades its rows first."""
    row: Row[A] = msgpack.decode(content, type=Row[article])  # type: ignore[valid-type]
    return row


def content_titles(content: bytes) -> list[tuple[str, str | None]]:
    row = decode_row(content, narrowed("title"))
    articles: list[tuple[str, str | None]] = [(article.title, None) for article in row.articles]
    return articles + [(redirect.title, redirect.target) for redirect in row.redirects]


def seal(row: Row[Raw] | Row[A]) -> SealedRow:
    """Encode and compress a row whose articles are objects, or are encoded already."""
    content = msgpack.encode(row)
    titles = content_titles(content)
    payload = zstandard.compress(content, level=1)
    return SealedRow(row.stream_id, row.counts, hashlib.sha256(content).hexdigest(), payload, titles)


def digest(row_hashes: Iterable[str]) -> str:
    """The hash of the rows' own hashes, which must come in stream order."""
    return hashlib.sha256(b"".join(map(bytes.fromhex, row_hashes))).hexdigest()


def join_rows(shares: list[SealedRow]) -> SealedRow:
    """The row that one parser would have made of these consecutive parts of a stream."""
    whole: Row[Raw] = Row(shares[0].stream_id, Counts(), [], [], [])
    for share in shares:
        row = decode_row(zstandard.decompress(share.payload), Raw)
        whole.counts += row.counts
        whole.articles += row.articles
        whole.redirects += row.redirects
        whole.errors += row.errors
    return seal(whole)
