"""The drainer actor: the only writer of the running job's store."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import ray

from wikiparsed.actors.cluster.protocol import Pulse
from wikiparsed.actors.drainer import Drainer, Result
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage.store_writer import ConflictingRowError


class DrainerActor:
    """It opens a run when it first has to, so after its death Ray can simply repeat the call."""

    def __init__(self) -> None:
        self._open: tuple[Path, Drainer] | None = None
        self._turn = threading.RLock()

    @ray.method
    def pulse(self) -> Pulse:
        return Pulse(os.getpid())

    @ray.method
    def commit(self, run: Path, results: list[Result]) -> None:
        with self._writing(run) as drainer:
            try:
                drainer.commit(results)
            except ConflictingRowError:
                # A page hit its deadline in one of two parses of a stream. The row in the store stands.
                for result in results:
                    try:
                        drainer.commit([result])
                    except ConflictingRowError as error:
                        note(str(error))

    @ray.method
    def seal_survey(self, run: Path) -> None:
        with self._writing(run) as drainer:
            drainer.seal_survey()

    @ray.method
    def finish(self, run: Path) -> None:
        with self._writing(run) as drainer:
            drainer.finish()

    @ray.method
    def close(self) -> None:
        """Checkpoint the store and let go of it."""
        self._close()

    def _close(self) -> None:
        with self._turn:
            if self._open:
                (run, drainer), self._open = self._open, None
                with suppress(WikiparsedError):
                    drainer.checkpoint()
                drainer.close()
                note("closed the store", run=str(run))

    @contextmanager
    def _writing(self, run: Path) -> Iterator[Drainer]:
        with self._turn:
            if self._open is None or self._open[0] != run:
                self._close()
                self._open = (run, Drainer(run))
                note("opened the store", run=str(run))
            yield self._open[1]
