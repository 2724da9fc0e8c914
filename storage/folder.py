"""Guards on a run folder: one writer at a time, and room to write."""

import errno
import fcntl
import os
import shutil
import time
from pathlib import Path
from typing import Self

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.database import DiskFullError

LOCK_FILE = "run.lock"
GIB = 1 << 30

# Long enough for `status` to finish its look at the lock, and for a killed runner to be gone.
_PATIENCE_SECONDS = 0.5
_MEBIBYTE = 1 << 20
_FULL_DISK_RETRY_SECONDS = 30


class NoRoomError(WikiparsedError):
    """The disk is too full to begin."""


class RunLock:
    """Makes the folder and holds it until `release`. The kernel lets go when the holder dies."""

    def __init__(self, run: Path) -> None:
        self._run, self._made = run, not os.path.lexists(run)
        try:
            run.mkdir(parents=True, exist_ok=True)
            self._file = (run / LOCK_FILE).open("ab", buffering=0)
        except OSError as error:
            cause = "it is a file" if run.is_file() else error.strerror
            raise UnusableInputError(
                f"cannot use {run} as a run folder: {cause}; choose another with -o"
            ) from error
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not _try_lock(self._file.fileno(), fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                self._file.close()
                raise WikiparsedError(
                    f"{run} is in use by another runner; wait for it, or choose another folder with -o"
                )
            time.sleep(0.02)
        # A forked child that outlived its parent would keep the folder locked.
        os.register_at_fork(after_in_child=self._file.close)

    def release(self) -> None:
        # A job that was refused before it began leaves no folder behind.
        if self._made and not self._file.closed and [*self._run.iterdir()] == [self._run / LOCK_FILE]:
            shutil.rmtree(self._run, ignore_errors=True)
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def is_locked(run: Path) -> bool:
    try:
        with (run / LOCK_FILE).open("rb") as file:
            return not _try_lock(file.fileno(), fcntl.LOCK_SH)
    except FileNotFoundError:
        return False


def shortage(folder: Path, min_free_gib: float) -> str | None:
    """Why nothing more may be written, where the folder's disk is below the floor."""
    free_gib = shutil.disk_usage(folder).free / GIB
    if free_gib >= min_free_gib:
        return None
    return f"{folder} has {free_gib:,.2f} GiB of free space, below the floor of {min_free_gib:g} GiB"


def require_room(folder: Path, min_free_gib: float) -> None:
    if reason := shortage(folder, min_free_gib):
        raise NoRoomError(f"{reason}; make room or lower --min-free-gib, then repeat the command to resume")


class DiskWatch:
    """For a writer that waits for room, where `require_room` would give up."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._full: tuple[int, float] | None = None  # the free bytes and the time when a write found no room

    def free_bytes(self) -> int | None:
        try:
            return shutil.disk_usage(self._folder).free
        except OSError:
            return None

    def is_to_blame(self, error: BaseException) -> bool:
        """Whether a write failed for lack of room, which is a hindrance from then on."""
        free = self.free_bytes()
        if _is_lack_of_room(error) or (free is not None and free < _MEBIBYTE):
            self._full = (free or 0, time.monotonic())
            return True
        return False

    def hindrance(self, min_free_gib: float) -> str | None:
        """Why nothing may be written now. A quota shows in no figure, so in time it is tried again."""
        free = self.free_bytes()
        if free is None:
            return None
        if reason := shortage(self._folder, min_free_gib):
            return reason
        if full := self._full:
            overdue = time.monotonic() - full[1] > _FULL_DISK_RETRY_SECONDS
            if free < _MEBIBYTE or (free < full[0] + _MEBIBYTE and not overdue):
                return f"the disk of {self._folder} is full"
            self._full = None
        return None


def _is_lack_of_room(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return error is not None and (isinstance(error, DiskFullError) or _is_lack_of_room(error.__context__))
