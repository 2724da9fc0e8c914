"""The steps of a job, in order, for either driver."""

from contextlib import closing
from pathlib import Path
from typing import Protocol

from wikiparsed.actors.manifest import Manifest
from wikiparsed.storage.store import Store, name_streams


class Driver(Protocol):
    """Where and by whom each step is done. Every step may be repeated, so a job resumes by starting again."""

    def plan(self) -> Manifest:
        """Make or reopen the run folder."""

    def lease_out(self, manifest: Manifest) -> None:
        """Have the streams of the manifest's phase worked on and committed, until it is settled."""

    def seal_survey(self) -> None: ...

    def finish_store(self) -> None: ...

    def build_release(self) -> None: ...


def carry_out(driver: Driver, run: Path, *, release: bool) -> None:
    """Do whatever is left of a job. The caller holds the folder's `RunLock`."""
    with closing(driver.plan()) as manifest:
        if manifest.phase == "survey":
            driver.lease_out(manifest)
            manifest.require_survey()
            driver.seal_survey()
            manifest.begin_parse()
        driver.lease_out(manifest)
    driver.finish_store()
    if release and is_releasable(run):
        driver.build_release()


def is_releasable(run: Path) -> bool:
    with Store(run) as store:
        return store.complete and not store.failed_streams()


def why_incomplete(store: Store, run: Path) -> str | None:
    if not (failed := store.failed_streams()):
        return None
    first = min(failed)
    return (
        f"{run} is incomplete: {name_streams(sorted(failed))} failed (stream {first}: {failed[first]}); "
        "repeat the command or, if the dump is damaged, download it again and choose a new folder"
    )
