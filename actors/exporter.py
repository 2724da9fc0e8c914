"""Builds the release of a finished run, and leaves word of its progress for `status`."""

import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.manifest_file import Activity, ManifestFile, ReleaseProgress
from wikiparsed.storage.plan import Report
from wikiparsed.storage.release import build_release, is_release_of
from wikiparsed.storage.store import Store


def export(
    run: Path,
    min_free_gib: float,
    workers: int | None,
    memory_mib: int | None,
    report: Report = lambda *_: None,
) -> None:
    """Does nothing where the release is there already. The caller holds the folder's `RunLock`."""
    with Store(run) as store:
        if is_release_of(run / "release", store.digest()):
            return
    require_room(run, min_free_gib)
    note("building the release", run=str(run))
    started = time.time()

    def progress(share: float) -> None:
        share = min(share, 0.99)  # the card and the checksums follow the tables
        # A merged run has no manifest, and a note is not worth failing for.
        with suppress(WikiparsedError), closing(ManifestFile(run)) as manifest:
            manifest.note_activity(Activity("release", release=ReleaseProgress(started, share)))
        report("release", int(100 * share), 100, "%")

    progress(0)
    build_release(run, workers=workers, memory_mib=memory_mib, progress=progress)
    report("release", 100, 100, "%")


def release_progress(run: Path) -> ReleaseProgress | None:
    with suppress(WikiparsedError), closing(ManifestFile(run, read_only=True)) as manifest:
        return activity.release if (activity := manifest.activity()) else None
    return None


def _main(run: Path, memory_mib: int | None) -> None:
    """The daemon's release process. What it prints is why the job failed."""
    try:
        export(run, 0, None, memory_mib)
    except (WikiparsedError, OSError) as error:
        print(error)
        sys.exit(1)


if __name__ == "__main__":
    _main(Path(sys.argv[1]), int(sys.argv[2]) or None)
