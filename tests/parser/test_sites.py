"""What no dump says of its wiki: content namespaces, subpages, aliases, prefixes, capitals and messages."""

import json

import pytest

from support.lua import run_lua
from support.shared import SHARED, needs_shared
from wikiparsed import Wiki, parse_article
from wikiparsed.parser import sites
from wikiparsed.parser.language import language_names
from wikiparsed.parser.wiki import Site


def wiki_at(host, language="en"):
    return Wiki(site=Site(language, base=f"https://{host}/wiki/Main_Page"))


def links(text, wiki, title="Test"):
    return [(link.target, link.anchor) for link in parse_article(text, title=title, wiki=wiki).links]


@pytest.mark.parametrize(
    ("written", "target", "label"),
    [
        ("/Quiz", "Python/Basics/Quiz", "/Quiz"),
        ("/Quiz/", "Python/Basics/Quiz", "Quiz"),
        ("/Quiz|a quiz", "Python/Basics/Quiz", "a quiz"),
        ("../", "Python", "Python"),
        ("../Loops", "Python/Loops", "Python/Loops"),
        ("../Loops/#For", "Python/Loops", "Loops#For"),
    ],
)
def test_subpage_links(written, target, label):
    assert links(f"[[{written}]]", wiki_at("en.wikibooks.org"), "Python/Basics") == [(target, label)]


def test_a_slash_is_a_letter_in_wikipedias_articles():
    text = "[[/dev/null]] {{SUBPAGENAME}}"
    assert links(text, Wiki(), "AC/DC") == [("/dev/null", "/dev/null")]
    assert parse_article(text, title="AC/DC").text == "/dev/null AC/DC"
    assert parse_article("{{SUBPAGENAME}}", title="A/B", wiki=wiki_at("de.wikisource.org")).text == "B"


def test_wikimedias_prefixes_hold_only_there():
    assert links("[[Tardis: The Film]]", Wiki()) == []
    assert links("[[Tardis: The Film]]", wiki_at("who.fandom.com")) == [("Tardis: The Film",) * 2]


def test_a_wikis_own_prefix_is_that_of_its_address():
    assert links("[[:simple:Tea|a]] [[:en:Milk|b]]", wiki_at("simple.wikipedia.org")) == [("Tea", "a")]


def test_aliases_are_the_wikis_and_not_the_languages():
    assert parse_article("[[KAT:Çay]]", wiki=Wiki("tr")).categories == ["Çay"]
    assert parse_article("[[KAT:Çay]]", wiki=wiki_at("cay.example", "tr")).categories == []


@pytest.mark.parametrize(("code", "capital"), [("tr", "İ"), ("az", "İ"), ("gag", "İ"), ("de", "I")])
def test_the_capital_of_i(code, capital):
    assert [target for target, _ in links("[[izmir]] [[izmir#A]]", Wiki(code))] == [f"{capital}zmir"] * 2
    assert parse_article("{{ucfirst:izmir}}", wiki=Wiki(code)).text == f"{capital}zmir"


def test_messages_are_in_the_wikis_language():
    text = "{{int:quotation-marks|a}}{{int:and}} {{int:parentheses|{{int:may_long}}}}"
    assert parse_article(text, wiki=Wiki("fr")).text == "«\u202fa\u202f» et (mai)"


def test_a_file_is_taken_to_be_on_commons():
    text = "{{#ifexist:Media:A.ogg|heard|absent}}"
    assert [parse_article(text, wiki=wiki).text for wiki in (Wiki(), wiki_at("a.example"))] == [
        "heard",
        "absent",
    ]


@pytest.mark.parametrize(
    ("code", "dbname"),
    [
        ("nb", "nowiki"),
        ("no", "nowiki"),
        ("yue", "zh_yuewiki"),
        ("be-tarask", "be_x_oldwiki"),
        ("en", "enwiki"),
    ],
)
def test_a_code_names_its_database(code, dbname):
    assert sites.by_code(code).dbname == dbname


@needs_shared
def test_every_wiki_is_as_published_and_has_a_language():
    for dbname, published in json.loads((SHARED / "data" / "sites.json").read_bytes())["wikis"].items():
        own = sites.settings_of("", f"{published['prefix']}.{published['family']}.org")
        assert (own.dbname, own.language) == (dbname, published["language"])
        assert own.content_namespaces == set(published["content_namespaces"])
        assert own.language in language_names()


def test_modules_see_the_same_site():
    assert run_lua("return tostring(mw.title.new('File:A.png').file.exists)") == "true"
    assert (
        run_lua("return mw.language.new('tr'):ucfirst('il') .. mw.message.new('Toc'):plain()") == "İlContents"
    )


def test_a_wikipedias_code_stands_for_its_language():
    text = "Te er en drikk.[[Kategori:Te]]\n== Se også ==\n* [[Kaffe]]"
    article = parse_article(text, wiki=Wiki("no"))
    assert (article.text, article.categories) == ("Te er en drikk.", ["Te"])


def test_a_travel_guides_list_of_sites_closes_only_after_the_references():
    airlines = "== Közlekedés ==\n* [https://a.example Air Tea]\n* [https://b.example Jet Tea]\n== Alvás ==\n"
    guide = wiki_at("hu.wikivoyage.org", "hu")
    assert "Jet Tea" in parse_article(airlines, wiki=guide).text
    assert "Jet Tea" not in parse_article(f"== Jegyzetek ==\n<references/>\n{airlines}", wiki=guide).text
