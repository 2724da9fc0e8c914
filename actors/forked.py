"""A child that is a copy of this process, and so need not import the parser again."""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_STANDARD_ERROR = 2


class Forked:
    """What a driver needs of `subprocess.Popen`. No other thread may be running when it is made."""

    def __init__(self, main: Callable[[], None], kept_files: list[int]) -> None:
        self._status: int | None = None
        self._reaping = threading.Lock()
        self.pid = os.fork()
        if self.pid:
            return
        try:
            _detach(kept_files)
            main()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def poll(self) -> int | None:
        return self._reap(os.WNOHANG)

    def wait(self) -> int:
        status = self._reap(0)
        assert status is not None
        return status

    def kill(self) -> None:
        if self._status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)

    def _reap(self, options: int) -> int | None:
        with self._reaping:
            if self._status is None:
                try:
                    pid, status = os.waitpid(self.pid, options)
                except ChildProcessError:  # whoever started us ignores SIGCHLD, so the status is gone
                    pid, status = self.pid, 0
                if pid:
                    self._status = os.waitstatus_to_exitcode(status)
            return self._status


def _detach(kept_files: list[int]) -> None:
    """Let go of what a new program would not have had. A copy of the driver's socket would hide its death."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in {int(entry.name) for entry in Path("/dev/fd").iterdir()} - {
        *kept_files,
        _STANDARD_ERROR,
    }:
        os.dup2(nothing, descriptor)
