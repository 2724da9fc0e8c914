"""The manifest actor: leases streams to the parsers, and has the drainer commit what they deliver."""

import asyncio
import os
import time
from pathlib import Path

import ray
from ray.exceptions import RayActorError

from wikiparsed.actors.cluster.drainer_actor import DrainerActor
from wikiparsed.actors.cluster.execution import Execution
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.head import Head
from wikiparsed.actors.cluster.messages import ClusterStatus, Request
from wikiparsed.actors.cluster.protocol import Grant, HostReport, Pulse, Standing, Want
from wikiparsed.actors.dispatcher import Dispatcher, Outcome
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.plan import Plan
from wikiparsed.storage.row import SealedRow

_LONG_POLL_SECONDS = 2.0
_LOOK_AGAIN_SECONDS = 0.5


class ManifestActor:
    def __init__(
        self, config: Config, build: str, drainer: type[DrainerActor], exporter: type[ExporterActor]
    ) -> None:
        self._drainer = drainer
        self._head = Head(config, build, drainer, exporter)

    # Other hosts can call nothing but an actor, so the head is reached through this one.

    @ray.method
    async def run(self) -> None:
        await self._head.run()

    @ray.method
    async def request(self, request: Request) -> ClusterStatus:
        return await self._head.answer(request)

    @ray.method
    async def beat(self, report: HostReport) -> Standing:
        return self._head.hear(report)

    @ray.method
    async def pulse(self) -> Pulse:
        return Pulse(os.getpid())

    @ray.method
    async def lease(self, want: Want) -> Grant:
        """An idle parser's call waits for work, so that it starts at once when there is some."""
        head, deadline = self._head, time.monotonic() + _LONG_POLL_SECONDS
        if want.empty and head.dispatcher:
            head.dispatcher.release(want.parser)
        while True:
            grant = self._grant(want)
            if grant.tickets or grant.changed or want.busy or time.monotonic() > deadline:
                break
            await head.changes.wait(_LOOK_AGAIN_SECONDS)
        wanting = [t.lease.stream_id for t in grant.tickets if t.extent.file not in want.own_files]
        if wanting and (execution := head.execution) and head.dispatcher:
            try:
                plan = head.dispatcher.manifest.plan
                grant.data = await asyncio.to_thread(_read, plan, execution.folder, wanting)
            except WikiparsedError as error:
                execution.abort(error)
                return Grant()
        return grant

    def _grant(self, want: Want) -> Grant:
        head, execution, dispatcher = self._head, self._head.execution, self._head.dispatcher
        if not (execution and dispatcher and execution.assignment):
            # Between the survey and the parse, a parser keeps its process.
            is_over = execution is None or execution.step != "survey"
            return Grant(changed=is_over and want.ready_for is not None and not want.busy)
        if not (most := head.allowance(want)):
            return Grant()
        if want.ready_for != (execution.assignment.job, execution.assignment.phase):
            return Grant() if want.busy else Grant(changed=True, assignment=execution.assignment)
        parsers, phase = max(head.working_parsers(), 1), dispatcher.manifest.phase
        # Near the end none may hoard what another could start on.
        if want.busy and dispatcher.manifest.counts().pending <= parsers:
            return Grant()
        surveyed = execution.surveyed_on[want.host]
        tickets = dispatcher.grant(want.parser, parsers, most, surveyed if phase == "parse" else None)
        if phase == "survey":
            streams = (ticket.lease.stream_id for ticket in tickets)
            surveyed.extend(filter(execution.assignment.spooled.__contains__, streams))
        head.account()
        if tickets and tickets[0].share[1] > 1:
            head.changes.announce()
        return Grant(tickets)

    @ray.method
    async def deliver(self, outcomes: list[Outcome]) -> None:
        """Returns after the commit. A parser sends no more until then, which bounds the rows in flight."""
        if not (execution := self._head.execution):
            return
        execution.delivered += outcomes
        execution.uncommitted += len(outcomes)
        async with execution.committing:
            # Whatever came in during the last commit goes into one batch.
            batch, execution.delivered = execution.delivered, []
            try:
                if batch and execution.dispatcher:
                    await self._commit(execution, execution.dispatcher, batch)
            finally:
                execution.uncommitted -= len(batch)

    async def _commit(self, execution: Execution, dispatcher: Dispatcher, batch: list[Outcome]) -> None:
        manifest, leases = dispatcher.manifest, [outcome.ticket.lease for outcome in batch]
        if late := {lease.holder for lease in leases if not manifest.holds(lease)}:
            note("refused rows whose lease had ended", parsers=sorted(late))
        try:
            if results := dispatcher.collect(batch):
                await self._drainer.commit.remote(execution.folder, list(results.values()))
        except (WikiparsedError, RayActorError) as error:
            for lease in leases:
                manifest.release(lease)
            execution.trouble(error)
            return
        rows = [row for row in results.values() if isinstance(row, SealedRow)]
        execution.entry.status.page_errors += sum(row.counts.errors for row in rows)
        workers = [dispatcher.worker_on(lease) for lease in results]
        manifest.complete(manifest.phase, [lease.stream_id for lease in results])
        self._head.credit(workers, manifest.phase)
        if manifest.settled:
            self._head.changes.announce()


def _read(plan: Plan, run: Path, streams: list[int]) -> dict[int, bytes]:
    return {stream_id: plan.read(run, stream_id) for stream_id in streams}
