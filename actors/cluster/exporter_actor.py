"""The exporter actor: builds a release, and hands workers the files of a run that their parsers read."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import ray

from wikiparsed.actors.cluster.protocol import Pulse, Supply
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.plan import Extent, read_extent

_PROGRAM = "wikiparsed.actors.exporter"
_KILLS_PER_RELEASE = 3
_PIECE_BYTES = 8 << 20


class ExporterActor:
    def __init__(self, memory_mib: int | None) -> None:
        self._memory_mib = memory_mib
        self._process: subprocess.Popen[str] | None = None
        self._turn = threading.Lock()

    @ray.method
    def pulse(self) -> Pulse:
        return Pulse(os.getpid())

    @ray.method
    def piece(self, supply: Supply, offset: int) -> bytes:
        data = read_extent(supply.path, Extent(0, offset, _PIECE_BYTES))
        if Supply.of(supply.path) != supply:
            raise WikiparsedError(f"{supply.path} changed on the head while it was being fetched")
        return data

    @ray.method
    def build(self, run: Path) -> None:
        """In a child process, which can be cancelled and frees its memory.

        A second call, from a new manifest actor, waits for the first and finds the release there.
        """
        command = [sys.executable, "-P", "-m", _PROGRAM, str(run), str(self._memory_mib or 0)]
        with self._turn:
            for _ in range(_KILLS_PER_RELEASE):
                self._process = process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
                complaint, _ = process.communicate()
                note("the release process ended", status=process.returncode)
                if process.returncode == 0:
                    return
                if process.returncode > 0 or self._process is None:
                    raise WikiparsedError(complaint.strip() or "the release failed; see the exporter's log")
        raise WikiparsedError("the release's process keeps being killed; try a lower release_memory_mib")

    @ray.method
    def cancel(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
