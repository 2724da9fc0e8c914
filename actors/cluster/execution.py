"""The daemon's driver of one job. The job's sequence runs in a thread, and its leasing in the event loop."""

import asyncio
import time
import uuid
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from ray.exceptions import RayActorError, RayTaskError

from wikiparsed.actors.cluster.budget import Budget
from wikiparsed.actors.cluster.drainer_actor import DrainerActor
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.ledger import Entry
from wikiparsed.actors.cluster.messages import Step
from wikiparsed.actors.cluster.protocol import Assignment, Changes, Supply, result_of
from wikiparsed.actors.dispatcher import Dispatcher, Outcome
from wikiparsed.actors.job import prepare
from wikiparsed.actors.manifest import Manifest
from wikiparsed.actors.sequence import carry_out, why_incomplete
from wikiparsed.actors.spool import spooled_streams
from wikiparsed.actors.task import Context
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.database import PARSER_FILES, SURVEY_FILE
from wikiparsed.storage.folder import DiskWatch, RunLock
from wikiparsed.storage.manifest_file import StreamCounts
from wikiparsed.storage.parallel import usable_cores
from wikiparsed.storage.store import Store

T = TypeVar("T")


class Execution:
    """Make it in the event loop, and call `run` in a thread. A new manifest actor starts the job again."""

    def __init__(
        self,
        entry: Entry,
        config: Config,
        drainer: type[DrainerActor],
        exporter: type[ExporterActor],
        changes: Changes,
        is_drained: Callable[[], bool],
    ) -> None:
        self.entry, self.folder = entry, Path(entry.job.run)
        self._config, self._drainer, self._exporter = config, drainer, exporter
        self._changes, self._is_drained = changes, is_drained
        self._loop, self._id = asyncio.get_running_loop(), uuid.uuid4().hex
        self._abort: WikiparsedError | None = None
        self.disk = DiskWatch(self.folder)
        self.step: Step = "plan"
        self.budget = Budget(entry.status)
        # Set while streams are leased out. Only then does the event loop touch the manifest.
        self.dispatcher: Dispatcher | None = None
        self.assignment: Assignment | None = None
        self.delivered: list[Outcome] = []
        self.uncommitted = 0
        self.committing = asyncio.Lock()
        self.surveyed_on: defaultdict[str, deque[int]] = defaultdict(deque)  # what each host's spool holds

    def run(self) -> None:
        """Raises `WikiparsedError` where the job cannot go on."""
        with RunLock(self.folder):
            try:
                carry_out(self, self.folder, release=self.entry.job.release)
            finally:
                result_of(self._drainer.close.remote())

    # The steps

    def plan(self) -> Manifest:
        # The floor is left to `_wait_for_leave`, which pauses where `prepare` would give up.
        job = replace(self.entry.job, min_free_gib=0)
        self._persist(lambda: prepare(job, lambda *_: self._wait_for_leave(), usable_cores()))
        with Store(self.folder) as store:
            status = self.entry.status
            status.page_errors, status.not_whole = store.counts().errors, store.info.not_whole
        return self._persist(lambda: Manifest(self.folder, job.max_attempts, self._config.lease_seconds))

    def lease_out(self, manifest: Manifest) -> None:
        plan, info = manifest.plan, manifest.info
        surveyed = info.options.expand != "none"
        names = [name for name in PARSER_FILES if surveyed or name != SURVEY_FILE]
        assignment = Assignment(
            job=self._id,
            phase=manifest.phase,
            context=Context.of(info, plan.last_stream_pages, self.folder),
            supplies=[Supply.of(self.folder / name) for name in names if (self.folder / name).exists()],
            spooled=spooled_streams(plan, info.expected) if surveyed else frozenset(),
            dump=info.dump,
            paths=plan.paths,
        )
        self.budget.expect(sum(extent.length for extent in plan.extents) / len(plan.extents))
        asyncio.run_coroutine_threadsafe(self._lease_out(manifest, assignment), self._loop).result()

    async def _lease_out(self, manifest: Manifest, assignment: Assignment) -> None:
        self.step, self.dispatcher, self.assignment = manifest.phase, Dispatcher(manifest), assignment
        note(f"{self.step} begins", run=self.entry.job.run, streams=manifest.counts().pending)
        self._changes.announce()
        while not (manifest.settled or self._abort):
            await self._changes.wait(1)
        async with self.committing:
            counts = self.counts()
            self.entry.status.streams = replace(counts, leased=0, pending=counts.pending + counts.leased)
            self.dispatcher = self.assignment = None
        with suppress(WikiparsedError):
            manifest.publish([])
        self._changes.announce()
        if self._abort:
            raise self._abort

    def seal_survey(self) -> None:
        self._persist(lambda: result_of(self._drainer.seal_survey.remote(self.folder)))

    def finish_store(self) -> None:
        self._persist(lambda: result_of(self._drainer.finish.remote(self.folder)))
        status = self.entry.status
        with Store(self.folder) as store:
            counts = store.counts()
            status.digest, status.page_errors, status.gaps = store.digest(), counts.errors, counts.gaps()
            status.error = why_incomplete(store, self.folder)

    def build_release(self) -> None:
        """Tried once: a release that does not fit would fill the disk again and again while others wait."""
        self.step = "release"
        self._wait_for_leave()
        try:
            result_of(self._exporter.build.remote(self.folder))
        except (WikiparsedError, RayActorError) as error:
            cause = "the exporter keeps dying" if isinstance(error, RayActorError) else error
            raise WikiparsedError(
                f"{self.folder} is parsed, but has no release: {cause}; the same `submit` tries again"
            ) from None
        self.entry.status.release = str(self.folder / "release")

    def _persist(self, step: Callable[[], T]) -> T:
        """Repeat a step through a full disk."""
        while True:
            self._wait_for_leave()
            try:
                return step()
            except (WikiparsedError, OSError, RayActorError) as error:
                self.trouble(error)

    def _wait_for_leave(self) -> None:
        while not self._abort and (self._is_drained() or self.hindrance()):
            time.sleep(0.2)
        if self._abort:
            raise self._abort

    # What stands in the way

    def abort(self, error: WikiparsedError) -> None:
        self._abort, self.assignment = self._abort or error, None
        if self.step == "release":
            self._exporter.cancel.remote()
        self._changes.announce()

    def trouble(self, error: BaseException) -> None:
        """A write failed. A full disk pauses the job; anything else ends it."""
        error = error.cause if isinstance(error, RayTaskError) else error
        if self.disk.is_to_blame(error):
            note("the disk is full", run=str(self.folder))
        elif isinstance(error, RayActorError):
            self._abort = WikiparsedError(f"an actor keeps dying in the {self.step}; see its log")
        elif not self._abort:
            self._abort = error if isinstance(error, WikiparsedError) else WikiparsedError(str(error))

    def hindrance(self) -> str | None:
        return self.disk.hindrance(self.entry.job.min_free_gib)

    def counts(self) -> StreamCounts:
        """Of the parse, whatever the step."""
        if self.dispatcher is None:
            return self.entry.status.streams
        manifest = self.dispatcher.manifest
        total = len(manifest.info.expected)
        return manifest.counts() if manifest.phase == "parse" else StreamCounts(total, pending=total)
