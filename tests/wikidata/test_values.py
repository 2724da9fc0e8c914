"""What templates and modules get from an index."""

import bz2
from pathlib import Path

import pytest
import yaml
from lxml import etree

from support.lua import module
from support.pages import wiki_with
from support.shared import DUMPS, SHARED, needs_shared
from support.wikidata import dump_json
from wikiparsed import Wiki, parse_article
from wikiparsed.storage.database import WIKIDATA_FILE
from wikiparsed.storage.info import Options
from wikiparsed.storage.wikidata.build import build_index, label_languages
from wikiparsed.storage.wikidata.index import WikidataFiles

CASES = yaml.safe_load(Path(__file__).with_name("values.yaml").read_bytes())


def open_index(folder, dumps, *wikis):
    build_index(dumps, folder / WIKIDATA_FILE, {name: label_languages(name) for name in wikis}, workers=1)
    return WikidataFiles(folder, Options(wikidata="given"))


@pytest.fixture(scope="module")
def wikidata(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wikidata")
    (folder / "dump.json").write_bytes(dump_json())
    return open_index(folder, [folder / "dump.json"], "enwiki", "dewiki")


def shown(wikitext, wiki, title="Freedonia"):
    article = parse_article(f"It is {wikitext} now.", title=title, wiki=wiki)
    if [gap.cause for gap in article.gaps] == ["wikidata"] and not article.text.strip():
        return "GAP"
    assert not article.gaps
    return article.text.strip().removeprefix("It is ").removesuffix(" now.")


def with_module(body, wikidata):
    pages = wiki_with(
        {"Module:Test": module(f"local wb = mw.wikibase local item = wb.getEntity() {body}")}
    ).pages
    return Wiki(pages=pages, wikidata=wikidata)


@pytest.mark.parametrize(("wikitext", "expected"), CASES["wikitext"].items())
def test_parser_functions(wikidata, wikitext, expected):
    assert shown(wikitext, Wiki(wikidata=wikidata)) == expected


@pytest.mark.parametrize(("wikitext", "expected"), CASES["german"].items())
def test_another_language(wikidata, wikitext, expected):
    assert shown(wikitext, Wiki("de", wikidata=wikidata), "Freedonien") == expected


@pytest.mark.parametrize(("expression", "expected"), CASES["lua"].items())
def test_lua(wikidata, expression, expected):
    assert shown("{{#invoke:Test|main}}", with_module(f"return {expression}", wikidata)) == expected


def test_statements_are_linked(wikidata):
    wikitext = "{{#statements:P36}} {{#statements:P31}} {{#statements:P297}} {{#statements:P41}}"
    article = parse_article(wikitext, title="Freedonia", wiki=Wiki(wikidata=wikidata))
    assert [(link.target, link.anchor) for link in article.links] == [("Firefly (city)", "Firefly")]
    assert [link.url for link in article.external_links] == ["https://iso.example/FD"]
    assert article.images == ["Flag.svg"]


def test_a_page_that_the_index_lacks_has_gaps_and_no_invented_category(wikidata):
    body = "return item and item:getLabel() or '[[Category:No item]]'"
    for source in (wikidata, None):
        wiki = with_module(body, source)
        assert shown("{{#property:P297}}", wiki, "Elsewhere") == "GAP"
        assert parse_article("{{#invoke:Test|main}}", title="Elsewhere", wiki=wiki).categories == []


def test_a_result_serves_no_other_page(wikidata):
    wiki = Wiki(pages=wiki_with({"Template:Code": "{{#property:P297}}"}).pages, wikidata=wikidata)
    assert [shown("{{Code}}", wiki, title) for title in ("Freedonia", "Elsewhere")] == ["FD", "GAP"]


@needs_shared
def test_wikipedias_own_modules_read_real_entities(tmp_path):
    samples = SHARED / "data" / "wikidata"
    wikidata = open_index(tmp_path, [samples / "entities-49.json.gz"], "enwiki")
    with bz2.open(DUMPS / "enwiki-modern.xml.bz2") as file:
        pages = etree.parse(file).iterfind("{*}page")
        texts = {page.findtext("{*}title"): page.findtext(".//{*}text") for page in pages}
    wiki = Wiki(pages=wiki_with(texts).pages, wikidata=wikidata)
    assert {call: shown(call, wiki, "Belgium") for call in CASES["real"]} == CASES["real"]
    assert parse_article("", title="Belgium", wiki=wiki).wikidata_id == "Q31"


def test_statements_that_a_filter_dropped_are_not_taken_for_none(tmp_path):
    (tmp_path / "dump.json").write_text('{"id": "Q1", "sitelinks": {"enwiki": {"title": "Freedonia"}}}')
    assert shown("{{#property:P297}}", Wiki(wikidata=open_index(tmp_path, [tmp_path / "dump.json"]))) == "GAP"
