"""SQL over a release's tables."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log
from wikiparsed.storage.release import build_release
from wikiparsed.storage.release.database import Database, create_view, fetched, first_line, offline_database
from wikiparsed.storage.release.seal import is_finished, is_outdated, read_facts
from wikiparsed.storage.store import Store

_KINDS = duckdb.StatementType
# What CREATE makes lives in memory, and PIVOT counts as MULTI.
_READING = (_KINDS.SELECT, _KINDS.CREATE, _KINDS.EXPLAIN, _KINDS.MULTI)
_WORD = re.compile(rb"\w+")
_SUGGESTION = re.compile(r"^(?:Did you mean|Candidate bindings).*", re.MULTILINE)


def find_release(run: Path) -> Path:
    """The finished release at `run`, or in it. A complete run that has none gets one."""
    if is_finished(run):
        return run
    if read_facts(run):
        raise WikiparsedError(f"the export of {run} was interrupted; repeat `wikiparsectl export release`")
    folder = run / "release"
    facts = read_facts(folder) if is_finished(folder) else None
    if facts and not facts.partial:
        return folder
    with Store(run) as store:
        complete = store.complete
    if complete:
        log.info("making the release first", folder=str(folder))
        return build_release(run)
    if facts is None:
        raise WikiparsedError(
            f"{run} is incomplete and has no release; finish the run, or use `export release --partial`"
        )
    return folder


@contextmanager
def query(run: Path, sql: str) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """The column names and the rows of the last statement."""
    release = find_release(run)
    facts = read_facts(release)
    if facts and facts.partial:
        log.warning("the release is partial", streams=facts.streams, of=facts.planned_streams)
    tables = sorted({part.parent.name for part in release.glob("*/part-*.parquet")})
    tables = [name for name in tables if name.isidentifier()]
    with TemporaryDirectory() as spill, offline_database({"temp_directory": spill}) as database:
        try:
            for name in tables:
                create_view(database, name, release / name)
        except duckdb.Error as error:
            raise WikiparsedError(f"{release} is damaged ({first_line(error)}); export it again") from error
        try:
            _execute(database, sql)
            yield [column[0] for column in database.description], fetched(database)
        except duckdb.Error as error:
            hints = _SUGGESTION.findall(str(error)) or ["try `SHOW TABLES` and `DESCRIBE articles`"]
            if is_outdated(release):
                hints = [f"{hints[0]}; an older version made this release: `export release` adds what is new"]
            raise UnusableInputError(f"the query failed: {first_line(error)} ({hints[0]})") from error


def _execute(database: Database, sql: str) -> None:
    statements = database.extract_statements(sql)
    if not statements or any(statement.type not in _READING for statement in statements) or _acts(sql):
        raise UnusableInputError("`query` only reads; give a SELECT, and redirect its output to keep it")
    database.execute(sql)


def _acts(sql: str) -> bool:
    """What a statement's kind hides: a COPY around a PIVOT or in a WITH, and what EXPLAIN ANALYZE runs."""
    encoded = sql.encode().lower()  # the tokens' offsets count bytes
    keywords = {
        word[0]
        for start, kind in duckdb.tokenize(sql)
        if kind == duckdb.token_type.keyword and (word := _WORD.match(encoded, start))
    }
    return {b"copy", b"to"} <= keywords or not keywords.isdisjoint([b"analyze", b"analyse"])
