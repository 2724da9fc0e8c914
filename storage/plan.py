"""Turn dump files into a list of streams, repacking those that have none."""

import os
import time
from array import array
from collections.abc import Callable, Iterator, MutableSequence
from contextlib import contextmanager, suppress
from itertools import count, pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import Struct

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.parser.page import Page
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.database import sync
from wikiparsed.storage.dump.containers import DamagedError, read_chunks
from wikiparsed.storage.dump.kept import KeptPages
from wikiparsed.storage.dump.multistream import check_index, index_beside, opening, stream_bounds
from wikiparsed.storage.dump.streams import as_redirect, group, pack, read_stream, superseded
from wikiparsed.storage.dump.xml import NotADumpError, PageReader
from wikiparsed.storage.info import Options
from wikiparsed.storage.output import new_file

PACK_FILE = "streams.pack"
PACK = -1

_READ_ATTEMPTS = 3

Report = Callable[[str, int, int, str], None]  # told the step, how much of it is done, its size, the unit
Repacking = Callable[[Path, int], None]  # told the file, and how many of its bytes have been read


class Extent(Struct, array_like=True, omit_defaults=True, gc=False):
    file: int  # a position in `StoreInfo.dump`, or PACK
    offset: int
    length: int
    wanted: bytes = b""  # where some pages are superseded: for each page, whether it is kept


class Plan(Struct):
    """Every stream of the dump, by id. A limited job surveys all of them and parses the first few."""

    paths: list[bytes]  # where the dump files were when the job last started
    extents: list[Extent]
    last_stream_pages: int | None = None  # how many pages of the job's last stream --max-pages leaves

    def read(self, run: Path, stream_id: int) -> bytes:
        """A stream's compressed bytes."""
        extent = self.extents[stream_id]
        path = run / PACK_FILE if extent.file == PACK else Path(os.fsdecode(self.paths[extent.file]))
        for failures in range(1, _READ_ATTEMPTS):
            with suppress(WikiparsedError):
                return read_extent(path, extent)
            time.sleep(back_off(failures))
        return read_extent(path, extent)


def back_off(failures: int) -> float:
    """Seconds until the next attempt at a stream: 2, 8, 32 and so on, up to five minutes."""
    return min(2.0 * 4 ** min(failures - 1, 4), 300)


def read_extent(path: Path, extent: Extent) -> bytes:
    try:
        with path.open("rb", buffering=0) as file:
            return os.pread(file.fileno(), extent.length, extent.offset)
    except OSError as error:
        raise WikiparsedError(
            f"cannot read {path}: {error.strerror}; put it back, then resume the run"
        ) from error


class Opening(NamedTuple):
    site: Site
    first_page_id: int
    first_title: str


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise UnusableInputError(f"{path} is cut short or damaged ({error}); download it again") from error
    except NotADumpError as error:
        raise UnusableInputError(f"{path} {error}") from error


def read_opening(path: Path) -> Opening:
    with _blaming(path), path.open("rb") as file:
        reader = PageReader(read_chunks(opening(file)))
        page = next(iter(reader), None)
    if page is None:
        raise UnusableInputError(f"{path} holds no pages; give a pages-articles or Special:Export file")
    return Opening(reader.site, page.page_id, page.title)


def order_parts(paths: list[Path]) -> tuple[Site, list[Path]]:
    """Put part files in page order, so that the order on the command line does not matter."""
    openings = {path: read_opening(path) for path in paths}
    ordered = sorted(paths, key=lambda path: openings[path][1:])
    site = openings[ordered[0]].site
    for before, path in pairwise(ordered):
        other = openings[path].site
        if (other.language, other.dbname, other.base) != (site.language, site.dbname, site.base):
            raise UnusableInputError(
                f"{ordered[0]} and {path} are dumps of different wikis; run each on its own"
            )
        if openings[before][1:] == openings[path][1:]:
            raise UnusableInputError(
                f"{before} and {path} both start with {openings[path].first_title!r}; give each part once"
            )
    return site, ordered


def make_plan(run: Path, paths: list[Path], site: Site, index: Path | None, repacking: Repacking) -> Plan:
    extents: list[Extent] = []
    ids = array("q")
    (run / PACK_FILE).unlink(missing_ok=True)
    for position, path in enumerate(paths):
        with _blaming(path):
            bounds = stream_bounds(path, site, index or index_beside(path))
            if bounds:
                extents += (Extent(position, start, end - start) for start, end in pairwise(bounds))
                continue
            with path.open("rb") as file, (run / PACK_FILE).open("ab") as packed:
                # It is of no use here, but a wrong one means that the user has mixed up their files.
                if index:
                    check_index(file, index)
                extents += _repack(path, file, packed, ids, repacking)
            sync(run / PACK_FILE)
    # A wiki's own dumps are in the order of their ids, and so hold no page twice.
    if any(before >= after for before, after in pairwise(ids)):
        extents = _without_repeats(run / PACK_FILE, extents, site)
    return Plan([os.fsencode(path.absolute()) for path in paths], extents)


def _repack(
    path: Path, file: BinaryIO, packed: BinaryIO, ids: MutableSequence[int], repacking: Repacking
) -> Iterator[Extent]:
    for pages in group(PageReader(read_chunks(file))):
        repacking(path, os.lseek(file.fileno(), 0, os.SEEK_CUR))
        ids.extend(page.page_id for page in pages)
        yield Extent(PACK, packed.tell(), packed.write(pack(pages)))


def _without_repeats(path: Path, extents: list[Extent], site: Site) -> list[Extent]:
    """Exports overlap, and a history fetched through the API is in the order of time."""

    def pages(extent: Extent) -> list[Page]:
        return read_stream(read_extent(path, extent), site)

    dropped = superseded(page for extent in extents if extent.file == PACK for page in pages(extent))
    if not dropped:
        return extents
    kept, positions = [], count()
    with new_file(path, overwrite=True) as packed:
        for extent in extents:
            if extent.file != PACK:
                kept.append(extent)
            elif left := [page for page in pages(extent) if next(positions) not in dropped]:
                kept.append(Extent(PACK, packed.tell(), packed.write(pack(left))))
    return kept


def apply_limits(run: Path, plan: Plan, site: Site, options: Options) -> int:
    """The number of streams to parse. Sets `plan.last_stream_pages` where --max-pages ends inside one."""
    streams = min(len(plan.extents), options.max_streams or len(plan.extents))
    if options.max_pages is None:
        return streams
    wiki, kept, wanted = Wiki(site=site), KeptPages(site, options), options.max_pages
    for stream_id in range(streams):
        with _blaming(Path(os.fsdecode(plan.paths[plan.extents[stream_id].file]))):
            pages = read_stream(plan.read(run, stream_id), site)
        for seen, page in enumerate(pages, start=1):
            wanted -= (kept.is_article(page) or options.include_non_main) and as_redirect(page, wiki) is None
            if not wanted:
                plan.last_stream_pages = seen
                return stream_id + 1
    return streams
