"""The head's jobs: submitted, run one at a time, cancelled, and kept in the ledger."""

import asyncio
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from wikiparsed.actors.cluster.admission import check_reachable
from wikiparsed.actors.cluster.execution import Execution
from wikiparsed.actors.cluster.ledger import Entry, load_ledger, save_ledger
from wikiparsed.actors.cluster.messages import JobStatus, Submit
from wikiparsed.actors.cluster.protocol import Changes, one_line
from wikiparsed.config import Config
from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import note

_SUBMIT_SECONDS = 3
_CANCEL_SECONDS = 30


class JobQueue:
    def __init__(self, config: Config, changes: Changes) -> None:
        self._config, self._changes = config, changes
        self.ledger = load_ledger(config.state_dir)
        self.execution: Execution | None = None
        self.unsaved = False

    async def run(self, begin: Callable[[Entry], Execution]) -> None:
        while True:
            entry = self.ledger.first_open()
            if entry is None:
                await self._changes.wait(1)
                continue
            entry.status.state = "running"
            self.execution = begin(entry)
            try:
                await asyncio.to_thread(self.execution.run)
                self._end(entry.status, None)
            except WikiparsedError as error:
                self._end(entry.status, error)
            except Exception as error:
                note("unexpected failure", traceback=traceback.format_exc())
                self._end(entry.status, WikiparsedError(f"{one_line(error)}; see the manifest actor's log"))
            self.execution = None
            self._changes.announce()

    def _end(self, status: JobStatus, error: WikiparsedError | None) -> None:
        if status.ended:
            pass
        elif error:
            status.state, status.error, status.exit_status = "failed", str(error), error.exit_status
        elif status.error:
            status.state, status.exit_status = "incomplete", 1
        else:
            status.state = "complete"
        note(f"job {status.state}", run=status.run, error=status.error)
        self.save_soon()

    def save_soon(self) -> None:
        """For what may wait until the disk has room."""
        self.unsaved = True
        with suppress(WikiparsedError):
            self._save()

    def _save(self) -> None:
        save_ledger(self._config.state_dir, self.ledger)
        self.unsaved = False

    async def submit(self, request: Submit) -> None:
        floor = self._config.min_free_gib if request.min_free_gib is None else request.min_free_gib
        job = replace(request.job, min_free_gib=floor)
        if not self._open_entry(job.run):
            await asyncio.to_thread(check_reachable, job, request.seen)
        if entry := self._open_entry(job.run):
            if (sorted(entry.job.dumps), entry.job.options) != (sorted(job.dumps), job.options):
                raise UnusableInputError(
                    f"{job.run} is queued with another dump or options; cancel it, or name a new folder"
                )
            entry.job, entry.status.budget_usd = job, request.budget_usd
            self._save()
            return
        entry, before = Entry(job, JobStatus(job.run, budget_usd=request.budget_usd)), self.ledger.entries
        self.ledger.add(entry)
        try:
            self._save()
        except WikiparsedError:
            self.ledger.entries = before
            raise
        note("job queued", run=job.run)
        self._changes.announce()
        await self._await_plan(entry)

    def _open_entry(self, run: str) -> Entry | None:
        entry = self.ledger.find(run)
        return entry if entry and not entry.status.ended else None

    async def _await_plan(self, entry: Entry) -> None:
        """Most refusals come at once, and the submitter should hear of them."""
        deadline = time.monotonic() + _SUBMIT_SECONDS
        while self.ledger.first_open() is entry and not self.ledger.drained and time.monotonic() < deadline:
            if self.execution and self.execution.entry is entry and self.execution.step != "plan":
                return
            await self._changes.wait(0.1)

    async def cancel(self, run: str) -> None:
        entry = self.ledger.find(run)
        if entry is None or (entry.status.ended and entry.status.state != "cancelled"):
            raise UnusableInputError(f"{run} is not queued or running; `wikiparsectl status` lists the jobs")
        entry.status.state, entry.status.exit_status = "cancelled", 1
        entry.status.error = f"{run} was cancelled; submit it again to resume"
        self.save_soon()
        deadline = time.monotonic() + _CANCEL_SECONDS
        while self.execution and self.execution.entry is entry and time.monotonic() < deadline:
            self.execution.abort(WikiparsedError(entry.status.error))
            await self._changes.wait(1)
