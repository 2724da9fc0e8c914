"""Patient requests to Wikimedia's dump server, or to a mirror of it."""

import re
import time
from collections.abc import Callable
from importlib.metadata import version
from itertools import count
from typing import BinaryIO, TypeVar

import requests
from urllib3.exceptions import HTTPError, InvalidHeader
from urllib3.util import Retry

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log

PATIENCE_SECONDS = 90 * 60

_BUSY = frozenset({408, 429, 500, 502, 503, 504})
_NETWORK_FAILURES = (requests.RequestException, HTTPError)
_ATTEMPTS_AT_FIRST_CONTACT = 5  # a mistyped address is no outage
_LONGEST_PAUSE = 60
_TIMEOUT = 60
_AS_STORED = {"Accept-Encoding": "identity"}

T = TypeVar("T")


class NotFoundError(WikiparsedError):
    pass


class _TryAgain(Exception):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


class Mirror:
    """Several threads may use it, each with one connection at a time."""

    def __init__(self, url: str, contact: str = "") -> None:
        if not re.match(r"https?://\w|https?://\[", url):
            raise UnusableInputError(f"the mirror {url!r} is no web address; begin it with https://")
        if not (contact.isascii() and contact.isprintable()):
            raise UnusableInputError("--contact must be one line of ASCII: an email or web address")
        self.url = url.rstrip("/")
        self._has_answered = False
        self._gains = 0  # grows whenever any connection brings new bytes
        self._session = requests.Session()
        # The form that Wikimedia's User-Agent policy gives: client (contact) library.
        self._session.headers["User-Agent"] = (
            f"wikiparsed/{version('wikiparsed')} ({contact or 'dump download bot'}) "
            f"python-requests/{version('requests')}"
        )

    def read(self, path: str) -> bytes | None:
        """None where there is no such file or folder."""
        try:
            return self._persist(lambda: self._ask("GET", path, {}).content, path)
        except NotFoundError:
            return None

    def size(self, path: str) -> int:
        """0 where the server does not say."""
        with self._persist(lambda: self._ask("HEAD", path, _AS_STORED), path) as response:
            length = response.headers.get("Content-Length", "")
        return int(length) if response.ok and length.isdecimal() else 0

    def fetch(self, path: str, size: int, part: BinaryIO, progress: Callable[[int], None]) -> None:
        """Append to `part` until it has `size` bytes, or the server has no more."""
        furthest = part.tell()

        def note(position: int) -> None:
            nonlocal furthest
            progress(position)
            if position > furthest:
                furthest = position
                self._gains += 1

        def advance() -> bool:
            before = furthest
            try:
                self._append(path, size, part, note)
            except _NETWORK_FAILURES:
                # A connection that brought new bytes does not count as a failed attempt.
                if furthest == before:
                    raise
            return furthest > before

        while (not size or part.tell() < size) and self._persist(advance, path):
            pass

    def _append(self, path: str, size: int, part: BinaryIO, note: Callable[[int], None]) -> None:
        headers = _AS_STORED | ({"Range": f"bytes={part.tell()}-"} if part.tell() else {})
        with self._ask("GET", path, headers) as response:
            if not response.ok:
                return
            if response.status_code != requests.codes.partial_content:
                part.seek(part.truncate(0))
            # Unlike `iter_content`, this hands over the bytes that came just before a break.
            while block := response.raw.read1(1 << 20, decode_content=True):
                part.write(block)
                part.flush()
                note(part.tell())
                if 0 < size < part.tell():
                    return

    def _ask(self, method: str, path: str, headers: dict[str, str]) -> requests.Response:
        response = self._session.request(
            method, self.url + path, headers=headers, stream=True, timeout=_TIMEOUT
        )
        self._has_answered = True
        status, codes = response.status_code, requests.codes
        is_past_the_end = "Range" in headers and status == codes.range_not_satisfiable
        is_head_unknown = method == "HEAD" and status in (codes.method_not_allowed, codes.not_implemented)
        if response.ok or is_past_the_end or is_head_unknown:
            return response
        response.close()
        if status in _BUSY:
            raise _TryAgain(f"HTTP {status}", _retry_after(response))
        if status == codes.forbidden:
            raise WikiparsedError(
                f"{self.url}{path} refused us (HTTP {status}); say who you are with --contact, "
                "or try another --source or --mirror"
            )
        failure = NotFoundError if status == codes.not_found else WikiparsedError
        raise failure(f"{self.url}{path} answered HTTP {status}; try another --date or --mirror")

    def _persist(self, attempt: Callable[[], T], path: str) -> T:
        waited, gains = 0.0, self._gains
        for failures in count(1):
            try:
                return attempt()
            except _TryAgain as error:
                cause, asked = str(error), error.wait
            except _NETWORK_FAILURES as error:
                cause, asked = _root_cause(error), 0
            # A server that allows fewer connections than we have is busy with our own.
            if gains != self._gains:
                waited, gains = 0, self._gains
            wait = max(asked, min(2 ** min(failures, 10) / 4, _LONGEST_PAUSE))
            waited += wait
            if waited > PATIENCE_SECONDS or (
                not self._has_answered and failures == _ATTEMPTS_AT_FIRST_CONTACT
            ):
                break
            log.info("waiting to try again", cause=cause, seconds=wait)
            time.sleep(wait)
        when = f"in {asked:.0f} s, as the server asks," if asked else "later"
        raise WikiparsedError(
            f"could not fetch {self.url}{path} ({cause}); repeat the command {when} to resume"
        )


def _retry_after(response: requests.Response) -> float:
    try:
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0


def _root_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return str(error) or type(error).__name__
