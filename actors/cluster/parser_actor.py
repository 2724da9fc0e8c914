"""A parser actor: feeds one parser process, while the next lease and the last rows are on their way."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path

import psutil
import ray
from msgspec.structs import replace
from ray.exceptions import RayError

from wikiparsed.actors.cluster import supplies
from wikiparsed.actors.cluster.notify import note
from wikiparsed.actors.cluster.processes import pin, vital
from wikiparsed.actors.cluster.protocol import (
    DRAINER,
    MANIFEST,
    WHOLE,
    Assignment,
    Grant,
    Handle,
    Outcome,
    Pulse,
    Ticket,
    Want,
    one_line,
)
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.task import Context, Limits, StreamError, Task
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.build import BuildChangedError
from wikiparsed.storage.plan import read_extent

# A call costs about a millisecond, so tiny streams are leased by the batch.
_BATCH_SECONDS = 1.0
_LARGEST_BATCH = 128
_RETRY_SECONDS = 0.5
_PROBLEM_RETRY_SECONDS = 10


class ParserActor:
    def __init__(self, config: Config, host: str, name: str, cpu: int) -> None:
        self._config, self._host, self._name = config, host, name
        self._manifest: Handle = ray.get_actor(MANIFEST)
        self._drainer: Handle = ray.get_actor(DRAINER)
        pin(cpu)
        self._limits = Limits(config.parser_memory_mib)
        self._process = ParserProcess(self._limits)
        self._assignment: Assignment | None = None  # as it is on this host
        self._own_files: dict[int, Path] = {}
        self._batch = 1
        self._tasks_begun = 0
        self._working = False
        self._problem: str | None = None
        self._loops: list[asyncio.Task[None]] = []
        note("parser started", name=name, cpu=cpu)

    async def pulse(self) -> Pulse:
        # Ray runs `__init__` outside the event loop, so the first pulse starts the work.
        self._loops = self._loops or [vital(self._run()), vital(self._end_stalls())]
        return Pulse(os.getpid(), self._problem)

    async def _run(self) -> None:
        while True:
            try:
                await self._serve()
            except RayError as error:
                note("lost touch with the head; dropping the work in hand", cause=one_line(error))
                await asyncio.sleep(_RETRY_SECONDS)
            except (OSError, WikiparsedError) as error:
                self._problem = f"cannot get ready for the job: {error}"
                note(self._problem)
                await asyncio.sleep(_PROBLEM_RETRY_SECONDS)

    async def _serve(self) -> None:
        tickets: list[Ticket] = []
        delivery = asyncio.ensure_future(self._deliver([]))
        await delivery
        while True:
            if tickets and self._assignment:
                ahead = self._ask(busy=True, empty=False)
                outcomes = await asyncio.to_thread(self._work, self._assignment.context, tickets)
                await delivery
                delivery = asyncio.ensure_future(self._deliver(outcomes))
                tickets = (await ahead).tickets
                continue
            if empty := delivery.done():
                delivery.result()
            grant = await self._ask(busy=False, empty=empty)
            if grant.changed:
                await self._get_ready(grant.assignment)
            tickets, self._problem = grant.tickets, None

    def _ask(self, *, busy: bool, empty: bool) -> Awaitable[Grant]:
        key = self._assignment.key if self._assignment else None
        want = Want(self._host, self._name, key, frozenset(self._own_files), self._batch, busy, empty)
        asked: Awaitable[Grant] = self._manifest.lease.remote(want)
        return asked

    async def _deliver(self, outcomes: list[Outcome]) -> None:
        rows = []
        for outcome in outcomes:
            if outcome.share == WHOLE and not isinstance(outcome.result, str):
                rows.append(outcome)
            else:
                await self._manifest.report.remote(outcome)
        if rows:
            await self._drainer.submit.remote(rows)

    async def _get_ready(self, assignment: Assignment | None) -> None:
        before, self._assignment, self._batch = self._assignment, None, 1
        same_job = before and assignment and before.job == assignment.job
        if before and not same_job:
            # A fresh process holds no file and no memory of the last job.
            self._process.close()
            self._process = ParserProcess(self._limits)
        if assignment is None:
            return
        if self._config.role == "head":
            self._own_files = {
                number: Path(os.fsdecode(path)) for number, path in enumerate(assignment.paths)
            }
        else:
            state_dir = self._config.state_dir
            if not same_job:
                self._own_files = await asyncio.to_thread(supplies.own_copies, assignment, state_dir)
            if assignment.needs_templates:
                folder = await supplies.fetch_templates(self._manifest, assignment.key, state_dir)
                if folder is None:
                    return
                assignment.context = replace(assignment.context, survey_folder=str(folder))
        self._assignment = assignment
        note("ready", assignment=assignment.key, own_copies=list(map(str, self._own_files.values())))

    def _work(self, context: Context, tickets: list[Ticket]) -> list[Outcome]:
        started, self._working = time.monotonic(), True
        try:
            outcomes = [outcome for ticket in tickets if (outcome := self._work_on(context, ticket))]
        finally:
            self._working = False
        pace = len(tickets) / (time.monotonic() - started)
        self._batch = max(1, min(int(pace * _BATCH_SECONDS), 4 * len(tickets), _LARGEST_BATCH))
        return outcomes

    def _work_on(self, context: Context, ticket: Ticket) -> Outcome | None:
        """None where this host's copy of the dump may be at fault. The stream then comes from the head."""
        lease, own_copy = ticket.lease, ticket.data is None
        self._tasks_begun += 1
        try:
            data = ticket.data
            if data is None:
                data = read_extent(self._own_files[ticket.extent.file], ticket.extent)
            task = Task(
                context, lease.phase, lease.stream_id, data, ticket.share, wanted=ticket.extent.wanted
            )
            return Outcome(lease, ticket.share, self._process.work(task))
        except BuildChangedError:
            raise
        except StreamError as error:
            if not own_copy or self._config.role == "head":
                return Outcome(lease, ticket.share, str(error))
        except (KeyError, WikiparsedError):
            pass
        if path := self._own_files.pop(ticket.extent.file, None):
            note("no longer reading this host's copy", path=str(path), stream=lease.stream_id)
        return None

    async def _end_stalls(self) -> None:
        """The process's own deadline counts CPU time, so it misses one that is stopped or blocked."""
        last, stalled_seconds = None, 0
        while True:
            await asyncio.sleep(1)
            with suppress(psutil.Error):
                process = psutil.Process(self._process.pid)
                now = (self._tasks_begun, process.pid, process.cpu_times()[:2])
                stalled_seconds = stalled_seconds + 1 if self._working and now == last else 0
                last = now
                if stalled_seconds > self._config.lease_seconds:
                    note("the parser process hangs; replacing it", pid=process.pid)
                    process.kill()
