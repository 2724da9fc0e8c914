"""What a host needs for a job, with no file system shared with the head."""

import fcntl
import os
import shutil
from contextlib import suppress
from pathlib import Path

from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.protocol import Assignment, Supply, result_of
from wikiparsed.actors.spool import MOST_GIB
from wikiparsed.config import Config
from wikiparsed.logs import note
from wikiparsed.storage.database import sync
from wikiparsed.storage.folder import shortage
from wikiparsed.storage.info import identify

_TEMPLATES, _SPOOL, _DUMPS = "templates", "spool", "dumps"


def own_copies(assignment: Assignment, state_dir: Path) -> dict[int, Path]:
    """The dump files that this host has too, at the head's path or in its own `dumps` folder."""
    found = {}
    for number, (wanted, head_path) in enumerate(zip(assignment.dump, assignment.paths, strict=True)):
        path = Path(os.fsdecode(head_path))
        for candidate in (state_dir / _DUMPS / path.name, path):
            with suppress(OSError):
                if candidate.stat().st_size == wanted.size and (
                    identify(candidate).fingerprint == wanted.fingerprint
                ):
                    found[number] = candidate
                    break
    return found


def fetch(exporter: type[ExporterActor], supplies: list[Supply], state_dir: Path) -> Path:
    """The folder with this host's copies, which its first parser to ask fetches. It holds no others."""
    folder = state_dir / _TEMPLATES
    with (state_dir / f"{_TEMPLATES}.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        folder.mkdir(mode=0o700, exist_ok=True)
        # A copy is whole once its stamp lies beside it.
        stamps = {folder / f"{supply.path.name}.{supply.stamp}": supply for supply in supplies}
        whole = {stamp: folder / supply.path.name for stamp, supply in stamps.items() if stamp.exists()}
        for stale in sorted(set(folder.iterdir()) - {*whole, *whole.values()}, reverse=True):
            stale.unlink()
        for stamp in stamps.keys() - whole.keys():
            _copy(exporter, stamps[stamp], folder / stamps[stamp].path.name)
            stamp.touch()
    return folder


def _copy(exporter: type[ExporterActor], supply: Supply, copy: Path) -> None:
    try:
        with copy.open("wb") as file:
            while piece := result_of(exporter.piece.remote(supply, file.tell())):
                file.write(piece)
        sync(copy)
    except BaseException:
        copy.unlink(missing_ok=True)
        raise
    note("fetched from the head", file=copy.name)


def spool_folder(assignment: Assignment, config: Config) -> Path | None:
    """Where this host keeps the job's pages from the survey to the parse, if it has room to spare."""
    folder = config.state_dir / _SPOOL / assignment.job
    for old in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)
    if assignment.spooled and not shortage(config.state_dir, config.min_free_gib + 2 * MOST_GIB):
        with suppress(OSError):
            folder.parent.mkdir(mode=0o700, exist_ok=True)
            folder.mkdir(exist_ok=True)
    return folder if folder.exists() else None


def forget(state_dir: Path) -> None:
    for name in (_TEMPLATES, _SPOOL):
        shutil.rmtree(state_dir / name, ignore_errors=True)
