"""Cut files that have no streams into packs: side by side, and from where an earlier attempt stopped."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.dump.containers import DamagedError, NotADumpError, blaming, read_chunks
from wikiparsed.storage.dump.kept import KeptPages
from wikiparsed.storage.dump.pack import Pack
from wikiparsed.storage.dump.streams import IdRange, group, pack
from wikiparsed.storage.dump.xml import PageReader
from wikiparsed.storage.info import Options
from wikiparsed.storage.parallel import interleaved

_MOST_THREADS = 2  # for one file's bz2; they decompress faster than its XML can be read
_OVERLAP = 200  # so that a mark which two chunks share is found


class _Source(NamedTuple):
    path: Path
    streams: int  # that its pack has already
    last_id: int | None  # the last page of those, where the file can be entered there


class _Stream(NamedTuple):
    data: bytes
    ids: IdRange
    position: int  # how many of the file's bytes have been read


def repack(
    packs: dict[Path, Pack], site: Site, options: Options, workers: int, progress: Callable[[int, int], None]
) -> None:
    """Finish each file's pack. `progress` is told the bytes read and their total, and may block or raise."""
    sizes = {path: path.stat().st_size for path in packs}
    read = {path: sizes[path] if packs[path].finished else 0 for path in packs}
    # The largest first, so that none is left to run alone at the end.
    waiting = sorted((path for path in packs if not packs[path].finished), key=lambda path: -sizes[path])
    sources = [_source(path, packs[path]) for path in waiting]
    threads = min(max(workers // max(len(sources), 1), 1), _MOST_THREADS)
    with interleaved(partial(_streams, site, options, threads), sources, workers) as steps:
        for source, stream in steps:
            if isinstance(stream, UnusableInputError):
                packs[source.path].delete()
                raise stream
            read[source.path] = stream.position if stream else sizes[source.path]
            progress(sum(read.values()), sum(sizes.values()))
            if stream:
                packs[source.path].add(stream.data, stream.ids)
            else:
                packs[source.path].finish()


def _source(path: Path, begun: Pack) -> _Source:
    ids = IdRange.joined(stream.ids for stream in begun.streams)
    return _Source(path, len(begun.streams), ids.last if begun.streams and ids.ascending else None)


def _streams(
    site: Site, options: Options, threads: int, source: _Source
) -> Iterator[_Stream | UnusableInputError]:
    """The streams that the pack lacks or, in the end, why the file is of no use."""
    kept, done = KeptPages(site, options), source.streams
    try:
        if source.last_id is not None:
            # Reading from the start gets over XML that hides the page, and gives a fault its line number.
            with suppress(DamagedError, NotADumpError):
                for stream in _read(source.path, site, kept, threads, after=source.last_id):
                    done += 1
                    yield stream
                return
        with blaming(source.path):
            for number, stream in enumerate(_read(source.path, site, kept, threads)):
                if number >= done:
                    yield stream
    except UnusableInputError as error:
        yield error


def _read(
    path: Path, site: Site, kept: KeptPages, threads: int, after: int | None = None
) -> Iterator[_Stream]:
    position = 0

    def note(bytes_read: int) -> None:
        nonlocal position
        position = bytes_read

    with path.open("rb") as file, closing(read_chunks(file, threads, note)) as chunks:
        reader = PageReader(chunks if after is None else _from_page(chunks, after), language=site.language)
        for pages in group(reader):
            if pages[0].page_id == after:
                raise DamagedError("the page goes on in another <page>")
            ids = IdRange.of([page.page_id for page in pages])
            yield _Stream(pack([kept.lean(page) for page in pages]), ids, position)


def _from_page(chunks: Iterator[bytes], page_id: int) -> Iterable[bytes]:
    """The document without the pages up to this one, which are passed over unparsed."""
    start = next(chunks, b"")
    rest: Iterator[bytes] = chain([start], chunks)
    for mark in (rb"</ns>\s*<id>%d</id>" % page_id, rb"</page>"):
        rest = _after(rest, re.compile(mark))
    return chain([start.partition(b"<page")[0]], rest)


def _after(chunks: Iterator[bytes], mark: re.Pattern[bytes]) -> Iterator[bytes]:
    window = b""
    for chunk in chunks:
        window = window[-_OVERLAP:] + chunk
        if found := mark.search(window):
            return chain([window[found.end() :]], chunks)
    raise DamagedError("the page is not there")
