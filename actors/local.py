"""The driver that runs a whole job on this machine, with local processes and no port."""

import math
import socket
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue

from wikiparsed.actors.dispatcher import Dispatcher, Outcome, Ticket
from wikiparsed.actors.drainer import Drainer
from wikiparsed.actors.exporter import export
from wikiparsed.actors.job import Job, prepare
from wikiparsed.actors.manifest import Manifest
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.sequence import carry_out
from wikiparsed.actors.spool import Spool
from wikiparsed.actors.task import Context, Limits, StreamError, Task
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.manifest_file import HostStatus, ParserStatus
from wikiparsed.storage.plan import Report

_LEASES_PER_PARSER = 3  # enough to keep the parsers busy while a commit waits for the disk
_PUBLISH_SECONDS = 0.25


class Parsers:
    """Parser processes, each fed by a thread that only waits for it."""

    def __init__(self, count: int, limits: Limits, *, forks: bool = False) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[ParserProcess] = SimpleQueue()
        self.processes = [ParserProcess(limits, forks=forks) for _ in range(count)]
        for process in self.processes:
            self._idle.put(process)

    def submit(self, ticket: Ticket, task: Task) -> Future[Outcome]:
        return self._threads.submit(self._work, ticket, task)

    def _work(self, ticket: Ticket, task: Task) -> Outcome:
        process = self._idle.get()
        try:
            return Outcome(ticket, process.work(task))
        except StreamError as error:
            return Outcome(ticket, str(error))
        finally:
            self._idle.put(process)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self.processes:
            process.close()
        self._threads.shutdown()


def run_job(
    job: Job, parsers: Parsers, report: Report = lambda *_: None, release_memory_mib: int | None = None
) -> None:
    """Do whatever is left of the job. The caller holds the folder's `RunLock`."""
    with ExitStack() as stack:
        driver = LocalDriver(job, parsers, stack, report, release_memory_mib)
        carry_out(driver, Path(job.run), release=job.release)


class LocalDriver:
    def __init__(
        self, job: Job, parsers: Parsers, stack: ExitStack, report: Report, release_memory_mib: int | None
    ) -> None:
        """`stack` closes what the parse needed."""
        self._job, self._run, self._parsers, self._stack = job, Path(job.run), parsers, stack
        self._report, self._release_memory_mib = report, release_memory_mib
        self._workers = len(parsers.processes)
        self._published = -math.inf

    def plan(self) -> Manifest:
        job, run, stack = self._job, self._run, self._stack
        prepare(job, self._report, self._workers)
        self._drainer = stack.enter_context(closing(Drainer(run)))
        # Ended first: only the last to close a database can clear away its -wal and -shm files.
        stack.callback(self._parsers.close)
        manifest = Manifest(run, job.max_attempts, lease_seconds=math.inf)
        self._spool = Spool(run, manifest.plan, manifest.info.expected, job.min_free_gib)
        stack.callback(self._spool.close)
        return manifest

    def lease_out(self, manifest: Manifest) -> None:
        dispatcher, plan = Dispatcher(manifest), manifest.plan
        context = Context.of(manifest.info, plan.last_stream_pages, self._run)
        flights: set[Future[Outcome]] = set()
        while not manifest.settled:
            require_room(self._run, self._job.min_free_gib)
            while len(flights) < self._workers * _LEASES_PER_PARSER and (
                tickets := dispatcher.grant("local", self._workers)
            ):
                stream_id = tickets[0].lease.stream_id
                task = tickets[0].task(context, plan.read(self._run, stream_id), self._spool.file(stream_id))
                flights.add(self._parsers.submit(tickets[0], task))
            self._tell(manifest)
            if not flights:
                time.sleep(_PUBLISH_SECONDS)  # every stream that is left rests between attempts
            landed, flights = wait(flights, timeout=1, return_when=FIRST_COMPLETED)
            results = dispatcher.collect([flight.result() for flight in landed])
            self._drainer.commit(list(results.values()))
            manifest.complete(manifest.phase, [lease.stream_id for lease in results])
        self._tell(manifest)

    def _tell(self, manifest: Manifest) -> None:
        counts = manifest.counts()
        self._report(manifest.phase, counts.done + counts.failed, counts.total, "streams")
        if manifest.settled or time.monotonic() - self._published >= _PUBLISH_SECONDS:
            self._published = time.monotonic()
            parsers = [ParserStatus(process.pid) for process in self._parsers.processes]
            manifest.publish([HostStatus(socket.gethostname(), parsers)])

    def seal_survey(self) -> None:
        self._drainer.seal_survey()

    def finish_store(self) -> None:
        self._drainer.finish()
        self._stack.close()

    def build_release(self) -> None:
        export(self._run, self._job.min_free_gib, self._workers, self._release_memory_mib, self._report)
