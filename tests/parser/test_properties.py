"""What holds for any input."""

import random
import re
from operator import attrgetter

import msgspec
import pytest
import yaml

from support.wikitext import every_view, soup
from wikiparsed import Article, PageTooLargeError, UnusableInputError, Wiki, parse_article
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.language import language_names
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import MAX_PAGE_BYTES, Page
from wikiparsed.parser.record.plain import plain_line

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def read_frontmatter(article):
    return yaml.safe_load(article.serialize().split("\n---\n")[0])


@pytest.mark.parametrize("language", ["en", "pt", "zh", "ar"])
def test_no_input_raises_or_leaks_a_mark(language):
    rng, wiki = random.Random(language), Wiki(language)
    for _ in range(600):
        wikitext = (
            soup(rng, 40) + rng.choice(["", "\x02", "\x060\x07", "\x7f0\x19", "\ud800"]) + soup(rng, 20)
        )
        for view in every_view(wikitext, wiki):
            assert not CONTROLS.search(view), wikitext
            view.encode()


def test_plain_text_and_lone_links_need_none_of_the_passes_that_they_skip():
    rng, wiki = random.Random(3), Wiki("zh")
    noted = attrgetter(
        "links", "external_links", "categories", "language_links", "images", "gaps", "disambiguation"
    )
    for _ in range(3000):
        text = rng.choice(["{}{}", "[[{}{}]]", "[[{}|{}]]", "[[:a{}|b{}]]"]).format(
            soup(rng, 3), soup(rng, 2)
        )
        quick, full = Findings(), Findings()
        expected = plain_line(Markup(wiki, Page("Test", ""), full).inline(text, "template")).strip()
        assert Markup(wiki, Page("Test", ""), quick).plain(text) == expected, text
        assert noted(quick) == noted(full), text


def test_an_article_survives_the_store_encoding():
    rng = random.Random(2)
    for _ in range(300):
        article = parse_article(soup(rng, 60), title="Test")
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(article), type=Article) == article


@pytest.mark.parametrize(
    "unit",
    [
        *[
            "[[",
            "[[a|",
            "[[File:a.png|thumb|",
            "[http://a.example ",
            "http://a.example/",
            "{{",
            "{{a|",
            "{{{",
        ],
        *[
            "'''",
            "''a",
            "<ref>",
            "<!--",
            "<div>",
            '<span class="error">',
            "<table><tr><td>",
            "<sup>",
            "<code>",
        ],
        *["\n{|\n|", "\n|a||b", "\n*#:;", "\n=", "*", ";a", "({{gone}}, ", "&", "&#1", "<", "a. ", "<b>a"],
        *["\n{|\n|colspan=999 rowspan=999|a", "<blockquote>\n*", "-{a|", "<nowiki>", "<math>a</math>"],
        "\u0301\u0323",
    ],
)
def test_a_long_run_of_one_construct_ends(unit):
    """No depth overflows a stack. bench/fuzz.py measures how the time grows."""
    views = every_view(f"Before.\n\n{unit * (200_000 // len(unit))}", Wiki("zh"))
    assert views[0].startswith("Before.")


def test_a_run_of_full_stops_is_read_once():
    """Read again from each of its stops, this run would take hours."""
    [claim] = parse_article("." * 4_000_000 + "<ref>{{cite book|title=Dots}}</ref>").claims
    assert len(claim.sentence) == 4_000_000


def test_a_page_past_the_limit_is_refused():
    assert len(parse_article("a" * MAX_PAGE_BYTES, title="Large").text) == MAX_PAGE_BYTES
    with pytest.raises(PageTooLargeError, match="limit"):
        parse_article("é" * (MAX_PAGE_BYTES // 2 + 1), title="Larger")


@pytest.mark.parametrize(
    "title",
    [
        "No",
        "1.10",
        "a: b",
        "null",
        "~",
        "2001-01-15",
        "- x",
        "#1",
        "'a",
        '"a\\"',
        "---",
        "a\u2028b\x85c",
        "😀",
    ],
)
def test_frontmatter_round_trips(title):
    assert read_frontmatter(parse_article("Text.", title=title))["title"] == title


def test_frontmatter_holds_the_page():
    address = "https://a.example/" + "x" * 2000
    article = parse_article(
        f"{{{{Infobox town|code=01208|no=yes}}}}[[No]] [[no]] [[1.10]] {address} "
        "[[File:A.png]][[Category:On]]",
        title="Test",
    )
    assert read_frontmatter(article) == {
        "title": "Test",
        "page_id": 0,
        "revision": 0,
        "url": "https://en.wikipedia.org/wiki/Test",
        "language": "en",
        "description": "",
        "aliases": [],
        "categories": ["On"],
        "internal_links": {"No": 2, "1.10": 1},
        "external_links": {address: 1},
        "images": ["A.png"],
        "infoboxes": [{"template": "Infobox town", "fields": {"code": "01208", "no": "yes"}}],
        "citations": [],
        "failed_citations": [],
        "stub": False,
    }


def test_wikitext_as_editors_save_it():
    clean = "== Café ==\n* a\n* b\n\nText.\n"
    saved = "\ufeff" + clean.replace("\n", "\r\n").replace("é", "e\u0301")
    assert parse_article(saved, title="A") == parse_article(clean, title="A")


def test_every_language_reads_its_own_words():
    for code in language_names():
        wiki = Wiki(code)
        category, file = wiki.titles.names[14], wiki.titles.names[6]
        thumb = wiki.language.magic_words["img_thumbnail"][0]
        article = parse_article(f"[[{file}:A.png|1|{thumb}]]2[[{category}:3]]", title="A", wiki=wiki)
        assert (article.text, article.images, article.categories) == ("2", ["A.png"], ["3"]), code


def test_an_unknown_language_is_named():
    with pytest.raises(UnusableInputError, match="portuguese"):
        Wiki("portuguese")


def test_claims_tie_each_use_to_its_sentence():
    book = "{{cite book|last=Smith|first=Jane|year=1999|title=Beans|page=3}}"
    article = parse_article(
        f"== Uses ==\nDr. Lee grew beans in the U.S. in 1990.<ref name=a>{book}</ref> They sold.\n"
        "{|\n! Year !! Tons\n|-\n| 1990 || 4<ref name=a/>\n|}",
        title="A",
    )
    sentence = "Dr. Lee grew beans in the U.S. in 1990."
    assert [claim[:5] for claim in article.claims] == [
        ("smith-jane__1999__beans", "p. 3", sentence, f"{sentence} They sold.", "Uses"),
        ("smith-jane__1999__beans", "p. 3", "4", "1990 | 4", "Uses"),
    ]
