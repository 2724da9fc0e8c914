"""A runaway costs its own call, and what a process parsed before never shows in a result."""

import msgspec
import pytest

from support.pages import wiki_with
from wikiparsed import parse_article
from wikiparsed.parser.templates import meter
from wikiparsed.parser.templates.expansion import calls


def tower(name, base, height=12):
    """Each template calls the one below it ten times."""
    levels = {f"Template:{name}{level}": f"{{{{{name}{level - 1}}}}}" * 10 for level in range(1, height + 1)}
    return levels | {f"Template:{name}0": base}


def chain(name, wrap, length=150):
    return {f"Template:{name}{at}": wrap % f"{{{{{name}{at + 1}|{{{{{{1}}}}}}}}}}" for at in range(length)}


PAGES = {
    "Template:Echo": "{{{1}}}",
    "Template:Twice": "{{{1}}}{{{1}}}",
    "Template:Nested": "{{#if:x|" * 3000 + "}}" * 3000,
    "Template:Defaults": "{{{a|" * 3000 + "}}}" * 3000,
    "Template:Infobox bomb": "{{Laugh12}}",
    "Loop": '<section begin="a"/>{{#lst:Loop|a}}<section end="a"/>',
    "Module:Again": "return {f = function(frame) return frame:preprocess('{{#invoke:Again|f}}') end}",
    **tower("Laugh", "ha"),
    **tower("Silent", "{{#if:{{PAGENAME}}||}}"),
    **chain("Plain", "%s"),
    **chain("Choice", "{{#switch:x|a={{{1}}}|{{echo|1=. %s}}}}"),
    **chain("Verse", "<poem>%s</poem>"),
    **chain("Note", "<ref>%s</ref>"),
}


def outcomes(article):
    return {count.outcome for count in article.templates} - {"ok"}


@pytest.mark.parametrize(
    ("call", "outcome"),
    [
        ("{{Laugh12}}", "size-limit"),
        ("{{Silent12}}", "size-limit"),
        ("{{Laugh12}}" * 20, "size-limit"),
        ("{{Nested}}", "depth-limit"),
        ("{{Defaults}}", "depth-limit"),
        ("{{Plain0|x}}", "depth-limit"),
        ("{{Choice0|x}}", "depth-limit"),
        ("{{Verse0|x}}", "depth-limit"),
        ("{{Note0|x}}", "depth-limit"),
        ("{{#lst:Loop|a}}", "depth-limit"),
        ("{{echo|" * 5000 + "}}" * 5000, "depth-limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_runaway_costs_that_call_alone(call, outcome):
    article = parse_article(f"Before ({call}) {{{{echo|after}}}}.", wiki=wiki_with(PAGES))
    assert article.text.strip() == "Before after."
    assert {gap.cause for gap in article.gaps} == {"limit"}
    assert outcomes(article) == {outcome}


def test_doubling_is_stopped():
    article = parse_article("Before " + "{{twice|" * 40 + "x" + "}}" * 40, wiki=wiki_with(PAGES))
    assert len(article.text) < 3_000_000
    assert "size-limit" in outcomes(article)


def test_a_module_that_invokes_itself_is_stopped():
    article = parse_article("Before ({{#invoke:Again|f}}) after.", wiki=wiki_with(PAGES))
    assert article.text.strip() == "Before after."
    assert outcomes(article) & {"depth-limit", "lua-depth"}


def test_an_infobox_survives_its_runaway_definition():
    article = parse_article("{{infobox bomb|a=b}}", wiki=wiki_with(PAGES, expand="all"))
    assert [box.fields for box in article.infoboxes] == [{"a": "b"}]
    assert outcomes(article) == {"size-limit"}


@pytest.mark.parametrize("piece", ["{{", "{{{", "{{a|", "{{a|[[", "{{a|\n==", "{{a|-{", "<ref>", "<ref "])
def test_what_never_closes_does_not_hide_the_rest(piece):
    assert parse_article(piece * 20_000 + " {{uc:end}}").text.strip().endswith("END")


def parsed(text, title, wiki):
    return msgspec.to_builtins(parse_article(text, title=title, wiki=wiki))


def parsed_without_reuse(text, title, wiki):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(calls, "MAX_ARGUMENT_LENGTH", -1)
        return parsed(text, title, wiki)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("{{Laugh3}}", "{{Heavy}}"),  # the reused work counts against the limit
        ("{{Outer}}", "{{Gate|open}}"),  # what was no loop becomes one
        ("{{Plain90|x}}", "{{echo|" * 25 + "{{Plain90|x}}" + "}}" * 25),  # what fitted is now too deep
    ],
    ids=["work", "loop", "depth"],
)
def test_a_result_is_not_reused_where_the_call_would_now_fail(earlier, later, monkeypatch):
    monkeypatch.setattr(meter, "CALL_WORK", 300_000)
    pages = PAGES | {
        "Template:Heavy": "{{#if:{{Laugh3}}{{Laugh3}}{{Laugh3}}{{Laugh3}}|done}}",
        "Template:Outer": "o{{Gate}}",
        "Template:Gate": "g{{#if:{{{1|}}}|{{Outer}}}}",
    }
    used = wiki_with(pages)
    assert not outcomes(parse_article(earlier, wiki=used)) - {"missing"}
    assert outcomes(parse_article(later, wiki=used)) - {"missing"}
    assert parsed(later, "A", used) == parsed_without_reuse(later, "A", wiki_with(pages))
