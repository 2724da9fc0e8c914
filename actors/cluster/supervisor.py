"""The daemon's main process. It holds no Ray state, so it outlives whatever befalls Ray.

It forks one child, the host agent, under which all of Ray runs, and forks another when that one ends or
falls silent. Each of the two kills every descendant when the other dies.
"""

import fcntl
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from wikiparsed.actors.cluster import addresses, control, security
from wikiparsed.actors.cluster.environment import enter_ray_environment
from wikiparsed.actors.cluster.processes import adopt_orphans, kill_descendants
from wikiparsed.config import Config
from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import note

_TICK_SECONDS = 0.5
# Counted in ticks, so that time for which the whole host was frozen does not count.
_SILENT_TICKS = 360
_STOP_SECONDS = 90
_LOCK_TRIES = 30
_FIRST_START_TRIES = 3
_LONGEST_PAUSE_SECONDS = 15
_STEADY_SECONDS = 20


class Progress(NamedTuple):
    """The agent's sign of life."""

    text: str
    ready: bool
    joined: bool = False  # until then there is nothing to drain


def supervise(config: Config) -> None:
    if sys.platform != "linux":
        raise UnusableInputError("the daemon needs Linux; use `wikiparsectl run` here")
    try:
        _lock(config.state_dir)
        if config.role == "head":
            security.create_token(config.token_path)
        listener = control.listen(config.state_dir)
    except OSError as error:
        raise UnusableInputError(
            f"cannot write {error.filename or config.state_dir}: {error.strerror}; "
            "set state_dir and token_file to paths that this user may write"
        ) from None
    with listener:
        _Supervisor(config, listener).run()


def _lock(state_dir: Path) -> None:
    state_dir.mkdir(parents=True, exist_ok=True)
    # Never closed, and inherited by the agent: the lock ends when the last of the two does.
    descriptor = os.open(state_dir / "lock", os.O_RDWR | os.O_CREAT, 0o600)
    for _ in range(_LOCK_TRIES):
        try:
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.1)  # a daemon that was just killed is still clearing up
    raise UnusableInputError(f"another wikiparsed uses {state_dir}; stop it, or set another state_dir")


def _notify(message: str) -> None:
    """systemd's sd_notify. Outside a `Type=notify` unit this does nothing."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        address = "\0" + address[1:] if address[0] == "@" else address
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender, suppress(OSError):
            sender.sendto(message.encode(), socket.MSG_DONTWAIT, address)


class _Supervisor:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        self._config = config
        self._listener = listener
        self._stop_by: float | None = None
        self._ready = False
        self._text = ""

    def run(self) -> None:
        adopt_orphans()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        pause, failures = 0.0, 0
        while self._stop_by is None:
            started = time.monotonic()
            failure = self._run_agent()
            if self._stop_by is not None:
                break
            failures += 1
            if not self._ready and (
                isinstance(failure, UnusableInputError) or failures == _FIRST_START_TRIES
            ):
                raise failure
            note("restarting this host's node", cause=str(failure))
            steady = time.monotonic() - started > _STEADY_SECONDS
            pause = 0 if steady else min(2 * pause + _TICK_SECONDS, _LONGEST_PAUSE_SECONDS)
            resume_at = time.monotonic() + pause
            while self._stop_by is None and time.monotonic() < resume_at:
                _notify("WATCHDOG=1")
                time.sleep(_TICK_SECONDS)
        note("stopped")

    def _stop(self, *_: object) -> None:
        """The first signal drains; a second stops at once, which loses nothing either."""
        self._stop_by = time.monotonic() + (_STOP_SECONDS if self._stop_by is None else 0)

    def _run_agent(self) -> WikiparsedError:
        ours, theirs = multiprocessing.Pipe()
        if os.fork() == 0:
            ours.close()
            _become_agent(self._config, self._listener, theirs)
        theirs.close()
        try:
            return self._watch(ours)
        except (EOFError, ConnectionError):
            return WikiparsedError(f"Ray ended unexpectedly; its logs are in {self._config.state_dir}/ray")
        finally:
            kill_descendants()
            ours.close()

    def _watch(self, link: Connection) -> WikiparsedError:
        silent, told, joined = 0, False, False
        while silent < _SILENT_TICKS:
            _notify("WATCHDOG=1")
            if self._stop_by is not None and not told:
                _notify("STOPPING=1")
                link.send("stop")
                told = True
            if self._stop_by is not None and (time.monotonic() > self._stop_by or not joined):
                break
            silent += 1
            if link.poll(_TICK_SECONDS):
                silent, message = 0, link.recv()
                if isinstance(message, WikiparsedError):
                    return message
                joined = message.joined
                self._report(message)
        return WikiparsedError(f"Ray hangs; its logs are in {self._config.state_dir}/ray")

    def _report(self, progress: Progress) -> None:
        if progress.text != self._text:
            self._text = progress.text
            note(progress.text)
            _notify(f"STATUS={' '.join(progress.text.split())}")
        if progress.ready and not self._ready:
            self._ready = True
            _notify("READY=1")


def _become_agent(config: Config, listener: socket.socket, link: Connection) -> None:
    try:
        # A signal to the daemon's process group must reach the supervisor alone, which then drains.
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        adopt_orphans()
        stopping = threading.Event()
        threading.Thread(target=_obey, args=(link, stopping), daemon=True).start()
        _serve(config, control.Server(listener, config), link, stopping)
    except WikiparsedError as error:
        link.send(error)
    except Exception as error:
        traceback.print_exc()
        cause = str(error).strip().rpartition("\n")[2]
        link.send(
            WikiparsedError(f"Ray failed ({type(error).__name__}: {cause}); see {config.state_dir}/ray")
        )
    finally:
        kill_descendants()
        os._exit(0)


def _obey(link: Connection, stopping: threading.Event) -> None:
    try:
        while link.recv():
            stopping.set()
    finally:
        kill_descendants()
        os._exit(1)


def _serve(config: Config, server: control.Server, link: Connection, stopping: threading.Event) -> None:
    place = _wait_for_place(config, server, link)
    security.close_to_others(config.token_path)
    enter_ray_environment(config, place)

    from wikiparsed.actors.cluster.agent import Agent

    if config.role == "worker":
        link.send(Progress(f"joining the head at {place.head}", ready=True))
    agent = Agent(config, place)
    server.serve(agent.answer)
    for text in agent.run(stopping):
        link.send(Progress(text, ready=True, joined=True))


def _wait_for_place(config: Config, server: control.Server, link: Connection) -> addresses.Place:
    ip = addresses.listen_ip(config)
    if config.role == "head":
        return addresses.head_place(config, ip)
    while True:
        try:
            head, certificates = addresses.greet_head(config, ip)
        except WikiparsedError as error:
            # Hosts start in any order, so a worker that waits has started well.
            link.send(Progress(str(error), ready=True))
            server.refuse(str(error))
            time.sleep(_TICK_SECONDS)
        else:
            server.hold()
            return addresses.Place(ip, head, certificates, addresses.metrics_port(config, ip))
