"""Turn dump files into a list of streams in which no page is twice."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

from msgspec import Struct, json

from wikiparsed.errors import WikiparsedError
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.build import parser_build
from wikiparsed.storage.dump.containers import blaming
from wikiparsed.storage.dump.files import Dump
from wikiparsed.storage.dump.kept import KeptPages
from wikiparsed.storage.dump.multistream import find_streams
from wikiparsed.storage.dump.pack import Pack
from wikiparsed.storage.dump.repack import repack
from wikiparsed.storage.dump.streams import IdRange, as_redirect, read_stream
from wikiparsed.storage.dump.superseded import Copy, superseded
from wikiparsed.storage.info import Options
from wikiparsed.storage.parallel import ordered_map

PACK_FOLDER = "streams.pack"

_READ_ATTEMPTS = 3

Report = Callable[[str, int, int, str], None]  # told the step, how much of it is done, its size, the unit


class Extent(Struct, array_like=True, omit_defaults=True, gc=False):
    file: int  # a position in `StoreInfo.dump`; ~position for that file's pack, which only the head has
    offset: int
    length: int
    wanted: bytes = b""  # where some pages are superseded: for each page, whether it is kept

    @property
    def is_packed(self) -> bool:
        return self.file < 0

    @property
    def source(self) -> int:
        """The position of the dump file that its pages are from."""
        return ~self.file if self.is_packed else self.file


class Plan(Struct):
    """Every stream of the dump, by id. A limited job surveys all of them and parses the first few."""

    paths: list[bytes]  # where the dump files were when the job last started
    extents: list[Extent]
    last_stream_pages: int | None = None  # how many pages of the job's last stream --max-pages leaves
    packs: dict[int, str] = {}  # their names in PACK_FOLDER, by `Extent.file`
    superseded: int = 0

    def path(self, position: int) -> Path:
        return Path(os.fsdecode(self.paths[position]))

    def read(self, run: Path, stream_id: int) -> bytes:
        """A stream's compressed bytes."""
        extent = self.extents[stream_id]
        path = run / PACK_FOLDER / self.packs[extent.file] if extent.is_packed else self.path(extent.file)
        for failures in range(1, _READ_ATTEMPTS):
            with suppress(WikiparsedError):
                return read_extent(path, extent)
            time.sleep(back_off(failures))
        return read_extent(path, extent)

    def has_packs(self, run: Path) -> bool:
        ends = {extent.file: extent.offset + extent.length for extent in self.extents if extent.is_packed}
        try:
            return all((run / PACK_FOLDER / self.packs[file]).stat().st_size > ends[file] for file in ends)
        except OSError:
            return False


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


def delete_packs(run: Path) -> None:
    shutil.rmtree(run / PACK_FOLDER, ignore_errors=True)


def make_plan(
    run: Path, dump: Dump, index: Path | None, options: Options, workers: int, report: Report
) -> Plan:
    in_place = {path: find_streams(path, dump.site, index) for path in dump.files}
    names = {path: _pack_name(dump, path, options) for path in dump.files if not in_place[path]}
    packs = _make_packs(run / PACK_FOLDER, names, dump.site, options, workers, report) if names else {}
    plan = Plan([os.fsencode(path.absolute()) for path in dump.files], [])
    ranges = []
    for position, path in enumerate(dump.files):
        if found := in_place[path]:
            plan.extents += (Extent(position, start, end - start) for start, end in pairwise(found.bounds))
            ranges.append(found.ids)
        else:
            plan.packs[~position] = names[path]
            plan.extents += (Extent(~position, offset, length) for offset, length, _ in packs[path].streams)
            ranges.append(IdRange.joined(stream.ids for stream in packs[path].streams))
    # The parts of one dump are in the order of their ids, and so hold no page twice.
    if not IdRange.joined(ranges).ascending:
        _leave_out_superseded(run, plan, dump, workers, report)
    return plan


def _pack_name(dump: Dump, path: Path, options: Options) -> str:
    """Of all that decides its content, so that no other job takes up a pack that was left half made."""
    file, site = dump.files[path], dump.site
    deciding = [file.size, file.fingerprint, site, options.expand == "none", options.include_non_main]
    return hashlib.sha256(json.encode([*deciding, parser_build()])).hexdigest()[:32]


def _make_packs(
    folder: Path, names: dict[Path, str], site: Site, options: Options, workers: int, report: Report
) -> dict[Path, Pack]:
    folder.mkdir(exist_ok=True)
    for left in folder.iterdir():
        if left.stem not in names.values():
            left.unlink()
    packs = {path: Pack(folder / name) for path, name in names.items()}
    step = f"repack {len(names)} files" if len(names) > 1 else f"repack {min(names).name}"
    try:
        repack(packs, site, options, workers, lambda done, size: report(step, done >> 10, size >> 10, "KiB"))
    finally:
        # Only where it is empty.
        with suppress(OSError):
            folder.rmdir()
    return packs


def _leave_out_superseded(run: Path, plan: Plan, dump: Dump, workers: int, report: Report) -> None:
    def reported(streams: Iterator[list[Copy]]) -> Iterator[list[Copy]]:
        for done, copies in enumerate(streams, start=1):
            report("compare revisions", done, len(plan.extents), "streams")
            yield copies

    with ordered_map(partial(_copies, run, plan, dump.site), range(len(plan.extents)), workers) as streams:
        found = superseded(reported(streams), list(dump.files), run)
    for stream_id, wanted in found.items():
        plan.extents[stream_id].wanted = bytes(wanted)
        plan.superseded += wanted.count(0)
    plan.extents = [extent for extent in plan.extents if not extent.wanted or any(extent.wanted)]


def _copies(run: Path, plan: Plan, site: Site, stream_id: int) -> list[Copy]:
    source = plan.extents[stream_id].source
    # A stream that is passed over here might be readable later, and then bring its pages a second time.
    with blaming(plan.path(source)):
        pages = read_stream(plan.read(run, stream_id), site)
    return [
        Copy(page.page_id, page.title, page.timestamp, page.revision, source, stream_id, position)
        for position, page in enumerate(pages)
    ]


def apply_limits(run: Path, plan: Plan, site: Site, options: Options) -> int:
    """The number of streams to parse. Sets `plan.last_stream_pages` where --max-pages ends inside one."""
    streams = min(len(plan.extents), options.max_streams or len(plan.extents))
    if options.max_pages is None:
        return streams
    wiki, kept, wanted = Wiki(site=site), KeptPages(site, options), options.max_pages
    for stream_id, extent in enumerate(plan.extents[:streams]):
        with blaming(plan.path(extent.source)):
            pages = read_stream(plan.read(run, stream_id), site, extent.wanted)
        for seen, page in enumerate(pages, start=1):
            wanted -= (kept.is_article(page) or options.include_non_main) and as_redirect(page, wiki) is None
            if not wanted:
                plan.last_stream_pages = seen
                return stream_id + 1
    return streams
