"""Pages as the survey read them, kept so that the parse need not go through their bz2 and XML again."""

import shutil
from contextlib import suppress
from itertools import accumulate, takewhile
from pathlib import Path

import msgspec

from wikiparsed.parser.page import Page
from wikiparsed.storage.folder import GIB
from wikiparsed.storage.plan import Plan

# Beyond what the page cache holds, reading the dump again is as quick.
MOST_GIB = 1
_SHARE_OF_SPARE_SPACE = 0.1
_BZIP2_RATIO = 5


def spooled_streams(plan: Plan, streams: range, room: float = MOST_GIB * GIB) -> frozenset[int]:
    """The first of them that are worth keeping, as far as they fit."""
    unpacked = [stream_id for stream_id in streams if not plan.extents[stream_id].is_packed]
    sizes = accumulate(plan.extents[stream_id].length * _BZIP2_RATIO for stream_id in unpacked)
    return frozenset(unpacked[: sum(1 for _ in takewhile(lambda size: size <= room, sizes))])


class Spool:
    """Names a file for each of a job's first streams. It only saves time, so every part of it may fail."""

    def __init__(self, run: Path, plan: Plan, streams: range, min_free_gib: float) -> None:
        self._folder = run.absolute() / "streams.spool"
        # What a killed run left may be half written.
        self.close()
        spare = (shutil.disk_usage(run).free - min_free_gib * GIB) * _SHARE_OF_SPARE_SPACE
        self._streams = spooled_streams(plan, streams, min(MOST_GIB * GIB, spare))
        with suppress(OSError):
            self._folder.mkdir()

    def file(self, stream_id: int) -> Path | None:
        return self._folder / str(stream_id) if stream_id in self._streams else None

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def put(file: Path, pages: list[Page]) -> None:
    with suppress(OSError):
        file.write_bytes(msgspec.msgpack.encode(pages))


def get(file: Path) -> list[Page] | None:
    """None where the file is absent, or was cut short by a full disk."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(file.read_bytes(), type=list[Page])
    return None
