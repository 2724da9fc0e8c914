"""The expander as a Lua module sees it."""

from collections.abc import Iterable
from typing import cast

from wikiparsed.parser.lua import host
from wikiparsed.parser.page import Page, Title
from wikiparsed.parser.templates.expansion.definition_text import DefinitionCompiler
from wikiparsed.parser.templates.expansion.frames import Evaluator, Expansion, Frame
from wikiparsed.parser.templates.functions.table import EAGER
from wikiparsed.parser.templates.meter import TRANSCLUSION
from wikiparsed.parser.templates.routing.names import CallNames
from wikiparsed.parser.templates.routing.routes import Target
from wikiparsed.parser.templates.syntax import BLANK, MARK, Syntax


class LuaHost:
    def __init__(self, run: Expansion, names: CallNames) -> None:
        self._run = run
        self._names = names
        self.wiki = run.wiki
        self.unanswered = False  # whether the module asked Wikidata for something that the run does not hold
        self.has_guessed = False
        self.reads_caller = False
        self.budget = run.meter.lua
        self.note_page_dependence = run.page.note_read
        # The engine keeps this until the next page that runs Lua, so it must not hold the expander.
        self.unstrip_nowiki = run.page.unstrip_nowiki

    @property
    def page(self) -> Page:
        return self._run.page.read()

    def child_frame(self, parent: host.Frame, title: str, arguments: dict[str, str]) -> Frame:
        return cast(Frame, parent).child(title, {name: _safe(value) for name, value in arguments.items()})

    def preprocess(self, frame: host.Frame, wikitext: str) -> str:
        return self._run.preprocess(_safe(wikitext), _off_page(frame))

    def expand_template(self, frame: host.Frame, title: Title, arguments: dict[str, str]) -> str | None:
        target = self._names.router.target(title)
        args = self.child_frame(frame, title.full, arguments).args
        text = self._metered(
            lambda caller: self._run.calls.call(target, caller, args), frame, arguments.values()
        )
        return None if target.route == "unknown" else text

    def call_function(self, frame: host.Frame, name: str, arguments: list[str]) -> str:
        words = self._names.words
        if not arguments and (variable := words.variable(name)):
            return EAGER[variable](self._run)
        function = words.function(name)
        if function is None:  # the wiki has it, or the module would not be in use
            return self._run.calls.call(Target(name.lower()[:64], "", "unknown"), _off_page(frame), {})
        first, *rest = [_safe(argument) for argument in arguments or [""]]
        parts = [argument.partition("=") for argument in rest]
        compiler = DefinitionCompiler(self._names, Syntax("", [], ""))
        return self._metered(compiler.function(function, first.strip(BLANK), parts, None), frame, arguments)

    def _metered(self, produce: Evaluator, frame: host.Frame, arguments: Iterable[str]) -> str:
        price = TRANSCLUSION + sum(map(len, arguments))
        return self._run.meter.deeper(price, produce, _off_page(frame), True)


def _off_page(frame: host.Frame) -> Frame:
    """What a module does in the page's own frame is not written on the page, and earns no allowance."""
    own = cast(Frame, frame)
    return own.child(own.title, {}) if own.parent is None else own


def _safe(text: str) -> str:
    return text.replace(MARK, "")
