"""The tables that need the whole wiki. Every order is total, so that threads cannot change the bytes."""

from collections.abc import Callable, Iterable
from pathlib import Path

from wikiparsed.parser.language import Language
from wikiparsed.storage.release.database import Database, create_view
from wikiparsed.storage.release.graph import edges, resolve
from wikiparsed.storage.release.parquet import write_batches
from wikiparsed.storage.release.pieces import in_pieces, key_ranges, make_table
from wikiparsed.storage.release.staging import Staged
from wikiparsed.storage.release.steps import joining_steps
from wikiparsed.storage.release.tables import TABLES
from wikiparsed.storage.release.works import unite_works

_GROUP_ROWS = {"documents": 1_000, "refs": 30_000}
_USUAL_GROUP_ROWS = 122_880  # as DuckDB's own
_WIKITEXT_FOR_A_ROW = 64  # bytes of a page that weigh as much as a plain row


def write_table(database: Database, release: Path, name: str, queries: Iterable[str]) -> None:
    """Write the queries' rows, one after the other, as the table `name`."""
    size = _GROUP_ROWS.get(name, _USUAL_GROUP_ROWS)
    batches = (batch for sql in queries for batch in database.sql(sql).to_arrow_reader(size))
    write_batches(release / name, TABLES[name].row, batches, size)


def write_sorted(database: Database, release: Path, name: str, source: str, articles: str) -> None:
    """Write a table from the rows of `source`, by `page_id` and `seq`. `articles` gives the pages' sizes."""
    ranges = key_ranges(database, articles, "page_id", f"wikitext_bytes / {_WIKITEXT_FOR_A_ROW}")
    select = f"SELECT * EXCLUDE (seq) FROM {source}"
    write_table(
        database, release, name, [f"{select} WHERE {pages} ORDER BY page_id, seq" for pages in ranges]
    )


def write_joined(
    database: Database,
    staged: Staged,
    release: Path,
    language: Language,
    store_format: int,
    progress: Callable[[float], None],
) -> None:
    staged.attach(database)
    resolve(database, language)
    # The ids of format 1 were made by other rules, and stay as they were released.
    unite_works(database, staged.folder, keep_ids=store_format == 1)
    links = edges(database, lambda share: progress(share / 2))  # they are half of the work
    write_table(database, release, "links", map(_LINKS.format, links))
    create_view(database, "links", release / "links", numbered=True)
    steps = joining_steps(knows_hidden=store_format > 1)
    for number, step in enumerate(steps, start=1):
        if not step.key:
            database.execute(f"CREATE VIEW {step.name} AS {step.sql}")
        elif step.name in TABLES:
            write_table(database, release, step.name, in_pieces(database, step.sql, step.key, step.weight))
            create_view(database, f"written_{step.name}", release / step.name, numbered=True)
        else:
            make_table(database, step.name, step.key, step.sql, step.weight)
        progress((1 + number / len(steps)) / 2)


_LINKS = """
    SELECT page_id, target, target_ns, resolved_id, anchor, kind
    FROM ({}) ORDER BY page_id, place, position, part
"""
