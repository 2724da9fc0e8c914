"""How the daemon tells of itself: its log, and systemd's sd_notify protocol."""

import os
import socket
from contextlib import suppress
from pathlib import Path

import structlog


def divert_output(path: Path) -> None:
    """From now on only our own lines reach the daemon's log. What Ray prints goes to `path`."""
    structlog.configure(logger_factory=structlog.WriteLoggerFactory(os.fdopen(os.dup(2), "w")))
    with path.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)


def notify(message: str) -> None:
    """Outside a `Type=notify` unit this does nothing."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender, suppress(OSError):
        sender.sendto(
            message.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address
        )
