"""The cluster's status."""

from msgspec.structs import replace

from wikiparsed.actors.cluster.execution import Execution
from wikiparsed.actors.cluster.job_queue import JobQueue
from wikiparsed.actors.cluster.messages import ClusterHost, ClusterStatus
from wikiparsed.actors.cluster.roster import Roster
from wikiparsed.actors.exporter import release_progress
from wikiparsed.storage.folder import GIB


def cluster_status(queue: JobQueue, roster: Roster, hosts: list[ClusterHost]) -> ClusterStatus:
    status = ClusterStatus(
        "idle",
        jobs=[replace(entry.status) for entry in queue.ledger.entries],
        hosts=hosts,
        lost_hosts=[host.name for host in roster.hosts.values() if host.lost],
    )
    if head := roster.head:
        status.actors, status.dashboard = head.report.actors, head.report.dashboard
    if queue.execution:
        _add_job(status, queue.execution)
    elif status.jobs:
        shown = next((job for job in status.jobs if not job.ended), status.jobs[-1])
        status.run, status.streams, status.page_errors = shown.run, shown.streams, shown.page_errors
        status.state = "idle" if shown.ended else "running"
    return status


def _add_job(status: ClusterStatus, execution: Execution) -> None:
    job = execution.entry.status
    status.run, status.phase, status.page_errors = job.run, execution.step, job.page_errors
    status.streams, status.uncommitted = execution.counts(), execution.uncommitted
    if listed := status.job(job.run):
        listed.streams = status.streams
    free = execution.disk.free_bytes()
    status.free_gib = None if free is None else round(free / GIB, 2)
    status.reason = execution.hindrance()
    if execution.dispatcher and not execution.dispatcher.manifest.settled:
        manifest = execution.dispatcher.manifest
        counts, rate = manifest.counts(), manifest.rate()
        status.survey = counts if manifest.phase == "survey" else None
        status.streams_per_second = round(rate, 2)
        status.seconds_left = round((counts.pending + counts.leased) / rate) if rate else None
        status.reason = status.reason or _why_nobody_works(status)
    elif execution.step == "release" and (progress := release_progress(execution.folder)):
        status.percent_done, status.seconds_left = progress.percent, progress.seconds_left()
    status.state = "paused" if status.reason else "running"


def _why_nobody_works(status: ClusterStatus) -> str | None:
    if any(host.leased or (host.state == "active" and host.parsers) for host in status.hosts):
        return None
    reasons = [f"{host.name}: {host.reason or host.state}" for host in status.hosts if host.state != "active"]
    return f"no parser can work ({'; '.join(reasons) or 'no host has one'})"


def headline(status: ClusterStatus) -> str:
    """For the daemon's log, which gets a line whenever this changes."""
    parts: list[str] = [status.state]
    if job := status.job(status.run or ""):
        parts.append(job.error if job.ended and job.error else f"{job.run}: {status.phase or job.state}")
    if status.reason:
        parts.append(status.reason)
    parts.append("hosts: " + ", ".join(f"{host.name} ({host.state})" for host in status.hosts))
    return "; ".join(parts)
