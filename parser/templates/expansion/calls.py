"""Send each call of a template or module down its route."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from wikiparsed.parser import lua
from wikiparsed.parser.builtins import BuiltinCall
from wikiparsed.parser.gaps import as_holes, carried, gap_mark
from wikiparsed.parser.lua.host import LuaFailure
from wikiparsed.parser.page_kinds import kinds_marked
from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.record.marks import HOLE, REF, STASH
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.templates.expansion.base_box import base_box, own_box
from wikiparsed.parser.templates.expansion.frames import (
    BLOCK_STARTS,
    ERROR,
    Arguments,
    Dispatcher,
    Evaluator,
    Expansion,
    Frame,
    Mode,
    evaluate,
    expand_arguments,
)
from wikiparsed.parser.templates.expansion.guesses import note_guesses
from wikiparsed.parser.templates.expansion.infoboxes import box_module, record_infobox
from wikiparsed.parser.templates.expansion.library import Library
from wikiparsed.parser.templates.expansion.lost import failure_mark, lost_arguments, module_result
from wikiparsed.parser.templates.expansion.lua_host import LuaHost
from wikiparsed.parser.templates.expansion.reuse import (
    MAX_ARGUMENT_LENGTH,
    MAX_SETTINGS_LENGTH,
    Notes,
    Result,
)
from wikiparsed.parser.templates.expansion.stencils import learn
from wikiparsed.parser.templates.expansion.trials import is_safe_shortcut
from wikiparsed.parser.templates.meter import TRANSCLUSION, LimitExceeded
from wikiparsed.parser.templates.routing.routes import Target
from wikiparsed.parser.templates.syntax import name_arguments, split_parts
from wikiparsed.parser.titles import MAIN, MAX_TITLE_BYTES, MODULE


class Calls(Dispatcher):
    def __init__(self, run: Expansion, library: Library) -> None:
        self._run = run
        self._library = library
        self._expands_all = run.wiki.expand == "all"
        self.notes = Notes()

    def fail(self, name: str, outcome: str, route: Route = "expanded") -> str:
        """Note a call that failed, and give what stands in its place."""
        # It may have failed for who called it, or for what the page had used up.
        self._run.page.note_read()
        self.notes.counts.append((name, route, outcome))
        return ERROR + failure_mark(name, outcome)

    def call(
        self, target: Target, caller: Frame, args: Arguments, source: str = "", constant: str | None = None
    ) -> str:
        """`constant` is the text of the arguments, where there is nothing to expand in them."""
        if target.tag and caller.mode != "aside":
            text = self.call(replace(target, tag=""), caller, args, source, constant)
            return text + self._run.page.references.tag(target.tag)
        if target.stencils and constant and (text := self._stencilled(target, caller, args)):
            return text
        if target.builtin and caller.mode != "aside":
            return self._defined_or_built_in(target, target.builtin, caller, args, constant)
        route, is_aside = target.route, caller.mode == "aside"
        if route == "infobox" and caller.mode == "box":
            return self._box(target, caller, args)
        if route == "expanded" or (is_aside and target.title and self._expands_all):
            return self._expand(target, caller, args, constant)
        if target.flag:
            self.notes.flags.append(target.flag)
        if route == "unknown":
            text = gap_mark(target.name, "missing")
        elif route == "furniture" or (is_aside and route != "builtin"):
            text = HOLE
        elif route == "infobox" and target.title:
            text = self._infobox(target, caller, args)
        else:
            text = self._hand_over(target, expand_arguments(args, caller), source)
        if target.has_aside and caller.mode != "box":
            self._expand_aside(target, caller, args, constant)
        else:
            self.notes.counts.append((target.name, route, "missing" if route == "unknown" else "ok"))
        return text

    def flat(self, body: str, starts_line: bool, page: Frame) -> str | None:
        """A call on the page with nothing nested in it. None where a definition or function is involved.

        Its work is linear in its size, so it needs neither compiling nor metering.
        """
        target = self._library.names[body.partition("|")[0]]
        if target is None or not target.is_self_contained:
            return None
        if not target.reads_arguments:
            return self.call(target, page, {})
        self.notes.counts.append((target.name, target.route, "ok"))
        text = self._hand_over(target, name_arguments(split_parts(body)), f"{{{{{body}}}}}")
        return "\n" + text if not starts_line and text.startswith(BLOCK_STARTS) else text

    def _stencilled(self, target: Target, caller: Frame, args: Arguments) -> str:
        """Nothing where the definition has to run."""
        run, learned, given = self._run, self._library.learned, expand_arguments(args, caller)
        if run.is_trial or caller.mode != "text":
            return ""
        for number, stencil in enumerate(target.stencils):
            if stencil.fits(given, run.page.read()):
                if (key := (target.name, number)) not in learned:
                    learned[key] = learn(run, target, stencil.samples)
                found = learned[key]
                return found.filled(given) if found and self._replay(found.result, caller) else ""
        return ""

    def _hand_over(self, target: Target, args: dict[str, str], source: str) -> str:
        page = self._run.page
        if target.handler:
            text = target.handler(BuiltinCall(target.alias, args, self._run))
            return carried(text, args.values())
        if target.route == "infobox":
            return record_infobox(self._run, target.alias, args, "")
        return page.references.template(target.alias, args, source or _as_wikitext(target.alias, args))

    def _expand(self, target: Target, caller: Frame, args: Arguments, constant: str | None) -> str:
        if target.title in caller.active:
            return self.fail(target.name, "loop")
        text = self._transclude(target.title, caller, args, constant, caller.mode, False)
        if caller.parent is None:
            self.notes.flags += kinds_marked(text)
        self.notes.counts.append((target.name, "expanded", "ok"))
        return text

    def _infobox(self, target: Target, caller: Frame, args: Arguments) -> str:
        expanded = expand_arguments(args, caller)
        box = Frame(self._run, caller.title, caller, {}, caller.active, "box")
        try:
            text = self._run.meter.attempt(partial(self._box, target, box, args))
        except LimitExceeded as limit:  # its parameters still give rows
            if caller.parent is not None:
                raise
            text = self.fail(target.name, limit.args[0], target.route)
        return record_infobox(self._run, target.alias, expanded, text)

    def _box(self, target: Target, caller: Frame, args: Arguments) -> str:
        """The wikitext of an infobox, or of a part of one."""
        if not target.title:
            self.notes.counts.append((target.name, "unknown", "missing"))
            return own_box(caller, args) or gap_mark(target.name, "missing")
        if target.title in caller.active:
            return self.fail(target.name, "loop")
        taken_over = base_box(
            target.title, lambda at, sample: at.run.calls.call(target, at, sample), caller, args
        )
        return taken_over or self._transclude(target.title, caller, args, None, "box", False)

    def _defined_or_built_in(
        self, target: Target, builtin: Target, caller: Frame, args: Arguments, constant: str | None
    ) -> str:
        """The definition's text, but for a checked shortcut, or a definition that has no text to give."""
        run, counts = self._run, self.notes.counts
        expanded = expand_arguments(args, caller)
        # Trials compare what a reader sees. A template or a module that gets the result may read more.
        is_for_reader = constant is not None and run.meter.is_outermost and run.page.ns == MAIN
        if is_for_reader and is_safe_shortcut(run, builtin, expanded):
            return self.call(builtin, caller, args, constant=constant)
        start = len(counts)
        text = self._expand(target, caller, args, constant)
        has_failed = any(outcome != "ok" for _, _, outcome in counts[start:])
        if (has_failed or builtin.is_picture) and builtin.stands_in and self._is_blank(text):
            own_count = len(counts) - 1
            own = self._hand_over(builtin, expanded, "")
            if as_holes(own).strip(HOLE):
                counts[own_count] = (target.name, "builtin", "ok")
                return own
        return text

    def _is_blank(self, text: str) -> bool:
        marked = self._run.page.markup.inline(as_holes(text).replace(ERROR, ""), None)
        return REF not in marked and not plain_line(marked).strip()

    def _expand_aside(self, target: Target, caller: Frame, args: Arguments, constant: str | None) -> None:
        """Expand what took another route, for its categories and perhaps its links."""
        if target.title in caller.active:
            self.fail(target.name, "loop", target.route)
            return
        sliced = not (self._expands_all or target.flag)
        expand = partial(self._transclude, target.title, caller, args, constant, "aside", sliced)
        if caller.parent is not None:
            text = expand()
        else:
            try:
                text = self._run.meter.attempt(expand)
            except LimitExceeded as limit:  # the call's own text is sound, and stays
                self.fail(target.name, limit.args[0], target.route)
                return
        self.notes.flags += kinds_marked(text)
        if "[" in text or STASH in text or "//" in text:
            self.notes.asides.append(text)
        self.notes.counts.append((target.name, target.route, "ok"))

    def _transclude(
        self, title: str, caller: Frame, args: Arguments, constant: str | None, mode: Mode, sliced: bool
    ) -> str:
        frame = Frame(self._run, title, caller, args, (*caller.active, title), mode)
        if constant is None or len(constant) > MAX_ARGUMENT_LENGTH:
            return self._run_definition(frame, sliced)
        return self.reused(
            (title, constant, mode, sliced), caller, lambda _: self._run_definition(frame, sliced)
        )

    def by_settings(self, site: Hashable, names: list[str], produce: Evaluator, caller: Frame) -> str:
        """A call in a definition that hands on the parameters `names`. It recurs where they hold little."""
        settings, written = tuple(map(caller.args.get, names)), ""
        for value in filter(None, settings):
            if not isinstance(value, str) or len(written) + len(value) > MAX_SETTINGS_LENGTH:
                return produce(caller)
            written += value
        if not written.isprintable():  # a mark belongs to its page
            return produce(caller)
        return self.reused((site, settings, caller.mode, lost_arguments(caller)), caller, produce)

    def reused(self, inputs: Hashable, caller: Frame, produce: Evaluator, holds_caller: bool = False) -> str:
        """What `produce` gives. It is kept for other pages if `inputs` say all that it depended on.

        `holds_caller` says that all of the caller's arguments are among them.
        """
        run = self._run
        key = inputs, run.page.ns
        result = self._library.results.get(key)
        if result is not None and self._replay(result, caller):
            return result.text
        lengths, page_reads, caller_reads = self.notes.lengths(), run.page.reads, caller.reads
        text, cost = run.meter.measure(produce, caller)
        if page_reads == run.page.reads and (holds_caller or caller_reads == caller.reads):
            self._library.results[key] = Result(text, self.notes.since(lengths), cost)
        return text

    def _run_definition(self, frame: Frame, sliced: bool) -> str:
        self.notes.transcluded.append(frame.title)
        self._run.meter.charge(TRANSCLUSION + len(frame.args))
        text = evaluate(self._library.compiled(frame.title, categories_only=sliced), frame)
        if frame.has_guessed:
            note_guesses(text, frame)
        return text

    def _replay(self, result: Result, caller: Frame) -> bool:
        """Do and pay what the call did, unless it would now meet a limit or a loop."""
        would_loop = any(map(result.notes.transcluded.__contains__, caller.active))
        if would_loop or not self._run.meter.pay_again(result.cost):
            return False
        self.notes.extend(result.notes)
        return True

    def invoke(self, module: str, function: str, caller: Frame, args: Arguments, source: str) -> str:
        run, names = self._run, self._library.names
        title = run.wiki.titles.parse(module, MODULE)
        if title is None:
            return self.fail("#invoke", "no-module")
        if caller.mode == "box" and (text := box_module(title, function, caller, args)) is not None:
            return text
        target = names.router.module_target(title, function[:MAX_TITLE_BYTES], caller.parent is None)
        # An infobox cannot stand in for the module that it is made of.
        if target and not (target.route == "infobox" and target.title in caller.active):
            return self.call(target, caller, args, source)
        name = f"#invoke:{title.name}"
        if run.wiki.pages is None:
            return self.fail(name, "no-module", "unknown")
        run.meter.charge(TRANSCLUSION)
        host, frame = LuaHost(run, names), caller.child(title.full, args)
        try:
            text = lua.invoke(host, module, function, frame)
        except LuaFailure as failure:
            error = self.fail(name, "wikidata" if host.unanswered else failure.cause)
            # A module that was handed a gap has most likely failed for that.
            lost = lost_arguments(frame) or lost_arguments(caller)
            return ERROR + lost if lost else error
        caller.reads += host.reads_caller
        self.notes.counts.append((name, "expanded", "ok"))
        if host.unanswered or host.has_guessed or lost_arguments(frame):
            note_guesses(text, frame, caller)
        return module_result(text.replace("\0", ""), name, frame, run.wiki, unanswered=host.unanswered)


def _as_wikitext(name: str, args: dict[str, str]) -> str:
    return "{{" + name + "".join([f"|{key}={value}" for key, value in args.items() if value]) + "}}"
