"""An ordered map over processes.

The standard pools cannot be stopped in the middle of a task without the risk of a hang, and their
workers outlive a killed parent.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, cycle
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from wikiparsed.errors import WikiparsedError

T = TypeVar("T")
R = TypeVar("R")

_QUEUED = 2  # tasks that a worker holds, so that it never waits for the next
_AHEAD = 3  # results, for each worker, that may wait for an earlier one


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def ordered_map(
    work: Callable[[T], R], tasks: Sequence[T], workers: int | None = None
) -> Iterator[Iterator[R]]:
    """`map(work, tasks)` on several cores. No worker outlives the block, or this process.

    `work`, the tasks and the results must be picklable. Each worker has its own copy of `work`.
    """
    count = min(workers or usable_cores(), len(tasks))
    if count <= 1:
        yield map(work, tasks)
        return
    with _workers(partial(_numbered, work, tasks), count) as pipes:
        yield _collect(pipes, len(tasks))


@contextmanager
def streamed_map(work: Callable[[T], R], tasks: Iterable[T], workers: int) -> Iterator[Iterator[R]]:
    """As `ordered_map`, for large tasks that are made one by one while the workers work."""
    if workers <= 1:
        yield map(work, tasks)
        return
    with _workers(partial(_outcome, work), workers) as pipes:
        yield _in_turns(pipes, tasks)


@contextmanager
def interleaved(
    work: Callable[[T], Iterator[R]], tasks: Sequence[T], workers: int
) -> Iterator[Iterator[tuple[T, R | None]]]:
    """All that `work` yields for each task, then None. The workers wait while nothing is taken."""
    count = min(workers, len(tasks))
    if count <= 1:
        yield ((task, item) for task in tasks for item in chain(work(task), [None]))
        return
    with _workers(partial(_outcome, _Stepper(work)), count) as pipes:
        yield _as_they_come(pipes, tasks)


class _Stepper(Generic[T, R]):
    """Answers a task with its first item, and None with the next."""

    def __init__(self, work: Callable[[T], Iterator[R]]) -> None:
        self._work = work

    def __call__(self, task: T | None) -> R | None:
        if task is not None:
            self._items = self._work(task)
        return next(self._items, None)


def _as_they_come(pipes: list[Connection], tasks: Sequence[T]) -> Iterator[tuple[T, Any]]:
    in_hand, waiting = dict(zip(pipes, tasks, strict=False)), deque(tasks[len(pipes) :])
    with _minding_deaths():
        for pipe, task in in_hand.items():
            pipe.send(task)
    while in_hand:
        ready = wait(list(in_hand))
        for pipe, task in [entry for entry in in_hand.items() if entry[0] in ready]:
            with _minding_deaths():
                item, error = pipe.recv()
                if item is not None:
                    pipe.send(None)
                elif waiting:
                    in_hand[pipe] = waiting.popleft()
                    pipe.send(in_hand[pipe])
                else:
                    del in_hand[pipe]
            yield task, _unwrapped(item, error)


def _numbered(work: Callable[[T], R], tasks: Sequence[T], number: int) -> tuple[int, object]:
    return number, _outcome(work, tasks[number])


@contextmanager
def _workers(work: Callable[[T], R], count: int) -> Iterator[list[Connection]]:
    # Forking saves the workers their imports, but is safe only where no other thread can hold a lock.
    context: Any = multiprocessing.get_context("fork" if threading.active_count() == 1 else "spawn")
    processes, pipes = [], []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(work, theirs), daemon=True)
            with holding_interrupts():
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process, pipe in zip(processes, pipes, strict=True):
            process.join()
            pipe.close()


@contextmanager
def holding_interrupts() -> Iterator[None]:
    """Ctrl-C waits until the block ends. A process that starts in it inherits that."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _collect(pipes: list[Connection], total: int) -> Iterator[Any]:
    queued = dict.fromkeys(pipes, 0)
    finished: dict[int, tuple[Any, Exception | None]] = {}
    sent = 0
    for wanted in range(total):
        with _minding_deaths():
            while True:
                while sent < min(total, wanted + _AHEAD * len(pipes)):
                    idlest = min(pipes, key=queued.__getitem__)
                    if queued[idlest] == _QUEUED:
                        break
                    idlest.send(sent)
                    queued[idlest] += 1
                    sent += 1
                if wanted in finished:
                    break
                ready = wait(pipes)
                for pipe in (pipe for pipe in pipes if pipe in ready):
                    number, finished[number] = pipe.recv()
                    queued[pipe] -= 1
        yield _unwrapped(*finished.pop(wanted))


def _in_turns(pipes: list[Connection], tasks: Iterable[Any]) -> Iterator[Any]:
    """A worker gets a task only once its last result is taken, so neither side can block the other."""
    busy: deque[Connection] = deque()
    for task, pipe in zip(tasks, cycle(pipes)):
        with _minding_deaths():
            outcome = busy.popleft().recv() if pipe in busy else None
            pipe.send(task)
        busy.append(pipe)
        if outcome:
            yield _unwrapped(*outcome)
    for pipe in busy:
        with _minding_deaths():
            outcome = pipe.recv()
        yield _unwrapped(*outcome)


@contextmanager
def _minding_deaths() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WikiparsedError(
            "a worker process died, perhaps for lack of memory; repeat with fewer --workers"
        ) from None


def _unwrapped(result: Any, error: Exception | None) -> Any:
    if error:
        raise error
    return result


def _serve(work: Callable[[T], R], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(work(pipe.recv()))
    except (EOFError, ConnectionError):
        os._exit(1)


def _outcome(work: Callable[[T], R], task: T) -> tuple[R | None, Exception | None]:
    try:
        return work(task), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
