"""Who works on which stream. Leases live in memory; what is done is read from the store at every start."""

import heapq
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from msgspec import Struct

from wikiparsed.actors.job import load_plan
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.database import DiskFullError
from wikiparsed.storage.manifest_file import Activity, HostStatus, ManifestFile, Phase, StreamCounts
from wikiparsed.storage.plan import back_off
from wikiparsed.storage.store import Store, name_streams
from wikiparsed.storage.survey import Survey

_RATE_SECONDS = 60.0


class Lease(Struct, frozen=True, gc=False):
    stream_id: int
    phase: Phase
    holder: str
    token: int  # never given out twice, so a holder that lost its lease cannot act on the next one


class Manifest:
    """Hands out the streams of one phase at a time, in order. Use it from one thread."""

    def __init__(
        self,
        run: Path,
        max_attempts: int = 3,
        lease_seconds: float = 30.0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.plan = load_plan(run)
        self._run, self._max_attempts, self._lease_seconds, self._clock = (
            run,
            max_attempts,
            lease_seconds,
            clock,
        )
        self._file = ManifestFile(run)
        self.failures = self._file.failures()
        self._tokens = count(time.time_ns())
        with Store(run) as store:
            self.info = store.info
        if self.info.options.expand == "none":
            self.begin_parse()
            return
        with closing(Survey(run)) as survey:
            self._begin("survey", range(len(self.plan.extents)), survey.stream_ids())
            if self.settled and survey.sealed:
                self.begin_parse()

    def close(self) -> None:
        self._file.close()

    def require_survey(self) -> None:
        """Call before sealing it: a row parsed without some templates or titles would be wrong for ever."""
        if self._failed:
            first = min(self._failed)
            raise WikiparsedError(
                f"the survey of {self._run} is incomplete, so the parse cannot start: "
                f"{name_streams(sorted(self._failed))} failed (stream {first}: {self.failures[first]}); "
                "repeat the command or, if the dump is damaged, download it again and choose a new folder"
            )

    def begin_parse(self) -> None:
        """Call once the survey is settled and the drainer has sealed it."""
        with Store(self._run) as store:
            self._begin("parse", self.info.expected, set(store.stream_ids()))

    def _begin(self, phase: Phase, streams: range, done: set[int]) -> None:
        self.phase = phase
        self._streams = streams
        self._failed = {stream_id for stream_id in self.failures if stream_id in streams} - done
        self._open = set(streams) - done - self._failed
        self._queue = deque(sorted(self._open))
        self._resting: set[int] = set()
        self._wakings: list[tuple[float, int]] = []  # a heap of when each of them may be tried again
        self._leases: dict[int, Lease] = {}
        self._expiries: dict[str, float] = {}
        self._attempts = self._file.attempts(phase)
        self._history = deque([(self._clock(), self.counts().done)])

    @property
    def settled(self) -> bool:
        """Every stream of the phase is done or has failed for good."""
        return not self._open

    def counts(self) -> StreamCounts:
        total, leased, failed = len(self._streams), len(self._leases), len(self._failed)
        return StreamCounts(total, total - len(self._open) - failed, leased, len(self._open) - leased, failed)

    def rate(self) -> float:
        """Streams a second over the last minute of this phase."""
        since, done_then = self._history[0]
        return (self.counts().done - done_then) / max(self._clock() - since, 1e-9)

    def lease(self, holder: str, most: int = 1, preferred: deque[int] | None = None) -> list[Lease]:
        """Up to `most` streams, held for as long as the holder keeps up its heartbeats.

        They are taken from `preferred` for as long as that has any that are free.
        """
        self.heartbeat(holder)
        self.expire()
        while self._wakings and self._wakings[0][0] <= self._clock():
            self._queue.appendleft(heapq.heappop(self._wakings)[1])
            self._resting.discard(self._queue[0])
        leases: list[Lease] = []
        while (queue := preferred or self._queue) and len(leases) < most:
            stream_id = queue.popleft()
            if stream_id in self._leases or stream_id in self._resting:
                continue
            # A stream that went back to the queue may since have been committed by its old holder.
            if stream_id in self._open:
                leases.append(Lease(stream_id, self.phase, holder, next(self._tokens)))
                self._leases[stream_id] = leases[-1]
        return leases

    def heartbeat(self, holder: str) -> None:
        self._expiries[holder] = self._clock() + self._lease_seconds

    def holds(self, lease: Lease) -> bool:
        return self._leases.get(lease.stream_id) == lease

    def leases(self) -> list[Lease]:
        return list(self._leases.values())

    def expire(self) -> list[str]:
        """Take back the leases of holders that have gone silent, and name those holders."""
        now = self._clock()
        silent = [holder for holder, expiry in self._expiries.items() if expiry < now]
        for holder in silent:
            self.release_holder(holder)
        return silent

    def release(self, lease: Lease) -> None:
        """Take a lease back at no cost to its stream: the fault, if any, was not the stream's."""
        if self.holds(lease):
            del self._leases[lease.stream_id]
            self._queue.appendleft(lease.stream_id)

    def release_holder(self, holder: str) -> None:
        self._expiries.pop(holder, None)
        for lease in reversed(self.leases()):
            if lease.holder == holder:
                self.release(lease)

    def fail(self, lease: Lease, reason: str) -> bool:
        """Spend one of the stream's attempts, and let it rest. True where that was its last."""
        if not self.holds(lease):
            return False
        del self._leases[lease.stream_id]
        self._attempts[lease.stream_id] += 1
        last = self._attempts[lease.stream_id] >= self._max_attempts
        if last:
            self._open.remove(lease.stream_id)
            self._failed.add(lease.stream_id)
            self.failures[lease.stream_id] = reason
        else:
            due = self._clock() + back_off(self._attempts[lease.stream_id])
            self._resting.add(lease.stream_id)
            heapq.heappush(self._wakings, (due, lease.stream_id))
        self._file.note_attempt(lease.stream_id, lease.phase, reason, last=last)
        return last

    def complete(self, phase: Phase, stream_ids: Iterable[int]) -> None:
        """Note what the drainer has committed. That is the truth, whoever holds the lease by now."""
        if phase != self.phase:
            return
        for stream_id in stream_ids:
            self._open.discard(stream_id)
            self._failed.discard(stream_id)
            self._leases.pop(stream_id, None)
        now = self._clock()
        if now - self._history[-1][0] >= 1:
            self._history.append((now, self.counts().done))
            while len(self._history) > 2 and self._history[1][0] < now - _RATE_SECONDS:
                self._history.popleft()

    def publish(self, hosts: list[HostStatus]) -> None:
        """Leave word for `status RUN`."""
        with suppress(DiskFullError):
            self._file.note_activity(Activity(self.phase, self.counts(), self.rate(), hosts))
