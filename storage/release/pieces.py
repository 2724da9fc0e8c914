"""Run a query one range of a key at a time, so that its memory does not grow with the wiki.

DuckDB spills to disk, but a large enough join or aggregate still runs out of memory. So a query names each
large table in braces, as in `SELECT page_id, count(*) FROM {links} GROUP BY 1`, and each piece sees only the
rows whose key is in its range. A row with a null key is in no piece.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from wikiparsed.storage.release.database import Database, literal, memory_bytes

# For an aggregate of plain sums, whose memory goes by its groups and not by its rows.
EACH_KEY_ONCE = ""

_BYTES_FOR_A_ROW = 1_000
_MOST_ROWS = 8_000_000  # a host with much memory need not spend it
_SAMPLES_IN_A_PIECE = 100
_LARGE_TABLE = re.compile(r"\{([a-z_]+)\}")


def key_ranges(database: Database, source: str, key: str, weight: str = "1") -> list[str]:
    """Conditions that split all keys in order. `weight` says for how many plain rows a row counts."""
    size = min(memory_bytes(database) // _BYTES_FOR_A_ROW, _MOST_ROWS)
    step = max(1, size // _SAMPLES_IN_A_PIECE)
    if weight == EACH_KEY_ONCE:
        sample = f"SELECT DISTINCT {key} FROM {source} WHERE hash({key}) % {step} = 0"
    else:
        sample = f"SELECT {key} FROM {source} WHERE random() * {step} < {weight}"
    # Where the ranges end is left to chance, since no result depends on it.
    keys = database.execute(f"FROM ({sample}) WHERE {key} IS NOT NULL ORDER BY 1").fetchall()
    starts = dict.fromkeys(start for (start,) in keys[size // step :: size // step])
    bounds = [literal(start) if isinstance(start, str) else str(start) for start in starts]
    if not bounds:
        return [f"{key} IS NOT NULL"]
    middle = [f"{key} >= {low} AND {key} < {high}" for low, high in pairwise(bounds)]
    return [f"{key} < {bounds[0]}", *middle, f"{key} >= {bounds[-1]}"]


def in_pieces(database: Database, sql: str, key: str, weight: str = "1") -> list[str]:
    """The query for each range, in the key's order. `weight` is a number or a column."""
    columns = f"{key}, {weight}" if weight.isidentifier() else key
    tables = dict.fromkeys(_LARGE_TABLE.findall(sql))
    source = " UNION ALL ".join(f"SELECT {columns} FROM {table}" for table in tables)
    return [_within(sql, condition) for condition in key_ranges(database, f"({source})", key, weight)]


def _within(sql: str, condition: str) -> str:
    return _LARGE_TABLE.sub(lambda table: f"(FROM {table[1]} WHERE {condition}) AS {table[1]}", sql)


def fill_table(database: Database, name: str, queries: Iterable[str]) -> None:
    for number, sql in enumerate(queries):
        database.execute(f"INSERT INTO {name} {sql}" if number else f"CREATE TABLE {name} AS {sql}")


def make_table(database: Database, name: str, key: str, sql: str, weight: str = "1") -> None:
    fill_table(database, name, in_pieces(database, sql, key, weight))
