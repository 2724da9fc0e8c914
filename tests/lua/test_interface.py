"""The Scribunto interface, against what a real MediaWiki answered."""

import random
from pathlib import Path

import pytest
import yaml

from support.lua import LuaPage, lua_wiki, run_lua
from wikiparsed.parser.lua.host import LuaFailure

CASES = yaml.load(Path(__file__).with_name("interface.yaml").read_bytes(), Loader=yaml.CSafeLoader)
ARGUMENTS = {"1": " a ", "b": "c", "3": "x", "05": "y", "": "z"}
PAGES = {
    "Template:Echo": "<{{{1}}}|{{{k|none}}}>",
    "Module:Data": 'return {1,2,x={y="z"},[true]=false}',
    "Module:Lib": "return {n=0,name=...}",
    "Module:J.json": '{"a":[1,null,{"b":true}],"1":2}',
    "Module:Nil": "x=1",
    "Module:BadData": "return {f=function() end}",
}
SHOW = """
local function show(value)
  if type(value) == "string" then return '"' .. value .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do fields[#fields + 1] = tostring(key) .. "=" .. show(field) end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end
local function show_all(...)
  local shown = {}
  for position = 1, select("#", ...) do shown[position] = show((select(position, ...))) end
  return table.concat(shown, " ")
end
"""


def showing(code):
    return f"{SHOW} return show_all((function() {code if '; return ' in code else 'return ' + code} end)())"


def evaluate(code, language="en"):
    return LuaPage(lua_wiki({"T": showing(code)}, PAGES, language)).invoke("T", ARGUMENTS)


@pytest.mark.parametrize("topic", CASES)
def test_agrees_with_mediawiki(topic):
    wiki = lua_wiki({f"T{number}": showing(code) for number, (code, _) in enumerate(CASES[topic])}, PAGES)
    for number, (code, expected) in enumerate(CASES[topic]):
        try:
            found = LuaPage(wiki).invoke(f"T{number}", ARGUMENTS).replace(f"Module:T{number}", "Module:T")
        except LuaFailure as failure:
            assert failure.cause == "lua-error", code
            found = None
        assert found == expected, code


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("mw.loadJsonData('Module:J.json')", "{1=2,a={1=1,3={b=true}}}"),
        (
            "mw.language.fetchLanguageName('de', 'en'), mw.language.fetchLanguageName('en', 'fr')",
            '"German" "anglais"',
        ),
        (
            "mw.language.fetchLanguageNames('en', 'all').akk, mw.language.fetchLanguageNames('en').akk",
            '"Akkadian" nil',
        ),
        ("mw.language.new('sr-latn-x-ab'):toBcp47Code()", '"sr-Latn-x-ab"'),
        ("mw.site.interwikiMap('local').de.prefix, mw.site.interwikiMap().nowhere", '"de" nil'),
        ("mw.title.new('Module:Lib').exists, mw.title.new('Module:Lib').contentModel", 'true "Scribunto"'),
        ("mw.title.getCurrentTitle().id, mw.title.new(42):getContent()", '42 "The text"'),
        (
            "mw.title.new('de:a').isExternal, mw.title.newBatch{'a'}:lookupExistence():getTitles()[1].text",
            'true "A"',
        ),
        (
            "mw.clone(mw.title.new('Talk:A')).subjectNsText, mw.clone(mw.loadData('Module:Data')).x",
            '"" {y="z"}',
        ),
        (
            "mw.wikibase.getEntity(), mw.wikibase.getEntityIdForCurrentPage(), mw.wikibase.getSitelink('Q1')",
            "nil nil nil",
        ),
        ("mw.wikibase.getBestStatements('Q1', 'P1'), mw.wikibase.isValidEntityId('Q1')", "{} true"),
        ("mw.ext.data.get('A.tab').data, mw.ext.TitleBlacklist.test('edit', 'A')", "{} nil"),
    ],
)
def test_what_a_bare_mediawiki_cannot_show(code, expected):
    assert evaluate(code) == expected


def test_speaks_the_wikis_language():
    code = "mw.text.listToText{1, 2, 3}, mw.title.new('template:a').fullText, mw.site.namespaces[14].name"
    assert evaluate(code, "de") == '"1, 2 und 3" "Vorlage:A" "Kategorie"'


def test_arguments_are_expanded_only_when_read():
    def unread(frame):
        raise AssertionError("expanded")

    page = LuaPage(lua_wiki({"T": "return frame.args.read"}))
    assert page.invoke("T", {"read": lambda frame: "yes", "unread": unread}) == "yes"


def random_pattern(chance):
    singles = ["a", "b", ".", "%a", "%d", "%s", "%W", "[ab]", "[^a ]", "[%d-]", "[]a]", "%(", "[a-b]"]
    items = [chance.choice(singles) + chance.choice(["", "", "*", "+", "-", "?"]) for _ in range(3)]
    items[0] = chance.choice([items[0], f"({items[0]})", f"({items[0]})%1"])
    items.insert(chance.randrange(1, 4), chance.choice(["", "", "()", "%b()", "%f[%w]", "%f[^%w]"]))
    return chance.choice(["", "^"]) + "".join(items[: chance.randrange(5)]) + chance.choice(["", "$"])


def test_unicode_patterns_mean_what_luas_own_do():
    """With `é` for every `b`, each result must be the ASCII one with `é` for every `b`."""
    chance = random.Random(6)
    cases = [
        ("b" + "".join(chance.choices("aab 1()-]", k=chance.randrange(8))), random_pattern(chance))
        for _ in range(400)
    ]
    listed = ",".join(f"{{'{text}','{pattern}'}}" for text, pattern in cases)
    body = """
    local function tag(...) return "<" .. table.concat({...}, "|") .. ">" end
    local lines = {}
    for _, case in ipairs{CASES} do
      local text, pattern, each = case[1], case[2], ""
      for first in LIB.gmatch(text, pattern) do each = each .. "," .. first end
      lines[#lines + 1] = tag(text, pattern, each)
        .. tag(LIB.find(text, pattern, 2)) .. tag(LIB.match(text, pattern))
        .. tag(LIB.gsub(text, pattern, "<%0%1>")) .. tag(LIB.gsub(text, pattern, tag, 3))
    end
    return table.concat(lines, "\\n")
    """

    def accented(text):
        return text.replace("b", "é").replace("%é", "%b")

    native = run_lua(body.replace("LIB", "string").replace("CASES", listed))
    unicode = run_lua(body.replace("LIB", "mw.ustring").replace("CASES", accented(listed)))
    assert unicode.splitlines() == accented(native).splitlines()


def test_ascii_text_matches_alike_in_lua_and_in_python():
    """A last line that is not ASCII sends the text through Python, and no match here reaches it."""
    body = """
    for _, pattern in ipairs{"[%-–]",
        "–?%d", "[a-é]+", "[^–\\n%s]+", "%p", "%P%p", "([é%d]+)()", "%b“”", "–*b"} do
      for _, text in ipairs{"a-1 b", "1+2, $3"} do
        local native = mw.dumpObject{mw.ustring.find(text .. "\\n", pattern)}
        if native ~= mw.dumpObject{mw.ustring.find(text .. "\\nж", pattern)} then return pattern .. text end
      end
    end
    return "alike"
    """
    assert run_lua(body) == "alike"
