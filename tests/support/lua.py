"""Runs Lua through the real expander, and gives the result before any markup is read."""

from support.pages import wiki_with
from wikiparsed.parser import lua
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.expansion.expander import Expander
from wikiparsed.parser.templates.expansion.frames import Frame
from wikiparsed.parser.templates.expansion.library import Library
from wikiparsed.parser.templates.expansion.lua_host import LuaHost


def module(body):
    """A module whose function `main` has this body."""
    return f"return {{main = function(frame) {body}\nend}}"


def lua_wiki(bodies, pages=None, language="en"):
    """A wiki with a module for each name in `bodies`."""
    modules = {f"Module:{name}": module(body) for name, body in bodies.items()}
    return wiki_with(modules | (pages or {}), language)


class LuaPage:
    def __init__(self, wiki, title="Test", timestamp="2001-01-15T00:00:00Z"):
        page, findings = Page(title, "The text", page_id=42, timestamp=timestamp), Findings()
        self._expander = Expander(wiki, page, Markup(wiki, page, findings), findings)
        self.budget = self._expander.meter.lua

    def invoke(self, name, arguments=None):
        outermost = Frame(self._expander, self._expander.page.read().title, None, {})
        frame = outermost.child(f"Module:{name}", dict(arguments or {}))
        return lua.invoke(
            LuaHost(self._expander, self._expander.wiki.derived(Library).names), name, "main", frame
        )


def run_lua(body, pages=None):
    return LuaPage(lua_wiki({"Test": body}, pages)).invoke("Test")
