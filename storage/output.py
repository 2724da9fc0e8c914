"""Where exports go: made under a temporary name, then renamed, and never over a user's files unasked."""

import fcntl
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.database import MANIFEST_FILE, STORE_FILE, SURVEY_FILE

STDOUT = Path("-")
PARTIAL = ".partial"


def is_stream(path: Path) -> bool:
    """Whether the path is standard output, a device or a pipe, which is written as it is."""
    return path in (STDOUT, Path("/dev/stdout")) or path.is_char_device() or path.is_fifo()


def scratch_folder(path: Path) -> Path | None:
    """Where to spill while writing this file: its own disk is the one known to be large."""
    return None if is_stream(path) else path.resolve().parent


@contextmanager
def new_file(path: Path, *, overwrite: bool = False) -> Iterator[BinaryIO]:
    """A file to write, which appears at `path` only when the block ends well. `-` is standard output."""
    if path == STDOUT:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif is_stream(path):
        with path.open("ab") as device:
            yield device
    else:
        with new_path(path, overwrite=overwrite) as temporary, temporary.open("wb") as file:
            yield file


@contextmanager
def new_path(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """As `new_file`, for a library that opens the file itself. Its folder may be used as scratch."""
    if path == STDOUT or path.is_dir():
        raise UnusableInputError(f"{path} cannot be the output here; name a file")
    refuse_existing(path, path.exists(), overwrite)
    target = path.resolve()
    if target.name in (STORE_FILE, SURVEY_FILE, MANIFEST_FILE) and target.with_name(STORE_FILE).exists():
        raise UnusableInputError(f"{path} is part of a run, which no export replaces; choose another path")
    with _workspace(beside(target), path) as workspace:
        yield workspace / target.name
        with (workspace / target.name).open("rb") as written:
            os.fsync(written.fileno())
        refuse_existing(path, target.exists(), overwrite)
        (workspace / target.name).replace(target)


@contextmanager
def new_folder(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A folder to fill, whose entries appear in `path` only when the block ends well.

    With `overwrite` they replace the entries of the same names; whatever else is there stays. The
    folder's parent may be used as scratch.
    """
    check_folder(path, overwrite=overwrite)
    target = path.resolve()
    # An existing folder may be a mount point, or all that the user may write to.
    with _workspace(target / PARTIAL if target.exists() else beside(target), path) as workspace:
        folder = workspace / "new"
        folder.mkdir()
        yield folder
        if not target.exists():
            folder.rename(target)
            return
        for number, entry in enumerate(sorted(folder.iterdir())):
            if os.path.lexists(target / entry.name):
                refuse_existing(path / entry.name, True, overwrite)
                (target / entry.name).rename(workspace / f"replaced-{number}")
            entry.rename(target / entry.name)


def check_folder(path: Path, *, overwrite: bool) -> None:
    """Refuse a path that is no folder, or one that holds something, unless that was asked for."""
    if path == STDOUT or (path.exists() and not path.is_dir()):
        raise UnusableInputError(f"{path} cannot be the output here; name a folder")
    refuse_existing(path, path.exists() and any(p.name != PARTIAL for p in path.iterdir()), overwrite)


@contextmanager
def claim_folder(folder: Path, shown: Path) -> Iterator[None]:
    """Create `folder` and keep other writers out of it. The claim ends with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise UnusableInputError(f"cannot write {shown}: {error.strerror}; choose another path") from None
    try:
        claim(descriptor, shown)
        yield
    finally:
        os.close(descriptor)


def claim(descriptor: int, shown: Path) -> None:
    """Keep other writers from an open file or folder until it is closed."""
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise UnusableInputError(f"another process is writing {shown}; wait for it to end") from None


def refuse_existing(path: Path, exists: bool, overwrite: bool) -> None:
    if exists and not overwrite:
        raise UnusableInputError(f"{path} already exists; choose another path, or add --overwrite")


def beside(target: Path) -> Path:
    # The name is fixed, so that the next attempt clears what a killed one left.
    return target.with_name(f".{os.fsdecode(os.fsencode(target.name)[:200])}{PARTIAL}")


@contextmanager
def _workspace(folder: Path, shown: Path) -> Iterator[Path]:
    with claim_folder(folder, shown):
        try:
            shutil.rmtree(folder / "work", ignore_errors=True)
            (folder / "work").mkdir()
            yield folder / "work"
        except BrokenPipeError:
            raise
        except OSError as error:
            raise WikiparsedError(f"could not write {shown}: {error}; mend that and repeat") from error
        finally:
            shutil.rmtree(folder, ignore_errors=True)
