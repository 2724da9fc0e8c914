"""Logs go to standard error: readable on a terminal, JSON lines otherwise."""

import re
import sys
from contextlib import suppress
from functools import cache
from typing import Any

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot steer a terminal, with controls spelled as escapes."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


@cache
def configure_logging() -> None:
    """The first use of `log` calls this. An application that has set up structlog keeps its own way."""
    import structlog

    if structlog.is_configured():
        return
    on_terminal = sys.stderr.isatty()
    rendering: list[Any] = (
        [_escape_controls, structlog.dev.ConsoleRenderer(sort_keys=False)]
        if on_terminal
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("%H:%M:%S" if on_terminal else "iso", utc=not on_terminal),
            *rendering,
        ],
        wrapper_class=structlog.make_filtering_bound_logger("info"),
        # Looked up for each line, since a progress bar stands in for standard error while it shows.
        logger_factory=lambda *_: structlog.WriteLogger(sys.stderr),
    )


def _escape_controls(_logger: object, _level: str, event: dict[str, Any]) -> dict[str, Any]:
    return {key: printable(value) if isinstance(value, str) else value for key, value in event.items()}


class _Log:
    """structlog's logger, imported at first use: a command that logs nothing starts sooner."""

    def __getattr__(self, method: str) -> Any:
        if method.startswith("_"):
            raise AttributeError(method)
        import structlog

        configure_logging()
        return getattr(structlog.get_logger(), method)


log = _Log()


def note(event: str, level: str = "info", **facts: object) -> None:
    """Log a line. A full disk must not stop the job that wanted to mention it."""
    with suppress(OSError):
        getattr(log, level)(event, **facts)
