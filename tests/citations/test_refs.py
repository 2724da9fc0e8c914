import random

import msgspec
import pytest

from support.pages import wiki_with
from wikiparsed import parse_article
from wikiparsed.parser.citations import patterns
from wikiparsed.parser.record.citations import RefCensus

BEANS = "{{cite book|last=Lund|first=Ida|year=1999|title=Beans}}"
PEAS = "{{cite book|last1=Berg|last2=Hale|year=2001b|title=Peas}}"
LUND, BERG = "lund-ida__1999__beans", "berg__2001__peas"
LIST = f"\n== Sources ==\n* {BEANS}\n* {PEAS}"


def uses(wikitext, **options):
    article = parse_article(wikitext, title="Test", **options)
    assert not article.failed_citations
    return [f"{claim.uid} {claim.locator}".strip() for claim in article.claims]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        (f"A<ref name=a/> B<ref name='a'>{BEANS}</ref> C<ref name=a></ref>", [LUND] * 3),
        (
            f"A<ref name=a/>\n<references><ref name=a>{BEANS}</ref><ref name=b>{PEAS}</ref></references>",
            [LUND],
        ),
        (
            f"A{{{{r|a|b|p2=4}}}}\n{{{{reflist|refs=<ref name=a>{BEANS}</ref><ref name=b>{PEAS}</ref>}}}}",
            [LUND, f"{BERG} p. 4"],
        ),
        (
            f"A<ref name=a>{BEANS}</ref>{{{{rp|3}}}} B<ref name=a/>{{{{rp|pages=5–6}}}} C<ref name=a/>",
            [f"{LUND} p. 3", f"{LUND} pp. 5–6", LUND],
        ),
        (f"A<ref name=a>{BEANS}</ref> B<ref name=a details='p. 9'/>", [LUND, f"{LUND} p. 9"]),
        (
            f"A<ref name=a>{BEANS}</ref><ref name=a group=g>{PEAS}</ref> B<ref name=a group=g/>",
            [LUND, BERG, BERG],
        ),
        (f"A{{{{#tag:ref|{BEANS}|name=a}}}} B<ref name=a/>", [LUND, LUND]),
        (f"A<ref>\n* {BEANS}\n* {PEAS}</ref>", [LUND, BERG]),
        (f"A<ref>{{{{multiref|{BEANS}|{PEAS}}}}}</ref>", [LUND, BERG]),
        (f"A{{{{efn|Or so.<ref>{BEANS}</ref>}}}}", [LUND]),
        (f"{{{{Infobox x|a=1<ref name=a>{BEANS}</ref>}}}}\n{{|\n|B<ref name=a/>\n|}}", [LUND, LUND]),
        ("A{{sfn|Lund|1999|p=3}}{{sfn|Berg|Hale|2001b|loc=ch. 2}}" + LIST, [f"{LUND} p. 3", f"{BERG} ch. 2"]),
        (
            "A<ref>{{harvnb|Lund|1999|pp=3–4}}; {{harvnb|Berg|Hale|2001b}}.</ref>" + LIST,
            [f"{LUND} pp. 3–4", BERG],
        ),
        ("A{{sfnm|1a1=Lund|1y=1999|1p=3|2a1=Berg|2a2=Hale|2y=2001b}}" + LIST, [f"{LUND} p. 3", BERG]),
        (
            "A{{sfn|Pod Trust|2005}}\n* {{cite web|title=Pods|ref={{sfnRef|Pod Trust|2005}}}}",
            ["anonymous__0000__pods"],
        ),
        (
            "A<ref>Lund 1999, p. 3; Berg & Hale (2001b): 7</ref> B<ref>''Ibid.'', p. 8.</ref>" + LIST,
            [f"{LUND} p. 3", f"{BERG} p. 7", f"{BERG} p. 8"],
        ),
        (
            "A<ref>Lund, pg. 3</ref> B<ref>''Peas'', p. 4</ref> C<ref>Berg et al. 2001</ref>" + LIST,
            [f"{LUND} p. 3", f"{BERG} p. 4", BERG],
        ),
        (
            "A<ref>Lund (1999), p. 3.</ref>"
            "\n* Lund, Ida (1999). ''Beans''. Pod Press. {{ISBN|0-306-40615-2}}",
            [f"{LUND} p. 3"],
        ),
        (
            "A<ref>[[#b|The bean book]], p. 3</ref>"
            "\n* {{cite book|last=Lund|first=Ida|year=1999|title=Beans|ref=b}}",
            [f"{LUND} p. 3"],
        ),
        (
            "A{{sfn|L|1999}}\n* {{wikicite|ref={{harvid|L|1999}}|reference=Ida Lund, ''Beans'', 1999.}}",
            [LUND],
        ),
        (
            "A<ref>Ida Lund, ''Beans'' (Oslo, 1999), p. 2; Tom Berg, ''Peas'' (Oslo, 2001).</ref>",
            [f"{LUND} p. 2", "berg-tom__2001__peas"],
        ),
        (f"A<ref>{BEANS}; Tom Berg, ''Peas'' (Oslo, 2001).</ref>", [LUND, "berg-tom__2001__peas"]),
        (
            "A<ref>[http://a.example/b Beans] and [http://a.example/c Peas]</ref>",
            ["a-example__0000__beans", "a-example__0000__peas"],
        ),
        (f"A<ref>[[#R1|Roads]], p. 3.</ref>\n* {PEAS}\n* <cite id=R1>{BEANS}</cite>", [f"{LUND} p. 3"]),
        ("A<ref>[[#R1|Roads]]</ref>\n* {{anchor|R0|R1}}Ida Lund, ''Beans'', 1999.", [LUND]),
        (f'A{{{{sfn|Pod|2005}}}}\n* <span id="CITEREFPod2005"></span>{BEANS}', [LUND]),
        ("A<ref>Lund, [http://a.example/b?page=3 p. 3]</ref>" + LIST, [f"{LUND} p. 3"]),
        ("A{{sfn|Chisholm|1911}}\n* {{cite EB1911|wstitle=Bean}}", ["chisholm-hugh__1911__bean"]),
    ],
)
def test_uses(wikitext, expected):
    assert uses(wikitext) == expected


def test_italian_short_refs_name_an_anchor():
    wikitext = "A<ref>{{Cita|Neri|p. 3}}.</ref>\n* {{cita libro|cognome=Neri|titolo=Fave|cid=Neri}}"
    assert uses(wikitext, wiki=wiki_with(language="it")) == ["neri__0000__fave p. 3"]


def test_a_short_ref_that_fits_two_works_chooses_neither():
    article = parse_article(f"A<ref>Lund, p. 3</ref>{LIST}\n* {BEANS.replace('1999', '2005')}")
    assert article.citation_cache[article.claims[0].uid].reasons[0] == "unresolved_short_ref"


def test_harvard_citations_show_in_running_text():
    article = parse_article("{{harvtxt|Lund|1999|p=3}} agrees {{harv|Berg|Hale|2001b}}." + LIST)
    assert article.text.startswith("Lund (1999, p. 3) agrees (Berg & Hale 2001b).")


def test_only_marks_in_the_text_count_as_uses():
    article = parse_article(
        f"A<ref name=a/><ref name=a/>\n* {PEAS}\n"
        f"<references><ref name=a>See {BEANS}, who doubts it.</ref></references>"
    )
    assert {citation.uid: citation.uses for citation in article.citations} == {LUND: 2, BERG: 0}


def test_the_census_accounts_for_every_paired_ref():
    article = parse_article(
        f"A<ref name=a>{BEANS}{PEAS}</ref><ref name=a/><ref>[http://a.example/b Pods]</ref>"
        "<ref>This is only a remark.</ref><ref>{{cite web|access-date=2001}}</ref><ref> </ref>"
        "<ref>{{zz}}</ref><ref name=lost/>"
    )
    assert article.ref_census == RefCensus(6, 2, 1, 3, refs_without_template=3, cite_calls=3)
    assert [(failed.reasons[0], failed.raw) for failed in article.failed_citations] == [
        ("no_source", "{{cite web|access-date=2001}}"),
        ("empty_ref", " "),
        ("unknown_template", "{{zz}}"),
        ("undefined_ref", '<ref name="lost" />'),
    ]


def test_the_links_of_citations_are_recorded_once():
    article = parse_article(
        "A<ref>{{cite web|url=http://a.example/b|title=T|last=L|author-link=Ida Lund|publisher=[[Pod]]}}"
        " Told by [[Berg]] in the first place.</ref><ref>[http://c.example/d U], [[Hale]]</ref>"
    )
    assert [link.url for link in article.external_links] == ["http://a.example/b", "http://c.example/d"]
    assert [link.target for link in article.links] == ["Ida Lund", "Pod", "Berg", "Hale"]


@pytest.mark.parametrize(
    ("language", "name", "definition"),
    [("fr", "Citation", "« {{{1}}} »"), ("de", "R", "({{{1}}})"), ("en", "Article", "({{{1}}})")],
)
def test_a_name_that_means_something_else_is_no_citation(language, name, definition):
    wiki = wiki_with({f"Template:{name}": definition}, language)
    article = parse_article(f"A {{{{{name}|word}}}}.", wiki=wiki)
    assert "word" in article.text
    assert not article.citations and not article.failed_citations


def test_a_wrapper_that_the_dump_defines_fills_in_its_source():
    wiki = wiki_with(
        {"Template:Cite pods": "{{cite book|last=Lund|first=Ida|year=1999|title=Beans|page={{{1}}}}}"}
    )
    assert uses("A<ref>{{cite pods|3}}</ref>", wiki=wiki) == [f"{LUND} p. 3"]


def test_a_note_cannot_hold_itself():
    article = parse_article("A{{efn|name=n|Again{{efn|name=n}}.}} B{{efn|name=n}}", profile="document")
    assert article.markdown.count("Again") <= 2


def test_a_pattern_that_meets_its_deadline_fails_one_ref(monkeypatch):
    monkeypatch.setattr(patterns, "DEADLINE_SECONDS", 1e-9)
    body = '"a ' * 400
    article = parse_article(f"A<ref>{body}</ref> B.")
    assert (article.text.strip(), article.failed_citations[0].reasons) == ("A B.", ("timeout",))
    assert article.failed_citations[0].raw == body.strip()


def test_reuse_cannot_make_a_small_page_huge():
    article = parse_article("<ref name=a>" + "word " * 20_000 + "</ref>" + "<ref name=a/>" * 5000)
    assert len(msgspec.msgpack.encode(article)) < 3_000_000


PIECES = [
    *(BEANS, "{{sfn|Lund|1999}}", "{{harvnb|A|}}", "{{harvs|last=A}}", "{{r|a}}", "{{rp|3}}", "{{efn|", "}}"),
    *("<ref>", "</ref>", "<ref>", "</ref>", "<ref name=a/>", "<ref name=a>", "{{cite web|title=", "|author="),
    *(
        "|url=",
        "|isbn=",
        "|date=",
        "|vauthors=",
        "''",
        '"',
        "[http://a.example/b ",
        "]",
        "[[#a|",
        "]]",
        "(",
        ")",
    ),
    *("Lund", "A.", "van", "1999", "3", "p. ", ", ", ". ", "; ", ": ", " ", "(ed.)", "In ", "ISBN ", "doi:"),
    *("Ibid", "Retrieved ", "May", "<br>", "豆", "&", "et al.", "Jr", "٣", "²", "((", "-", "see ", "\n* "),
]


def test_any_mixture_is_accounted_for():
    chance = random.Random(4)
    for _ in range(3000):
        wikitext = "<ref>" + "".join(chance.choices(PIECES, k=chance.randint(1, 14))) + "</ref>"
        article = parse_article(wikitext, profile="document")
        census = article.ref_census
        assert census.paired_refs == census.citation_refs + census.note_refs + census.failed_refs, wikitext
        assert len(article.citation_cache) == len(article.citations), wikitext
        assert {use.uid for ref in article.refs for use in ref.uses} == set(article.citation_cache), wikitext
        assert bool(census.failed_refs) <= bool(article.failed_citations), wikitext
        assert "\x06" not in article.markdown, wikitext


@pytest.mark.parametrize(
    ("language", "name"), [("pt", "Referências"), ("es", "Listaref"), ("fr", "Références")]
)
def test_each_language_has_its_list_of_refs(language, name):
    wikitext = f"A<ref name=a/>\n{{{{{name}|refs=<ref name=a>{BEANS}</ref>}}}}"
    article = parse_article(wikitext, wiki=wiki_with(language=language))
    assert [citation.uses for citation in article.citations] == [1]
    assert {count.route for count in article.templates} == {"citation"}


@pytest.mark.parametrize(
    "written", ["Retrieved 2019-03-04.", "Retrieved on 2019-03-04", "[dostęp 2019-03-04]"]
)
def test_a_word_before_a_date_in_figures_is_no_month(written):
    article = parse_article(f"A.<ref>[http://a.example/x About us]. {written}</ref>")
    [cited] = article.citations
    assert (cited.access_date, cited.year, article.claims[0].locator) == ("2019-03-04", None, "")


def test_a_second_work_after_a_short_word():
    article = parse_article("A.<ref>Ito, ''Tea'' (2001); cf. Lund, ''Old Roads'' (1975).</ref>")
    assert [cited.title for cited in article.citations] == ["Tea", "Old Roads"]
