"""The tables, against answers worked out from the small wiki's pages."""

import random

import pytest

from support.dumps import make_run
from support.small_wiki import HOSTILE, ID, read
from wikiparsed.parser.page import Page
from wikiparsed.storage.release import build_release, pieces
from wikiparsed.storage.release.query import query
from wikiparsed.storage.release.tables import TABLES


def links_of(release, title):
    links = read(release, "links", "page_id", "target", "resolved_id", "anchor", "kind")
    return [link[1:] for link in links if link[0] == ID[title]]


def test_redirect_chains_loops_and_dangling_targets(release):
    columns = ("title", "target", "resolved_id", "hops", "target_exists", "loop")
    assert read(release, "redirects", *columns) == [
        ("Chai", "Tea", ID["Tea"], 1, True, False),
        ("Java (drink)", "Joe", ID["Coffee"], 3, True, False),
        ("Joe", "Cup of joe", ID["Coffee"], 2, True, False),
        ("Cup of joe", "Coffee", ID["Coffee"], 1, True, False),
        ("Ping", "Pong", None, None, False, True),
        ("Pong", "Ping", None, None, False, True),
        ("Into loop", "Ping", None, None, False, True),
        ("Self", "Self", None, None, False, True),
        ("Lost", "Nowhere", None, 1, False, False),
        ("Shortcut", "Help:Contents", None, 1, None, False),
    ]
    assert read(release, "redirects", "fragment")[:2] == [("Spiced",), (None,)]


def test_links_keep_their_target_and_resolve_through_redirects(release):
    assert set(links_of(release, "Coffee")) >= {
        ("Tea", ID["Tea"], "Tea", "infobox"),
        ("Tea", ID["Tea"], "tea", "text"),
        ("Chai", ID["Tea"], "spiced tea", "text"),
        ("Nowhere", None, "Nowhere", "text"),
        ("Espresso", ID["Espresso"], "Espresso", "related"),
    }
    assert links_of(release, "Tea") == [
        ("Java (drink)", ID["Coffee"], "java", "text"),
        ("Ping", None, "Ping", "text"),
    ]


def test_old_date_spellings_lead_to_the_same_pages(release):
    day, year = ID["January 1"], ID["2000"]
    assert [link[:2] for link in links_of(release, "Calendar")] == [
        ("January 1", day),
        ("1 January", day),
        ("2000-01-01", day),
        ("2000-01-01", year),
        ("1999-01-01", day),
        ("2 January", None),
    ]


@pytest.mark.parametrize(
    ("language", "day", "link"),
    [
        ("en", "March 1", "01 March"),
        ("en", "March 1", "March 01"),
        ("fr", "1er mars", "1 mars"),
        ("it", "1º marzo", "03-01"),
        ("hu", "Március 1.", "03-01"),
        ("ko", "3월 1일", "03-01"),
    ],
)
def test_other_spellings_of_a_day(tmp_path, language, day, link):
    release = build_release(make_run(tmp_path, {day: "x", "A": f"[[{link}]]"}, language=language))
    assert read(release, "links", "resolved_id") == [(1,)]


def test_dates_follow_the_wikis_own_spelling_and_never_hide_a_page(tmp_path):
    pages = {
        "A": "[[2001-03-02]] [[Mars 2]] [[mars 3]]",
        "2 mars": "x",
        "3 mars": "x",
        "Mars 2": "Une sonde.",
    }
    release = build_release(make_run(tmp_path, pages, language="fr"))
    assert read(release, "links", "target", "resolved_id") == [
        ("2001-03-02", 2),
        ("Mars 2", 4),
        ("Mars 3", 3),
    ]


def test_inlinks_count_other_articles_once_and_aliases_follow_chains(release):
    found = {title: rest for title, *rest in read(release, "articles", "title", "inlink_count", "aliases")}
    assert found == {
        "Coffee": [3, ["Cup of joe", "Java (drink)", "Joe"]],
        "Tea": [2, ["Chai"]],
        "Espresso": [1, []],
        "Whisky": [0, []],
        "Java": [0, []],
        "January 1": [1, []],
        "2000": [1, []],
        "Calendar": [0, []],
        HOSTILE: [0, []],
    }


def test_the_category_hierarchy_keeps_its_cycle(release):
    assert read(
        release, "categories", "category", "page_id", "parents", "subcategories", "pages", "citations"
    ) == [
        ("Drinks", ID["Category:Drinks"], ["Food", "Spirits"], 1, 2, 3),
        ("Food", None, [], 1, 0, 0),
        ("Seeds", None, [], 0, 1, 2),
        ("Spirits", ID["Category:Spirits"], ["Strong drinks"], 1, 1, 0),
        ("Strong drinks", ID["Category:Strong drinks"], ["Drinks"], 1, 2, 1),
    ]


def test_disambiguation_candidates(release):
    assert read(release, "disambig_nodes", "title", "candidates", "existing_candidates") == [("Java", 2, 1)]
    assert read(release, "disambig_links", "target", "resolved_id", "target_exists") == [
        ("Java (drink)", ID["Coffee"], True),
        ("Java (island)", None, False),
    ]


def test_links_that_describe_a_candidate_are_not_candidates(tmp_path):
    text = """[[Java]] or [[Jawa]] may be:
* ''[[java_(band)#Name|Java]]'', a [[band]] from [[France]] named for [[Java]]
** [[Java (album)]] by [[Java (band)]]
* "Java", a song by [[Al Hirt]] of [[1963#May|1963]]
__DISAMBIG__"""
    release = build_release(make_run(tmp_path, {"Java (disambiguation)": text}))
    candidates = [target for (target,) in read(release, "disambig_links", "target")]
    assert candidates == ["Java", "Jawa", "Java (band)", "Java (album)", "Al Hirt"]


def test_works_and_publishers(release):
    [paper] = [work for work in read(release, "clusters") if work["doi"]]
    assert (paper["articles"], paper["uses"], paper["title"]) == (2, 3, "Caffeine")
    assert paper["uids"] == ["lee-ann__2001__caffeine", "li-ann__2001__caffeine"]
    assert read(release, "publishers", "publisher", "citations", "articles", "works", "last_year") == [
        ("<img src=x>", 1, 1, 1, None),
        ("Brew Studies", 2, 2, 1, 2001),
        ("example.org", 1, 1, 1, 2010),
    ]
    first = read(release, "refs")[0]
    assert first["authors"] == [{"family": "Lee", "given": "Ann", "literal": None}]
    assert first["identifiers"] == [{"scheme": "doi", "value": "10.1000/abc"}]
    assert first["isbn"] is None


def test_facts_and_tables(release):
    assert read(release, "facts", "infobox", "section", "label", "value", "links", "number", "source") == [
        (0, None, "genre", "Tea", ["Tea"], None, "parameters")
    ]
    assert read(release, "tables", "page_id", "caption", "header", "rows", "links") == [
        (ID["January 1"], None, ["Hours"], [["24"]], [[[]]])
    ]


def test_templates_infoboxes_and_cohorts(release):
    templates = {
        name: rest for name, *rest in read(release, "templates", "template", "route", "calls", "articles")
    }
    assert templates["Mystery"] == ["unknown", 3, 2]
    assert templates["Cite journal"] == ["citation", 2, 2]
    assert read(release, "infoboxes", "template", "key", "value") == [
        ("Infobox song", "name", "Coffee"),
        ("Infobox song", "genre", "Tea"),
    ]
    assert read(release, "supergroups", "page_id", "cohort", "evidence", "protected") == [
        (ID["Coffee"], "music", ["infobox:Infobox song"], False),
        (ID["Java"], "navigation_lists", ["disambiguation"], False),
    ]


CITED = "FROM refs WHERE parse_status <> 'failed'"


@pytest.mark.parametrize(
    "totals",
    [
        ["count(*) FROM articles", "count(*) FROM documents", "sum(articles) FROM streams"],
        ["count(*) FROM redirects", "sum(redirects) FROM streams"],
        ["count(*) FROM links", "sum(link_count) FROM articles"],
        ["count(*) FROM external_links", "sum(url_count) FROM articles"],
        ["count(*) FROM page_categories", "sum(category_count) FROM articles", "sum(pages) FROM categories"],
        ["count(*) FROM refs", "sum(citations_clean + citations_suspect + citations_failed) FROM articles"],
        [f"count(*) {CITED}", "sum(articles) FROM clusters"],
        [f"count(outlet) {CITED}", "sum(citations) FROM publishers"],
        ["sum(cited_sentences) FROM articles", "sum(cited_sentences) FROM sections"],
        ["sum(uses) FROM refs", "count(uid) FROM claims"],
        ["sum(paired_refs) FROM streams", "sum(citation_refs + note_refs + failed_refs) FROM streams"],
        ["sum(pages) FROM streams", "sum(articles + categories + others + redirects + skipped) FROM streams"],
        ["sum(calls) FROM templates", "sum(o.calls) FROM (SELECT unnest(outcomes) AS o FROM templates)"],
        ["sum(strlen(text)) FROM documents", "sum(text_bytes) FROM articles"],
        ["sum(len(parents)) FROM categories", "sum(subcategories) FROM categories"],
        ["count(*) FROM disambig_links", "sum(candidates) FROM disambig_nodes"],
    ],
)
def test_totals_agree(release, totals):
    with query(release, "SELECT " + ", ".join(f"(SELECT {total})" for total in totals)) as (_, rows):
        [found] = rows
    assert len(set(found)) == 1
    assert found[0] > 0


def test_random_redirect_graphs_resolve_as_a_walk_does(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "_MOST_ROWS", 150)
    chance = random.Random(5)
    targets = {
        f"R{n}": f"R{n + 1}" if chance.random() < 0.9 else f"R{chance.randrange(420)}" for n in range(400)
    }
    articles = {targets.pop(title) and title: "Text." for title in chance.sample(sorted(targets), 12)}
    pages = articles | {title: f"#REDIRECT [[{target}]]" for title, target in targets.items()}
    release = build_release(make_run(tmp_path, pages, "--expand", "none"))

    def walk(title):
        seen = set()
        while title in targets and title not in seen:
            seen.add(title)
            title = targets[title]
        return (None, None) if title in targets else (title, len(seen))

    ends = {title: walk(title) for title in targets}
    assert {row[0]: row[1:] for row in read(release, "redirects", "title", "resolved_title", "hops")} == ends
    assert dict(read(release, "articles", "title", "aliases")) == {
        article: sorted(title for title in ends if ends[title][0] == article) for article in articles
    }


def test_rows_are_sorted_and_the_later_page_wins_in_an_untidy_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "_MOST_ROWS", 2)
    text = "[[B]] [http://b.example b] <ref>{{cite book|title=T}}</ref> {{Infobox song|a=b}} [[Category:C]]"
    pages = {str(n): Page(title, text, 0, n) for title, n in [("B", 30), ("A", 10), ("B", 20), ("C", 5)]}
    release = build_release(make_run(tmp_path, pages, pages_per_stream=3))
    for name, table in TABLES.items():
        keys = read(release, name, table.sorted_by)
        assert keys == sorted(keys), name
    assert read(release, "links", "page_id", "resolved_id") == [(5, 20), (10, 20), (20, 20), (30, 20)]
    assert read(release, "documents", "title") == [("C",), ("A",), ("B",), ("B",)]


def test_other_namespaces_are_articles_when_asked_for(tmp_path):
    pages = {"A": "[[Help:B]]", "Help:B": "[[A]]", "C": "#REDIRECT [[Help:Gone]]", "D": "#REDIRECT [[fr:E]]"}
    release = build_release(make_run(tmp_path, pages, "--include-non-main"))
    assert read(release, "articles", "title", "ns", "inlink_count") == [("A", 0, 1), ("Help:B", 12, 1)]
    assert read(release, "redirects", "target_exists") == [(False,), (None,)]
