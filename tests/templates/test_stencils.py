"""A definition that only copies its arguments is run on samples alone, and the record is the same."""

import msgspec
import pytest

from support.pages import wiki_with
from wikiparsed.parser import lua
from wikiparsed.parser.page import Page
from wikiparsed.parser.pipeline import parse_page
from wikiparsed.parser.templates.routing import routes

MODULE = "return {copy = function(frame) return mw.title.getCurrentTitle() and frame.args[1] end}"
COPY = "{{#invoke:M|copy|{{{1|{{{url}}} {{{date}}}}}}}}"
SNAPSHOT = "{{webarchive|url=https://web.archive.org/web/%s010203/http://a.org/|date=%s}}"


def parsed(call, definition, monkeypatch):
    """The record, and whether Lua ran for it."""
    wiki = wiki_with({"Module:M": MODULE, "Template:ISBN": definition, "Template:Webarchive": definition})
    page = Page("Page", call, timestamp="2020-01-01T00:00:00Z")
    parse_page(Page("First", call + " ", timestamp=page.timestamp), wiki)
    ran, invoke = [], lua.invoke
    monkeypatch.setattr(lua, "invoke", lambda *given: ran.append(1) or invoke(*given))
    return msgspec.to_builtins(parse_page(page, wiki)), bool(ran)


@pytest.mark.parametrize(
    ("call", "definition", "runs"),
    [
        ("{{ISBN|978-1-59829-795-9}}", f"[[Book]] {COPY}[[Category:C]]", False),
        ("{{ISBN|0-00-654732-X}}", COPY, False),
        ("{{ISBN|0-00-654732-1}}", COPY, True),  # a wrong check digit
        ("{{ISBN|0-00-654732-X|link=no}}", COPY, True),
        ("{{ISBN|0-00-654732-X}}", f"{{{{lc:{COPY}}}}}", True),  # no mere copy
        ("{{ISBN|0-00-654732-X}}", f"{COPY}<ref>Note</ref>", True),
        ("{{ISBN|0-00-654732-X}}", COPY + " {{PAGENAME}}", True),
        ("{{ISBN|0-00-654732-X}}", COPY + " {{CURRENTYEAR}}", True),
        ("{{ISBN|0-00-654732-X}}", COPY + "{{ISBN|0198526636}}", True),
        (SNAPSHOT % ("20190405", "5 April 2019"), COPY, False),
        (SNAPSHOT % ("20190405", "April 5, 2019"), COPY, False),
        (SNAPSHOT % ("20190405", "6 April 2019"), COPY, True),
        (SNAPSHOT % ("20190230", "30 February 2019"), COPY, True),
        (SNAPSHOT % ("20210405", "5 April 2021"), COPY, True),  # after the page was saved
    ],
)
def test_a_stencil_changes_no_record(call, definition, runs, monkeypatch):
    record, ran = parsed(call, definition, monkeypatch)
    monkeypatch.setattr(routes, "stencils", dict)
    assert (record, True) == parsed(call, definition, monkeypatch)
    assert ran == runs
