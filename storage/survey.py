"""`templates.sqlite3`: every title and redirect of the dump, and the text of pages that others include."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from cachetools import cached
from msgspec import Struct

from wikiparsed.errors import WikiparsedError
from wikiparsed.parser.caches import weighted_cache
from wikiparsed.parser.wiki import Definition, Site, Wiki
from wikiparsed.storage.database import (
    SURVEY_FILE,
    connect,
    connect_read_only,
    create_indexes,
    creating,
    explained,
)
from wikiparsed.storage.info import Options
from wikiparsed.storage.wikidata.index import open_wikidata

_SCHEMA = """
CREATE TABLE surveyed (stream_id INTEGER PRIMARY KEY);
CREATE TABLE titles (stream_id INTEGER NOT NULL, title TEXT NOT NULL, target TEXT);
CREATE TABLE definitions (
    stream_id INTEGER NOT NULL, title TEXT NOT NULL, model TEXT NOT NULL, text TEXT NOT NULL
);
CREATE TABLE inclusions (template TEXT NOT NULL, title TEXT NOT NULL);  -- until it is sealed
"""
_IS_UNSEALED = "SELECT 1 FROM sqlite_schema WHERE name = 'inclusions'"
# Where a dump has a title twice, the later page wins, in whatever order the streams were surveyed.
_LATEST = "WHERE title = ? ORDER BY stream_id DESC, rowid DESC LIMIT 1"

_CACHED_TITLES, _CACHED_CHARACTERS = 50_000, 8_000_000


class SurveyBatch(Struct, gc=False):
    """What one stream adds to the survey."""

    stream_id: int
    titles: list[tuple[str, str | None]]  # each page, and its target where it is a redirect
    definitions: list[tuple[str, str, str]]  # title, model, text
    inclusions: list[tuple[str, str]] = []  # as `InclusionFinder` gives them


def create_survey(run: Path) -> None:
    with creating(run / SURVEY_FILE, _SCHEMA):
        pass


class SurveyWriter:
    def __init__(self, run: Path) -> None:
        self._path = run / SURVEY_FILE
        # A batch that is lost is simply surveyed again.
        self._database = connect(self._path, durable=False)

    def add(self, batches: Iterable[SurveyBatch]) -> None:
        """Commit all of the batches or none. A replay is harmless."""
        with explained(self._path), self._database as database:
            for batch in batches:
                stream_id = batch.stream_id
                if database.execute("INSERT OR IGNORE INTO surveyed VALUES (?)", [stream_id]).rowcount:
                    database.executemany(f"INSERT INTO titles VALUES ({stream_id:d}, ?, ?)", batch.titles)
                    database.executemany("INSERT INTO inclusions VALUES (?, ?)", batch.inclusions)
                    self._add_definitions(batch)

    def _add_definitions(self, batch: SurveyBatch) -> None:
        insert = f"INSERT INTO definitions VALUES ({batch.stream_id:d}, ?, ?, ?)"
        self._database.executemany(insert, batch.definitions)

    def seal(self, included: Iterable[SurveyBatch]) -> None:
        """Build the indexes, add the included articles, and leave all in the one file, for copying to a host.

        `included` is read once the indexes exist.
        """
        indexes = {f"{table}_by_title": f"{table} (title, stream_id)" for table in ("titles", "definitions")}
        with explained(self._path):
            create_indexes(self._database, indexes)
            if self._database.execute(_IS_UNSEALED).fetchall():
                for batch in included:
                    with self._database:
                        self._add_definitions(batch)
                self._database.execute("DROP TABLE inclusions")
            self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._database.close()


class Survey:
    """The parser's `Pages`, behind bounded caches."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / SURVEY_FILE
        if not self._path.is_file():
            raise WikiparsedError(f"{self._path} is missing; repeat the run's command to make it again")
        self._database = connect_read_only(self._path)
        self._entry = lru_cache(_CACHED_TITLES)(self._read_entry)
        self._definition = cached(weighted_cache(_CACHED_CHARACTERS, _weight), key=str)(self._read_definition)

    def close(self) -> None:
        self._database.close()

    def stream_ids(self) -> set[int]:
        with explained(self._path):
            return {stream_id for (stream_id,) in self._database.execute("SELECT stream_id FROM surveyed")}

    @property
    def sealed(self) -> bool:
        with explained(self._path):
            return not self._database.execute(_IS_UNSEALED).fetchall() and bool(
                self._database.execute("SELECT 1 FROM sqlite_schema WHERE type = 'index'").fetchall()
            )

    def inclusions(self) -> Iterator[tuple[str, str]]:
        with explained(self._path):
            yield from self._database.execute("SELECT template, title FROM inclusions")

    def stream_of(self, title: str) -> int | None:
        with explained(self._path):
            found = self._database.execute(f"SELECT stream_id FROM titles {_LATEST}", [title]).fetchall()
        return found[0][0] if found else None

    def _read_entry(self, title: str) -> tuple[str | None] | None:
        with explained(self._path):
            found = self._database.execute(f"SELECT target FROM titles {_LATEST}", [title]).fetchall()
        return found[0] if found else None

    def exists(self, title: str) -> bool:
        return self._entry(title) is not None

    def redirect(self, title: str) -> str | None:
        entry = self._entry(title)
        return entry[0] if entry else None

    def _read_definition(self, title: str) -> Definition | None:
        with explained(self._path):
            found = self._database.execute(
                f"SELECT text, model FROM definitions {_LATEST}", [title]
            ).fetchall()
        return Definition(*found[0]) if found else None

    def definition(self, title: str) -> Definition | None:
        return self._definition(title)


def _weight(definition: Definition | None) -> int:
    return 200 + (len(definition.text) if definition else 0)


def open_wiki(folder: Path, site: Site, options: Options) -> Wiki:
    """The wiki whose survey is in `folder`."""
    pages = None if options.expand == "none" else Survey(folder)
    return Wiki(site=site, pages=pages, expand=options.expand, wikidata=open_wikidata(folder, options))
