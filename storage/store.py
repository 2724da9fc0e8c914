"""Read a run's store."""

import hashlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import msgspec
import zstandard

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.parser.record.page import narrowed
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.database import MANIFEST_FILE, STORE_FILE, connect_read_only, explained
from wikiparsed.storage.formats import FORMAT_VERSION, upgraded
from wikiparsed.storage.info import StoreInfo
from wikiparsed.storage.manifest_file import ManifestFile
from wikiparsed.storage.row import PAGE_COUNTS, Counts, Row, SealedRow, content_titles, decode_row, digest
from wikiparsed.storage.survey import open_wiki

A = TypeVar("A")

_LISTED_STREAMS = 10


class DamagedRowError(WikiparsedError):
    """A stored row is not what was written."""


class StreamRecord(NamedTuple):
    stream_id: int
    counts: Counts
    sha256: str


class Location(NamedTuple):
    stream_id: int
    target: str | None  # where the page is a redirect


def name_streams(stream_ids: list[int]) -> str:
    more = f" and {len(stream_ids) - _LISTED_STREAMS:,} more" if len(stream_ids) > _LISTED_STREAMS else ""
    return f"stream{'s' if stream_ids[1:] else ''} {', '.join(map(str, stream_ids[:_LISTED_STREAMS]))}{more}"


class Store:
    """A read-only view of `corpus.sqlite3`. It may be open while a run writes; each process opens its own."""

    def __init__(self, run: Path | str) -> None:
        self.run = Path(run)
        self.path = self.run / STORE_FILE
        if not self.path.is_file():
            raise UnusableInputError(
                f"{self.run} is not a run folder: it has no {STORE_FILE}; "
                "give the folder that `wikiparsectl run DUMP -o RUN` made"
            )
        self._database = connect_read_only(self.path)
        try:
            self.info = self._read_info()
        except WikiparsedError:
            self.close()
            raise
        self._count_columns = PAGE_COUNTS if self.info.format_version == 1 else Counts.__struct_fields__

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def _query(self, sql: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._database.execute(sql, values).fetchall()

    def _read_info(self) -> StoreInfo:
        [(version,)] = self._query("PRAGMA user_version")
        if version > FORMAT_VERSION:
            raise UnusableInputError(
                f"{self.path} has store format {version} and this version reads {FORMAT_VERSION}; "
                "upgrade wikiparsed"
            )
        try:
            [(info,)] = self._query("SELECT json FROM info")
            return msgspec.json.decode(info, type=StoreInfo)
        except (ValueError, msgspec.DecodeError) as error:
            raise WikiparsedError(
                f"{self.path} is damaged ({error}); run the dump into a new folder"
            ) from error

    def freeze(self) -> None:
        """From now on, do not see what a run adds."""
        self._query("BEGIN")

    def wiki(self) -> Wiki:
        """The wiki as the run's parsers saw it, with the dump's templates."""
        return open_wiki(self.run, self.info.site, self.info.options)

    # Streams

    def stream_ids(self) -> list[int]:
        """The streams that are stored, in order."""
        return [
            found for (found,) in self._query("SELECT stream_id FROM streams INDEXED BY census ORDER BY 1")
        ]

    def streams(self) -> list[StreamRecord]:
        counted = ", ".join(self._count_columns)
        rows = self._query(f"SELECT stream_id, sha256, {counted} FROM streams INDEXED BY census ORDER BY 1")
        return [StreamRecord(stream_id, Counts(*counts), sha256) for stream_id, sha256, *counts in rows]

    def stream_count(self) -> int:
        return int(self._query("SELECT count(*) FROM streams INDEXED BY census")[0][0])

    def counts(self) -> Counts:
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in self._count_columns)
        return Counts(*self._query(f"SELECT {sums} FROM streams INDEXED BY census")[0])

    @property
    def complete(self) -> bool:
        """Whether every stream of the job is here. One partition of several never is."""
        return self.stream_count() == self.info.streams

    def failed_streams(self) -> dict[int, str]:
        """Why each stream that used up its attempts failed. The survey's may lie outside `info.expected`."""
        if not (self.run / MANIFEST_FILE).is_file():
            return {}
        with closing(ManifestFile(self.run, read_only=True)) as manifest:
            failures = manifest.failures()
        stored = "SELECT 1 FROM streams WHERE stream_id = ?"
        return {
            stream_id: reason for stream_id, reason in failures.items() if not self._query(stored, stream_id)
        }

    def digest(self) -> str:
        """From the recorded hashes; `verify` checks those against the rows."""
        return digest(record.sha256 for record in self.streams())

    # Rows

    def _stored(self, stream_id: int) -> SealedRow:
        """A row without its titles, checked against its CRC."""
        counted = ", ".join(self._count_columns)
        found = self._query(
            f"SELECT sha256, crc32, CAST(payload AS BLOB), {counted} FROM streams WHERE stream_id = ?",
            stream_id,
        )
        if not found:
            raise WikiparsedError(f"stream {stream_id} is not in {self.path}; resume the run")
        sha256, crc32, payload, *counts = found[0]
        row = SealedRow(stream_id, Counts(*counts), sha256, payload or b"", [])
        if row.crc32 != crc32:
            raise self._damaged(stream_id)
        return row

    def _damaged(self, stream_id: int) -> DamagedRowError:
        return DamagedRowError(
            f"stream {stream_id} in {self.path} is damaged: its checksum does not match; "
            "run the dump into a new folder"
        )

    def content(self, stream_id: int) -> bytes:
        """A row's MessagePack, in today's format."""
        return upgraded(zstandard.decompress(self._stored(stream_id).payload), self.info.format_version)

    def row(self, stream_id: int, article: type[A]) -> Row[A]:
        """Decode a row. `article` is `Article`, `msgspec.Raw`, or a Struct with only the fields needed."""
        return decode_row(self.content(stream_id), article)

    def page(self, stream_id: int, title: str, article: type[A]) -> A:
        """Decode one page of a row, and not the rest."""
        titled = msgspec.msgpack.Decoder(narrowed("title"))
        pages = reversed(self.row(stream_id, msgspec.Raw).articles)
        found = next(page for page in pages if titled.decode(page).title == title)
        return msgspec.msgpack.decode(found, type=article)

    def sealed_row(self, stream_id: int) -> SealedRow:
        """A row that is checked against its hash too, ready for another store."""
        row = self._stored(stream_id)
        content = zstandard.decompress(row.payload)
        if hashlib.sha256(content).hexdigest() != row.sha256:
            raise self._damaged(stream_id)
        row.titles = content_titles(content)
        return row

    # Titles. Their indexes are built when a run ends; until then these scan the table.

    def locate(self, title: str) -> Location | None:
        """Where the page with this full, normalised title is."""
        found = self._query(
            "SELECT stream_id, target FROM titles WHERE title = ?1 COLLATE NOCASE AND title = ?1 "
            "ORDER BY stream_id DESC LIMIT 1",
            title,
        )
        return Location(*found[0]) if found else None

    def redirects_to(self, *titles: str) -> list[str]:
        """The titles that redirect straight to any of these, sorted."""
        select = "SELECT title FROM titles WHERE target IN (SELECT value FROM json_each(?))"
        return sorted({source for (source,) in self._query(select, msgspec.json.encode(titles).decode())})

    def titles_near(self, title: str, each_way: int = 200) -> list[str]:
        """The titles that sort next to this one, ignoring ASCII case: first those from it on, then back."""
        select = (
            "SELECT title FROM titles WHERE title {} ? COLLATE NOCASE "
            "ORDER BY title COLLATE NOCASE {} LIMIT ?"
        )
        return [
            near
            for side in ((">=", "ASC"), ("<", "DESC"))
            for (near,) in self._query(select.format(*side), title, each_way)
        ]

    def titles(self) -> Iterator[tuple[int, str, str | None]]:
        """Every stream id, title and redirect target, in no set order."""
        with explained(self.path):
            yield from self._database.execute("SELECT stream_id, title, target FROM titles")

    def integrity_problems(self, deep: bool) -> list[str]:
        """SQLite's own check of the rows and their index or, if `deep`, of the whole file."""
        found = self._query(f"PRAGMA integrity_check({5 if deep else 'streams'})")
        return [problem for (problem,) in found if problem != "ok"]
