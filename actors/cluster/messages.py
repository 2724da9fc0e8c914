"""What `wikiparsectl` may ask of the cluster, and the status that it gets back."""

from typing import Literal

from msgspec import Struct, field

from wikiparsed.actors.job import Job
from wikiparsed.parser.record.gaps import Cause
from wikiparsed.storage.manifest_file import HostStatus, StreamCounts

JobState = Literal["queued", "running", "complete", "incomplete", "failed", "cancelled"]
Step = Literal["plan", "survey", "parse", "release"]


class Status(Struct, tag=True):
    pass


class Submit(Struct, tag=True):
    job: Job  # with absolute paths
    min_free_gib: float | None  # takes the place of the job's; None means the head's
    budget_usd: float | None
    seen: dict[str, tuple[int, int]]  # the device and inode of paths, as the submitter sees them


class Drain(Struct, tag=True):
    host: str | None


class Resume(Struct, tag=True):
    host: str | None


class Cancel(Struct, tag=True):
    run: str


Request = Status | Submit | Drain | Resume | Cancel


class JobStatus(Struct):
    run: str
    state: JobState = "queued"
    streams: StreamCounts = field(default_factory=StreamCounts)  # of the parse
    page_errors: int = 0
    gaps: dict[Cause, int] = {}  # once the parse has ended
    error: str | None = None
    exit_status: int = 0
    not_whole: str = ""  # why the dump is not the whole wiki
    digest: str | None = None
    release: str | None = None
    budget_usd: float | None = None
    estimate_usd: float | None = None
    spent_usd: float = 0.0

    @property
    def ended(self) -> bool:
        return self.state not in ("queued", "running")


class ClusterHost(HostStatus):
    address: str
    role: str
    free_gib: float
    usd_per_core_hour: float
    metrics: str
    reason: str | None
    state: Literal["active", "paused", "draining", "drained", "refused"] = "active"
    leased: int = 0
    done: int = 0  # streams parsed here since the manifest actor started


class ClusterStatus(Struct):
    state: Literal["idle", "running", "paused", "draining", "drained"]
    reason: str | None = None
    # From here to `free_gib`: the job that is running, or else the last one.
    run: str | None = None
    phase: Step | None = None
    streams: StreamCounts = field(default_factory=StreamCounts)
    survey: StreamCounts | None = None
    streams_per_second: float | None = None
    percent_done: int | None = None  # of the release
    seconds_left: int | None = None  # of this phase
    page_errors: int = 0
    free_gib: float | None = None
    uncommitted: int = 0  # streams that wait for the drainer
    jobs: list[JobStatus] = []
    hosts: list[ClusterHost] = []
    lost_hosts: list[str] = []
    actors: dict[str, int] = {}  # the process ids of the head's actors
    dashboard: str | None = None

    def job(self, run: str) -> JobStatus | None:
        return next((job for job in self.jobs if job.run == run), None)

    def host(self, name: str) -> ClusterHost | None:
        return next((host for host in self.hosts if name in (host.name, host.address)), None)
