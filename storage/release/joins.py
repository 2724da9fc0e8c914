"""The tables that need the whole wiki. Every order is total, so that threads cannot change the bytes.

DuckDB can spill to disk, but runs out of memory where several large joins and sorts share one query, or where
an aggregate collects lists. So large work goes in steps, or a range of pages at a time.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from wikiparsed.parser.record.calls import Route
from wikiparsed.storage.release.cohorts import settings
from wikiparsed.storage.release.database import Database, create_view, page_ranges
from wikiparsed.storage.release.graph import edges
from wikiparsed.storage.release.parquet import write_batches
from wikiparsed.storage.release.tables import TABLES

_GROUP_ROWS = {"documents": 1_000, "refs": 30_000}
_USUAL_GROUP_ROWS = 122_880  # as DuckDB's own
_ARTICLES_AT_ONCE = 200_000
_WIKITEXT_AT_ONCE = 64_000_000


def write_table(database: Database, release: Path, name: str, *queries: str) -> None:
    """Write the queries' rows, one after the other, as the table `name`."""
    size = _GROUP_ROWS.get(name, _USUAL_GROUP_ROWS)
    batches = (batch for sql in queries for batch in database.sql(sql).to_arrow_reader(size))
    write_batches(release / name, TABLES[name].row, batches, size)


def write_sorted(database: Database, release: Path, name: str, source: str, articles: str) -> None:
    """Write a table from the rows of `source`, by `page_id` and `seq`. `articles` gives the pages' sizes."""
    ranges = page_ranges(database, articles, "wikitext_bytes", _WIKITEXT_AT_ONCE)
    select = f"SELECT * EXCLUDE (seq) FROM {source}"
    write_table(
        database, release, name, *(f"{select} WHERE {pages} ORDER BY page_id, seq" for pages in ranges)
    )


def write_joined(database: Database, release: Path) -> None:
    """`graph.resolve` has run, and the staged tables are attached."""
    write_table(database, release, "links", *map(_LINKS.format, edges(database)))
    create_view(database, "links", release / "links", numbered=True)
    database.execute(_STEPS)
    write_table(database, release, "articles", *_articles(database))
    write_table(database, release, "supergroups", *_supergroups(database))
    for name, sql in _QUERIES.items():
        write_table(database, release, name, sql)


_LINKS = """
    SELECT page_id, target, target_ns, resolved_id, anchor, kind
    FROM ({}) ORDER BY page_id, place, position, part
"""

_STEPS = """
    CREATE TABLE outgoing AS SELECT page_id, count(*) AS links FROM links GROUP BY 1;
    CREATE TABLE incoming AS
    SELECT resolved_id AS page_id, count(*) AS inlinks
    FROM (SELECT DISTINCT resolved_id, page_id FROM links WHERE resolved_id <> page_id) GROUP BY 1;
    CREATE VIEW counted AS
    SELECT *, coalesce(links, 0) AS link_count, coalesce(inlinks, 0) AS inlink_count
    FROM staged_articles LEFT JOIN outgoing USING (page_id) LEFT JOIN incoming USING (page_id);

    CREATE TABLE followed AS
    SELECT own.* REPLACE (coalesce(chains.knowable, own.knowable) AS knowable), coalesce(loop, false) AS loop,
           CASE WHEN loop IS NOT true THEN coalesce(last, target) END AS resolved_title,
           CASE WHEN loop IS NOT true THEN 1 + coalesce(hops, 0) END AS hops
    FROM staged_redirects AS own LEFT JOIN chains ON chains.title = target;
    CREATE TABLE redirects AS
    SELECT page_id, ns, title, target, fragment, resolved_title, resolved_id, hops,
           CASE WHEN knowable THEN resolved_id IS NOT NULL END AS target_exists, loop, place
    FROM followed
    LEFT JOIN (SELECT title AS resolved_title, page_id AS resolved_id FROM pages) USING (resolved_title);

    CREATE VIEW cited AS FROM staged_refs WHERE parse_status <> 'failed';
    CREATE TABLE cited_as AS
    SELECT work_id, uid, count(*) AS articles, sum(uses)::BIGINT AS uses, min(seq) AS seq
    FROM cited GROUP BY work_id, uid;
    CREATE TABLE works AS
    SELECT work_id, sum(articles)::BIGINT AS articles, sum(uses)::BIGINT AS uses, min(seq) AS seq,
           count(*) > 1 AS respelt
    FROM cited_as GROUP BY work_id;
    CREATE TABLE respelt AS
    SELECT work_id, list_sort(list(uid)) AS uids
    FROM cited_as SEMI JOIN (FROM works WHERE respelt) USING (work_id) GROUP BY 1;
    CREATE TABLE described AS
    SELECT cited.work_id, uid, articles, works.uses, type, title, year, container, doi, isbn, url
    FROM cited JOIN works USING (seq);

    CREATE VIEW published AS
    SELECT coalesce(publisher, container, site) AS publisher, page_id, work_id, year
    FROM cited WHERE coalesce(publisher, container, site) IS NOT NULL;
    CREATE TABLE publishers_articles AS
    SELECT publisher, count(DISTINCT page_id) AS articles FROM published GROUP BY 1;
    CREATE TABLE publishers_works AS
    SELECT publisher, count(*) AS citations, count(DISTINCT work_id) AS works,
           min(year) AS first_year, max(year) AS last_year
    FROM published GROUP BY 1;

    CREATE TABLE members AS
    SELECT category, count(*) AS pages, sum(clean) AS clean, sum(suspect) AS suspect, sum(failed) AS failed
    FROM staged_page_categories JOIN (
        SELECT page_id, max(citations_clean) AS clean, max(citations_suspect) AS suspect,
               max(citations_failed) AS failed
        FROM staged_articles GROUP BY 1) USING (page_id)
    GROUP BY 1;

    CREATE TABLE candidates AS
    SELECT page_id, target, resolved_id, anchor, resolved_id IS NOT NULL AS target_exists, seq
    FROM links SEMI JOIN (SELECT page_id FROM staged_articles WHERE disambiguation) USING (page_id)
    ANTI JOIN staged_asides USING (page_id, target)
    WHERE kind = 'text' AND target_ns = 0 AND resolved_id IS DISTINCT FROM page_id
    QUALIFY row_number() OVER (PARTITION BY page_id, target ORDER BY seq) = 1;
"""


def _articles(database: Database) -> Iterable[str]:
    columns = ", ".join(name for name in TABLES["articles"].row.__struct_fields__ if name != "aliases")
    for pages in page_ranges(database, "staged_articles", "1", _ARTICLES_AT_ONCE):
        yield f"""
            SELECT {columns}, coalesce(aliases, []) AS aliases
            FROM counted LEFT JOIN (
                SELECT page_id, list_sort(list(title)) AS aliases
                FROM (SELECT resolved_id AS page_id, title FROM redirects) WHERE {pages} GROUP BY 1
            ) USING (page_id)
            WHERE {pages} ORDER BY page_id, place
        """


def _supergroups(database: Database) -> Iterable[str]:
    protection = settings().protection
    for pages in page_ranges(database, "staged_articles", "1", _ARTICLES_AT_ONCE):
        yield f"""
            SELECT page_id, cohort, confidence, evidence,
                   citations_clean + citations_suspect >= {protection.citations:d} AS well_cited,
                   inlink_count >= {protection.inlinks:d} AS much_linked,
                   well_cited OR much_linked AS protected
            FROM staged_memberships JOIN counted USING (place) WHERE {pages} ORDER BY page_id, place, cohort
        """


_CLUSTERS = """
    SELECT work_id, coalesce(uids, [uid]) AS uids, described.* EXCLUDE (work_id, uid)
    FROM described LEFT JOIN respelt USING (work_id) ORDER BY work_id
"""

_PUBLISHERS = """
    SELECT publisher, citations, articles, works, first_year, last_year
    FROM publishers_works JOIN publishers_articles USING (publisher) ORDER BY publisher
"""

_BY_ROUTE = ", ".join(f"sum(if(route = '{name}', calls, 0)) AS {name}_calls" for name in get_args(Route))
_TEMPLATES = f"""
    SELECT * FROM (
        SELECT template, sum(calls) AS calls, {_BY_ROUTE},
               sum(if(route = 'unknown' OR outcome <> 'ok', calls, 0)) AS unhandled_calls,
               min((-route_calls, route))[2] AS route,
               list_sort(list(struct_pack(route, outcome, calls))) AS outcomes
        FROM (SELECT template, route, outcome, sum(calls)::BIGINT AS calls,
                     sum(sum(calls)) OVER (PARTITION BY template, route) AS route_calls
              FROM staged_calls GROUP BY template, route, outcome)
        GROUP BY template)
    JOIN (SELECT template, sum(articles) AS articles FROM staged_callers GROUP BY 1) USING (template)
    ORDER BY template
"""

_CATEGORIES = """
    WITH own AS (
        SELECT category, page_id, parents FROM staged_pages WHERE category IS NOT NULL
        QUALIFY row_number() OVER (PARTITION BY category ORDER BY place DESC) = 1),
    children AS (
        SELECT category, count(*) AS subcategories
        FROM (SELECT unnest(parents) AS category FROM own) GROUP BY 1)
    SELECT category, page_id, coalesce(parents, []) AS parents, coalesce(subcategories, 0) AS subcategories,
           coalesce(pages, 0) AS pages, coalesce(clean + suspect, 0) AS citations,
           coalesce(clean, 0) AS citations_clean, coalesce(suspect, 0) AS citations_suspect,
           coalesce(failed, 0) AS citations_failed
    FROM own FULL JOIN children USING (category) FULL JOIN members USING (category)
    ORDER BY category
"""

_DISAMBIG_NODES = """
    SELECT page_id, title, coalesce(listed, 0) AS candidates, coalesce(existing, 0) AS existing_candidates,
           coalesce(existing, 0) > 0 AS target_exists
    FROM staged_articles LEFT JOIN (
        SELECT page_id, count(*) AS listed, count(resolved_id) AS existing FROM candidates GROUP BY 1
    ) USING (page_id)
    WHERE disambiguation ORDER BY page_id, place
"""

_QUERIES = {
    "clusters": _CLUSTERS,
    "publishers": _PUBLISHERS,
    "templates": _TEMPLATES,
    "categories": _CATEGORIES,
    "redirects": "SELECT * EXCLUDE (place) FROM redirects ORDER BY page_id, place",
    "disambig_nodes": _DISAMBIG_NODES,
    "disambig_links": "SELECT * EXCLUDE (seq) FROM candidates ORDER BY seq",
}
