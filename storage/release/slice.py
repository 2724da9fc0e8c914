"""A field's articles and references, chosen by walking down the category hierarchy."""

import hashlib
from pathlib import Path

import msgspec
from msgspec import Struct

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.release import build_release
from wikiparsed.storage.release.card import slice_card
from wikiparsed.storage.release.cohorts import check_cohorts
from wikiparsed.storage.release.database import Database, bounded_database, create_view, literal, rows
from wikiparsed.storage.release.joins import write_sorted
from wikiparsed.storage.release.parquet import row_count
from wikiparsed.storage.release.results import write_csv
from wikiparsed.storage.release.seal import is_outdated, is_release_of, read_facts, sealed_folder, write_json
from wikiparsed.storage.release.staging import stored_streams
from wikiparsed.storage.row import digest

_SELECTION = "selection.json"
_TABLES = ["articles", "documents", "refs"]
_LEAD_CHARACTERS = 300


class Criteria(Struct, frozen=True):
    categories: list[str]
    depth: int = 2  # levels of subcategories below the seeds
    excluded_categories: list[str] = []
    excluded_words: list[str] = []  # of categories' names
    excluded_cohorts: list[str] = []
    audit: int = 100


class Selection(Struct, frozen=True):
    criteria: Criteria
    digest: str  # of the store
    partial: bool
    categories: int
    left_out: int  # articles that the walk reached and an exclusion removed
    tables: dict[str, int]


def read_selection(folder: Path) -> Selection | None:
    """None where the folder is no slice."""
    path = folder / _SELECTION
    return msgspec.json.decode(path.read_bytes(), type=Selection) if path.is_file() else None


def export_slice(
    run: Path,
    out: Path,
    criteria: Criteria,
    *,
    partial: bool = False,
    overwrite: bool = False,
    workers: int | None = None,
) -> Selection:
    check_cohorts(criteria.excluded_cohorts)
    if read_facts(out):
        # Its other tables and its facts would stay, and pass for the whole wiki's.
        raise UnusableInputError(f"{out} is a release; give the slice a folder of its own")
    info, streams = stored_streams(run, partial=partial)
    with sealed_folder(out, overwrite=overwrite) as folder:
        release = run / "release"
        if not is_release_of(release, digest(stream.sha256 for stream in streams)) or is_outdated(release):
            release = build_release(run, folder.parent / "release", partial, workers)
        facts = read_facts(release)
        if facts is None:
            raise WikiparsedError(f"{release} changed while it was read; repeat the command")
        with bounded_database(folder.parent, workers) as database:
            for name in facts.tables:
                create_view(database, name, release / name, numbered=True)
            _walk(database, criteria, Wiki(site=info.site, expand="none"))
            _select(database, criteria)
            _write(database, folder, criteria.audit)
            [(walked, left_out)] = database.execute("""
                SELECT (SELECT count(*) FROM walked),
                       (SELECT count(*) FROM reached) - (SELECT count(*) FROM chosen)
            """).fetchall()
        tables = {name: row_count(folder / name) for name in _TABLES}
        selection = Selection(criteria, facts.digest, facts.partial, walked, left_out, tables)
        write_json(folder / _SELECTION, selection)
        identity = hashlib.sha256((folder / _SELECTION).read_bytes()).hexdigest()
        (folder / "README.md").write_bytes(slice_card(facts, tables, identity).encode())
    return selection


def _list(values: list[str]) -> str:
    return f"[{', '.join(map(literal, values))}]::VARCHAR[]"


def _known(database: Database, wiki: Wiki, written: str) -> str:
    """The category's name as the wiki has it. A misspelt one would quietly change the slice."""
    title = wiki.titles.parse(written, CATEGORY)
    name = title.name if title and title.ns == CATEGORY and not title.interwiki else written
    nearest = database.execute(
        "SELECT category FROM categories "
        "ORDER BY category = $1 DESC, jaro_winkler_similarity(lower(category), lower($1)) DESC, 1 LIMIT 1",
        [name],
    ).fetchall()
    if nearest != [(name,)]:
        mend = f"the nearest is {nearest[0][0]!r}" if nearest else "this wiki has no categories"
        raise UnusableInputError(f"there is no category {written!r}; {mend}")
    return name


def _walk(database: Database, criteria: Criteria, wiki: Wiki) -> None:
    """Breadth first, so that each category is visited once, at its least depth, whatever the cycles."""
    seeds = [_known(database, wiki, name) for name in criteria.categories]
    excluded = [_known(database, wiki, name) for name in criteria.excluded_categories]
    words = "".join(f" OR contains(lower(category), lower({literal(w)}))" for w in criteria.excluded_words)
    database.execute(f"""
        CREATE TABLE walked AS
        SELECT DISTINCT unnest({_list(seeds)}) AS category, 0 AS depth, NULL::VARCHAR AS parent;
        CREATE TABLE barred AS
        SELECT category FROM categories ANTI JOIN walked USING (category)
        WHERE list_contains({_list(excluded)}, category){words};
        CREATE TABLE hierarchy AS
        SELECT category, unnest(parents) AS parent FROM categories ANTI JOIN barred USING (category);
    """)
    if both := sorted(set(seeds) & set(excluded)):
        raise UnusableInputError(f"the category {both[0]!r} is both a seed and excluded; drop one of the two")
    for depth in range(1, criteria.depth + 1):
        [(added,)] = database.execute(f"""
            INSERT INTO walked
            SELECT category, {depth}, min(parent) FROM hierarchy ANTI JOIN walked USING (category)
            WHERE parent IN (SELECT category FROM walked WHERE depth = {depth - 1}) GROUP BY category
        """).fetchall()
        if not added:
            break


def _select(database: Database, criteria: Criteria) -> None:
    database.execute(f"""
        CREATE TABLE reached AS
        SELECT page_id, depth, category FROM page_categories JOIN walked USING (category)
        QUALIFY row_number() OVER (PARTITION BY page_id ORDER BY depth, category) = 1;
        CREATE TABLE chosen AS
        FROM reached
        WHERE page_id NOT IN (SELECT page_id FROM page_categories SEMI JOIN barred USING (category))
          AND page_id NOT IN (SELECT page_id FROM supergroups WHERE NOT protected
                              AND list_contains({_list(criteria.excluded_cohorts)}, cohort))
    """)


def _write(database: Database, folder: Path, audit: int) -> None:
    for name in _TABLES:
        source, articles = (f"{table} SEMI JOIN chosen USING (page_id)" for table in (name, "articles"))
        write_sorted(database, folder, name, source, articles)
    create_view(database, "kept", folder / "documents")
    listings = {
        "categories": (["category", "depth", "parent"], "walked ORDER BY depth, category"),
        "selection": (
            ["page_id", "title", "depth", "category"],
            "chosen JOIN kept USING (page_id) ORDER BY page_id, title",
        ),
        # A hash stands in for chance, so that the sample is the same every time.
        "audit": (
            ["page_id", "title", "url", "depth", "category", "lead", "verdict"],
            f"""(FROM chosen ORDER BY md5(page_id::VARCHAR) LIMIT {audit:d})
                JOIN (SELECT *, left(text, {_LEAD_CHARACTERS}) AS lead, NULL AS verdict FROM kept)
                USING (page_id) ORDER BY page_id, title""",
        ),
    }
    for name, (columns, source) in listings.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            write_csv(file, columns, rows(database, f"SELECT {', '.join(columns)} FROM {source}"))
