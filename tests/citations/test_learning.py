"""Cite templates and inline tags that only the dump explains."""

import gzip
import json

import pytest

from support.pages import wiki_with
from support.shared import KEYS, needs_shared
from wikiparsed import parse_article
from wikiparsed.parser.citations.learning import citoid_definitions
from wikiparsed.parser.page import Page

MAP = {"url": "wo", "title": "was", "date": "wann", "accessDate": "gesehen", "author": [["vor", "nach"]]}
DATA = {"params": {"was": {"aliases": ["wie", 1]}}, "maps": {"citoid": MAP}}
TEMPLATE_DATA = f"<templatedata>{json.dumps(DATA)}</templatedata>"
MODULE = "{{#invoke:Citation/CS1|citation|CitationClass=%s}}"
CALL = "{{Quelle|wo=http://a.example/b|was=Beans|wann=2004|gesehen=3.5.2020|vor=Ida|nach=Lund|nach-url=x}}"


def cited(pages, call, language="eo"):
    article = parse_article(f"A.<ref>{call}</ref>", title="Test", wiki=wiki_with(pages, language))
    [citation] = article.citations
    assert article.text.strip() == "A."
    return citation


@pytest.mark.parametrize(
    "pages",
    [
        {"Template:Quelle": f"{{{{#invoke:Own|web}}}}<noinclude>{TEMPLATE_DATA}</noinclude>"},
        {"Template:Quelle": "#REDIRECT [[Template:Q]]", "Template:Q": f"{{{{{{was}}}}}}{TEMPLATE_DATA}"},
        {
            "Template:Quelle": "{{cite web|url={{{wo}}}|title={{{was}}}|date={{{wann|}}}|last={{{nach|}}}"
            "|first={{{vor|}}}|access-date={{{gesehen|}}}}}"
        },
        {
            "Template:Quelle": MODULE
            % "web|url={{{wo}}}|title={{{x|{{{was|}}}}}}|date={{{wann|}}}|last={{{nach|}}}"
            "|first={{{vor|}}}|access-date={{{gesehen|}}}"
        },
        {
            "Template:Quelle": MODULE % "web",
            "Module:Citation/CS1/Configuration": "local aliases = {\n['URL'] = {'url', 'wo'}, -- 'wann'\n"
            "['Title'] = 'was', ['Date'] = {'wann'}, ['AccessDate'] = {'gesehen', 'access-date'},\n"
            "['AuthorList-Last'] = {'last#', 'nach#'}, ['AuthorList-First'] = {'first#', 'vor#'},\n\t}\n"
            "local other = {['url'] = 'nach-url'}",
        },
    ],
    ids=["TemplateData", "behind a redirect", "a wrapper", "a module's wrapper", "the module's aliases"],
)
def test_a_local_template_is_learned(pages):
    citation = cited(pages, CALL)
    assert (citation.title, citation.url, citation.year) == ("Beans", "http://a.example/b", 2004)
    assert (citation.access_date, citation.authors[0].given) == ("3.5.2020", "Ida")
    assert (citation.template, citation.raw, citation.parse_status) == ("Quelle", CALL, "clean")


def test_aliases_and_the_kind_of_work_come_from_the_dump():
    pages = {
        "Template:Quelle": TEMPLATE_DATA,
        "MediaWiki:Citoid-template-type-map.json": '{"thesis": "Quelle", "book": "Other"}',
    }
    assert [
        (one.title, one.type) for one in (cited(pages, "{{Quelle|wie=T}}"), cited(pages, "{{Quelle| T }}"))
    ] == [("T", "thesis")] * 2


@pytest.mark.parametrize("data", ["{", '{"maps": {"citoid": {"title": 3}}}', '{"maps": {"citoid": []}}'])
def test_broken_template_data_teaches_nothing(data):
    wiki = wiki_with({"Template:Q": f"word<noinclude>citoid<templatedata>{data}</templatedata></noinclude>"})
    assert parse_article("A {{Q}}.", wiki=wiki).text.strip() == "A word."


def test_the_survey_files_a_documentation_page_under_its_template():
    [(title, _, text)] = citoid_definitions(Page("Template:Quelle/ohje", TEMPLATE_DATA, 10))
    assert (title, json.loads(text)) == ("Template:Quelle#citoid", DATA)
    assert not citoid_definitions(Page("Template:Quelle/book", f"<noinclude>{TEMPLATE_DATA}</noinclude>", 10))


@needs_shared
def test_real_template_data_gives_each_mapped_field():
    for line in gzip.decompress((KEYS / "templatedata.jsonl.gz").read_bytes()).splitlines():
        citoid = json.loads(line)["maps"]["citoid"]
        given, family = citoid["author"][1]
        args = {
            citoid["title"]: "T",
            citoid["date"]: "1999",
            citoid["publisher"]: "P",
            family: "L",
            given: "I",
        }
        call = "{{Quelle|" + "|".join(map("=".join, args.items())) + "}}"
        citation = cited({"Template:Quelle": f"<templatedata>{line.decode()}</templatedata>"}, call)
        assert (citation.title, citation.year, citation.publisher) == ("T", 1999, "P")
        assert [(name.family, name.given) for name in citation.authors] == [("L", "I")]


def test_coins_describes_what_nothing_else_explains():
    context = (
        "ctx_ver=Z39.88-2004&amp;rft.genre=bookitem&amp;rft.atitle={{urlencode:{{{1}}}}}&amp;rft.btitle=Beans"
        "&amp;rft.aulast=Lund&amp;rft.aufirst=Ida&amp;rft.au=Lund%2C+Ida&amp;rft.au=Tom+Hale&amp;rft.date=1999"
        "&amp;rft.spage=3&amp;rft.epage=9&amp;rft_id=info%3Adoi%2F10.1000%2Fx&amp;rft_id=http%3A%2F%2Fa.example%2Fb"
    )
    pages = {"Template:Quelle": f'{{{{{{1}}}}}} / Beans <span class="Z3988" title="{context}"></span>'}
    citation = cited(pages, "{{Quelle|Deep roots|accessdate=2020-05-03}}")
    assert (citation.type, citation.title, citation.container) == ("chapter", "Deep roots", "Beans")
    assert [name.family for name in citation.authors] == ["Lund", "Hale"]
    assert (citation.pages, citation.identifiers, citation.url) == (
        "3–9",
        {"doi": "10.1000/x"},
        "http://a.example/b",
    )
    assert (citation.template, citation.access_date, citation.parse_status) == (
        "Quelle",
        "2020-05-03",
        "clean",
    )


@pytest.mark.parametrize(
    ("definition", "tag"),
    [
        ("#REDIRECT [[Template:Dubious]]", "dubious"),
        ("{{Citation needed|date={{{date|}}}}}", "citation-needed"),
        ("<!-- a tag -->{{Fix|text=says who}}<noinclude>{{Doc}}</noinclude>", "says-who"),
        ('<sup class="noprint Inline-Template Template-Fact">[source?]</sup>', "citation-needed"),
    ],
)
def test_a_local_tag_is_known_by_its_definition(definition, tag):
    article = parse_article("One. Two.{{Says who}} Three.", wiki=wiki_with({"Template:Says who": definition}))
    assert [(claim.sentence, claim.tag) for claim in article.tagged_claims] == [("Two.", tag)]
    assert article.text.strip() == "One. Two. Three."
