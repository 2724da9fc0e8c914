"""Find the streams of a multistream dump, from its index or by scanning."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.dump.containers import DamagedError, blaming, check_readable, read_chunks
from wikiparsed.storage.dump.streams import FOOTER, IdRange, read_stream, stream_xml

# A stream's header and the mark of its first block. Later blocks do not start on a byte.
_STREAM_START = re.compile(rb"BZh[1-9]1AY&SY")
_START_BYTES = 10
_SCAN_BYTES = 4 * 1024 * 1024
_MAX_STREAM_BYTES = 32 * 1024 * 1024
_CHECKED_OFFSETS = 1000
_LONGEST_INDEX_LINE = 4096
_MEND = "give the index that was published with the dump, or do without one"
# All of one stream's lines in a single match, so that Python works once a stream and not once a page.
_INDEX_GROUP = re.compile(rb"^(\d{1,18}):\d+:.*+\n(?:\1:.*+\n)*+", re.MULTILINE)
_INDEX_ID = re.compile(rb"\n\d++:(\d{1,19}):")


def index_beside(dump: Path) -> Path | None:
    """Wikimedia names them X-multistream-index.txt.bz2 and, for parts, X-multistream-index7.txt-p1p9.bz2."""
    named = re.fullmatch(r"(.*?)(\d*)\.xml(.*?)(?:\.bz2)?", dump.name)
    if not named:
        return None
    stem, part, pages = named.groups()
    names = [f"{stem}-index{part}.txt{pages}", f"{stem}{part}-index.txt{pages}"]
    candidates = (dump.with_name(name + ending) for name in names for ending in ("", ".bz2"))
    return next((path for path in candidates if path.is_file()), None)


class Streams(NamedTuple):
    bounds: list[int]  # where each stream of pages starts, then where the last ends
    ids: IdRange  # by the index or, without one, by the first and last stream


class _Index(NamedTuple):
    starts: list[int]
    ids: IdRange


def find_streams(dump: Path, site: Site, index: Path | None) -> Streams | None:
    """None for a file that is no multistream dump."""
    with blaming(dump), dump.open("rb") as file:
        first = _first_page_stream(file)
        found = _streams(file, first, site, index or index_beside(dump)) if first else None
        # It is of no use then, but a wrong one means that the user has mixed up their files.
        if index and not found:
            _check_index(file, index)
        return found


def _streams(file: BinaryIO, first: int, site: Site, index: Path | None) -> Streams | None:
    size = os.fstat(file.fileno()).st_size
    listed = _indexed_starts(file, first, index, site) if index else None
    bounds = [*(listed.starts if listed else _scan(file, first, size)), size]
    if any(end - start > _MAX_STREAM_BYTES for start, end in pairwise(bounds)):
        return None
    last = stream_xml(_read(file, *bounds[-2:])).strip()
    if not last.endswith(FOOTER):
        raise DamagedError("it ends before </mediawiki>")
    if last == FOOTER:
        bounds.pop()
    # Parallel compressors also write many streams, but cut them anywhere.
    if not bounds[1:] or not _holds_whole_pages(stream_xml(_read(file, *bounds[:2]))):
        return None
    if listed:
        return Streams(bounds, listed.ids)
    ends = sorted({(bounds[0], bounds[1]), (bounds[-2], bounds[-1])})
    return Streams(bounds, IdRange.of([found for end in ends for found in _ids(_read(file, *end), site)]))


def _ids(stream: bytes, site: Site) -> list[int]:
    """No ids for a damaged stream, which is reported when its turn comes."""
    with suppress(DamagedError):
        return [page.page_id for page in read_stream(stream, site)]
    return []


def opening(file: BinaryIO) -> BinaryIO:
    """The file or, of a multistream dump, only its first pages: later damage fails its own stream."""
    first = _first_page_stream(file)
    end = first and next(_scan(file, first + 1, first + _MAX_STREAM_BYTES), None)
    return io.BytesIO(_read(file, 0, end)) if end else file


def _read(file: BinaryIO, start: int, end: int) -> bytes:
    return os.pread(file.fileno(), end - start, start)


def _scan(file: BinaryIO, start: int, end: int) -> Iterator[int]:
    for offset in range(start, end, _SCAN_BYTES):
        window = _read(file, offset, offset + _SCAN_BYTES + _START_BYTES - 1)
        yield from (offset + match.start() for match in _STREAM_START.finditer(window))


def _first_page_stream(file: BinaryIO) -> int | None:
    """Its offset, where the file opens with a stream that holds the site's header and no page."""
    start = _read(file, 0, 1024 * 1024)
    second = _STREAM_START.match(start) and _STREAM_START.search(start, 1)
    if not second:
        return None
    header = stream_xml(start[: second.start()])
    return second.start() if header.rstrip().endswith(b"</siteinfo>") else None


def _holds_whole_pages(xml: bytes) -> bool:
    return xml.lstrip().startswith(b"<page") and xml.rstrip().endswith((b"</page>", FOOTER))


def _check_index(file: BinaryIO, index: Path) -> _Index:
    """What the index says, if streams start at its offsets."""
    check_readable(index)
    try:
        starts, ids = _read_index(index)
    except DamagedError as error:
        raise UnusableInputError(f"the index {index} is cut short or damaged ({error}); {_MEND}") from error
    size = os.fstat(file.fileno()).st_size
    sampled = [*starts[:: len(starts) // _CHECKED_OFFSETS + 1], starts[-1]]
    misses = [start for start in sampled if not _STREAM_START.match(_read(file, start, start + _START_BYTES))]
    if misses and starts[0] < misses[0] and misses[0] + _START_BYTES > size and not _has_footer(file, size):
        raise DamagedError(f"it has {size:,} bytes, but its index names a stream at byte {starts[-1]:,}")
    if misses:
        raise _foreign(index, file)
    return _Index(starts, ids)


def _foreign(index: Path, file: BinaryIO) -> UnusableInputError:
    return UnusableInputError(
        f"{index} is the index of another dump than {file.name}, or the dump is damaged; {_MEND}"
    )


def _indexed_starts(file: BinaryIO, first: int, index: Path, site: Site) -> _Index:
    starts, ids = _check_index(file, index)
    if starts[0] != first or not _opens_with(file, starts, ids.first, site):
        raise _foreign(index, file)
    after = list(_scan(file, starts[-1] + 1, starts[-1] + _MAX_STREAM_BYTES))
    if len(after) > 1:
        raise UnusableInputError(
            f"the index {index} is cut short: the dump has streams past its end; {_MEND}"
        )
    return _Index(starts + after, ids)


def _has_footer(file: BinaryIO, size: int) -> bool:
    with suppress(DamagedError):
        for start in list(_scan(file, max(0, size - _SCAN_BYTES), size))[-1:]:
            return FOOTER in stream_xml(_read(file, start, size))
    return False


def _opens_with(file: BinaryIO, starts: list[int], page_id: int, site: Site) -> bool:
    end = starts[1] if len(starts) > 1 else starts[0] + _MAX_STREAM_BYTES
    ids = _ids(_read(file, starts[0], end), site)
    return page_id in ids or not ids


def _read_index(index: Path) -> _Index:
    offsets: set[bytes] = set()
    ranges = []
    start = rest = b""
    with index.open("rb") as file:
        for chunk in chain(read_chunks(file), [b"\n"]):
            if not start:
                start = chunk = chunk.removeprefix(b"\xef\xbb\xbf").lstrip()
            lines, _, rest = (rest + chunk).rpartition(b"\n")
            offsets.update(_INDEX_GROUP.findall(lines + b"\n"))
            ranges.append(IdRange.of(list(map(int, _INDEX_ID.findall(b"\n" + lines)))))
            if len(rest) > _LONGEST_INDEX_LINE:
                break
    if not offsets or not _INDEX_GROUP.match(start + b"\n"):
        raise DamagedError("its lines are not OFFSET:PAGE_ID:TITLE")
    return _Index(sorted(set(map(int, offsets))), IdRange.joined(ranges))
