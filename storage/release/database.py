"""DuckDB over folders of Parquet parts: offline, and spilling to disk past a set amount of memory."""

import glob
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.parallel import usable_cores

Database = duckdb.DuckDBPyConnection

_OFFLINE = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_persistent_secrets": False,
}

# Each thread needs a share of the memory that it cannot spill.
_BYTES_FOR_A_THREAD = 250_000_000
_SHARE_OF_THE_HOST = "25%"
_FETCHED_ROWS = 2048


@contextmanager
def bounded_database(scratch: Path, workers: int | None, memory_mib: int | None = None) -> Iterator[Database]:
    config: dict[str, Any] = {
        "temp_directory": str(scratch.absolute() / "spill"),
        "preserve_insertion_order": False,
        "enable_external_file_cache": False,
    }
    with offline_database(config) as database:
        database.execute(f"SET memory_limit = '{f'{memory_mib:d}MiB' if memory_mib else _SHARE_OF_THE_HOST}'")
        memory = memory_bytes(database)
        threads = min(workers or usable_cores(), max(1, memory // _BYTES_FOR_A_THREAD))
        database.execute(f"SET threads = {threads:d}")
        try:
            yield database
        except (duckdb.Error, OSError) as error:
            # What fails while rows stream to Arrow arrives as an OSError, with DuckDB's words.
            cause = first_line(error)
            if cause.startswith("Out of Memory") and "max_temp_directory_size" not in str(error):
                raise WikiparsedError(
                    f"the joins need more than {memory >> 20:,} MiB of memory; "
                    "repeat with a larger release_memory_mib, or `export release --memory-mib`"
                ) from error
            if cause.startswith(("Out of Memory", "IO Error")):
                raise WikiparsedError(
                    f"the export ran out of room or could not read a file: {cause}; "
                    "free some disk space and repeat"
                ) from error
            raise


def memory_bytes(database: Database) -> int:
    [(size,)] = database.execute("SELECT parse_formatted_bytes(current_setting('memory_limit'))").fetchall()
    return int(size)


@contextmanager
def offline_database(config: dict[str, Any]) -> Iterator[Database]:
    try:
        with closing(duckdb.connect(config=config | _OFFLINE)) as database:
            database.execute("SET enable_progress_bar = false; SET python_enable_replacements = false")
            yield database
    except RuntimeError as error:
        # DuckDB reports Ctrl-C as an error of its own.
        if "Query interrupted" in str(error):
            raise KeyboardInterrupt from None
        raise


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def create_view(database: Database, name: str, folder: Path, *, numbered: bool = False) -> None:
    """With `numbered`, the view has one more column, `seq`: distinct, and rising in the order of the rows."""
    pattern = literal(f"{glob.escape(str(folder.absolute()))}/part-*.parquet")
    seq = ", (file_index::BIGINT << 32) + file_row_number AS seq" if numbered else ""
    database.execute(
        f"CREATE VIEW {name} AS SELECT *{seq} FROM read_parquet({pattern}, hive_partitioning = false)"
    )


def rows(database: Database, sql: str) -> Iterator[tuple[Any, ...]]:
    """Stream a query's rows. Several of these may be open at once."""
    with closing(database.cursor()) as cursor:
        yield from fetched(cursor.execute(sql))


def fetched(cursor: Database) -> Iterator[tuple[Any, ...]]:
    while some := cursor.fetchmany(_FETCHED_ROWS):
        yield from some
