"""`manifest.sqlite3`: the plan, the attempts that failed, and what a live run is doing."""

import math
import time
from collections import Counter
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.database import MANIFEST_FILE, connect, connect_read_only, creating, explained

Phase = Literal["survey", "parse"]

_SCHEMA = """
CREATE TABLE plan (msgpack BLOB NOT NULL);
CREATE TABLE attempts (stream_id INTEGER NOT NULL, phase TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE failures (stream_id INTEGER PRIMARY KEY, phase TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE activity (id INTEGER PRIMARY KEY CHECK (id = 0), json TEXT NOT NULL);
"""


class StreamCounts(Struct):
    total: int = 0
    done: int = 0
    leased: int = 0
    pending: int = 0
    failed: int = 0


class ParserStatus(Struct):
    pid: int
    cpu: int | None = None  # the core that it is pinned to


class HostStatus(Struct):
    name: str
    parsers: list[ParserStatus]


class ReleaseProgress(Struct):
    started: float  # by the wall clock
    share_done: float

    @property
    def percent(self) -> int:
        return int(100 * self.share_done)

    def seconds_left(self) -> int | None:
        """At the pace so far."""
        spent = time.time() - self.started
        return math.ceil(spent * (1 - self.share_done) / self.share_done) if self.share_done else None


class Activity(Struct):
    """A driver's latest word, for `status RUN`. It means something only while the folder is locked."""

    phase: Phase | Literal["release"]
    streams: StreamCounts = field(default_factory=StreamCounts)  # of this phase
    streams_per_second: float = 0.0
    hosts: list[HostStatus] = []
    release: ReleaseProgress | None = None


def create_manifest(run: Path, plan: bytes) -> None:
    with creating(run / MANIFEST_FILE, _SCHEMA) as database:
        database.execute("INSERT INTO plan VALUES (?)", [plan])


class ManifestFile:
    def __init__(self, run: Path, *, read_only: bool = False) -> None:
        self._path = run / MANIFEST_FILE
        # A note that is lost costs at most a retry.
        self._database = connect_read_only(self._path) if read_only else connect(self._path, durable=False)

    def close(self) -> None:
        self._database.close()

    def _write(self, sql: str, *values: object) -> None:
        with explained(self._path), self._database as database:
            database.execute(sql, values)

    def plan(self) -> bytes:
        with explained(self._path):
            for (plan,) in self._database.execute("SELECT msgpack FROM plan").fetchall():
                return bytes(plan)
        raise WikiparsedError(f"{self._path} has no plan; delete it and repeat the run's command")

    def replace_plan(self, plan: bytes) -> None:
        self._write("UPDATE plan SET msgpack = ?", plan)

    def attempts(self, phase: Phase) -> Counter[int]:
        with explained(self._path):
            return Counter(
                found
                for (found,) in self._database.execute(
                    "SELECT stream_id FROM attempts WHERE phase = ?", [phase]
                )
            )

    def failures(self) -> dict[int, str]:
        with explained(self._path):
            return dict(self._database.execute("SELECT stream_id, reason FROM failures ORDER BY 1"))

    def note_attempt(self, stream_id: int, phase: Phase, reason: str, *, last: bool) -> None:
        table = "failures" if last else "attempts"
        self._write(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?)", stream_id, phase, reason)

    def forgive(self) -> None:
        """Give failed streams all their attempts again."""
        for table in ("attempts", "failures"):
            self._write(f"DELETE FROM {table}")

    def activity(self) -> Activity | None:
        with explained(self._path):
            found = self._database.execute("SELECT json FROM activity").fetchall()
        return msgspec.json.decode(found[0][0], type=Activity) if found else None

    def note_activity(self, activity: Activity | None) -> None:
        if activity is None:
            self._write("DELETE FROM activity")
        else:
            self._write(
                "INSERT OR REPLACE INTO activity VALUES (0, ?)", msgspec.json.encode(activity).decode()
            )
