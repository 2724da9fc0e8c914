"""What the actors and the host agents tell each other."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import ray
from msgspec import Struct
from ray.exceptions import RayTaskError

from wikiparsed.actors.cluster.messages import ClusterHost
from wikiparsed.actors.dispatcher import Ticket
from wikiparsed.actors.task import Context
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.info import DumpFile
from wikiparsed.storage.manifest_file import Phase

T = TypeVar("T")


class Pulse(Struct):
    """An actor's answer to its host's agent."""

    pid: int
    problem: str | None = None


class HostReport(Struct):
    """A host's heartbeat, which keeps its parsers' leases alive."""

    key: str  # the same from one start to the next
    host: ClusterHost  # as far as it knows itself
    build: str
    parsers: set[str]
    has_room: bool
    leaving: bool
    dashboard: str | None
    actors: dict[str, int]  # the process ids of the head's

    @property
    def is_head(self) -> bool:
        return self.host.role == "head"


class Standing(Struct):
    """The head's answer to a heartbeat."""

    text: str
    drained: bool
    has_jobs: bool


class Supply(Struct):
    """A file of the run folder that parsers read."""

    path: Path
    stamp: str  # changes with the content

    @classmethod
    def of(cls, path: Path) -> "Supply":
        found = path.stat()
        return cls(path, f"{found.st_ino}-{found.st_size}-{found.st_mtime_ns}")


class Assignment(Struct):
    """What a parser must get ready for before it takes a lease."""

    job: str
    phase: Phase
    context: Context  # as on the head
    supplies: list[Supply]
    spooled: frozenset[int]  # the streams whose pages a host keeps from the survey to the parse
    dump: list[DumpFile]
    paths: list[bytes]


class Want(Struct):
    host: str
    parser: str
    ready_for: tuple[str, Phase] | None  # an assignment's job and phase
    own_files: frozenset[int]
    most: int
    busy: bool  # it asks ahead, while it still works
    empty: bool  # it has nothing in hand, so whatever is leased to it was lost on the way


class Grant(Struct):
    tickets: list[Ticket] = []
    data: dict[int, bytes] = {}  # by stream, but for those that the host reads from its own copy
    changed: bool = False
    assignment: Assignment | None = None  # where it has changed; None then means that there is no work


class Changes:
    """Wakes whoever waits for something to happen."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def announce(self) -> None:
        self._event.set()
        self._event = asyncio.Event()

    async def wait(self, seconds: float) -> None:
        event = self._event
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()


def result_of(call: "ray.ObjectRef[T]", timeout: float | None = None) -> T:
    """Wait for an actor's answer. An expected failure is raised as the actor raised it."""
    try:
        return ray.get(call, timeout=timeout)
    except RayTaskError as error:
        raise error.cause if isinstance(error.cause, WikiparsedError) else error from None


def one_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return f"{type(error).__name__}: {lines[-1] if lines else ''}"
