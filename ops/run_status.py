"""What `status RUN` and `errors RUN` say of a run folder."""

from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import Literal

from msgspec import Raw, Struct, field

from wikiparsed.logs import printable
from wikiparsed.parser.record.gaps import Cause
from wikiparsed.storage.database import MANIFEST_FILE, STORE_FILE
from wikiparsed.storage.folder import is_locked
from wikiparsed.storage.info import Partition
from wikiparsed.storage.manifest_file import Activity, HostStatus, ManifestFile, StreamCounts
from wikiparsed.storage.row import PAGE_COUNTS
from wikiparsed.storage.store import Store

_LOST_TO: dict[Cause, str] = {
    "wikidata": "from Wikidata (--wikidata would fill them)",
    "lua": "from a module that failed",
    "limit": "past a limit",
}


class RunStatus(Struct):
    run: str
    state: Literal["running", "complete", "incomplete"]
    phase: Literal["plan", "survey", "parse", "release"] | None = None  # while it is running
    streams: StreamCounts = field(default_factory=StreamCounts)  # always of the parse
    survey: StreamCounts | None = None
    streams_per_second: float | None = None
    percent_done: int | None = None  # of the release
    seconds_left: int | None = None  # of this phase
    pages: dict[str, int] = {}
    gaps: dict[Cause, int] = {}
    partition: str | None = None
    hosts: list[HostStatus] = []
    not_whole: str = ""  # why the dump is not the whole wiki
    superseded: int = 0  # older copies of pages, which were left out


class RunError(Struct):
    stream_id: int
    error: str
    page_id: int | None = None
    title: str | None = None  # None where the whole stream failed


def run_status(run: Path) -> RunStatus:
    name, live = printable(str(run)), run.is_dir() and is_locked(run)
    if live and not (run / STORE_FILE).exists():
        return RunStatus(name, "running", "plan")
    with Store(run) as store:
        expected, done, failures = store.info.expected, store.stream_count(), store.failed_streams()
        counts, info = store.counts(), store.info
    total, failed = len(expected), sum(stream_id in expected for stream_id in failures)
    status = RunStatus(
        name, "running" if live else "complete" if done == total and not failures else "incomplete"
    )
    status.streams = StreamCounts(total, done, 0, total - done - failed, failed)
    status.pages = {name: getattr(counts, name) for name in PAGE_COUNTS}
    status.gaps = counts.gaps()
    status.partition = None if info.partition == Partition() else str(info.partition)
    status.not_whole, status.superseded = info.not_whole, info.superseded
    if live and (run / MANIFEST_FILE).exists():
        with closing(ManifestFile(run, read_only=True)) as manifest:
            if activity := manifest.activity():
                _add_activity(status, activity)
    return status


def _add_activity(status: RunStatus, activity: Activity) -> None:
    status.phase, status.hosts = activity.phase, activity.hosts
    if activity.phase == "survey":
        status.survey = activity.streams
    else:
        # The store's count is newer than the driver's last word.
        status.streams.leased = min(activity.streams.leased, status.streams.pending)
        status.streams.pending -= status.streams.leased
    left = activity.streams.pending + activity.streams.leased
    if activity.release:
        status.percent_done, status.seconds_left = activity.release.percent, activity.release.seconds_left()
    elif left and (rate := activity.streams_per_second):
        status.streams_per_second, status.seconds_left = round(rate, 2), round(left / rate)


def describe(status: RunStatus) -> str:
    state = status.state + (f" ({status.phase})" if status.phase else "")
    lines = {"run": status.run, "state": state}
    if status.not_whole:
        lines["dump"] = status.not_whole
    if status.partition:
        lines["partition"] = f"{status.partition}; `wikiparsectl merge` joins the partitions"
    if status.survey:
        lines["survey"] = describe_streams(status.survey)
    if pages := status.pages:
        lines["streams"] = describe_streams(status.streams)
        lines["pages"] = (
            "{pages:,} seen: {articles:,} articles, {categories:,} categories, {redirects:,} redirects, "
            "{others:,} other pages, {skipped:,} skipped by namespace"
        ).format_map(pages)
        if status.superseded:
            lines["left out"] = f"{status.superseded:,} pages that a newer revision replaces"
        lines["errors"] = f"{pages['errors']:,} pages" + (
            "; see `wikiparsectl errors`" if pages["errors"] else ""
        )
    if any(status.gaps.values()):
        lines["gaps"] = describe_gaps(status.gaps)
    if status.percent_done is not None:
        lines["release"] = describe_release(status.percent_done, status.seconds_left)
    elif status.seconds_left is not None:
        lines["rate"] = (
            f"{status.streams_per_second:,} streams/s, {timedelta(seconds=status.seconds_left)} left"
        )
    if status.hosts:
        lines["parsers"] = ", ".join(f"{len(host.parsers)} on {host.name}" for host in status.hosts)
    return "\n".join(f"{name:<9} {text}" for name, text in lines.items())


def describe_gaps(gaps: dict[Cause, int]) -> str:
    lost = [f"{gaps[cause]:,} {reason}" for cause, reason in _LOST_TO.items() if gaps[cause]]
    clauses = [f"values left out with their sentence or bracket: {', '.join(lost)}"] if lost else []
    if gaps["missing"]:
        clauses.append(f"calls of templates that the dump lacks: {gaps['missing']:,}")
    return "; ".join([*clauses, "see the release's `gaps` table"])


def describe_streams(counts: StreamCounts) -> str:
    others = {"leased": counts.leased, "pending": counts.pending, "failed": counts.failed}
    rest = "".join(f", {count:,} {name}" for name, count in others.items() if count)
    return f"{counts.done:,} of {counts.total:,} done{rest}"


def describe_release(percent: int, seconds_left: int | None) -> str:
    return f"{percent}% built" + (f", {timedelta(seconds=seconds_left)} left" if seconds_left else "")


def run_errors(run: Path) -> Iterator[RunError]:
    with Store(run) as store:
        for stream_id, reason in store.failed_streams().items():
            yield RunError(stream_id, reason)
        for record in store.streams():
            if record.counts.errors:
                for error in store.row(record.stream_id, Raw).errors:
                    yield RunError(record.stream_id, error.error, error.page_id, error.title)
