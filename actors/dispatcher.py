"""Turns the manifest's leases into tickets: many at once where streams are tiny, shares of one at the end."""

from collections import Counter, deque
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from wikiparsed.actors.drainer import Result
from wikiparsed.actors.manifest import Lease, Manifest
from wikiparsed.actors.task import Context, Task
from wikiparsed.logs import note
from wikiparsed.storage.plan import Extent
from wikiparsed.storage.row import SealedRow, join_rows

_WHOLE = (0, 1)
_BATCH_BYTES = 1 << 20
_MOST_SHARES = 4
_SHARED = "shared"  # the holder of every lease that is split


class Ticket(Struct, gc=False):
    """A stream to work on, or a share of one."""

    lease: Lease
    extent: Extent
    share: tuple[int, int] = _WHOLE

    def task(self, context: Context, data: bytes, spool: Path | None) -> Task:
        lease = self.lease
        return Task(context, lease.phase, lease.stream_id, data, self.share, spool, self.extent.wanted)


class Outcome(Struct, gc=False):
    ticket: Ticket
    result: Result | str  # or why there is none


@dataclass
class _Split:
    ticket: Ticket
    holders: list[str | None]
    rows: dict[int, SealedRow]

    def in_hand(self) -> list[str]:
        return [holder for number, holder in enumerate(self.holders) if holder and number not in self.rows]


class Dispatcher:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._splits: dict[Lease, _Split] = {}

    def leased(self) -> Counter[str]:
        """How many streams or shares each parser has in hand."""
        holders = Counter(lease.holder for lease in self.manifest.leases())
        return holders + Counter(holder for split in self._live_splits() for holder in split.in_hand())

    def grant(
        self, parser: str, parsers: int, most: int = 1, preferred: deque[int] | None = None
    ) -> list[Ticket]:
        """`parsers` is how many are at work. The last streams are shared, or all but one would stand idle."""
        pending, shares = self.manifest.counts().pending, min(parsers, _MOST_SHARES)
        if share := self._take_share(parser):
            return [share]
        if self.manifest.phase == "parse" and shares > 1 and pending <= shares:
            for lease in self.manifest.lease(_SHARED):
                self._splits[lease] = _Split(self._ticket(lease), [None] * shares, {})
            return [share] if (share := self._take_share(parser)) else []
        tickets: list[Ticket] = []
        most, size = min(most, max(pending // (3 * parsers), 1)), 0
        while len(tickets) < most and size < _BATCH_BYTES:
            if not (leases := self.manifest.lease(parser, preferred=preferred)):
                break
            tickets.append(self._ticket(leases[0]))
            size += tickets[-1].extent.length
        return tickets

    def _ticket(self, lease: Lease) -> Ticket:
        return Ticket(lease, self.manifest.plan.extents[lease.stream_id])

    def _live_splits(self) -> list[_Split]:
        self._splits = {lease: split for lease, split in self._splits.items() if self.manifest.holds(lease)}
        return list(self._splits.values())

    def _take_share(self, parser: str) -> Ticket | None:
        for split in self._live_splits():
            if None in split.holders:
                number = split.holders.index(None)
                split.holders[number] = parser
                return replace(split.ticket, share=(number, len(split.holders)))
        return None

    def collect(self, outcomes: list[Outcome]) -> dict[Lease, Result]:
        """What there is to commit. This is the fence: nothing passes whose lease has ended."""
        results: dict[Lease, Result] = {}
        for outcome in outcomes:
            lease, result = outcome.ticket.lease, outcome.result
            if not self.manifest.holds(lease):
                continue
            if isinstance(result, str):
                event = "stream failed" if self.manifest.fail(lease, result) else "retrying"
                note(event, level="warning", stream=lease.stream_id, reason=result)
            elif (split := self._splits.get(lease)) and isinstance(result, SealedRow):
                split.rows[outcome.ticket.share[0]] = result
                if len(split.rows) == len(split.holders):
                    results[lease] = join_rows([row for _, row in sorted(split.rows.items())])
            else:
                results[lease] = result
        return results

    def worker_on(self, lease: Lease) -> str:
        """The parser to whom the stream is credited."""
        split = self._splits.get(lease)
        return (split and split.holders[0]) or lease.holder

    def release(self, parser: str) -> None:
        self.manifest.release_holder(parser)
        for split in self._live_splits():
            split.holders = [
                None if holder == parser and number not in split.rows else holder
                for number, holder in enumerate(split.holders)
            ]

    def tend(self, present: set[str], leasing: bool) -> None:
        """Take back what parsers that are gone had in hand, and splits that nobody may now finish."""
        self.manifest.heartbeat(_SHARED)
        self.manifest.expire()
        for split in self._live_splits():
            for parser in set(split.in_hand()) - present:
                self.release(parser)
            if not leasing and None in split.holders:
                self.manifest.release(split.ticket.lease)
