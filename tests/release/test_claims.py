import re

import pytest

from support.dumps import make_run
from support.shared import ROOT
from support.small_wiki import read
from wikiparsed.storage.release import build_release, pieces
from wikiparsed.storage.release.query import query


def refs(*bodies):
    return "".join(f"<ref>{{{{cite {body}}}}}</ref>" for body in bodies)


PAGES = {
    "Tea": (
        f"Tea is old.{refs('book|last=Ito|year=2001|title=Tea|page=4|quote=Very old.')} "
        "It cures colds.{{cn}}\n"
        "== Trade ==\nIt is sold. It is bought.\n=== Prices ===\n"
        "They rose.<ref>{{cite web|url=http://news.bbc.co.uk/1/a|title=Floods}}{{dead link}}</ref>"
        "<ref>Or so it is said.</ref>\n"
        "== References ==\nThese are not counted."
    ),
    "Dunes": "Sand."
    + refs(
        "journal|title=Dunes|pmid=123|doi=10.1000/x",
        "journal|title=On waves|url=https://a.example/papers",
        "book|title=Sand|isbn=0306406152",
        "news|title=A|work=The New York Times|publisher=Someone|url=https://www.nytimes.com/a",
        "news|title=B|work=The New York Times",
        "journal|title=C|journal=Nature|url=https://nature.com/c",
    ),
    "Waves": "Water."
    + refs(
        "journal|title=Dunes.|pmid=123|pmc=9",
        "journal|title=Field equations|url=https://a.example/papers",
        "book|title=Sand: A History|isbn=9780306406157",
        "news|title=D|publisher=New York Times",
        "web|title=E|url=https://web.archive.org/web/2012/http://travel.nytimes.com/e",
        "news|title=F|work=NY Times|url=https://nytimes.com/f",
        "journal|title=G|journal=Nature Genetics|url=https://nature.com/g",
    ),
    "Wind": "Air." + refs("journal|title=Dunes|pmc=9"),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("claims"), PAGES, pages_per_stream=2)


@pytest.fixture(scope="module")
def cited(run):
    return build_release(run, workers=1)


def test_claims_are_uses_and_tags(cited):
    columns = ("heading_path", "sentence", "uid", "locator", "quote", "tag")
    assert read(cited, "claims", *columns)[:3] == [
        ([], "Tea is old.", "ito__2001__tea", "p. 4", "Very old.", None),
        ([], "It cures colds.", None, None, None, "citation-needed"),
        (["Trade", "Prices"], "They rose.", "news-bbc-co-uk__0000__floods", None, None, None),
    ]
    assert read(cited, "articles", "sentences", "cited_sentences")[0] == (5, 2)
    assert read(cited, "notes", "page_id", "raw") == [(1, "Or so it is said.")]


def test_works_are_joined_by_any_identifier_and_parted_by_title(cited):
    works = {work["title"]: work for work in read(cited, "clusters")}
    assert [works[title]["articles"] for title in ("Dunes", "Sand", "On waves", "Field equations")] == [
        3,
        2,
        1,
        1,
    ]
    assert (works["Dunes"]["doi"], len(works["Dunes"]["merged_ids"])) == ("10.1000/x", 2)
    ids = {(work["work_id"],) for work in works.values()}
    assert set(read(cited, "refs", "work_id")) == set(read(cited, "claims", "work_id")) - {(None,)} == ids


def test_a_newspaper_is_one_publisher_and_two_journals_are_two(cited):
    publishers = {row["publisher"]: row for row in read(cited, "publishers")}
    times = publishers["The New York Times"]
    assert (times["citations"], times["domain"]) == (5, "nytimes.com")
    assert times["outlets"] == ["NY Times", "New York Times", "The New York Times", "nytimes.com"]
    assert {"Nature", "Nature Genetics"} < set(publishers)


def test_the_size_of_the_pieces_changes_nothing(run, cited, tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "_MOST_ROWS", 3)
    again = build_release(run, tmp_path / "again", workers=1)
    for name in ("refs", "claims", "clusters", "publishers"):
        assert read(again, name) == read(cited, name), name


def test_the_manuals_queries_give_the_right_answers(cited):
    section = (ROOT / "docs" / "release.md").read_text("utf-8").partition("## Claims and sources")[2]
    answers = []
    for sql in re.findall(r'query run "([^"]+)"', section)[:3]:
        with query(cited, sql) as (_, rows):
            answers.append(list(rows))
    shares, dead, domains = answers
    assert shares == [("(lead)", 5, 0.8), ("Trade", 3, 0.33)]
    assert dead == [(1, "They rose.", "http://news.bbc.co.uk/1/a", None)]
    assert domains[:2] == [("nytimes.com", 3, 2), ("a.example", 2, 2)]
