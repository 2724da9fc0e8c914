"""The program inside a `ParserProcess`."""

import gc
import mmap
import os
import resource
import signal
import sys
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection

from wikiparsed.actors.task import NO_PAGE, OUT_OF_MEMORY_STATUS, Limits, Task
from wikiparsed.actors.worker import StreamWorker
from wikiparsed.errors import WikiparsedError
from wikiparsed.parser.lua.host import work_listeners
from wikiparsed.storage.build import BuildChangedError, build_check
from wikiparsed.storage.dump.containers import DamagedError

_STREAM_SECONDS = 120.0
_OBJECTS_BEFORE_COLLECTING = 500_000
_TASKS_BETWEEN_FULL_COLLECTIONS = 200


class Watchdog:
    """Has the kernel end this process at a deadline, which works even while C code holds the GIL."""

    def __init__(self, position_file: int, limits: Limits) -> None:
        self._position = memoryview(mmap.mmap(position_file, 8)).cast("q")
        self._limits = limits
        self._parent = os.getppid()
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Refused where a lower cap is in force already.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (limits.memory_mib << 20,) * 2)

    def page(self, position: int, length: int) -> None:
        self._arm(position, self._limits.page_seconds + self._limits.seconds_per_megabyte * length / 1e6)

    def extend(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, signal.getitimer(signal.ITIMER_PROF)[0] + seconds)

    def stream(self) -> None:
        self._arm(NO_PAGE, _STREAM_SECONDS)

    def _arm(self, position: int, seconds: float) -> None:
        if os.getppid() != self._parent:
            os._exit(0)
        self._position[0] = position
        signal.setitimer(signal.ITIMER_PROF, seconds)


def serve(connection: Connection, position_file: int) -> None:
    """Answer each task with its result, or with the reason why there is none."""
    watchdog = Watchdog(position_file, connection.recv())
    work_listeners.append(watchdog.extend)

    def before_page(position: int, length: int) -> None:
        # Between pages almost nothing young is alive, and what is freed is still in the CPU's cache.
        gc.collect(0)
        watchdog.page(position, length)

    build = build_check()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    worker = None
    for served in count(1):
        task: Task = connection.recv()
        watchdog.stream()
        try:
            build.require(task.context.build)
            if worker is None or worker.context != task.context:
                worker = StreamWorker(task.context)
            result: object = (
                worker.survey(task) if task.phase == "survey" else worker.parse(task, before_page)
            )
        except DamagedError as error:
            result = f"the dump is damaged here ({error})"
        except (ImportError, OSError, WikiparsedError) as error:
            worker, result = None, str(error)
        try:
            # A page may have loaded code or data that an upgrade had just replaced.
            build.require(task.context.build)
        except BuildChangedError as error:
            result = error
        watchdog.stream()
        connection.send(result)
        gc.collect(1 if served % _TASKS_BETWEEN_FULL_COLLECTIONS else 2)


def serve_driver(socket_file: int, position_file: int) -> None:
    try:
        serve(Connection(socket_file), position_file)
    except MemoryError:
        os._exit(OUT_OF_MEMORY_STATUS)
    except (EOFError, OSError):
        os._exit(0)


def main() -> None:
    serve_driver(int(sys.argv[1]), int(sys.argv[2]))


if __name__ == "__main__":
    main()
