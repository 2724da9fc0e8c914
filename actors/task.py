"""What a parser process is asked to do."""

from pathlib import Path

from msgspec import Struct

from wikiparsed.errors import WikiparsedError
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.info import Options, StoreInfo
from wikiparsed.storage.manifest_file import Phase

NO_PAGE = -1
OUT_OF_MEMORY_STATUS = 75


class StreamError(WikiparsedError):
    """A stream could not be worked on. It costs the stream an attempt."""


class Limits(Struct, frozen=True):
    """The last resort behind the parser's own limits, which count steps and bytes."""

    memory_mib: int = 2048
    page_seconds: float = 20.0  # of CPU time, so that a busy or frozen host changes nothing
    seconds_per_megabyte: float = 10.0


class Context(Struct, frozen=True):
    """All that a parser needs to know of a job."""

    site: Site
    options: Options
    survey_folder: str  # holds the sealed templates.sqlite3; read only in the parse phase
    build: str
    last_stream: int = 0
    last_stream_pages: int | None = None

    @classmethod
    def of(cls, info: StoreInfo, last_stream_pages: int | None, survey_folder: Path) -> "Context":
        folder = str(survey_folder.absolute())
        return cls(info.site, info.options, folder, info.build, info.streams - 1, last_stream_pages)


class Task(Struct):
    context: Context
    phase: Phase
    stream_id: int
    data: bytes  # the stream's compressed bytes
    share: tuple[int, int] = (0, 1)  # parse only this one of so many parts, for `join_rows`
    spool: Path | None = None  # where the survey may leave the pages, and the parse may find them
    wanted: bytes = b""  # as in the stream's `Extent`
    deaths: dict[int, list[str]] = {}  # by a page's position: how it has ended a process so far
