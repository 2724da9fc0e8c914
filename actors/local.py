"""The driver that runs a whole job on this machine, with local processes and no port."""

import math
import socket
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from wikiparsed.actors.drainer import Drainer, Result
from wikiparsed.actors.job import Job, prepare
from wikiparsed.actors.manifest import Lease, Manifest
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.spool import Spool
from wikiparsed.actors.task import Context, Limits, StreamError, Task
from wikiparsed.logs import log
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.manifest_file import HostStatus, ParserStatus
from wikiparsed.storage.parallel import holding_interrupts
from wikiparsed.storage.plan import Report
from wikiparsed.storage.row import SealedRow, join_rows

_LEASES_PER_PARSER = 3  # enough to keep the parsers busy while a commit waits for the disk
_MOST_SHARES = 4
_PUBLISH_SECONDS = 0.25


class Parsers:
    """Parser processes, each fed by a thread that only waits for it."""

    def __init__(self, count: int, limits: Limits) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[ParserProcess] = SimpleQueue()
        self.processes = [ParserProcess(limits) for _ in range(count)]
        for process in self.processes:
            self._idle.put(process)

    def submit(self, task: Task) -> Future[Result]:
        return self._threads.submit(self._work, task)

    def _work(self, task: Task) -> Result:
        process = self._idle.get()
        try:
            return process.work(task)
        finally:
            self._idle.put(process)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self.processes:
            process.close()
        self._threads.shutdown()


class Flight(NamedTuple):
    lease: Lease
    shares: list[Future[Result]]

    @property
    def landed(self) -> bool:
        return all(share.done() for share in self.shares)

    def result(self) -> Result:
        results = [share.result() for share in self.shares]
        return (
            join_rows([row for row in results if isinstance(row, SealedRow)]) if results[1:] else results[0]
        )


def run_job(job: Job, workers: int, limits: Limits, report: Report = lambda *_: None) -> None:
    """Plan, survey and parse whatever is left to do. The caller holds the folder's `RunLock`."""
    run = Path(job.run)

    with ExitStack() as stack:
        # Started first, so that they import the parser while the dump is planned.
        with holding_interrupts():
            parsers = stack.enter_context(closing(Parsers(workers, limits)))
        prepare(job, report, workers)
        manifest = stack.enter_context(closing(Manifest(run, job.max_attempts, lease_seconds=math.inf)))
        drainer = stack.enter_context(closing(Drainer(run)))
        spool = stack.enter_context(
            closing(Spool(run, manifest.plan, manifest.info.expected, job.min_free_gib))
        )
        # And ended first: only the last to close a database can clear away its -wal and -shm files.
        stack.callback(parsers.close)
        runner = Runner(job, parsers, manifest, drainer, spool, report)
        if manifest.phase == "survey":
            runner.run_phase()
            manifest.require_survey()
            drainer.seal_survey()
            manifest.begin_parse()
        runner.run_phase()
        drainer.finish()


class Runner:
    def __init__(
        self, job: Job, parsers: Parsers, manifest: Manifest, drainer: Drainer, spool: Spool, report: Report
    ) -> None:
        self._job, self._run, self._report = job, Path(job.run), report
        self._parsers, self._manifest, self._drainer, self._spool = parsers, manifest, drainer, spool
        self._context = Context.of(manifest.info, manifest.plan.last_stream_pages, self._run)
        self._flights: list[Flight] = []
        self._published = -math.inf

    def run_phase(self) -> None:
        while not self._manifest.settled:
            require_room(self._run, self._job.min_free_gib)
            self._launch()
            self._tell()
            waiting = [share for flight in self._flights for share in flight.shares if not share.done()]
            if not self._flights:
                time.sleep(_PUBLISH_SECONDS)  # every stream that is left rests between attempts
            elif not any(flight.landed for flight in self._flights):
                wait(waiting, timeout=1, return_when=FIRST_COMPLETED)
            self._land()
        self._tell()

    def _launch(self) -> None:
        workers = len(self._parsers.processes)
        while len(self._flights) < workers * _LEASES_PER_PARSER and (leases := self._manifest.lease("local")):
            [lease] = leases
            data = self._manifest.plan.read(self._run, lease.stream_id)
            wanted = self._manifest.plan.extents[lease.stream_id].wanted
            spooled = self._spool.file(lease.stream_id)
            # The last streams are shared out, or all cores but one would stand idle at the end.
            at_end = lease.phase == "parse" and self._manifest.counts().pending < workers
            shares = min(workers, _MOST_SHARES) if at_end else 1
            tasks = [
                Task(self._context, lease.phase, lease.stream_id, data, (n, shares), spooled, wanted)
                for n in range(shares)
            ]
            self._flights.append(Flight(lease, list(map(self._parsers.submit, tasks))))

    def _land(self) -> None:
        results: list[Result] = []
        for flight in [flight for flight in self._flights if flight.landed]:
            self._flights.remove(flight)
            try:
                results.append(flight.result())
            except StreamError as error:
                event = "stream failed" if self._manifest.fail(flight.lease, str(error)) else "retrying"
                log.warning(event, stream=flight.lease.stream_id, reason=str(error))
        self._drainer.commit(results)
        self._manifest.complete(self._manifest.phase, [result.stream_id for result in results])

    def _tell(self) -> None:
        counts = self._manifest.counts()
        self._report(self._manifest.phase, counts.done + counts.failed, counts.total, "streams")
        if self._manifest.settled or time.monotonic() - self._published >= _PUBLISH_SECONDS:
            self._published = time.monotonic()
            parsers = [ParserStatus(process.pid) for process in self._parsers.processes]
            self._manifest.publish([HostStatus(socket.gethostname(), parsers)])
