"""The dump in a 7z archive, as a stream. Nothing is unpacked to the disk."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import BinaryIO

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory


class ArchiveError(Exception):
    """The archive is sound, but of no use. The message completes a sentence about the file."""


class _IntoPipe(NullIO, WriterFactory):
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe

    def create(self, filename: str) -> Py7zIO:
        return self

    def write(self, data: bytes | bytearray) -> int:
        return self._pipe.write(data)


@contextmanager
def _damage_as_value_error() -> Iterator[None]:
    try:
        yield
    except (py7zr.PasswordRequired, py7zr.UnsupportedCompressionMethodError) as error:
        raise ArchiveError(
            "is a 7z archive with a password or a rare method; unpack it with `7z x`"
        ) from error
    except ArchiveError:
        raise
    # Each of the library's codecs has exceptions of its own.
    except Exception as error:
        raise ValueError(f"7z: {type(error).__name__}") from error


def _extract(file: BinaryIO, descriptor: int) -> None:
    with _damage_as_value_error(), os.fdopen(descriptor, "wb") as pipe, py7zr.SevenZipFile(file) as archive:
        names = [member.filename for member in archive.list() if not member.is_directory]
        # Archives of whole wikis also hold lists of titles and images.
        dumps = [name for name in names if name.lower().endswith(".xml")] if names[1:] else names
        if len(dumps) != 1:
            raise ArchiveError(
                f"is a 7z archive of {len(dumps)} XML files; unpack it with `7z x` and give those"
            )
        archive.extract(targets=dumps, factory=_IntoPipe(pipe))


@contextmanager
def open_7z(file: BinaryIO) -> Iterator[BinaryIO]:
    """Raises `ValueError` for damage. The library can only write, so a thread has it write into a pipe."""
    reading, writing = os.pipe()
    with ThreadPoolExecutor(1) as thread, os.fdopen(reading, "rb") as pipe:
        extraction = thread.submit(_extract, file, writing)
        yield pipe
        extraction.result()
