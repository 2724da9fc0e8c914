"""Where each title leads: through redirects, and from the old spellings of dates.

`resolve` reads the staged tables of `GRAPH_TABLES` and leaves these in the database:

    pages(title, page_id)                every page that is no redirect
    chains(title, last, hops, loop)      where each redirect's chain ends
    destinations(title, page_id, part)   the page that a link to the title reaches; an ISO date has two
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.language import Language
from wikiparsed.parser.titles import CATEGORY, MAIN
from wikiparsed.storage.release.database import Database, literal
from wikiparsed.storage.release.pieces import in_pieces, make_table
from wikiparsed.storage.release.staging import Stream

# `[[1 January]]` and `[[January 1]]` once showed in the reader's chosen order, and led to one page.
_DAY_SPELLINGS = [
    *("{0} {1}", "{1} {0}", "{0} {1:02d}", "{1:02d} {0}"),
    *("{1}. {0}", "{0} {1}.", "{1} de {0}", "{1}er {0}", "{1}º {0}", "{0}{1}日", "{0} {1}일"),
]


class StagedPage(Struct, gc=False):
    place: int
    page_id: int
    ns: int
    title: str
    category: str | None  # the name without its prefix, where the page is a category
    parents: list[str]
    hidden: bool


class StagedRedirect(Struct, gc=False):
    place: int
    page_id: int
    ns: int
    title: str
    target: str
    fragment: str | None
    knowable: bool  # whether the store would hold the target if it existed


class StagedLinks(Struct, gc=False):
    place: int
    page_id: int
    total: int
    target: list[str]
    target_ns: list[int]
    anchor: list[str]
    kind: Sequence[str]


GRAPH_TABLES: dict[str, type[Struct]] = {
    "pages": StagedPage,
    "redirects": StagedRedirect,
    "links": StagedLinks,
}


def placed(stream: Stream) -> list[tuple[int, Article]]:
    """Each page with its place in the store, which is distinct even where a dump repeats an id."""
    return list(enumerate(stream.row.articles, start=_first_place(stream)))


def _first_place(stream: Stream) -> int:
    return stream.row.stream_id << 32


def graph_rows(stream: Stream, linking: list[tuple[int, Article]]) -> Iterator[tuple[str, Sequence[Struct]]]:
    """The stream's pages and redirects, and the links of those pages that are in `linking`."""
    yield "pages", [_page(place, page) for place, page in placed(stream)]
    redirects = enumerate(stream.row.redirects, start=_first_place(stream) + len(stream.row.articles))
    yield (
        "redirects",
        [
            StagedRedirect(
                place, r.page_id, r.ns, r.title, r.target, r.fragment or None, _knowable(stream, r.target)
            )
            for place, r in redirects
        ],
    )
    yield "links", [_links(place, page) for place, page in linking]


def _links(place: int, page: Article) -> StagedLinks:
    links = page.link_columns
    return StagedLinks(
        place, page.page_id, len(links.target), links.target, links.target_ns, links.anchor, links.kind
    )


def _page(place: int, page: Article) -> StagedPage:
    if page.ns != CATEGORY:
        return StagedPage(place, page.page_id, page.ns, page.title, None, [], False)
    name = page.title.partition(":")[2] or page.title
    parents = sorted(page.categories + page.hidden_categories)
    return StagedPage(place, page.page_id, page.ns, page.title, name, parents, page.hidden)


def _knowable(stream: Stream, target: str) -> bool:
    title = stream.wiki.titles.parse(target) if ":" in target else None
    if title is None:
        return True
    content = [MAIN] if stream.format_version == 1 else stream.wiki.settings.content_namespaces
    return not title.interwiki and (
        title.ns in (CATEGORY, *content) or (stream.every_namespace and title.ns > MAIN)
    )


def resolve(database: Database, language: Language) -> None:
    database.execute("""
        CREATE VIEW named AS
        SELECT place, title, page_id, NULL AS target, true AS knowable FROM staged_pages
        UNION ALL SELECT place, title, page_id, target, knowable FROM staged_redirects
    """)
    # Where a dump has a title twice, the later page wins.
    latest = "row_number() OVER (PARTITION BY title ORDER BY place DESC) = 1"
    make_table(database, "titles", "title", f"SELECT * EXCLUDE (place) FROM {{named}} QUALIFY {latest}")
    database.execute("CREATE VIEW pages AS SELECT title, page_id FROM titles WHERE target IS NULL")
    _follow_redirects(database)
    database.execute("CREATE VIEW ends AS SELECT title AS last, page_id FROM pages")
    make_table(
        database,
        "destinations",
        "last",
        """SELECT last AS title, page_id, 0::TINYINT AS part FROM {ends}
           UNION ALL SELECT title, page_id, 0 FROM {chains} JOIN {ends} USING (last)""",
    )
    _add_dates(database, language)


def edges(database: Database, progress: Callable[[float], None] = lambda _: None) -> Iterator[str]:
    """Queries that give every link and its `resolved_id`, in page order. Run each before taking the next."""
    unnested = """
        SELECT place, unnest(range(total)) AS position, page_id, unnest(target) AS target,
               unnest(target_ns) AS target_ns, unnest(anchor) AS anchor, unnest(kind) AS kind
        FROM {staged_links}
    """
    pieces = in_pieces(database, unnested, "page_id", weight="total")
    for number, piece in enumerate(pieces, start=1):
        # DuckDB holds the smaller side of a join in memory, and knows which that is only of tables.
        database.execute(f"""
            CREATE OR REPLACE TABLE some_links AS {piece};
            CREATE OR REPLACE TABLE targets AS SELECT DISTINCT target FROM some_links;
            CREATE OR REPLACE TABLE reached AS
            SELECT target, page_id AS resolved_id, part FROM destinations JOIN targets ON title = target;
        """)
        yield "FROM some_links LEFT JOIN reached USING (target)"
        progress(number / len(pieces))
    database.execute("DROP TABLE some_links; DROP TABLE targets; DROP TABLE reached")


def _follow_redirects(database: Database) -> None:
    """Each round doubles the length followed. Once a round ends no chain, only loops are left."""
    database.execute("""
        CREATE TABLE chains AS
        SELECT title, target AS last, 1::BIGINT AS hops, knowable, true AS loop
        FROM titles WHERE target IS NOT NULL;
        CREATE VIEW onward AS SELECT title AS last, last AS next, hops, knowable FROM chains;
    """)
    step = """
        SELECT title, coalesce(next, last) AS last, chains.hops + coalesce(onward.hops, 0) AS hops,
               coalesce(onward.knowable, chains.knowable) AS knowable, next IS NOT NULL AS loop
        FROM {chains} LEFT JOIN {onward} USING (last)
    """
    before, unfinished = None, -1
    while unfinished not in (0, before):
        make_table(database, "longer", "last", step)
        database.execute("DROP TABLE chains; ALTER TABLE longer RENAME TO chains")
        before, unfinished = (
            unfinished,
            database.execute("SELECT count_if(loop) FROM chains").fetchall()[0][0] or 0,
        )
    database.execute("UPDATE chains SET last = NULL, hops = NULL, knowable = true WHERE loop")


def _add_dates(database: Database, language: Language) -> None:
    """Give the spellings of a day that are no title of the wiki the page of the one that it uses."""
    forms = (language.months, language.months_genitive)
    months = {(number, name) for names in forms for number, name in enumerate(names, start=1)}
    months |= {(number, name.lower()) for number, name in months}
    values = ", ".join(f"({number}, {literal(name)})" for number, name in sorted(months))
    database.execute(f"""
        CREATE TABLE spellings AS
        SELECT DISTINCT printf('%02d-%02d', month, day) AS date, pattern,
                        upper(title[1]) || title[2:] AS title
        FROM (SELECT *, format(pattern, name, day) AS title
              FROM (VALUES {values}) AS months(month, name), range(1, 32) AS days(day),
                   unnest([{", ".join(map(literal, _DAY_SPELLINGS))}]) AS patterns(pattern));

        -- The wiki's own spelling is the commonest: "2 mars" is a day, and "Mars 2" a space probe.
        CREATE TABLE days AS
        SELECT date, first(page_id ORDER BY popularity DESC, title) AS page_id
        FROM (SELECT date, title, page_id, count(*) OVER (PARTITION BY pattern) AS popularity
              FROM spellings JOIN destinations USING (title))
        GROUP BY date;

        CREATE TABLE iso_dates AS
        SELECT DISTINCT title, title[-5:] AS date, ltrim(title[:-7], '0') AS year
        FROM (SELECT unnest(target) AS title FROM staged_links)
        WHERE strlen(title) IN (5, 10)
          AND regexp_full_match(title, '(\\d{{4}}-)?(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])');

        INSERT INTO destinations
        SELECT title, min(page_id), part FROM (
            SELECT title, page_id, 0 AS part FROM spellings JOIN days USING (date)
            UNION ALL SELECT title, page_id, 0 FROM iso_dates JOIN days USING (date)
            UNION ALL SELECT iso_dates.title, page_id, 1
                      FROM iso_dates JOIN destinations ON destinations.title = year)
        ANTI JOIN titles USING (title)
        GROUP BY title, part
    """)
