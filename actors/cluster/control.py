"""How `wikiparsectl` talks to the daemon of its host: one request on a Unix socket, with the token.

The client starts no Ray process and opens no port, and may be any user who can read the token. A worker's
daemon passes the request on to the head.
"""

import hmac
import os
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec.json import decode, encode

from wikiparsed.actors.cluster.messages import ClusterStatus, Request
from wikiparsed.actors.cluster.security import read_token
from wikiparsed.config import Config
from wikiparsed.errors import UnusableInputError, WikiparsedError

_SOCKET = "control.sock"
_MAX_REQUEST_BYTES = 4 << 20
_REQUEST_SECONDS = 5
_LAUNCH_SECONDS = 3
_STARTUP_SECONDS = 60
_REPLY_SECONDS = 150


class UnreachableError(WikiparsedError):
    """The daemon or its head does not answer now. It may later."""


class _Call(msgspec.Struct):
    token: bytes
    request: Request


class _Reply(msgspec.Struct):
    status: ClusterStatus | None = None
    error: str = ""
    error_type: int = 0  # a position in _ERROR_TYPES


_ERROR_TYPES = (UnusableInputError, UnreachableError, WikiparsedError)


@contextmanager
def _socket_path(state_dir: Path) -> Iterator[str]:
    """A path to the socket that fits the limit of 107 bytes, however long `state_dir` is."""
    folder = os.open(state_dir, os.O_PATH)
    try:
        yield f"/proc/self/fd/{folder}/{_SOCKET}"
    finally:
        os.close(folder)


def await_daemon(config: Config) -> None:
    """Give a daemon that was started a moment ago the time to open its socket."""
    deadline = time.monotonic() + _LAUNCH_SECONDS
    while time.monotonic() < deadline:
        with suppress(UnreachableError), socket.socket(socket.AF_UNIX) as connection:
            _connect(connection, config)
            return
        time.sleep(0.1)


def ask(config: Config, request: Request) -> ClusterStatus:
    """Have the daemon carry out `request`. Returns the cluster's status after it."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_REPLY_SECONDS)
        _connect(connection, config)
        try:
            token = read_token(config.token_path)
        except UnusableInputError as error:
            raise WikiparsedError(str(error)) from None
        try:
            connection.sendall(encode(_Call(token.encode(), request)))
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("rb") as stream:
                reply = decode(stream.read(), type=_Reply)
        except (OSError, msgspec.DecodeError):
            raise UnreachableError("the daemon gave no answer; see its log, and try again") from None
    if reply.status is None:
        raise _ERROR_TYPES[reply.error_type](reply.error)
    return reply.status


def _connect(connection: socket.socket, config: Config) -> None:
    try:
        with _socket_path(config.state_dir) as path:
            connection.connect(path)
    except PermissionError:
        raise WikiparsedError(f"this user may not enter {config.state_dir}; use sudo") from None
    except OSError:
        raise UnreachableError(
            f"no daemon is running with the state_dir {config.state_dir}; "
            "start wikiparsed, or name its configuration with --config"
        ) from None


def listen(state_dir: Path) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    (state_dir / _SOCKET).unlink(missing_ok=True)
    with _socket_path(state_dir) as path:
        listener.bind(path)
    (state_dir / _SOCKET).chmod(0o666)  # the token decides
    listener.listen()
    return listener


class Server:
    """Answers on threads of its own. While the node starts, requests wait for it."""

    def __init__(self, listener: socket.socket, config: Config) -> None:
        self._config = config
        self._handler: Callable[[Request], ClusterStatus] | None = None
        self._refusal = "the daemon is still starting; try again"
        self._decided = threading.Event()
        threading.Thread(target=self._accept, args=(listener,), daemon=True).start()

    def serve(self, handler: Callable[[Request], ClusterStatus]) -> None:
        self._handler = handler
        self._decided.set()

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self._decided.set()

    def hold(self) -> None:
        self._decided.clear()

    def _accept(self, listener: socket.socket) -> None:
        while True:
            connection, _ = listener.accept()
            threading.Thread(target=self._answer, args=(connection,), daemon=True).start()

    def _answer(self, connection: socket.socket) -> None:
        connection.settimeout(_REQUEST_SECONDS)
        with suppress(OSError), connection, connection.makefile("rb") as stream:
            try:
                reply = _Reply(self._carry_out(stream.read(_MAX_REQUEST_BYTES), connection))
            except WikiparsedError as error:
                reply = _Reply(
                    None, str(error), [isinstance(error, kind) for kind in _ERROR_TYPES].index(True)
                )
            connection.sendall(encode(reply))

    def _carry_out(self, message: bytes, connection: socket.socket) -> ClusterStatus:
        try:
            call = decode(message, type=_Call)
        except msgspec.DecodeError:
            raise UnusableInputError("the daemon is of another version; restart it") from None
        if not hmac.compare_digest(call.token, read_token(self._config.token_path).encode()):
            raise WikiparsedError("the daemon refused the token; set token_file to a copy of the head's")
        self._decided.wait(_STARTUP_SECONDS)
        if self._handler is None or _hung_up(connection):
            raise UnreachableError(self._refusal)
        return self._handler(call.request)


def _hung_up(connection: socket.socket) -> bool:
    """A request whose sender gave up while it waited must not be carried out behind their back."""
    poll = select.poll()
    poll.register(connection, select.POLLHUP)
    return bool(poll.poll(0))
