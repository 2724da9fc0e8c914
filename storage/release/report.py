"""`report.html`: one page of charts, with no script and nothing to fetch."""

from functools import partial
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from wikiparsed.storage.release.card import limitation
from wikiparsed.storage.release.database import Database, create_view
from wikiparsed.storage.release.seal import ReleaseFacts

_TEMPLATE = Path(__file__).with_name("report.html")
_TOP, _COLUMNS, _LABEL_CHARACTERS = 15, 75, 300
_TILES = {
    "articles": "articles",
    "refs": "citations",
    "clusters": "works",
    "links": "links",
    "categories": "categories",
    "redirects": "redirects",
}


class Chart(NamedTuple):
    heading: str
    note: str
    sql: str  # gives a label and a number for each bar
    upright: bool = False


def _top(label: str, number: str, source: str) -> str:
    return (
        f"SELECT * FROM (SELECT {label} AS label, {number} AS n FROM {source}) "
        f"WHERE n > 0 ORDER BY n DESC, label LIMIT {_TOP}"
    )


def _sums(table: str, **labels: str) -> str:
    """A bar for the sum of each column."""
    names = ", ".join(f"'{label}'" for label in labels.values())
    sums = ", ".join(f"coalesce(sum({column}), 0)" for column in labels)
    return f"SELECT unnest([{names}]), unnest([{sums}]) FROM {table}"


_STREAMS = f"""
    SELECT 'stream ' || min(stream_id), sum(wikitext_bytes) // count(*)
    FROM (SELECT *, ntile({_COLUMNS}) OVER (ORDER BY stream_id) AS bucket FROM streams)
    GROUP BY bucket ORDER BY bucket
"""
# A few mistyped years would otherwise squeeze all the others into one corner.
_YEARS = f"""
    WITH years AS (SELECT year, count(*) AS n FROM refs WHERE year IS NOT NULL GROUP BY 1),
    newest AS (
        SELECT min(year) AS last
        FROM (SELECT year, sum(n) OVER (ORDER BY year) / sum(n) OVER () AS share FROM years)
        WHERE share >= 0.998)
    SELECT year, coalesce(n, 0)
    FROM (SELECT unnest(range(last - {_COLUMNS - 1}, last + 1)) AS year FROM newest)
    LEFT JOIN years USING (year) ORDER BY year
"""
_COVERED = """
    SELECT tenth * 10 || '%', coalesce(n, 0)
    FROM (SELECT range AS tenth FROM range(11)) LEFT JOIN (
        SELECT cited_sentences * 10 // sentences AS tenth, count(*) AS n
        FROM articles WHERE sentences > 0 GROUP BY 1
    ) USING (tenth) ORDER BY tenth
"""

_SECTIONS = {
    "The run": [
        Chart(
            "Pages",
            "Every page of the dump. Those with an error are also counted under their kind.",
            _sums(
                "streams",
                articles="articles",
                redirects="redirects",
                categories="category pages",
                others="other pages, kept",
                skipped="other pages, skipped",
                errors="with an error",
            ),
        ),
        Chart(
            "Size of the streams", "Mean bytes of parsed wikitext, through the dump.", _STREAMS, upright=True
        ),
        Chart(
            "Size of the articles",
            "Bytes before and after parsing.",
            _sums("articles", wikitext_bytes="wikitext", markdown_bytes="Markdown", text_bytes="text"),
        ),
        Chart(
            "Template calls",
            "By the route that they took.",
            _sums(
                "templates",
                citation_calls="citation",
                infobox_calls="infobox",
                builtin_calls="built-in",
                furniture_calls="furniture",
                expanded_calls="expanded",
                unknown_calls="unknown",
            ),
        ),
    ],
    "Citations": [
        Chart(
            "Citation quality",
            "Citations by how well they were read.",
            _sums(
                "articles", citations_clean="clean", citations_suspect="suspect", citations_failed="failed"
            ),
        ),
        Chart(
            "Coverage",
            "Sentences, by whether they carry a citation of their own.",
            _sums(
                "(SELECT cited_sentences, sentences - cited_sentences AS others FROM articles)",
                cited_sentences="cited",
                others="not cited",
            ),
        ),
        Chart(
            "Coverage of the articles",
            "Articles, by the share of their sentences that is cited.",
            _COVERED,
            upright=True,
        ),
        Chart(
            "Doubted claims",
            "Inline tags that editors have set.",
            _top("tag", "count(*)", "claims WHERE tag IS NOT NULL GROUP BY 1"),
        ),
        Chart(
            "Claims by the state of their link",
            "Uses of citations that have an address, as the pages describe it.",
            _top("coalesce(url_status, 'not said')", "sum(uses)", "refs WHERE url IS NOT NULL GROUP BY 1"),
        ),
        Chart(
            "Citation years",
            f"Citations by year of publication: the latest {_COLUMNS} years.",
            _YEARS,
            upright=True,
        ),
        Chart(
            "Top publishers",
            "Citations of each publisher or site.",
            _top("publisher", "citations", "publishers"),
        ),
        Chart(
            "Top works",
            "Articles that cite each work.",
            _top("coalesce(title, url, uids[1], work_id)", "articles", "clusters"),
        ),
    ],
    "The graph": [
        Chart(
            "Largest categories",
            "Articles directly in each, but for hidden ones.",
            _top("category", "pages", "categories WHERE hidden IS NOT true"),
        ),
        Chart(
            "Most linked articles",
            "Other articles that link to each.",
            _top("title", "inlink_count", "articles"),
        ),
        Chart(
            "Cohorts",
            "Articles in each. These are rule-made labels.",
            _top("cohort", "count(*)", "supergroups GROUP BY 1"),
        ),
        Chart(
            "Redirects",
            "By where their chains end.",
            _top(
                "CASE WHEN loop THEN 'in a loop' WHEN target_exists THEN 'at a page' "
                "WHEN NOT target_exists THEN 'dangling' ELSE 'outside the pages kept' END",
                "count(*)",
                "redirects GROUP BY 1",
            ),
        ),
    ],
    "What is missing": [
        Chart(
            "Gaps",
            "Places where a reader sees something that could not be made. The text leaves out the sentence "
            "or bracket, unless the cause is a missing template. A run with --wikidata would fill those of "
            "Wikidata.",
            _top("cause", "count(*)", "gaps GROUP BY 1"),
        ),
        Chart(
            "Articles with gaps",
            "Articles with at least one gap of each cause.",
            _top("cause", "count(DISTINCT page_id)", "gaps GROUP BY 1"),
        ),
        Chart(
            "Sources of gaps",
            "Gaps that each template, module or function left.",
            _top("template || ' (' || cause || ')'", "count(*)", "gaps GROUP BY 1"),
        ),
        Chart(
            "Dangling redirects",
            "Redirects to each absent page, with one of them named.",
            _top(
                "example || ' → ' || resolved_title",
                "sources",
                "(SELECT resolved_title, min(title) AS example, count(*) AS sources FROM redirects "
                "WHERE NOT target_exists AND NOT loop GROUP BY 1)",
            ),
        ),
        Chart(
            "Unhandled templates",
            "Calls that were unknown, or that failed.",
            _top("template", "unhandled_calls", "templates"),
        ),
    ],
}


def report(database: Database, release: Path, facts: ReleaseFacts) -> str:
    for name in facts.tables:
        create_view(database, name, release / name)
    figure = partial(_figure, database)
    sections = [
        f'<h2>{heading}</h2>\n<div class="charts">\n{"".join(map(figure, charts))}</div>\n'
        for heading, charts in _SECTIONS.items()
    ]
    return Template(_TEMPLATE.read_text("utf-8")).substitute(
        name=escape(f"{facts.site.name or 'Wiki'} ({facts.site.dbname or facts.site.language})"),
        dump=escape(", ".join(file.name for file in facts.dump)),
        warning=f'<p class="warning">{escape(limitation(facts))}</p>' if limitation(facts) else "",
        tiles="".join(f"<li><b>{facts.tables[name]:,}</b>{label}</li>" for name, label in _TILES.items()),
        sections="".join(sections),
        version=escape(facts.version),
        build=escape(facts.build),
        digest=facts.digest,
    )


def _figure(database: Database, chart: Chart) -> str:
    bars = [
        (escape(str(label)[:_LABEL_CHARACTERS]), n) for label, n in database.execute(chart.sql).fetchall()
    ]
    most = max((n for _, n in bars), default=0)
    body = (_columns if chart.upright else _bars)(bars, most) if most else '<p class="none">None.</p>'
    return f"<figure><h3>{chart.heading}</h3><figcaption>{chart.note}</figcaption>\n{body}</figure>\n"


def _bars(bars: list[tuple[str, int]], most: int) -> str:
    rows = "".join(
        f'<tr><th title="{label}"><bdi>{label}</bdi></th>'
        f'<td><div class="bar" style="width:{n / most:.1%}"></div></td><td class="n">{n:,}</td></tr>\n'
        for label, n in bars
    )
    return f"<table>\n{rows}</table>"


def _columns(bars: list[tuple[str, int]], most: int) -> str:
    columns = "".join(
        f'<div class="bar" style="height:{n / most:.1%}" title="{label}: {n:,}"></div>' for label, n in bars
    )
    ticks = dict.fromkeys(bars[index][0] for index in (0, len(bars) // 2, -1))
    axis = f'<div class="axis"><span>{"</span><span>".join(ticks)}</span></div>'
    return f'<div class="axis">{most:,}</div><div class="columns">{columns}</div>{axis}'
