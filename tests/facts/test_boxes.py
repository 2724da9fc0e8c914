"""Infoboxes and tables as data, and the shortcut for the base infobox."""

import pytest

from support.pages import wiki_with
from wikiparsed import parse_article

SOURCE = "<ref>{{cite book|last=Ito|year=2001|title=Lakes}}</ref>"
BASE = """
local p = {}
function p.infobox(frame)
  local args, rows = frame:getParent().args, {}
  local function row(cells) rows[#rows + 1] = '<tr>' .. cells .. '</tr>' end
  local function given(name) return args[name] ~= '' and args[name] end
  if given('above') then row('<th>' .. args.above .. '</th>') end
  if given('subheader') then row('<td>' .. args.subheader .. '</td>') end
  for n = 1, 10 do
    local label = given('label' .. n) and '<th>' .. args['label' .. n] .. SUFFIX .. '</th>' or ''
    if given('header' .. n) then row('<th>' .. args['header' .. n] .. '</th>')
    elseif given('data' .. n) then row(label .. '<td>\\n' .. args['data' .. n] .. '\\n</td>') end
  end
  if given('below') then row('<td>' .. args.below .. '</td>') end
  local caption = '<caption>' .. (args.title or '') .. '</caption>'
  return '<table class=infobox>' .. caption .. table.concat(rows) .. '</table>'
end
return p
"""


@pytest.mark.parametrize(
    ("suffix", "extra", "label", "runs_lua"),
    [("", "", "River", False), (" name", "", "River name", True), ("", "|columns=3", "River", True)],
    ids=["agrees", "differs", "unknown argument"],
)
def test_the_base_infobox_is_taken_over_only_where_it_agrees(suffix, extra, label, runs_lua):
    wiki = wiki_with(
        {
            "Module:Infobox": BASE.replace("SUFFIX", repr(suffix)),
            "Template:Infobox": "{{#invoke:Infobox|infobox}}",
            "Template:Infobox town": "{{Infobox|above=Town|label2=River|data2={{{river|}}}" + extra + "}}",
        }
    )
    for river in "Nile", "Ebb":
        article = parse_article(f"{{{{Infobox town|river={river}}}}}", wiki=wiki)
        (row,) = article.infoboxes[0].rows
        assert (row.label, row.value, row.source) == (label, river, "shown")
        assert ("#invoke:Infobox" in [count.name for count in article.templates]) == runs_lua


def test_a_row_that_reads_its_page_is_not_reused():
    wiki = wiki_with({"Template:Infobox town": "{{Infobox|label1=Name|data1={{PAGENAME}}}}"})
    for title in "Ayr", "Ebb":
        assert parse_article("{{Infobox town}}", title=title, wiki=wiki).infoboxes[0].rows[0].value == title


def test_a_fact_keeps_its_items_links_and_citations():
    listed = "{{ubl|[[Paris#Old|Paris]], France|[[Lyon]]" + SOURCE + "}}"
    (box,) = parse_article(
        "==Firm==\n{{Infobox firm|name=Ebb|sites=" + listed + "|opened=[[1990]]}}"
    ).infoboxes
    sites, opened = box.rows
    assert (box.title, box.part, sites.source) == ("Ebb", 1, "parameters")
    assert (sites.value, sites.items) == ("Paris, France; Lyon", ["Paris, France", "Lyon"])
    assert (sites.links, sites.citations) == (["Paris", "Lyon"], ["ito__2001__lakes"])
    assert (opened.date, opened.items, opened.citations) == ("1990", [], [])


def test_an_articles_tables():
    above = "{{Infobox firm|a=b}}\n==A==\n===B===\n"
    top = "{|\n|+ Lakes\n! Name !! Depth\n|-\n! colspan=2 | North\n|-\n"
    (table,) = parse_article(f"{above}{top}| [[Ebb]]<br>''Flow'' || 40{SOURCE}\n|}}").tables
    assert table._asdict() == {
        "position": 0,
        "heading_path": ["A", "B"],
        "caption": "Lakes",
        "header": ["Name", "Depth"],
        "rows": [["North", ""], ["Ebb\nFlow", "40"]],
        "groups": [0],
        "links": [[[], []], [["Ebb"], []]],
        "citations": ["ito__2001__lakes"],
    }


def test_boxes_that_repeat_each_other_do_not_multiply():
    wiki = wiki_with({"Template:Twice": "{{Infobox pair|a={{{1}}}|b={{{1}}}}}"})
    article = parse_article("{{Twice|" * 12 + "{{Infobox town|river=Nile}}" + "}}" * 12, wiki=wiki)
    assert [row.value for box in article.infoboxes for row in box.rows] == ["Nile"]
