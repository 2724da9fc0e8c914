"""The daemon's status as text."""

from datetime import timedelta

from wikiparsed.actors.cluster.messages import ClusterHost, ClusterStatus, JobStatus
from wikiparsed.logs import printable
from wikiparsed.ops.run_status import describe_gaps, describe_release, describe_streams

_ENDED_JOBS_SHOWN = 3


def describe_cluster(status: ClusterStatus) -> str:
    lines = [("state", status.state + (f": {status.reason}" if status.reason else ""))]
    if status.phase:
        lines.append(("run", f"{status.run} ({status.phase})"))
        if status.survey:
            lines.append(("survey", describe_streams(status.survey)))
        if status.streams.total:
            lines.append(("streams", describe_streams(status.streams)))
            lines.append(("errors", f"{status.page_errors:,} pages"))
        if status.percent_done is not None:
            lines.append(("release", describe_release(status.percent_done, status.seconds_left)))
        elif status.seconds_left is not None:
            left = timedelta(seconds=status.seconds_left)
            lines.append(("rate", f"{status.streams_per_second:,} streams/s, {left} left"))
        if status.free_gib is not None:
            lines.append(("disk", f"{status.free_gib:,.1f} GiB free for the run"))
    ended = [job for job in status.jobs if job.ended][-_ENDED_JOBS_SHOWN:]
    lines += [("job", _job(job)) for job in (*ended, *(job for job in status.jobs if not job.ended))]
    lines += [("host", _host(host)) for host in status.hosts]
    lines += [("host", f"{name}: lost") for name in status.lost_hosts]
    if status.dashboard:
        lines.append(("dashboard", f"{status.dashboard} (on the head)"))
    lines += [("metrics", host.metrics) for host in status.hosts if host.role == "head"]
    return _table(lines)


def describe_job(job: JobStatus) -> str:
    lines = [("run", job.run), ("state", job.state)]
    if job.streams.total:
        lines.append(("streams", describe_streams(job.streams)))
    if job.ended:
        lines.append(("errors", f"{job.page_errors:,} pages"))
    if any(job.gaps.values()):
        lines.append(("gaps", describe_gaps(job.gaps)))
    extras = {"dump": job.not_whole, "budget": _money(job), "digest": job.digest, "release": job.release}
    return _table(lines + [(name, text) for name, text in extras.items() if text])


def _table(lines: list[tuple[str, str]]) -> str:
    return "\n".join(f"{name:<9} {printable(text)}" for name, text in lines)


def _job(job: JobStatus) -> str:
    streams = describe_streams(job.streams) if job.ended and job.streams.total else None
    return "; ".join(filter(None, [f"{job.run}: {job.state}", streams, _money(job), job.error]))


def _money(job: JobStatus) -> str | None:
    if job.budget_usd is None:
        return None
    estimate = "" if job.estimate_usd is None else f", estimate ${job.estimate_usd:.4g}"
    return f"${job.spent_usd:.4g} of ${job.budget_usd:g} spent{estimate}"


def _host(host: ClusterHost) -> str:
    facts = f"{len(host.parsers)} parsers, {host.leased} leased, {host.done:,} done"
    facts += f", {host.free_gib:,.1f} GiB free"
    price = f", ${host.usd_per_core_hour:g} a core-hour" if host.usd_per_core_hour else ""
    reason = f"; {host.reason}" if host.reason else ""
    return f"{host.name} ({host.role}, {host.address}): {host.state}, {facts}{price}{reason}"
