"""Where the dump defines a template, a built-in answers only as a checked shortcut, or for a failure."""

import pytest

from support.pages import wiki_with
from wikiparsed import parse_article

AS_BUILT_IN = "{{#invoke:Script|style|{{{2}}}}}"
MODULES = {
    "Module:Script": """return {style = function(frame)
        local text = frame.args[1]
        return '<span class="mark">' .. (text:find('^[%a]') and '<i>' .. text .. '</i>' or text) .. '</span>'
    end}""",
    "Module:Show": "return {source = function(frame) return mw.text.nowiki(frame.args[1]) end}",
}


def outcome(wikitext, pages, name, **wiki):
    article = parse_article(wikitext, title="Test", wiki=wiki_with(MODULES | pages, **wiki))
    return article.text.strip(), [count.route for count in article.templates if count.name == name]


@pytest.mark.parametrize(
    ("call", "definition", "text", "route"),
    [
        ("{{lang|fr|un mot}}", AS_BUILT_IN, "un mot", "builtin"),
        ("{{lang|ru|слово}}", AS_BUILT_IN, "слово", "builtin"),
        ("{{lang|fr|un mot|size=9}}", AS_BUILT_IN, "un mot", "expanded"),  # an unknown argument
        ("{{lang|fr|mot 2}}", AS_BUILT_IN, "mot 2", "expanded"),  # an unknown kind of value
        ("{{lang|fr|un mot}}", "«{{{2}}}»", "«un mot»", "expanded"),
        ("{{lang|fr|un mot}}", "<b>{{{2}}}</b>", "un mot", "expanded"),  # only the formatting differs
        ("{{lang|de|Wort}}", "{{#ifeq:{{{1}}}|de|dt. }}" + AS_BUILT_IN, "dt.Wort", "expanded"),
        ("{{lang|fr|mot}}", "{{#ifeq:{{{1}}}|de|dt. }}" + AS_BUILT_IN, "mot", "builtin"),
    ],
)
def test_a_shortcut_holds_only_where_it_agrees(call, definition, text, route):
    assert outcome(call, {"Template:Lang": definition}, "Lang") == (text, [route])


def test_a_module_gets_the_definitions_own_output():
    text, routes = outcome("{{#invoke:Show|source|{{lang|fr|mot}}}}", {"Template:Lang": AS_BUILT_IN}, "Lang")
    assert (text, routes) == ('<span class="mark"><i>mot</i></span>', ["expanded"])


def test_a_shortcut_keeps_the_categories_of_the_definitions_wikitext():
    wiki = wiki_with(MODULES | {"Template:Lang": AS_BUILT_IN + "[[Category:Text in {{{1}}}]]"})
    article = parse_article("{{lang|fr|mot}}", title="Test", wiki=wiki)
    assert (article.categories, article.templates[0].route) == (["Text in fr"], "builtin")


def test_a_trial_leaves_nothing_on_the_page():
    definition = AS_BUILT_IN + "{{#invoke:Track|main|{{{2}}}}}"
    track = "return {main = function(frame) return '[[Category:' .. frame.args[1] .. ']]' end}"
    wiki = wiki_with(MODULES | {"Template:Lang": definition, "Module:Track": track})
    first, second = (parse_article("{{lang|fr|mot}}", title="Test", wiki=wiki) for _ in range(2))
    assert first == second
    assert (first.categories, [count.name for count in first.templates]) == ([], ["Lang"])


@pytest.mark.parametrize(
    ("call", "definition", "text", "route"),
    [
        ("{{circa|1200}}", "about {{{1}}}", "about 1200", "expanded"),
        ("{{circa|1200}}", "{{#if:{{{2|}}}|x}}", "", "expanded"),
        ("{{circa|1200}}", "about {{{1}}}{{tracking}}", "about 1200", "expanded"),
        ("{{circa|1200}}", "{{#invoke:Gone|main}}", "c.\u20091200", "builtin"),
        ("{{circa|1200}}", "{{gone|{{{1}}}}}", "c.\u20091200", "builtin"),
        ("{{increase}}", "[[File:Up.svg|11px]]", "▲", "builtin"),
        ("{{increase}}", "[[File:Up.svg|11px]] up", "up", "expanded"),
    ],
)
def test_a_built_in_stands_in_only_for_a_definition_that_has_no_text(call, definition, text, route):
    name = call.strip("{}").partition("|")[0].title()
    assert outcome(call, {f"Template:{name}": definition}, name) == (text, [route])


def test_an_excerpt_whose_module_fails_has_its_text_and_its_calls_counted():
    pages = {"Template:Excerpt": "{{#invoke:Gone|main}}", "Tide": "It {{rises}}.", "Template:Rises": "rises"}
    assert outcome("{{excerpt|Tide}}", pages, "Excerpt") == ("It rises.", ["builtin"])
    assert outcome("{{excerpt|Tide}}", pages, "Rises") == ("It rises.", ["expanded"])


def test_a_note_that_a_template_makes_is_no_citation():
    wiki = wiki_with({"Template:Efn": "{{#tag:ref|{{{1}}}|group=lower-alpha}}"})
    article = parse_article("""A.{{efn|In his first story, "Gas" (1919), ''The Telegraph''.}}""", wiki=wiki)
    assert (len(article.refs), article.citations) == (1, [])
