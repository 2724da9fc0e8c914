"""Open a file by what it holds, whatever its name says."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import indexed_bzip2
import zstandard

from wikiparsed.errors import UnusableInputError

CHUNK_BYTES = 256 * 1024
BZIP2, GZIP, ZSTD, SEVEN_ZIP = b"BZh", b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"
INDEX_LINE = re.compile(rb"\d+:\d+:")

_ZSTD_SKIPPABLE = b"\x50\x2a\x4d\x18"  # pzstd opens with such a frame
_ZSTD_LARGEST_WINDOW = 1 << 31
_OTHER_FORMATS = {
    b"PK\x03\x04": "is a zip archive; unpack it with `unzip` and give the XML file",
    b"\xfd7zXZ\x00": "is compressed with xz; unpack it with `unxz` and give the XML file",
    b"\x04\x22\x4d\x18": "is compressed with lz4; unpack it with `unlz4` and give the XML file",
    **dict.fromkeys((BZIP2, GZIP, ZSTD, SEVEN_ZIP), "is compressed twice; unpack it once"),
    **dict.fromkeys(
        (b"<\0m", b"\0<\0m", b"\xff\xfe\0\0", b"\0\0\xfe\xff"),
        "is UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8",
    ),
    b"version https://git-lfs": "is a Git LFS pointer; fetch the dump with `git lfs pull`",
    b"Rar!": "is a RAR archive; unpack it and give the XML file",
    b"ZIM\x04": "is a ZIM file of rendered pages; give a pages-articles XML dump",
    b"-- MySQL dump": "is an SQL dump; give a pages-articles XML dump",
    b"/*M!": "is an SQL dump; give a pages-articles XML dump",
    b"-- MariaDB dump": "is an SQL dump; give a pages-articles XML dump",
}


class DamagedError(Exception):
    """Compressed data or XML cannot be read. The caller knows which file or stream to name."""


class NotADumpError(Exception):
    """The file may be sound, but cannot be used. The message completes a sentence about it."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        raise UnusableInputError(f"{path} is cut short or damaged ({error}); download it again") from error
    except NotADumpError as error:
        raise UnusableInputError(f"{path} {error}") from error


def check_readable(path: Path) -> None:
    try:
        if not path.exists() and path.parts[0] in ("http:", "https:"):
            raise UnusableInputError("a dump is read from a file; fetch it with `wikiparsectl download`")
        if path.is_dir():
            raise UnusableInputError(f"{path} is a folder; name a file")
        if not path.is_file() and (path.exists() or path == Path("-")):
            raise UnusableInputError(f"{path} is a pipe or device; save the dump to a file and give that")
        with path.open("rb") as file:
            if not file.read(1):
                raise UnusableInputError(f"{path} is empty; download it again")
    except OSError as error:
        raise UnusableInputError(f"cannot read {path}: {error.strerror}") from error


def other_format(start: bytes) -> str | None:
    """What a file that opens with these bytes is, where it is recognisably no dump, and the mend."""
    if INDEX_LINE.match(start):
        return "is the index of a multistream dump; give the dump itself, and its index is found beside it"
    if start[257:262] == b"ustar":
        return "is a tar archive; unpack it with `tar xf` and give the XML file"
    if re.search(rb'^(?:<\?xml[^>]*>\s*)?<api[ >]|^\{.*"export": ?["{]', start[:512], re.DOTALL):
        return "is an answer of MediaWiki's API; ask again with `export&exportnowrap`"
    if re.search(rb"<(?:!doctype\s+html|html[\s>])", start[:512], re.IGNORECASE):
        return "is an HTML page, perhaps a server's error message; download the dump again"
    return next((advice for magic, advice in _OTHER_FORMATS.items() if start.startswith(magic)), None)


def read_chunks(
    file: BinaryIO, cores: int = 1, progress: Callable[[int], None] = lambda _: None
) -> Generator[bytes, None, None]:
    """The file's content from its start, decompressed in pieces of bounded size.

    Only bz2 can use `cores`. `progress` is told how many of the file's bytes have been read.
    """
    try:
        with _decompressing(file, cores) as (reader, position):
            while chunk := reader.read(CHUNK_BYTES):
                progress(position())
                yield chunk
    # indexed_bzip2 reports bad data with Python's general exceptions.
    except (
        EOFError,
        IndexError,
        RuntimeError,
        ValueError,
        gzip.BadGzipFile,
        zlib.error,
        zstandard.ZstdError,
    ) as error:
        raise DamagedError(f"it cannot be decompressed: {' '.join(str(error).split())}") from error


@contextmanager
def _decompressing(
    file: BinaryIO, cores: int
) -> Iterator[tuple[BinaryIO | io.BufferedIOBase, Callable[[], int]]]:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    magic = file.read(4)
    file.seek(0)
    if magic.startswith(BZIP2):
        with indexed_bzip2.open(file, parallelization=cores) as reader:
            yield reader, lambda: reader.tell_compressed() // 8
            # The library takes a stream with a damaged header for the end, and its pages would be lost.
            if reader.tell_compressed() < 8 * size:
                raise ValueError("what follows the end of a bz2 stream is not another one")
    elif magic == SEVEN_ZIP:
        # Slow to import.
        from wikiparsed.storage.dump.seven_zip import ArchiveError, open_7z

        try:
            with open_7z(file) as member:
                yield member, file.tell
        except ArchiveError as error:
            raise NotADumpError(str(error)) from error
    elif magic in (ZSTD, _ZSTD_SKIPPABLE):
        decompressor = zstandard.ZstdDecompressor(max_window_size=_ZSTD_LARGEST_WINDOW)
        yield decompressor.stream_reader(file, read_across_frames=True, closefd=False), file.tell
    else:
        yield gzip.GzipFile(fileobj=file) if magic.startswith(GZIP) else file, file.tell
