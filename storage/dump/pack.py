"""A pack: the streams of one repacked file, each behind a header, in a file that only grows."""

import os
import struct
import zlib
from pathlib import Path
from typing import NamedTuple

from wikiparsed.storage.database import sync
from wikiparsed.storage.dump.streams import IdRange

_HEADER = struct.Struct("<IIqq?")  # length, CRC-32 and the IdRange


class PackedStream(NamedTuple):
    offset: int
    length: int
    ids: IdRange


class Pack:
    """Takes up what an earlier process left, as far as that is sound."""

    def __init__(self, path: Path) -> None:
        self._path, self._draft = path, path.with_suffix(".new")
        self.streams: list[PackedStream] = []
        self._end = 0
        self.finished = path.is_file() and self._read(path, check=False)
        if not self.finished:
            if path.is_file():
                path.replace(self._draft)
            self._draft.touch()
            self._read(self._draft, check=True)
            os.truncate(self._draft, self._end)

    def _read(self, path: Path, *, check: bool) -> bool:
        """True where the pack's last header is reached, which is empty."""
        self.streams, self._end = [], 0
        with path.open("rb", buffering=0) as file:
            while len(header := os.pread(file.fileno(), _HEADER.size, self._end)) == _HEADER.size:
                length, checksum, *ids = _HEADER.unpack(header)
                start = self._end + _HEADER.size
                if not length:
                    return start == path.stat().st_size
                if check and checksum != _checksum(os.pread(file.fileno(), length, start), IdRange(*ids)):
                    break
                self.streams.append(PackedStream(start, length, IdRange(*ids)))
                self._end = start + length
        return False

    def add(self, data: bytes, ids: IdRange) -> None:
        self._append(_HEADER.pack(len(data), _checksum(data, ids), *ids) + data)
        self.streams.append(PackedStream(self._end - len(data), len(data), ids))

    def _append(self, record: bytes) -> None:
        with self._draft.open("ab") as file:
            self._end += file.write(record)

    def finish(self) -> None:
        self._append(bytes(_HEADER.size))
        sync(self._draft)
        self._draft.replace(self._path)
        sync(self._path.parent)
        self.finished = True

    def delete(self) -> None:
        self._draft.unlink(missing_ok=True)


def _checksum(data: bytes, ids: IdRange) -> int:
    return zlib.crc32(data, zlib.crc32(_HEADER.pack(0, 0, *ids)))
