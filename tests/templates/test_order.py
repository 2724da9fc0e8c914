"""Any order of pages, with the caches on or off, gives the same records."""

import random

import msgspec
import pytest

from support.pages import wiki_with
from wikiparsed.parser.page import Page
from wikiparsed.parser.pipeline import parse_page
from wikiparsed.parser.templates import meter
from wikiparsed.parser.templates.expansion import calls

NAMES = [*"ABCDEF", "Navbox", "Infobox x", "Nowrap", "Lang"]
# Every way in which a call can read its page, write to it, or fail.
PIECES = [
    *["word ", "{{{1|}}}", "{{PAGENAME}}", "{{NAMESPACE}}", "{{stub}}", "{{gone}}", "{{#expr:x}}"],
    *["[[Category:C]]", "<nowiki>*</nowiki>", "<nowiki/>", "<ref>Note</ref>", "{{#tag:ref|Tag|group=n}}"],
    *["{{#time:Y}}", "{{#time:Y|3 May 1999}}", "{{REVISIONID}}", "{{/Part}}", "{{#rel2abs:./x}}"],
    *["{{#vardefine:v|{{{1|d}}}}}", "{{#var:v}}", "{{SHORTDESC:Short}}", "{{anchorencode:[[Category:D]]}}"],
    *["{{#invoke:M|argument}}", "{{#invoke:M|title}}", "{{#invoke:M|fail}}", "{{#lsth:Other|Part}}"],
    *["{{#invoke:M|own|{{{1|}}}}}", "{{#invoke:M|item}}", "{{#if:{{#invoke:M|argument}}|{{{2|b}}}}}"],
    *["{{age|1990|1|1}}", "{{other uses}}", "{{efn|Aside}}", "{{flagicon|Peru}}", "{{lang|fr|un mot}}"],
    *["{{cite book|title=T}}", "{{#property:P1}}", "{{short description|A few words}}"],
]
CALLS = ["{{%s}}", "{{%s|a}}", "{{%s|{{{1|}}}}}", "{{#if:{{{1|}}}|{{%s}}}}"]
FIXED = {
    "Other": "== Part ==\nOf {{PAGENAME}}.",
    "Template:Short description": '<div class="shortdescription">{{SHORTDESC:{{{1}}}}}</div>',
    "Module:M": """return {
        argument = function(frame) return frame:getParent().args[1] end,
        own = function(frame) return frame.args[1] end,
        item = function() return mw.wikibase.getEntityIdForCurrentPage() end,
        title = function() return mw.title.getCurrentTitle().text end,
        fail = function() error('no') end,
    }""",
}


def random_text(dice):
    return "".join(
        dice.choice(CALLS) % dice.choice(NAMES) if dice.random() < 0.5 else dice.choice(PIECES)
        for _ in range(dice.randint(1, 4))
    )


def random_page(dice, number):
    prefix, ns = dice.choice([("", 0), ("", 0), ("Help:", 12)])
    text = random_text(dice) + random_text(dice)
    return Page(f"{prefix}Page {number}", text, ns, number, number, f"{2005 + number}-01-02T00:00:00Z")


def records(pages, wiki):
    return {page.title: msgspec.to_builtins(parse_page(page, wiki)) for page in pages}


@pytest.mark.parametrize("expand", ["reader", "all"])
@pytest.mark.parametrize("seed", range(15))
def test_a_page_does_not_depend_on_earlier_pages(seed, expand, monkeypatch):
    dice = random.Random(seed)
    monkeypatch.setattr(meter, "CALL_WORK", dice.choice([400, 1500, 20_000, 200_000]))
    texts = FIXED | {f"Template:{name}": random_text(dice) for name in NAMES}
    pages = [random_page(dice, number) for number in range(1, 9)]

    with monkeypatch.context() as patch:
        patch.setattr(calls, "MAX_ARGUMENT_LENGTH", -1)  # no result is reused
        patch.setattr(calls.Calls, "by_settings", lambda _, site, names, produce, caller: produce(caller))
        alone = {}
        for page in pages:
            alone |= records([page], wiki_with(texts, expand=expand))

    used = wiki_with(texts, expand=expand)
    for _ in range(2):
        assert records(dice.sample(pages, len(pages)), used) == alone


@pytest.mark.parametrize("piece", PIECES)
def test_a_result_that_read_its_page_serves_no_other(piece):
    texts = FIXED | {"Template:T": piece}
    first = Page(
        "Help:One", "{{#vardefine:v|1}}<ref>R</ref><nowiki>x</nowiki>{{T}}", 12, 1, 1, "2010-01-02T00:00:00Z"
    )
    second = Page("Help:Two", "{{T}} {{#var:v}}", 12, 2, 2, "2020-01-02T00:00:00Z")
    assert (
        records([first, second], wiki_with(texts))["Help:Two"]
        == records([second], wiki_with(texts))["Help:Two"]
    )


@pytest.mark.parametrize(
    "inner",
    ["{{{1}}}", "{{#invoke:M|argument}}", "{{#invoke:M|own|{{{1}}}}}", "{{{{{{n|1}}}}}}", "{{{x|{{{1}}}}}}"],
)
def test_a_call_in_a_definition_follows_the_arguments_however_it_reads_them(inner):
    texts = FIXED | {"Template:T": f"{{{{Show|{inner}}}}}", "Template:Show": "({{{1}}})"}
    page = Page("Page", "{{T|a}} {{T|b}} {{T|{{lc:C}}}} {{T|a|unused}}")
    assert parse_page(page, wiki_with(texts)).text == "(a) (b) (c) (a)"
