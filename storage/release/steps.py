"""The SQL of the tables that need the whole wiki. `pieces.py` explains the braces."""

from typing import NamedTuple, get_args

from wikiparsed.parser.record.calls import Route
from wikiparsed.storage.release.cohorts import settings
from wikiparsed.storage.release.pieces import EACH_KEY_ONCE
from wikiparsed.storage.release.tables import TABLES


class Step(NamedTuple):
    """A table of the release, if it has such a name; else one for later steps or, with no key, a view."""

    name: str
    key: str
    sql: str
    weight: str = "1"


def joining_steps(*, knows_hidden: bool) -> list[Step]:
    return [
        *_LINK_COUNTS,
        *_REDIRECTS,
        *_articles(),
        *_WORKS,
        *_PUBLISHERS,
        *_TEMPLATES,
        Step("unflagged", "", f"SELECT {'false' if knows_hidden else 'NULL::BOOLEAN'} AS hidden"),
        *_CATEGORIES,
        *_DISAMBIGUATION,
    ]


_LINK_COUNTS = [
    Step("outgoing", "page_id", "SELECT page_id, count(*) AS links FROM {links} GROUP BY 1", "0.25"),
    # A page is in one piece only, so the pieces' counts of distinct pages can be added.
    Step("reaching", "page_id", """
        SELECT resolved_id AS page_id, count(*)::INTEGER AS inlinks
        FROM (SELECT DISTINCT resolved_id, page_id FROM {links} WHERE resolved_id <> page_id) GROUP BY 1
    """, "0.25"),
    Step("incoming", "page_id", """
        SELECT page_id, sum(inlinks)::BIGINT AS inlinks FROM {reaching} GROUP BY 1
    """, EACH_KEY_ONCE),
    Step("counted", "page_id", """
        SELECT *, coalesce(links, 0) AS link_count, coalesce(inlinks, 0) AS inlink_count
        FROM {staged_articles} LEFT JOIN {outgoing} USING (page_id) LEFT JOIN {incoming} USING (page_id)
    """),
]  # fmt: skip

_REDIRECTS = [
    Step("rest", "", "SELECT title AS target, last, hops, knowable, loop FROM chains"),
    Step("followed", "target", """
        SELECT staged_redirects.* REPLACE (coalesce(rest.knowable, staged_redirects.knowable) AS knowable),
               coalesce(loop, false) AS loop, coalesce(last, target) AS last, 1 + coalesce(hops, 0) AS hops
        FROM {staged_redirects} LEFT JOIN {rest} USING (target)
    """),
    Step("resolved", "last", """
        SELECT followed.page_id, ns, title, target, fragment, if(loop, NULL, last) AS resolved_title,
               ends.page_id AS resolved_id, if(loop, NULL, hops) AS hops,
               CASE WHEN knowable THEN ends.page_id IS NOT NULL END AS target_exists, loop, place
        FROM {followed} LEFT JOIN {ends} USING (last)
    """),
    Step("redirects", "page_id", "SELECT * EXCLUDE (place) FROM {resolved} ORDER BY page_id, place"),
    Step("other_names", "", "SELECT resolved_id AS page_id, title FROM resolved"),
]  # fmt: skip


def _articles() -> list[Step]:
    columns = ", ".join(name for name in TABLES["articles"].row.__struct_fields__ if name != "aliases")
    protection = settings().protection
    return [
        Step("articles", "page_id", f"""
            SELECT {columns}, coalesce(aliases, []) AS aliases
            FROM {{counted}} LEFT JOIN (
                SELECT page_id, list_sort(list(title)) AS aliases FROM {{other_names}} GROUP BY 1
            ) USING (page_id)
            ORDER BY page_id, place
        """, "2"),
        Step("supergroups", "page_id", f"""
            SELECT page_id, cohort, confidence, evidence,
                   citations_clean + citations_suspect >= {protection.citations:d} AS well_cited,
                   inlink_count >= {protection.inlinks:d} AS much_linked,
                   well_cited OR much_linked AS protected
            FROM {{staged_memberships}} JOIN {{counted}} USING (page_id, place)
            ORDER BY page_id, place, cohort
        """),
    ]  # fmt: skip


_WITH_NEW_IDS = """
    SELECT {name}.* EXCLUDE (seq) REPLACE (coalesce(new_id, {name}.work_id) AS work_id)
    FROM {{{name}}} LEFT JOIN {{moved}} USING (page_id, work_id) ORDER BY page_id, seq
"""
# `works.py` has found the records that are one work.
_WORKS = [
    Step("moved", "work_id", """
        SELECT DISTINCT page_id, work_id, new_id FROM {staged_refs} JOIN {renamed} USING (work_id)
    """),
    Step("refs", "page_id", _WITH_NEW_IDS.format(name="staged_refs"), "4"),
    Step("claims", "page_id", _WITH_NEW_IDS.format(name="staged_claims"), "2"),
    Step("cited", "", "FROM written_refs WHERE parse_status <> 'failed'"),
    Step("merged", "", "SELECT new_id AS work_id, work_id AS merged_id FROM renamed"),
    Step("clusters", "work_id", """
        WITH own AS MATERIALIZED (
            SELECT work_id, uid, page_id, uses, seq, type, title, year, container, doi, isbn, url
            FROM {cited}),
        works AS (
            SELECT work_id, list_sort(list(DISTINCT uid)) AS uids, count(DISTINCT page_id) AS articles,
                   sum(uses)::BIGINT AS uses, min(seq) AS seq
            FROM own GROUP BY 1),
        others AS (SELECT work_id, list_sort(list(merged_id)) AS merged_ids FROM {merged} GROUP BY 1)
        SELECT work_id, uids, articles, works.uses, type, title, year, container, doi, isbn, url,
               coalesce(merged_ids, []) AS merged_ids
        FROM own JOIN works USING (work_id, seq) LEFT JOIN others USING (work_id) ORDER BY 1
    """, "2"),
]  # fmt: skip

# A spelling belongs to the domain that it spells most often, and a domain is led by its most common spelling.
_PUBLISHERS = [
    Step("spelt", "spelling", """
        SELECT spelling, domain, bool_or(is_name) AS is_name, sum(citations)::BIGINT AS citations
        FROM {staged_outlets} WHERE domain IS NOT NULL GROUP BY 1, 2
    """),
    Step("homes", "spelling", """
        SELECT spelling, max((citations, domain))[2] AS domain FROM {spelt} GROUP BY 1
    """),
    Step("led", "domain", """
        FROM {homes} JOIN (
            SELECT domain, max((is_name, citations, spelling))[3] AS leader FROM {spelt} GROUP BY 1
        ) USING (domain)
    """),
    Step("gathered", "spelling", """
        SELECT outlet, coalesce(leader, spelling) AS leader, led.domain, is_name,
               sum(citations)::BIGINT AS citations
        FROM {staged_outlets} LEFT JOIN {led} USING (spelling) GROUP BY ALL
    """),
    Step("outlets", "leader", """
        SELECT outlet, best[3] AS publisher, best[4] AS domain
        FROM (SELECT outlet, max((is_name, citations, outlet, domain)) OVER (PARTITION BY leader) AS best
              FROM {gathered})
    """),
    Step("published", "outlet", """
        SELECT outlets.publisher, outlets.domain, outlet, page_id, work_id, year
        FROM {cited} JOIN {outlets} USING (outlet)
    """),
    Step("publishers", "publisher", """
        SELECT publisher, count(*) AS citations, count(DISTINCT page_id) AS articles,
               count(DISTINCT work_id) AS works, min(year) AS first_year, max(year) AS last_year,
               min(domain) AS domain, list_sort(list(DISTINCT outlet)) AS outlets
        FROM {published} GROUP BY 1 ORDER BY 1
    """),
]  # fmt: skip

_BY_ROUTE = ", ".join(f"sum(if(route = '{name}', calls, 0)) AS {name}_calls" for name in get_args(Route))
_TEMPLATES = [
    Step("templates", "template", f"""
        SELECT * FROM (
            SELECT template, sum(calls) AS calls, {_BY_ROUTE},
                   sum(if(route = 'unknown' OR outcome <> 'ok', calls, 0)) AS unhandled_calls,
                   min((-route_calls, route))[2] AS route,
                   list_sort(list(struct_pack(route, outcome, calls))) AS outcomes
            FROM (SELECT template, route, outcome, sum(calls)::BIGINT AS calls,
                         sum(sum(calls)) OVER (PARTITION BY template, route) AS route_calls
                  FROM {{staged_calls}} GROUP BY template, route, outcome)
            GROUP BY template)
        JOIN (SELECT template, sum(articles) AS articles FROM {{staged_callers}} GROUP BY 1) USING (template)
        ORDER BY template
    """, EACH_KEY_ONCE),
]  # fmt: skip

_CATEGORIES = [
    Step("some_members", "page_id", """
        SELECT category, count(*) AS pages, sum(clean)::BIGINT AS clean, sum(suspect)::BIGINT AS suspect,
               sum(failed)::BIGINT AS failed
        FROM {staged_page_categories} JOIN (
            SELECT page_id, max(citations_clean) AS clean, max(citations_suspect) AS suspect,
                   max(citations_failed) AS failed
            FROM {staged_articles} GROUP BY 1) USING (page_id)
        GROUP BY 1
    """),
    Step("category_pages", "category", """
        FROM {staged_pages} QUALIFY row_number() OVER (PARTITION BY category ORDER BY place DESC) = 1
    """),
    Step("parents", "", "SELECT unnest(parents) AS category FROM category_pages"),
    Step("categories", "category", """
        WITH children AS (SELECT category, count(*) AS subcategories FROM {parents} GROUP BY 1),
        members AS (
            SELECT category, sum(pages) AS pages, sum(clean) AS clean, sum(suspect) AS suspect,
                   sum(failed) AS failed
            FROM {some_members} GROUP BY 1)
        SELECT category, page_id, coalesce(parents, []) AS parents,
               coalesce(subcategories, 0) AS subcategories,
               coalesce(pages, 0) AS pages, coalesce(clean + suspect, 0) AS citations,
               coalesce(clean, 0) AS citations_clean, coalesce(suspect, 0) AS citations_suspect,
               coalesce(failed, 0) AS citations_failed, coalesce(hidden, (FROM unflagged)) AS hidden
        FROM {category_pages} FULL JOIN children USING (category) FULL JOIN members USING (category)
        ORDER BY category
    """, EACH_KEY_ONCE),
]  # fmt: skip

_DISAMBIGUATION = [
    Step("ambiguous", "", "FROM staged_articles WHERE disambiguation"),
    Step("candidates", "page_id", """
        SELECT page_id, target, resolved_id, anchor, resolved_id IS NOT NULL AS target_exists, seq
        FROM {links} SEMI JOIN {ambiguous} USING (page_id) ANTI JOIN {staged_asides} USING (page_id, target)
        WHERE kind = 'text' AND target_ns = 0 AND resolved_id IS DISTINCT FROM page_id
        QUALIFY row_number() OVER (PARTITION BY page_id, target ORDER BY seq) = 1
    """, "0.25"),
    Step("disambig_nodes", "page_id", """
        SELECT page_id, title, coalesce(listed, 0) AS candidates,
               coalesce(existing, 0) AS existing_candidates, coalesce(existing, 0) > 0 AS target_exists
        FROM {ambiguous} LEFT JOIN (
            SELECT page_id, count(*) AS listed, count(resolved_id) AS existing FROM {candidates} GROUP BY 1
        ) USING (page_id)
        ORDER BY page_id, place
    """),
    Step("disambig_links", "page_id", "SELECT * EXCLUDE (seq) FROM {candidates} ORDER BY seq"),
]  # fmt: skip
