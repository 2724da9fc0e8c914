"""Modules are code from strangers."""

import gc

import pytest
from lupa.lua51 import LuaRuntime

from support.lua import LuaPage, lua_wiki, module, run_lua
from wikiparsed import parse_article
from wikiparsed.parser.lua import engine, sandbox
from wikiparsed.parser.lua.host import LuaFailure
from wikiparsed.parser.templates.expansion.expander import Expander

FOREVER = "function() while true do end end"
HOARD = "function() local kept, text = {}, ('x'):rep(1e5) for i = 1, 1e9 do kept[i] = text .. i end end"
BURST = "function() local text = ('x'):rep(1e6) for i = 1, 20 do text = text .. text end end"
RECURSE = "function() local function deeper() return 1 + deeper() end deeper() end"
# Every value that a module can reach, through fields and metatables.
REACH = """
local seen, waiting = {}, {}
local function reach(value)
  if value ~= nil and not seen[value] then seen[value], waiting[#waiting + 1] = true, value end
end
for _, root in ipairs{
  _G, frame, frame:getParent(), require("bit32"), require("libraryUtil"), mw.loadData("Module:Data"),
  mw.title.getCurrentTitle(), mw.html.create("a"), mw.uri.new("//a"), mw.message.new("a"),
  mw.getContentLanguage(), mw.language.fetchLanguageNames(), mw.language.getFallbacksFor("de"),
  mw.site.interwikiMap(), mw.ext.data.get("a"),
} do reach(root) end
while waiting[1] ~= nil do
  local value = table.remove(waiting)
  reach(getmetatable(value))
  if type(value) == "table" then for key, field in pairs(value) do reach(key) reach(field) end end
end
"""
DATA = {"Module:Data": "return {list = {1, 2}}"}


@pytest.fixture
def short_calls(monkeypatch):
    monkeypatch.setattr(engine, "CALL_STEPS", 300_000)


def cause_of(page, name="Test"):
    with pytest.raises(LuaFailure) as caught:
        page.invoke(name)
    return caught.value.cause


def cause(body, pages=None):
    return cause_of(LuaPage(lua_wiki({"Test": body}, pages)))


def test_no_way_out():
    names = """io python load loadstring loadfile dofile getfenv setfenv collectgarbage gcinfo coroutine
        module newproxy print service native run_chunk os.execute os.getenv os.remove os.exit os.setlocale
        debug.getinfo debug.sethook debug.getregistry package.loadlib package.path package.loaded.io
        string.dump ('').dump getmetatable('')"""
    kinds = ",".join(f"type({name})" for name in names.split())
    assert run_lua(f"return {kinds}") == "nil" * len(names.split())


@pytest.mark.parametrize(
    "name", ["io", "python", "guards", "frame", "mw.frame", "../host", "Template:Code", "Code"]
)
def test_require_gives_modules_alone(name):
    assert cause(f"require('{name}')", {"Template:Code": "return 1", "Code": "return 1"}) == "lua-error"


def test_bytecode_is_refused():
    bytecode = LuaRuntime(encoding=None).eval("string.dump(function() return {} end)").decode("latin-1")
    page = LuaPage(lua_wiki({}, {"Module:Test": bytecode}))
    with pytest.raises(LuaFailure, match="is bytecode"):
        page.invoke("Test")


def test_no_python_object_is_in_reach():
    body = REACH + "local kinds = {} for value in next, seen do kinds[type(value)] = true end"
    assert run_lua(body + " return kinds.table, tostring(kinds.userdata or kinds.thread)", DATA) == "truenil"


def test_no_table_outlives_its_call():
    each_table = REACH + "for value in next, seen do if type(value) == 'table' then ACT end end "
    spoil = each_table.replace("ACT", "rawset(value, 'spoilt', true)")
    count = each_table.replace("ACT", "all, spoilt = all + 1, spoilt + (rawget(value, 'spoilt') and 1 or 0)")
    count = f"local all, spoilt = 0, 0 {count} return all > 100, ' ', spoilt, ' ', tostring(('').spoilt)"
    page = LuaPage(lua_wiki({"Spoil": spoil, "Count": count}, DATA))
    page.invoke("Spoil")
    assert page.invoke("Count") == "true 0 nil"


def test_what_a_call_writes_to_shared_data_is_its_own():
    outer = """local list = mw.loadData('Module:Data').list
        table.insert(list, 'outer')
        return list[1], ' ', frame:preprocess('{{#invoke:Inner|main}}'), ' ', list[1], list[2]"""
    inner = "local list = mw.loadData('Module:Data').list rawset(list, 2, 'inner') return list[1], list[2]"
    page = LuaPage(lua_wiki({"Outer": outer, "Inner": inner}, DATA))
    assert [page.invoke("Outer"), page.invoke("Inner")] == ["outer 1inner outer2", "1inner"]


@pytest.mark.parametrize(
    "source", ["select(2, ipairs(list))", "select(2, pairs(list))", "getmetatable(list)"]
)
def test_iterating_does_not_hand_out_the_shared_data(source):
    spoil = f"local list = mw.loadData('Module:Data').list rawset({source}, 1, 'spoilt')"
    spoil += " pcall(setmetatable, list, {})"
    page = LuaPage(lua_wiki({"Spoil": spoil, "Read": "return mw.loadData('Module:Data').list[1]"}, DATA))
    page.invoke("Spoil")
    assert page.invoke("Read") == "1"


def test_a_long_call_may_finish_and_earns_its_time(monkeypatch):
    earned = []
    monkeypatch.setattr(sandbox, "work_listeners", [earned.append])
    assert run_lua("for i = 1, 1.1e8 do end return 'done'") == "done"
    assert earned == [pytest.approx(10, abs=0.1)]


def test_a_long_text_may_be_built_piece_by_piece():
    assert (
        run_lua("local text = ('x'):rep(5e5) for i = 1, 600 do text = text .. 'y' end return #text")
        == "500600"
    )


def test_no_interface_call_lets_a_python_error_through():
    """Every function in reach, with arguments of every kind: only Lua's own errors may come of it."""
    calls = """
    local function a_table() return {} end
    local tricky = setmetatable({}, {__concat = a_table, __tostring = a_table})
    local values = {"\\255%", "é", "", "Template:A/b", -1e300, 0/0, 1, true, {}, {{}}, tricky}
    local selves = {frame, mw.title.new("A"), mw.getLanguage("de"), mw.message.new("a"), mw.uri.new("//a")}
    local spoils, count = {[table.insert] = true, [setmetatable] = true, [rawset] = true}, 0
    for value in pairs(seen) do
      if type(value) == "function" and not spoils[value] then
        for _, first in ipairs(values) do
          for _, second in ipairs(values) do pcall(value, first, second, second) end
          for _, self in ipairs(selves) do pcall(value, self, first, first) end
        end
        count = count + 1
      end
    end
    return count > 200"""
    assert run_lua(REACH + calls, DATA) == "true"


def test_an_exception_in_python_is_not_caught_in_lua():
    def interrupt(frame):
        raise KeyboardInterrupt

    page = LuaPage(lua_wiki({"Test": "pcall(function() return frame.args[1] end) return 'caught'"}))
    with pytest.raises(KeyboardInterrupt):
        page.invoke("Test", {"1": interrupt})
    assert page.invoke("Test") == "caught"


@pytest.mark.usefixtures("short_calls")
@pytest.mark.parametrize(
    "body",
    [
        f"({FOREVER})()",
        f"pcall({FOREVER}) return 'survived'",
        f"while true do pcall(pcall, {FOREVER}) end",
        f"xpcall({FOREVER}, {FOREVER})",
        f"xpcall(error, {FOREVER}) return 'survived'",
        f"return setmetatable({{}}, {{__tostring = {FOREVER}}})",
        f"table.sort({{1, 2}}, {FOREVER})",
        "while true do mw.ustring.upper('é') end",
        "while true do frame:preprocess('{{#invoke:Short|main}}') end",
        "pcall(require, 'Module:Forever') return 'survived'",
        "pcall(mw.loadData, 'Module:Forever') return 'survived'",
    ],
)
def test_steps_run_out(body):
    assert cause(body, {"Module:Forever": "while true do end", "Module:Short": module("")}) == "lua-steps"


def test_patterns_that_are_made_up_in_a_loop_are_paid_for():
    wiki = lua_wiki({"Test": "for i = 1, 700 do mw.ustring.find('é', '%a' .. i % frame.args[1]) end"})
    few, many = LuaPage(wiki), LuaPage(wiki)
    few.invoke("Test", {"1": "7"})
    many.invoke("Test", {"1": "700"})
    assert few.budget.steps - many.budget.steps > 1_000_000


@pytest.mark.usefixtures("short_calls")
def test_a_runaway_call_costs_that_call_alone():
    page = LuaPage(lua_wiki({"Test": f"({FOREVER})()", "Fine": "return 'fine'"}))
    assert cause_of(page) == "lua-steps"
    assert page.invoke("Fine") == "fine"


@pytest.mark.usefixtures("short_calls")
def test_a_page_has_one_budget_for_all_its_calls():
    wiki = lua_wiki({"Test": "for i = 1, 200000 do end return 'done'"})
    page = LuaPage(wiki)
    page.budget.steps = 500_000
    assert [page.invoke("Test"), page.invoke("Test"), cause_of(page)] == ["done", "done", "lua-steps"]
    assert LuaPage(wiki).invoke("Test") == "done"


@pytest.mark.parametrize("greed", [HOARD, BURST])
@pytest.mark.parametrize(
    "shape", ["({})()", "pcall({}) return 'survived'", "xpcall({}, tostring) return 'survived'"]
)
def test_memory_runs_out(greed, shape):
    page = LuaPage(lua_wiki({"Test": shape.format(greed), "Fine": "return #('x'):rep(1e6)"}))
    assert cause_of(page) == "lua-memory"
    assert page.invoke("Fine") == "1000000"


@pytest.mark.parametrize(
    "body",
    [
        "local kept, text = {}, ('é'):rep(5e5) for i = 1, 1e9 do kept[i] = mw.ustring.upper(text .. i) end",
        "return ('x'):rep(3e6):rep(3)",
        "for i = 1, 9 do mw.loadData('Module:Big' .. i) end",
    ],
)
def test_memory_that_is_taken_indirectly_counts_too(body):
    big = "local text, list = ('x'):rep(1e6), {} for i = 1, 9 do list[i] = text .. i .. ... end return list"
    assert cause(body, {f"Module:Big{number}": big for number in range(1, 10)}) == "lua-memory"


def test_endless_garbage_ends(monkeypatch):
    monkeypatch.setattr(sandbox, "MAX_COLLECTIONS", 2)
    assert (
        cause("local text = ('x'):rep(1e5) for i = 1, 1e9 do local garbage = text .. i end") == "lua-memory"
    )


def test_garbage_does_not_count_against_memory():
    assert (
        run_lua("local text = ('x'):rep(1e5) for i = 1, 3000 do local garbage = text .. i end return 'done'")
        == "done"
    )


@pytest.mark.parametrize(
    "body",
    [
        f"pcall({RECURSE}) return 'survived'",
        "local function deeper() return ('a'):gsub('a', deeper) end deeper()",
        "return mw.loadData('Module:Circle')",
    ],
)
def test_depth_runs_out(body):
    page = LuaPage(
        lua_wiki(
            {"Test": body, "Fine": "return 'fine'"}, {"Module:Circle": "pcall(mw.loadData, ...) return {}"}
        )
    )
    assert cause_of(page) == "lua-depth"
    assert page.invoke("Fine") == "fine"


def test_a_module_that_invokes_itself_ends():
    depth = run_lua("return '.' .. frame:preprocess('{{#invoke:Test|main}}')").count(".")
    assert 10 < depth < 100


@pytest.mark.parametrize(
    "function", ["string.find", "string.match", "string.gfind", "string.gsub", "('').find", "mw.ustring.find"]
)
def test_a_pattern_cannot_overflow_the_c_stack(function):
    assert cause(f"{function}(('a'):rep(3e5), ('a?'):rep(3e5), 1)") == "lua-error"


@pytest.mark.parametrize(
    "body",
    [
        "mw.ustring.len(('é'):rep(2e6))",
        "mw.ustring.match('é' .. ('('):rep(1e6), '^é%b()')",
        "mw.ustring.gsub(('é'):rep(1e5), '.+', ('%0'):rep(1000))",
        "mw.text.jsonDecode(('['):rep(1e5))",
        "local text = ('x'):rep(1e6) frame:callParserFunction('#if', text, text, text)",
    ],
)
def test_python_refuses_work_that_would_swell(body):
    assert cause(body) == "lua-error"


def test_a_pile_of_accents_is_not_sorted():
    pile = "a" + "\u0301\u0323" * 100
    assert run_lua(f"return mw.ustring.toNFD('{pile}')") == pile


def test_marks_cannot_be_forged():
    forged = r"""return "a\2\3\6" .. "0\7\127'\"`UNIQ--ref-00000000-QINU`\"'\127b\255" """
    assert run_lua(forged) == "a\ufffd\ufffd\ufffd0\ufffdb\ufffd"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (None, "no-module"),
        ("return {", "lua-syntax"),
        ("return 1", "no-function"),
        ("error({})", "lua-error"),
    ],
)
def test_causes_have_stable_names(source, expected):
    assert cause_of(LuaPage(lua_wiki({"Other": ""}, source and {"Module:Test": source}))) == expected


def test_the_engine_does_not_keep_a_finished_page_alive():
    wiki = lua_wiki({"T": "return 'done'"})
    assert parse_article("{{#invoke:T|main}}", wiki=wiki).text == "done"
    gc.collect()
    assert [one for one in gc.get_objects() if isinstance(one, Expander) and one.wiki is wiki] == []
