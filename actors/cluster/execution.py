"""One job from its plan to its release, inside the manifest actor."""

import asyncio
import errno
import os
import shutil
import time
import uuid
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from ray.exceptions import RayActorError

from wikiparsed.actors.cluster.budget import Budget
from wikiparsed.actors.cluster.dispatcher import Dispatcher
from wikiparsed.actors.cluster.ledger import Entry
from wikiparsed.actors.cluster.messages import Step
from wikiparsed.actors.cluster.notify import note
from wikiparsed.actors.cluster.protocol import Assignment, Changes, Handle
from wikiparsed.actors.job import prepare
from wikiparsed.actors.manifest import Manifest
from wikiparsed.actors.task import Context
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.database import DiskFullError
from wikiparsed.storage.folder import RunLock, shortage
from wikiparsed.storage.manifest_file import StreamCounts
from wikiparsed.storage.store import Store, name_streams

T = TypeVar("T")

_MEBIBYTE = 1 << 20
_FULL_DISK_RETRY_SECONDS = 30
_ACTOR_DEATHS_PER_STEP = 20


class Execution:
    """Every step may be repeated, so a new manifest actor simply starts the job again."""

    def __init__(
        self,
        entry: Entry,
        lease_seconds: float,
        drainer: Handle,
        exporter: Handle,
        changes: Changes,
        is_drained: Callable[[], bool],
    ) -> None:
        self.entry, self.folder = entry, Path(entry.job.run)
        self._lease_seconds, self._drainer, self._exporter = lease_seconds, drainer, exporter
        self._changes, self._is_drained = changes, is_drained
        self._id = uuid.uuid4().hex
        self._abort: WikiparsedError | None = None
        self._full: tuple[str, int, float] | None = None  # the complaint, the free bytes and the time then
        self.step: Step = "plan"
        self.dispatcher: Dispatcher | None = None
        self.budget = Budget(entry.status, 0)
        self.assignment: Assignment | None = None

    async def run(self) -> None:
        """Raises `WikiparsedError` where the job cannot go on."""
        with await asyncio.to_thread(RunLock, self.folder):
            try:
                dispatcher = await self._persist(lambda: asyncio.to_thread(self._open))
                await self._work(dispatcher)
            finally:
                self.assignment = None
                self.entry.status.streams = self._final_counts()
                if self.dispatcher:
                    self.dispatcher.manifest.close()
                    self.dispatcher = None
                await self.rest()

    async def rest(self) -> None:
        """Have the drainer checkpoint the store and let go of it."""
        for _ in range(_ACTOR_DEATHS_PER_STEP):
            try:
                await self._drainer.close.remote()
                return
            except RayActorError:
                await asyncio.sleep(0.5)

    def abort(self, error: WikiparsedError) -> None:
        self._abort = self._abort or error
        self.assignment = None
        if self.step == "release":
            self._exporter.cancel.remote()
        self._changes.announce()

    def trouble(self, error: Exception) -> None:
        """A write failed. A full disk pauses the job; anything else ends it."""
        free = self.free_bytes()
        no_space = any(os.strerror(number) in str(error) for number in (errno.ENOSPC, errno.EDQUOT))
        if isinstance(error, DiskFullError) or no_space or (free is not None and free < _MEBIBYTE):
            self._full = (f"the disk of {self.folder} is full", free or 0, time.monotonic())
            note("the disk is full", run=str(self.folder))
        else:
            self.abort(error if isinstance(error, WikiparsedError) else WikiparsedError(str(error)))

    def free_bytes(self) -> int | None:
        try:
            return shutil.disk_usage(self.folder).free
        except OSError:
            return None

    def hindrance(self) -> str | None:
        """Why nothing may be written now."""
        free = self.free_bytes()
        if free is None:
            return None
        if self._full:
            complaint, free_then, since = self._full
            overdue = time.monotonic() - since > _FULL_DISK_RETRY_SECONDS
            if free < _MEBIBYTE or (free < free_then + _MEBIBYTE and not overdue):
                return complaint
            self._full = None
        return shortage(self.folder, self.entry.job.min_free_gib)

    def counts(self) -> StreamCounts:
        """Of the parse, whatever the step."""
        if self.dispatcher is None:
            return self.entry.status.streams
        manifest = self.dispatcher.manifest
        total = len(manifest.info.expected)
        return manifest.counts() if manifest.phase == "parse" else StreamCounts(total, pending=total)

    def _final_counts(self) -> StreamCounts:
        counts = self.counts()
        return replace(counts, leased=0, pending=counts.pending + counts.leased)

    def _open(self) -> Dispatcher:
        # The floor is left to `_wait_in_thread`, which pauses where `prepare` would give up.
        prepare(replace(self.entry.job, min_free_gib=0), lambda *_: self._wait_in_thread())
        with Store(self.folder) as store:
            self.entry.status.page_errors = store.counts().errors
        return Dispatcher(Manifest(self.folder, self.entry.job.max_attempts, self._lease_seconds))

    def _wait_in_thread(self) -> None:
        while self._held_up():
            time.sleep(0.5)

    def _held_up(self) -> bool:
        if self._abort:
            raise self._abort
        return bool(self._is_drained() or self.hindrance())

    async def _work(self, dispatcher: Dispatcher) -> None:
        manifest, run = dispatcher.manifest, self.entry.job.run
        extents = manifest.plan.extents
        self.budget = Budget(self.entry.status, sum(extent.length for extent in extents) / len(extents))
        self.dispatcher = dispatcher
        if manifest.phase == "survey":
            await self._lease_out(dispatcher)
            manifest.require_survey()
            await self._persist(lambda: self._drainer.seal_survey.remote(run))
            manifest.begin_parse()
        await self._lease_out(dispatcher)
        self.assignment = None  # the parsers let go of the templates and of their memory
        self._changes.announce()
        await self._persist(lambda: self._drainer.finish.remote(run))
        await asyncio.to_thread(self._sum_up)
        if self.entry.job.release and not self.entry.status.error:
            self.step = "release"
            await self._persist(lambda: self._exporter.build.remote(run))
            self.entry.status.release = str(self.folder / "release")

    def _sum_up(self) -> None:
        status = self.entry.status
        with Store(self.folder) as store:
            status.digest, status.page_errors = store.digest(), store.counts().errors
            failed = store.failed_streams()
        if failed:
            status.error = (
                f"{status.run} is incomplete: {name_streams(sorted(failed))} failed "
                f"(stream {min(failed)}: {failed[min(failed)]}); submit it again to retry"
            )

    async def _lease_out(self, dispatcher: Dispatcher) -> None:
        manifest = dispatcher.manifest
        self.step = manifest.phase
        note(f"{self.step} begins", run=self.entry.job.run, streams=manifest.counts().pending)
        self.assignment = Assignment(
            key=f"{self._id}/{manifest.phase}",
            job=self._id,
            context=Context.of(manifest.info, manifest.plan.last_stream_pages, self.folder),
            needs_templates=manifest.phase == "parse" and manifest.info.options.expand != "none",
            dump=manifest.info.dump,
            paths=manifest.plan.paths,
        )
        self._changes.announce()
        while not manifest.settled:
            if self._abort:
                raise self._abort
            await self._changes.wait(1)

    async def _persist(self, step: Callable[[], Awaitable[T | WikiparsedError]]) -> T:
        """Repeat a step through a full disk and the death of the actor that does it."""
        deaths = 0
        while True:
            while self._held_up():
                await self._changes.wait(0.5)
            try:
                result = await step()
            except (WikiparsedError, OSError) as error:
                self.trouble(error)
            except RayActorError:
                deaths += 1
                if deaths == _ACTOR_DEATHS_PER_STEP:
                    raise WikiparsedError(f"an actor keeps dying in the {self.step}; see its log") from None
                await asyncio.sleep(1)
            else:
                if not isinstance(result, WikiparsedError):
                    return result
                self.trouble(result)
