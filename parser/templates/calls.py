"""Send each call of a template or module down its route."""

from typing import TYPE_CHECKING

from wikiparsed.parser import lua
from wikiparsed.parser.builtins import Call
from wikiparsed.parser.lua.host import Budget, LuaFailure
from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.record.marks import HOLE, STASH
from wikiparsed.parser.templates.categories import DISAMBIGUATION_SWITCH
from wikiparsed.parser.templates.frames import (
    BLOCK_STARTS,
    ERROR,
    Arguments,
    Frame,
    evaluate,
    expand_arguments,
)
from wikiparsed.parser.templates.lua_host import LuaHost
from wikiparsed.parser.templates.meter import MAX_DEPTH, TRANSCLUSION, LimitExceeded
from wikiparsed.parser.templates.reuse import MAX_ARGUMENT_LENGTH, Notes, Result
from wikiparsed.parser.templates.routes import Target
from wikiparsed.parser.templates.syntax import name_arguments, split_parts
from wikiparsed.parser.titles import MAX_TITLE_BYTES, MODULE

if TYPE_CHECKING:
    from wikiparsed.parser.templates.expander import Expander


class Calls:
    def __init__(self, run: "Expander") -> None:
        self._run = run
        self._templates = run.library.templates
        self._expands_all = run.wiki.expand == "all"
        self.notes = Notes()
        self.lua_budget = Budget()

    def count(self, name: str, route: Route, outcome: str) -> None:
        self.notes.counts.append((name, route, outcome))

    def call(
        self, target: Target, caller: Frame, args: Arguments, source: str = "", constant: str | None = None
    ) -> str:
        """`constant` is the text of the arguments, where there is nothing to expand in them."""
        route = target.route
        if route == "expanded" or (caller.aside and target.title and self._expands_all):
            return self._expand(target, caller, args, constant)
        if target.flag:
            self.notes.flags.append(target.flag)
        if route == "furniture" or route == "unknown" or (caller.aside and route != "builtin"):
            text = HOLE
        else:
            text = self._hand_over(target, expand_arguments(args, caller), source)
        outcome = self._expand_aside(target, caller, args, constant) if target.has_aside else "ok"
        self.notes.counts.append((target.name, route, "missing" if route == "unknown" else outcome))
        return text

    def flat(self, body: str, starts_line: bool, page: Frame) -> str | None:
        """A call on the page with nothing nested in it. None where a definition or function is involved.

        Its work is linear in its size, so it needs neither compiling nor metering.
        """
        target = self._templates[body.partition("|")[0]]
        if target is None or not target.is_self_contained:
            return None
        if not target.reads_arguments:
            return self.call(target, page, {})
        self.notes.counts.append((target.name, target.route, "ok"))
        text = self._hand_over(target, name_arguments(split_parts(body)), f"{{{{{body}}}}}")
        return "\n" + text if not starts_line and text.startswith(BLOCK_STARTS) else text

    def _hand_over(self, target: Target, args: dict[str, str], source: str) -> str:
        run = self._run
        run.page_reads += 1
        if target.handler:
            return target.handler(
                Call(target.alias, args, run.wiki, run.page, run.markup, run.findings, run.references)
            )
        if target.route == "infobox":
            return run.markup.infobox(target.alias, args) or HOLE
        return run.references.template(target.alias, args, source or _as_wikitext(target.alias, args))

    def _expand(self, target: Target, caller: Frame, args: Arguments, constant: str | None) -> str:
        if target.title in caller.active:
            self._run.page_reads += 1  # the result depends on who called
            self.count(target.name, "expanded", "loop")
            return ERROR
        text = self._transclude(target.title, caller, args, constant, caller.aside, False)
        self.notes.counts.append((target.name, "expanded", "ok"))
        return text

    def _expand_aside(self, target: Target, caller: Frame, args: Arguments, constant: str | None) -> str:
        """Expand what took another route, for its categories and perhaps its links. Gives the outcome."""
        if target.title in caller.active:
            self._run.page_reads += 1
            return "loop"
        meter = self._run.meter
        depth, spent = meter.depth, meter.spent
        sliced = not (self._expands_all or target.flag)
        try:
            text = self._transclude(target.title, caller, args, constant, True, sliced)
        except LimitExceeded as limit:
            if caller.parent is not None:
                raise
            # The call's own text is sound, and stays.
            meter.depth, meter.ceiling = depth, meter.ceiling + meter.spent - spent
            return str(limit.args[0])
        if DISAMBIGUATION_SWITCH in text:
            self.notes.flags.append("disambiguation")
        if "[" in text or STASH in text or "//" in text:
            self.notes.asides.append(text)
        return "ok"

    def _transclude(
        self, title: str, caller: Frame, args: Arguments, constant: str | None, aside: bool, sliced: bool
    ) -> str:
        run, notes, meter = self._run, self.notes, self._run.meter
        key = None
        if constant is not None and len(constant) <= MAX_ARGUMENT_LENGTH:
            key = (title, constant, run.page.ns, aside, sliced)
            result = run.library.results.get(key)
            if result is not None and self._replay(result, caller):
                return result.text
        lengths, reads, spent, steps = notes.lengths(), run.page_reads, meter.spent, self.lua_budget.steps
        deepest, meter.deepest = meter.deepest, meter.depth

        notes.transcluded.append(title)
        meter.charge(TRANSCLUSION + len(args))
        code = run.library.compiled(title, categories_only=sliced)
        text = evaluate(code, Frame(run, title, caller, args, (*caller.active, title), aside))

        if key and reads == run.page_reads:
            height, steps = meter.deepest - meter.depth, steps - self.lua_budget.steps
            result = Result(text, notes.since(lengths), meter.spent - spent, height, steps)
            run.library.results.put(key, result, result.weight())
        meter.deepest = max(deepest, meter.deepest)
        return text

    def _replay(self, result: Result, caller: Frame) -> bool:
        """Do and pay what the call did, unless it would now meet a limit or a loop."""
        meter = self._run.meter
        if (
            meter.spent + result.work > meter.ceiling
            or meter.depth + result.height > MAX_DEPTH
            or (result.lua_steps and result.lua_steps >= self.lua_budget.steps)
            or any(title in result.notes.transcluded for title in caller.active)
        ):
            return False
        meter.spent += result.work
        meter.deepest = max(meter.deepest, meter.depth + result.height)
        self.lua_budget.steps -= result.lua_steps
        self.notes.extend(result.notes)
        return True

    def invoke(self, module: str, function: str, caller: Frame, args: Arguments, source: str) -> str:
        run = self._run
        title = run.wiki.titles.parse(module, MODULE)
        if title is None:
            self.count("#invoke", "expanded", "no-module")
            return ERROR
        if target := run.library.router.module_target(
            title, function[:MAX_TITLE_BYTES], caller.parent is None
        ):
            return self.call(target, caller, args, source)
        name = f"#invoke:{title.name}"
        if run.wiki.pages is None:
            self.count(name, "unknown", "no-module")
            return ERROR
        run.meter.charge(TRANSCLUSION)
        try:
            text = lua.invoke(LuaHost(run), module, function, caller.child(title.full, args))
        except LuaFailure as failure:
            run.page_reads += 1  # it may have failed for what the page had already used up
            self.count(name, "expanded", failure.cause)
            return ERROR
        self.count(name, "expanded", "ok")
        return text.replace("\0", "")


def _as_wikitext(name: str, args: dict[str, str]) -> str:
    return "{{" + name + "".join([f"|{key}={value}" for key, value in args.items() if value]) + "}}"
