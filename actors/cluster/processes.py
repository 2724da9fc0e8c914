"""Keeps hold of the daemon's processes: none outlives it, and none lingers half dead."""

import ctypes
import os
import signal
from contextlib import suppress

import psutil

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """Descendants whose parent dies become children of this process, and so can still be found."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def kill_descendants() -> None:
    # A process may fork between the listing and the kill, hence the rounds.
    for _ in range(10):
        descendants = psutil.Process().children(recursive=True)
        if not descendants:
            return
        for process in descendants:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(psutil.Process().children(), timeout=1)


def reap_orphans() -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def pin(cpu: int) -> None:
    """Affinity belongs to each thread, and a child takes that of the thread that starts it."""
    for thread in psutil.Process().threads():
        with suppress(psutil.NoSuchProcess):
            psutil.Process(thread.id).cpu_affinity([cpu])
