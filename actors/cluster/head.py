"""The head's decisions: who may work on the running job, and what an operator's request does."""

import asyncio
from collections import Counter
from contextlib import suppress

from wikiparsed.actors.cluster import messages
from wikiparsed.actors.cluster.drainer_actor import DrainerActor
from wikiparsed.actors.cluster.execution import Execution
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.job_queue import JobQueue
from wikiparsed.actors.cluster.ledger import Entry
from wikiparsed.actors.cluster.messages import ClusterStatus
from wikiparsed.actors.cluster.overview import cluster_status, headline
from wikiparsed.actors.cluster.protocol import Changes, HostReport, Standing, Want
from wikiparsed.actors.cluster.roster import Host, Roster
from wikiparsed.actors.dispatcher import Dispatcher
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.manifest_file import HostStatus, Phase

_TEND_SECONDS = 0.5


class Head:
    """Lives in the manifest actor's event loop."""

    def __init__(
        self, config: Config, build: str, drainer: type[DrainerActor], exporter: type[ExporterActor]
    ) -> None:
        self._config, self._drainer, self._exporter = config, drainer, exporter
        self.changes = Changes()
        self._queue = JobQueue(config, self.changes)
        self._ledger = self._queue.ledger
        self._roster = Roster(build, self._ledger.drained_hosts, config.lease_seconds)
        self._at_rest = False  # drained, with nothing in flight and the store checkpointed

    @property
    def execution(self) -> Execution | None:
        return self._queue.execution

    @property
    def dispatcher(self) -> Dispatcher | None:
        return self.execution.dispatcher if self.execution else None

    async def run(self) -> None:
        def begin(entry: Entry) -> Execution:
            actors = (self._drainer, self._exporter)
            return Execution(entry, self._config, *actors, self.changes, self._is_drained)

        await asyncio.gather(self._queue.run(begin), self._tend())

    async def _tend(self) -> None:
        """What falls due with time rather than with a call."""
        while True:
            self._roster.notice_silence()
            if self.execution and (dispatcher := self.dispatcher):
                present = {parser for host in self._roster.present for parser in host.report.parsers}
                leasing = not (self._is_drained() or self.execution.hindrance())
                dispatcher.tend(present, leasing and self.working_parsers() > 0)
                self.account()
                hosts = [HostStatus(host.name, host.parsers) for host in self._status().hosts]
                with suppress(WikiparsedError):
                    dispatcher.manifest.publish(hosts)
            if self._queue.unsaved:
                self._queue.save_soon()
            if self._is_drained() and not self._at_rest and not self._leased():
                await self._drainer.close.remote()
                self._at_rest = True
            self._at_rest &= self._is_drained()
            await asyncio.sleep(_TEND_SECONDS)

    # Who may work

    def hear(self, report: HostReport) -> Standing:
        """A host's heartbeat, which keeps its parsers' leases alive."""
        gone = self._roster.hear(report)
        host = self._roster.hosts[report.key]
        if dispatcher := self.dispatcher:
            for parser in gone:
                dispatcher.release(parser)
            for parser in host.report.parsers:
                dispatcher.manifest.heartbeat(parser)
        has_jobs = self._ledger.first_open() is not None
        if report.is_head:
            return Standing(headline(self._status()), self._at_rest, has_jobs)
        own = self._roster.describe(host, self._leased(), self._unpaid(host))
        text = f"{own.state} as {own.name}" + (f": {own.reason}" if own.reason else "")
        return Standing(text, not own.leased, has_jobs)

    def allowance(self, want: Want) -> int:
        """How many of the streams that a parser asks for it may take now."""
        host, execution = self._roster.hosts.get(want.host), self.execution
        if not (execution and host and want.parser in host.report.parsers and self._roster.may_work(host)):
            return 0
        self.account()
        if self._is_drained() or execution.hindrance() or self._unpaid(host):
            return 0
        return min(want.most, execution.budget.affordable(host)) if host.price else want.most

    def working_parsers(self) -> int:
        return sum(len(host.report.parsers) for host in self._able() if not self._unpaid(host))

    def credit(self, parsers: list[str], phase: Phase) -> None:
        """Each of them has finished a stream."""
        hosts = {parser: host for host in self._roster.present for parser in host.report.parsers}
        for host in filter(None, map(hosts.get, parsers)):
            host.done += phase == "parse"
            if host.price and self.execution:
                self.execution.budget.count_stream()
        self.account()

    def account(self) -> None:
        if self.execution and self.execution.entry.status.budget_usd is not None:
            self.execution.budget.account(self._roster.present, self._leased())
            self._queue.unsaved = True

    def _is_drained(self) -> bool:
        head = self._roster.head
        return self._ledger.drained or (head is not None and head.report.leaving)

    def _leased(self) -> Counter[str]:
        return self.dispatcher.leased() if self.dispatcher else Counter()

    def _able(self) -> list[Host]:
        return list(filter(self._roster.may_work, self._roster.present))

    def _unpaid(self, host: Host) -> str | None:
        """Why the job's budget keeps this host from working."""
        if not (host.price and self.execution and self.dispatcher and self._roster.may_work(host)):
            return None
        counts = self.execution.counts()
        return self.execution.budget.objection(host, self._able(), counts.pending + counts.leased)

    # Operators

    async def answer(self, request: messages.Request) -> ClusterStatus:
        match request:
            case messages.Submit():
                await self._queue.submit(request)
            case messages.Cancel():
                await self._queue.cancel(request.run)
            case messages.Drain() | messages.Resume():
                self._set_drained(request.host, isinstance(request, messages.Drain))
        return self._status()

    def _set_drained(self, name: str | None, drained: bool) -> None:
        if name is None:
            self._ledger.drained = drained
            self._at_rest &= drained
        elif drained:
            self._ledger.drained_hosts.add(self._roster.named(name).report.key)
        else:
            self._ledger.drained_hosts.discard(self._roster.named(name).report.key)
        note("drain" if drained else "resume", host=name)
        self._queue.save_soon()
        self.changes.announce()

    def _status(self) -> ClusterStatus:
        leased = self._leased()
        hosts = [self._roster.describe(host, leased, self._unpaid(host)) for host in self._roster.present]
        status = cluster_status(self._queue, self._roster, hosts)
        if self._is_drained():
            status.state = "drained" if self._at_rest else "draining"
            status.reason = (
                "`wikiparsectl resume` goes on" if self._ledger.drained else "the head is stopping"
            )
        return status
