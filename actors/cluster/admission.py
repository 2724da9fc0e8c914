"""The checks that a job passes at `submit`, made with the daemon's own rights."""

import os
from pathlib import Path

import psutil

from wikiparsed.actors.job import Job, check_inputs, check_resumable
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.folder import RunLock
from wikiparsed.storage.release.seal import check_release_place


def check_reachable(job: Job, seen: dict[str, tuple[int, int]]) -> None:
    for path, identity in seen.items():
        _check_same(Path(path), identity)
    try:
        check_inputs(job)
        RunLock(Path(job.run)).release()
    except UnusableInputError as error:
        raise UnusableInputError(f"{error} (on the head, as {_user()})") from None
    if Path(job.run).exists() and not os.access(job.run, os.W_OK):
        raise UnusableInputError(f"{_user()} may not write in {job.run}; choose another folder with -o")
    check_resumable(job)
    if job.release:
        check_release_place(Path(job.run))


def _check_same(path: Path, identity: tuple[int, int]) -> None:
    """A service has a /tmp of its own, where a run would be out of sight and lost at the next restart."""
    try:
        found = path.stat()
    except PermissionError:
        raise UnusableInputError(
            f"{_user()} may not reach {path}; give it access, or use a folder such as /srv/wikiparsed"
        ) from None
    except OSError:
        found = None
    if found is None or (found.st_dev, found.st_ino) != identity:
        raise UnusableInputError(
            f"the daemon does not see the same {path} as you; use a folder such as /srv/wikiparsed"
        )


def _user() -> str:
    return f"the daemon's user {psutil.Process().username()}"
