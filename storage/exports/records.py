"""Write rows to a file or to shards, in any format. Workers hand over lines of JSON for all of them."""

import hashlib
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import Struct

from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import printable
from wikiparsed.storage.exports.destination import DATA, Destination
from wikiparsed.storage.exports.receipt import (
    Export,
    Receipt,
    check_receipt,
    make_receipt,
    read_receipts,
    write_receipt,
    write_receipts,
)
from wikiparsed.storage.output import is_stream, new_file

Write = Callable[[bytes], object]

_GZIP_LEVEL = 4  # nearly as small as the default, in half the time of the one process that writes


def json_writer(file: BinaryIO) -> Write:
    """JSON escapes only some of the characters that steer a terminal. There, the others are spelled out."""
    if not file.isatty():
        return file.write
    return lambda lines: file.write("\n".join(map(printable, lines.decode().split("\n"))).encode())


class _Measured(io.RawIOBase):
    """Hashes and measures a file as it is written, which spares reading it again."""

    def __init__(self, file: BinaryIO, update_hash: Write) -> None:
        self._write = json_writer(file)
        self._update_hash = update_hash
        self.size = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._update_hash(data)
        self._write(data)
        self.size += len(data)
        return len(data)


@contextmanager
def _encoder(file: Any, to: Destination, row: type[Struct]) -> Iterator[Write]:
    if to.format == "parquet":
        from wikiparsed.storage.exports.parquet import parquet_writer

        with parquet_writer(file, row, to.shard_bytes) as write:
            yield write
    elif to.format == "jsonl.gz":
        import gzip

        with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
            yield packed.write
    elif to.format == "jsonl.zst":
        import zstandard

        with zstandard.ZstdCompressor(write_checksum=True).stream_writer(file, closefd=False) as frame:
            yield frame.write
    else:
        yield file.write


class RowWriter(ExitStack):
    """The rows of one wiki. `open_file` is given a shard's number."""

    def __init__(self, to: Destination, row: type[Struct], open_file: Callable[[int], Any]) -> None:
        super().__init__()
        self._to, self._row, self._open_file = to, row, open_file
        self._shards = 0
        self.rows = 0
        self.sha256 = hashlib.sha256()
        self._next_shard()

    def _next_shard(self) -> None:
        self.close()
        self._file = _Measured(self.enter_context(self._open_file(self._shards)), self.sha256.update)
        self._write = self.enter_context(_encoder(self._file, self._to, self._row))
        self._shards += 1

    def add(self, lines: bytes, rows: int) -> None:
        """Whole lines, each the JSON of one row."""
        if not rows:
            return
        if self.rows and 0 < self._to.shard_bytes <= self._file.size:
            self._next_shard()
        self._write(lines)
        self.rows += rows


def write_rows(
    to: Destination,
    export: Export,
    row: type[Struct],
    wikis: Sequence[tuple[Path, Callable[[RowWriter], None]]],
    *,
    changes: bool = False,
) -> int:
    """For each run, call its function to add the rows. The output appears when it is whole.

    With `changes`, the rows are only those that differ from an earlier run's. Returns their number.
    """
    receipts = [make_receipt(run, export, changes) for run, _ in wikis]
    fills = [fill for _, fill in wikis]
    if to.shard_bytes:
        _write_folder(to, row, receipts, fills)
    elif is_stream(to.path):
        for receipt, fill in zip(receipts, fills, strict=True):
            _filled(receipt, fill, RowWriter(to, row, lambda _: new_file(to.path)))
    elif len(wikis) > 1:
        raise UnusableInputError(f"{to.path} is a file, which holds one wiki; name a folder")
    else:
        check_receipt(to.path, overwrite=to.overwrite)
        _filled(
            receipts[0], fills[0], RowWriter(to, row, lambda _: new_file(to.path, overwrite=to.overwrite))
        )
        write_receipt(to.path, receipts[0])
    return sum(receipt.rows for receipt in receipts)


def _filled(receipt: Receipt, fill: Callable[[RowWriter], None], writer: RowWriter) -> None:
    with writer:
        fill(writer)
    receipt.rows, receipt.sha256 = writer.rows, writer.sha256.hexdigest()


def _write_folder(
    to: Destination, row: type[Struct], receipts: list[Receipt], fills: list[Callable[[RowWriter], None]]
) -> None:
    from wikiparsed.storage.exports.card import CARD, export_card
    from wikiparsed.storage.release.seal import sealed_folder

    names = [receipt.wiki for receipt in receipts]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UnusableInputError(f"two of the runs are of {twice[0]}; name one run for each wiki")
    if to.overwrite and (to.path / DATA).exists() and not read_receipts(to.path):
        raise UnusableInputError(
            f"{to.path / DATA} is not of an export, and would be lost; choose another path"
        )
    with sealed_folder(to.path, overwrite=to.overwrite) as folder:
        for receipt, fill in zip(receipts, fills, strict=True):
            shards = folder / DATA / receipt.wiki
            shards.mkdir(parents=True)
            _filled(receipt, fill, RowWriter(to, row, partial(_open_shard, shards, to.format)))
        files = {name: f"{DATA}/{name}/part-*.{to.format}" for name in names}
        (folder / CARD).write_text(export_card(receipts, files, row), "utf-8")
        write_receipts(folder, receipts)


def _open_shard(folder: Path, ending: str, number: int) -> BinaryIO:
    return (folder / f"part-{number:05d}.{ending}").open("wb")
