"""`run` and `merge` from start to closing summary."""

import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from wikiparsed.actors.exporter import export
from wikiparsed.actors.job import Job, check_inputs
from wikiparsed.actors.local import Parsers, run_job
from wikiparsed.actors.sequence import is_releasable, why_incomplete
from wikiparsed.actors.task import Limits
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import log, printable
from wikiparsed.ops.progress import showing_progress
from wikiparsed.ops.run_status import describe, run_status
from wikiparsed.storage.folder import RunLock
from wikiparsed.storage.merge import merge_runs
from wikiparsed.storage.parallel import holding_interrupts, usable_cores
from wikiparsed.storage.release import is_release_of
from wikiparsed.storage.release.seal import check_release_place
from wikiparsed.storage.store import Store


def run_here(
    job: Job,
    workers: int | None,
    limits: Limits,
    release_memory_mib: int | None = None,
    *,
    forks: bool = False,
) -> None:
    """`forks` is for a process that has done nothing else, whose copies make good parsers."""
    started, run = time.monotonic(), Path(job.run)
    check_inputs(job)
    if job.release:
        check_release_place(run)
    try:
        with RunLock(run), ExitStack() as stack:
            # Before the progress bars, which have a thread.
            with holding_interrupts():
                parsers = stack.enter_context(
                    closing(Parsers(workers or usable_cores(), limits, forks=forks))
                )
            run_job(job, parsers, stack.enter_context(showing_progress()), release_memory_mib)
    except KeyboardInterrupt:
        with suppress(OSError):
            log.warning("stopped; repeat the command to resume", run=job.run)
        raise
    _summarise(run, started)


def merge_here(
    runs: list[Path],
    output: Path,
    min_free_gib: float,
    *,
    release: bool,
    release_memory_mib: int | None = None,
) -> None:
    started = time.monotonic()
    if release:
        check_release_place(output)
    with RunLock(output):
        merge_runs(runs, output, min_free_gib)
        if release and is_releasable(output):
            with showing_progress() as report:
                export(output, min_free_gib, None, release_memory_mib, report)
    _summarise(output, started)


def _summarise(run: Path, started: float) -> None:
    print(describe(run_status(run)))
    with Store(run) as store:
        digest, incomplete = store.digest(), why_incomplete(store, run)
    print(f"digest    {digest}")
    if is_release_of(run / "release", digest):
        print(f"release   {printable(str(run / 'release'))}")
    print(f"time      {time.monotonic() - started:,.1f} s")
    if incomplete:
        raise WikiparsedError(incomplete)
