"""A parser actor: feeds one parser process, while the next lease and the last rows are on their way."""

import os
import time
from contextlib import suppress
from pathlib import Path

import psutil
import ray
from msgspec.structs import replace
from ray.exceptions import RayError

from wikiparsed.actors.cluster import supplies
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.manifest_actor import ManifestActor
from wikiparsed.actors.cluster.processes import pin
from wikiparsed.actors.cluster.protocol import Assignment, Grant, Pulse, Want, one_line
from wikiparsed.actors.dispatcher import Outcome, Ticket
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.task import Limits, StreamError
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.plan import read_extent

# A call costs about a millisecond, so tiny streams are leased by the batch.
_BATCH_SECONDS = 1.0
_LARGEST_BATCH = 128
_RETRY_SECONDS = 0.5
_PROBLEM_RETRY_SECONDS = 10


class ParserActor:
    def __init__(
        self,
        config: Config,
        host: str,
        name: str,
        cpu: int,
        manifest: type[ManifestActor],
        exporter: type[ExporterActor],
    ) -> None:
        self._config, self._host, self._name = config, host, name
        self._manifest, self._exporter = manifest, exporter
        pin(cpu)
        self._limits = Limits(config.parser_memory_mib)
        self._process = ParserProcess(self._limits)
        self._assignment: Assignment | None = None  # as it is on this host
        self._own_files: dict[int, Path] = {}
        self._spool: Path | None = None
        self._batch = 1
        self._in_hand: Ticket | None = None
        self._last_seen: object = None
        self._still_pulses = 0
        self._problem: str | None = None
        note("parser started", name=name, cpu=cpu)

    @ray.method
    def pulse(self) -> Pulse:
        """Asked each second. The process's own deadline counts CPU time, and misses one that is blocked."""
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            seen = self._in_hand and (self._in_hand, process.pid, process.cpu_times()[:2])
            self._still_pulses = self._still_pulses + 1 if seen and seen == self._last_seen else 0
            self._last_seen = seen
            if self._still_pulses > self._config.lease_seconds:
                note("the parser process hangs; replacing it", pid=process.pid)
                process.kill()
        return Pulse(os.getpid(), self._problem)

    @ray.method
    def run(self) -> None:
        while True:
            try:
                self._serve()
            except (OSError, WikiparsedError) as error:
                self._problem = f"cannot work on the job: {error}"
                note(self._problem)
                self._get_ready(None)
                self._ask(most=0, empty=True)  # gives back what it had in hand
                time.sleep(_PROBLEM_RETRY_SECONDS)
            except RayError as error:
                note("lost touch with the head; dropping the work in hand", cause=one_line(error))
                time.sleep(_RETRY_SECONDS)

    def _serve(self) -> None:
        grant, delivery = Grant(), None
        while True:
            if grant.tickets and self._assignment:
                ahead = self._ask(self._batch, busy=True)
                outcomes = self._work(self._assignment, grant)
                if delivery:
                    ray.get(delivery)
                delivery = self._manifest.deliver.remote(outcomes)
                grant = ray.get(ahead)
                continue
            if delivery and ray.wait([delivery], timeout=0)[0]:
                delivery = ray.get(delivery)
            grant = ray.get(self._ask(self._batch, empty=delivery is None))
            if grant.changed:
                self._get_ready(grant.assignment)
            self._problem = None

    def _ask(self, most: int, *, busy: bool = False, empty: bool = False) -> "ray.ObjectRef[Grant]":
        key = (self._assignment.job, self._assignment.phase) if self._assignment else None
        want = Want(self._host, self._name, key, frozenset(self._own_files), most, busy, empty)
        return self._manifest.lease.remote(want)

    def _get_ready(self, assignment: Assignment | None) -> None:
        before, self._assignment, self._batch = self._assignment, None, 1
        same_job = before and assignment and before.job == assignment.job
        if before and not same_job:
            # A fresh process holds no file and no memory of the last job.
            self._process.close()
            self._process = ParserProcess(self._limits)
        if assignment is None:
            return
        state_dir, self._spool = self._config.state_dir, supplies.spool_folder(assignment, self._config)
        if self._config.role == "head":
            self._own_files = dict(enumerate(Path(os.fsdecode(path)) for path in assignment.paths))
        else:
            if not same_job:
                self._own_files = supplies.own_copies(assignment, state_dir)
            if assignment.phase == "parse":
                folder = supplies.fetch(self._exporter, assignment, state_dir)
                assignment.context = replace(assignment.context, survey_folder=str(folder))
        self._assignment = assignment
        note("ready", phase=assignment.phase, own_copies=list(map(str, self._own_files.values())))

    def _work(self, assignment: Assignment, grant: Grant) -> list[Outcome]:
        started, outcomes = time.monotonic(), []
        try:
            for ticket in grant.tickets:
                self._in_hand = ticket
                outcomes += self._work_on(assignment, ticket, grant.data.get(ticket.lease.stream_id))
        finally:
            self._in_hand = None
        pace = len(grant.tickets) / (time.monotonic() - started)
        self._batch = max(1, min(int(pace * _BATCH_SECONDS), 4 * len(grant.tickets), _LARGEST_BATCH))
        return outcomes

    def _work_on(self, assignment: Assignment, ticket: Ticket, data: bytes | None) -> list[Outcome]:
        """Nothing where this host's copy of the dump may be at fault. The stream then comes from the head."""
        stream_id, own_copy = ticket.lease.stream_id, data is None
        spool = self._spool / str(stream_id) if self._spool and stream_id in assignment.spooled else None
        if data is None:
            with suppress(KeyError, WikiparsedError):
                data = read_extent(self._own_files[ticket.extent.file], ticket.extent)
        if data is not None:
            try:
                return [Outcome(ticket, self._process.work(ticket.task(assignment.context, data, spool)))]
            except StreamError as error:
                if not own_copy or self._config.role == "head":
                    return [Outcome(ticket, str(error))]
        if path := self._own_files.pop(ticket.extent.file, None):
            note("no longer reading this host's copy", path=str(path), stream=stream_id)
        return []
