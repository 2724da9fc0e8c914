"""`submit`, `drain` and `status --watch`: the requests that go on until the cluster has got somewhere."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from wikiparsed.actors.cluster.control import UnreachableError, ask, await_daemon
from wikiparsed.actors.cluster.messages import ClusterStatus, Drain, JobStatus, Status, Submit
from wikiparsed.actors.job import Job
from wikiparsed.config import Config
from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log
from wikiparsed.ops.cluster_status import describe_cluster, describe_job
from wikiparsed.ops.progress import showing_progress

_POLL_SECONDS = 0.1
_WATCH_SECONDS = 2.0
_OUTAGE_SECONDS = 300
_CLEAR_SCREEN = "\x1b[H\x1b[J"


def run_name(run: Path) -> str:
    """The one name by which the daemon knows a run folder."""
    return _sendable(os.path.realpath(run))


def _sendable(path: str) -> str:
    try:
        path.encode()
    except UnicodeEncodeError:
        raise UnusableInputError(f"the name of {path} is not UTF-8; rename it") from None
    return path


def submit_job(
    config: Config, job: Job, min_free_gib: float | None, budget_usd: float | None, *, wait: bool
) -> None:
    dumps = [_sendable(str(Path(dump).absolute())) for dump in job.dumps]
    index = _sendable(str(Path(job.index).absolute())) if job.index else None
    for path in filter(None, (job.page_props, job.wikidata)):
        _sendable(path)
    job = replace(job, dumps=dumps, index=index, run=run_name(Path(job.run)))
    await_daemon(config)
    status = ask(config, Submit(job, min_free_gib, budget_usd, _identities(job)))
    if wait:
        try:
            status = _follow(config, job.run, status)
        except KeyboardInterrupt:
            log.warning("the job goes on; `wikiparsectl cancel` stops it", run=job.run)
            raise
    found = _job(status, job.run)
    if found.state != "failed":
        print(describe_job(found))
    if found.exit_status:
        kind = UnusableInputError if found.exit_status == UnusableInputError.exit_status else WikiparsedError
        raise kind(found.error)
    if not found.ended and status.reason:
        log.warning(status.state, reason=status.reason)


def _identities(job: Job) -> dict[str, tuple[int, int]]:
    run = Path(job.run)
    nearest = next(str(folder) for folder in (run, *run.parents) if os.path.lexists(folder))
    seen = {}
    for path in filter(None, (*job.dumps, job.index, job.page_props, job.wikidata, nearest)):
        with suppress(OSError):
            found = Path(path).stat()
            seen[path] = (found.st_dev, found.st_ino)
    return seen


def _job(status: ClusterStatus, run: str) -> JobStatus:
    job = status.job(run)
    if job is None:
        raise WikiparsedError(f"the daemon no longer knows {run}; see `wikiparsectl status {run}`")
    return job


def _updates(config: Config, first: ClusterStatus, seconds: float) -> Iterator[ClusterStatus]:
    """The status again and again, through a restart of the daemon."""
    yield first
    status, silent_since = first, None
    while True:
        # Each answer takes a little from the parsers, so it asks often only when the end is near.
        time.sleep(max(seconds, min((status.seconds_left or 0) / 4, 1)))
        try:
            status = ask(config, Status())
        except UnreachableError as error:
            if silent_since is None:
                silent_since = time.monotonic()
                log.warning("waiting for the daemon", cause=str(error))
            elif time.monotonic() - silent_since > _OUTAGE_SECONDS:
                raise
        else:
            silent_since = None
            yield status


def _follow(config: Config, run: str, first: ClusterStatus) -> ClusterStatus:
    said = None
    shown: dict[str, tuple[int, int, str]] = {}
    with showing_progress() as report:
        for status in _updates(config, first, _POLL_SECONDS):
            job, counts = _job(status, run), status.survey or status.streams
            steps = {
                "survey" if status.survey else "parse": (counts.done + counts.failed, counts.total, "streams")
            }
            if status.percent_done is not None or (job.release and "release" in shown):
                steps["release"] = (100 if job.release else status.percent_done or 0, 100, "%")
            for step, figures in steps.items():
                if status.run == run and counts.total and figures != shown.get(step):
                    report(step, *figures)
                    shown[step] = figures
            if job.ended:
                break
            news = status.state if status.reason else job.state if job.state == "queued" else status.phase
            if news != said and news not in ("survey", "parse", None):
                log.info(news, **({"reason": status.reason} if status.reason else {}))
            said = news
    return status


def drain_cluster(config: Config, name: str | None) -> None:
    """Returns when what was in flight is committed."""
    for status in _updates(config, ask(config, Drain(name)), _POLL_SECONDS):
        host = status.host(name) if name else None
        state = status.state if name is None else host.state if host else "drained"
        if state == "drained":
            return
        if state != "draining":
            raise WikiparsedError("it was resumed before it had drained")


def show_status(config: Config, *, as_json: bool, watch: bool) -> None:
    redraw = watch and not as_json and sys.stdout.isatty()
    for status in _updates(config, ask(config, Status()), _WATCH_SECONDS):
        text = msgspec.json.encode(status).decode() if as_json else describe_cluster(status)
        print(_CLEAR_SCREEN + text if redraw else text, flush=True)
        if not watch:
            return
