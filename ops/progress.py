"""Show a job's progress: bars on a terminal, an occasional log line otherwise."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wikiparsed.logs import log, printable

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

    from wikiparsed.storage.plan import Report

_LOG_SECONDS = 10.0


class Pace:
    """The rate of the current step, not counting what an earlier run had done of it."""

    def __init__(self) -> None:
        self._step = ""
        self._since, self._done_then = 0.0, 0

    def rate(self, step: str, done: int) -> float:
        if step != self._step:
            self._step, self._since, self._done_then = step, time.monotonic(), done
        return (done - self._done_then) / max(time.monotonic() - self._since, 1e-3)


class LogLines:
    def __init__(self) -> None:
        self._pace = Pace()
        self._logged = time.monotonic()

    def __call__(self, step: str, done: int, total: int, unit: str) -> None:
        rate = self._pace.rate(step, done)
        if rate and time.monotonic() - self._logged >= _LOG_SECONDS:
            self._logged = time.monotonic()
            left = round((total - done) / rate)
            log.info(step, done=done, total=total, unit=unit, per_second=round(rate, 2), seconds_left=left)


class Bars:
    def __init__(self, progress: "Progress") -> None:
        self._progress = progress
        self._pace = Pace()
        self._bars: dict[str, TaskID] = {}

    def __call__(self, step: str, done: int, total: int, unit: str) -> None:
        figures = f"{done:,}/{total:,} {unit}  {self._pace.rate(step, done):,.1f}/s"
        if step not in self._bars:
            self._bars[step] = self._progress.add_task(
                printable(step), total=total, completed=done, figures=figures
            )
        self._progress.update(self._bars[step], completed=done, figures=figures)


@contextmanager
def showing_progress() -> Iterator["Report"]:
    if not sys.stderr.isatty():
        yield LogLines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[figures]}"),
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    with Progress(
        *columns, console=Console(stderr=True), refresh_per_second=4, redirect_stdout=False
    ) as progress:
        yield Bars(progress)
