"""A parser in a process of its own, so that no page can hang or kill a driver."""

import os
import pickle
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from msgspec.structs import replace

from wikiparsed.actors.forked import Forked
from wikiparsed.actors.task import NO_PAGE, OUT_OF_MEMORY_STATUS, Limits, StreamError, Task
from wikiparsed.storage.build import BuildChangedError, build_check
from wikiparsed.storage.parallel import holding_interrupts
from wikiparsed.storage.row import SealedRow
from wikiparsed.storage.survey import SurveyBatch

_POSITION = struct.Struct("q")
# The ways in which a page ends its own process. Any other death came from outside.
_PAGE_DEATHS = {
    -signal.SIGPROF: "it ran past the time limit",
    OUT_OF_MEMORY_STATUS: "it ran past the memory limit",
    **dict.fromkeys(
        [-signal.SIGSEGV, -signal.SIGABRT, -signal.SIGILL, -signal.SIGFPE], "it crashed the parser"
    ),
}
_DEATHS_PER_PAGE = 2  # in full, then without expansion; after that the page is not parsed


class ParserClosedError(Exception):
    """The process was closed while it worked. That is no fault of the stream."""


def _spawn(program: str, shared: list[int]) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", program, *map(str, shared)]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, pass_fds=shared)


def _fork(shared: list[int]) -> Forked:
    # The daemon's actors, which never fork, do without the parser.
    from wikiparsed.actors.parser_child import serve_driver

    build_check()  # once, for all children
    return Forked(lambda: serve_driver(*shared), shared)


class ParserProcess:
    """Works on one task at a time, from any thread. `close` may come from another thread."""

    def __init__(
        self, limits: Limits, program: str = "wikiparsed.actors.parser_child", *, forks: bool = False
    ) -> None:
        """With `forks`, the first child is a copy of this process, which must have no other thread."""
        self._limits, self._program = limits, program
        # The child writes here which page it is on, where that can be read after its death.
        self._position = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._position.write(_POSITION.pack(NO_PAGE))
        self._starting = threading.Lock()
        self._closed = False
        self._process: subprocess.Popen[bytes] | Forked
        self._start(forks=forks)

    @property
    def pid(self) -> int:
        return self._process.pid

    def _start(self, *, forks: bool = False) -> None:
        ours, theirs = socket.socketpair()
        shared = [theirs.fileno(), self._position.fileno()]
        # The child inherits the mask, so Ctrl-C reaches only the driver, which then ends it.
        with theirs, holding_interrupts():
            self._process = _fork(shared) if forks else _spawn(self._program, shared)
            self._connection = Connection(ours.detach())
        with suppress(ConnectionError):
            self._connection.send(self._limits)

    def _restart(self) -> int:
        """Replace the dead process, and return its exit status."""
        status = self._process.wait()
        self._connection.close()
        with self._starting:
            if self._closed:
                raise ParserClosedError
            self._start()
        return status

    def work(self, task: Task) -> SurveyBatch | SealedRow:
        """Raises `BuildChangedError`, or `StreamError`: never for a single page, or one kill from outside."""
        killed_at: set[int] = set()
        if self._process.poll() is not None:
            self._restart()
        while True:
            os.pwrite(self._position.fileno(), _POSITION.pack(NO_PAGE), 0)
            try:
                # On Python 3.13.0, a `send` that fails prints a BufferError when its traceback is collected.
                self._connection.send_bytes(pickle.dumps(task))
                result: SurveyBatch | SealedRow | str | BuildChangedError = self._connection.recv()
            except (EOFError, OSError):
                task = self._after_death(task, killed_at)
                continue
            if isinstance(result, str):
                raise StreamError(result)
            if isinstance(result, BuildChangedError):
                raise result
            return result

    def _after_death(self, task: Task, killed_at: set[int]) -> Task:
        """The task to try next."""
        status = self._restart()
        [position] = _POSITION.unpack(os.pread(self._position.fileno(), _POSITION.size, 0))
        cause, earlier = _PAGE_DEATHS.get(status), task.deaths.get(position, [])
        if cause and position != NO_PAGE and len(earlier) < _DEATHS_PER_PAGE:
            return replace(task, deaths=task.deaths | {position: [*earlier, cause]})
        if cause or position in killed_at:
            ending = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            raise StreamError(cause or f"its parser {ending}")
        killed_at.add(position)
        return task

    def close(self) -> None:
        with self._starting:
            self._closed = True
            self._process.kill()
        self._process.wait()

    def __del__(self) -> None:
        self._position.close()
