"""What a host needs for a job, with no file system shared with the head."""

import fcntl
import os
import shutil
from contextlib import suppress
from pathlib import Path

from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.protocol import Assignment, result_of
from wikiparsed.actors.spool import MOST_GIB
from wikiparsed.config import Config
from wikiparsed.logs import note
from wikiparsed.storage.folder import shortage
from wikiparsed.storage.info import identify
from wikiparsed.storage.output import new_file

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


def fetch(exporter: type[ExporterActor], assignment: Assignment, state_dir: Path) -> Path:
    """The folder with this host's copies for the job, which its first parser to ask fetches."""
    root = state_dir / _TEMPLATES
    folder, copies = root / assignment.job, {root / supply.stamp: supply for supply in assignment.supplies}
    with (state_dir / f"{_TEMPLATES}.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        root.mkdir(mode=0o700, exist_ok=True)
        # Copies go by their stamps, so one that the next job needs too is not fetched again.
        for old in set(root.iterdir()) - {folder, *copies}:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        folder.mkdir(exist_ok=True)
        for copy, supply in copies.items():
            if not copy.exists():
                with new_file(copy) as file:
                    while piece := result_of(exporter.piece.remote(supply, file.tell())):
                        file.write(piece)
                note("fetched from the head", file=supply.path.name)
            with suppress(FileExistsError):
                (folder / supply.path.name).hardlink_to(copy)
    return folder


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
