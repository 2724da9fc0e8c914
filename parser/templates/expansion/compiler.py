"""Turn parsed wikitext into closures over a frame."""

from collections.abc import Callable
from typing import Final

from wikiparsed.parser.gaps import as_holes, carried, lost_values, without_wikidata
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.templates.expansion.conditions import CONDITIONS, compile_switch
from wikiparsed.parser.templates.expansion.frames import (
    BLOCK_STARTS,
    ERROR,
    Arguments,
    Code,
    Evaluator,
    Frame,
    evaluate,
)
from wikiparsed.parser.templates.expansion.guesses import note_guesses
from wikiparsed.parser.templates.functions.context import CallFailure
from wikiparsed.parser.templates.functions.table import EAGER, GUESSED
from wikiparsed.parser.templates.functions.titles import subpage
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.templates.routing.names import CallNames
from wikiparsed.parser.templates.routing.routes import Target
from wikiparsed.parser.templates.syntax import (
    BLANK,
    MARK,
    Call,
    Group,
    Node,
    Parameter,
    Part,
    Syntax,
    name_arguments,
    split_head,
    split_parts,
)

_TESTS: Final = frozenset(["if", "ifeq", "ifexist", "ifexpr", "switch"])
_UNFAILING: Final = frozenset(["if", "ifeq", "switch"])


class Compiler:
    """What a definition and a page's own text have in common. They differ in when a node is compiled."""

    def __init__(self, names: CallNames, syntax: Syntax) -> None:
        self.names = names
        self.syntax = syntax
        self._arguments: dict[str, tuple[Arguments, Arguments]] = {}  # a computed name asks at each call

    def text(self, text: str) -> Code:
        raise NotImplementedError

    def source(self, call: Call | None) -> str:
        """The call as the page has it; empty where it is not written on the page."""
        return ""

    def recurring(self, produce: Evaluator, name: str, call: Call | None) -> Evaluator:
        """For a call of the template or module `name`, whose result may serve again."""
        return produce

    def node(self, node: Node) -> Code:
        if isinstance(node, Call):
            return self._when_reached(node)
        if isinstance(node, Parameter):
            return self._parameter(node)
        if isinstance(node, Group):
            return _nested(self.text(node.body))
        return (lambda frame: frame.run.tag(node, frame)) if node.name else ""

    def _when_reached(self, node: Call) -> Evaluator:
        """Most of a large definition is branches that no page takes, and templates that need no route."""
        price, starts_line = STEP + len(node.body) // STEP, node.starts_line
        produce: Evaluator | None = None

        def call(frame: Frame) -> str:
            nonlocal produce
            if produce is None:
                produce = self._call(node)
            text = frame.run.meter.deeper(price, produce, frame, True)
            return "\n" + text if text and not starts_line and text.startswith(BLOCK_STARTS) else text

        return call

    def stripped(self, text: str) -> Code:
        code = self.text(text.strip(BLANK))
        return code.strip(BLANK) if isinstance(code, str) else lambda frame: code(frame).strip(BLANK)

    def _parameter(self, node: Parameter) -> Code:
        head, rest = split_head(node.body)
        written = _nested(self.text(head))
        default = _nested(self.text("".join(split_parts(rest)[0]))) if rest else None
        if written == "" and isinstance(default, str):  # `{{{|safesubst:}}}`
            return default
        fixed = written.strip(BLANK) if isinstance(written, str) else None

        if fixed and isinstance(default, str):
            return _plain_parameter(fixed, default)
        if fixed and default is None:
            return _plain_parameter(fixed, f"{{{{{{{written}}}}}}}")

        def parameter(frame: Frame) -> str:
            name = fixed or evaluate(written, frame)
            value = frame.argument(fixed or name.strip(BLANK))
            if value is None:
                if default is None:
                    value = "{{{" + (written if isinstance(written, str) else name) + "}}}"
                else:
                    value = default if isinstance(default, str) else default(frame)
            frame.run.meter.charge(STEP + len(value))
            return value

        return parameter

    def _call(self, call: Call) -> Evaluator:
        head, rest = split_head(call.body)
        if MARK not in head:
            return self.link(head, rest, call)
        # The usual function call: its name is fixed and only its first argument varies.
        prefix, colon, first = head.partition(":")
        if colon and (function := self.names.words.function(prefix.lstrip(BLANK))):
            return self.function(function, self.stripped(first), split_parts(rest), call)
        name = self.text(head)
        return self.link(name, rest, call) if isinstance(name, str) else self._computed(name, rest, call)

    def _computed(self, name: Evaluator, rest: str, call: Call) -> Evaluator:
        """A call whose name is only known at run time."""
        words = self.names.words
        functions: dict[str, Callable[[Frame, str], str]] = {}

        def computed(frame: Frame) -> str:
            head = name(frame)
            frame.run.meter.charge(len(rest))
            prefix, colon, first = words.without_modifiers(head.strip(BLANK)).partition(":")
            if colon and (function := words.function(prefix)):
                if function not in functions:
                    functions[function] = self._function_body(function, split_parts(rest), call)
                return _answer(function, functions[function], frame, first.strip(BLANK))
            return carried(self.link(head, rest, call)(frame), [head])

        return computed

    def link(self, head: str, rest: str, call: Call | None) -> Evaluator:
        """A call whose name is expanded, resolved in MediaWiki's order."""
        words = self.names.words
        if target := self.names[head]:
            return self._template(target, rest, call)
        name = words.without_modifiers(head.strip(BLANK))
        if not rest and (variable := words.variable(name)):
            return lambda frame: EAGER[variable](frame.run)
        prefix, colon, first = name.partition(":")
        if colon and (function := words.function(prefix)):
            return self.function(function, first.strip(BLANK), split_parts(rest), call)
        if colon and prefix[:1] == "#":  # a function of an extension that is unknown here
            return self._template(Target(prefix.lower()[:64], "", "unknown"), rest, call)
        if name.startswith(("/", "../")):
            return lambda frame: self._named(subpage(frame.run, name), head, rest, call)(frame)
        return self._named(name, head, rest, call)

    def _named(self, name: str, head: str, rest: str, call: Call | None) -> Evaluator:
        if target := self.names.target_of(name):
            return self._template(target, rest, call)
        after = self.text(rest)
        return lambda frame: "{{" + head + evaluate(after, frame) + "}}"

    def _template(self, target: Target, rest: str, call: Call | None) -> Evaluator:
        if not target.reads_arguments:
            return lambda frame: frame.run.calls.call(target, frame, {})
        if rest not in self._arguments:
            self._arguments[rest] = self.arguments(split_parts(rest))
        args, names = self._arguments[rest]
        source = self.source(call) if target.route == "citation" else ""
        if names:
            return lambda frame: frame.run.calls.call(target, frame, _bind(args, names, frame), source)
        constant = None if MARK in rest else rest

        def template(frame: Frame) -> str:
            return frame.run.calls.call(target, frame, args.copy(), source, constant)

        is_worth_keeping = constant is None and target.route == "expanded"
        return self.recurring(template, target.name, call) if is_worth_keeping else template

    def arguments(self, parts: list[Part]) -> tuple[Arguments, Arguments]:
        """The values by name, and the code for those names that have to be expanded."""
        positional = {name for name, equals, _ in parts if not equals}
        written = name_arguments(parts)
        args: Arguments = {
            name: value
            if MARK not in value
            else self.text(value)
            if value in positional
            else self.stripped(value)
            for name, value in written.items()
        }
        return args, {name: self.stripped(name) for name in written if MARK in name}

    def function(self, function: str, first: Code, parts: list[Part], call: Call | None) -> Evaluator:
        body = self._function_body(function, parts, call)

        def answer(frame: Frame) -> str:
            text = first if isinstance(first, str) else first(frame)
            if HOLE in text or function not in _UNFAILING:
                return _answer(function, body, frame, text)
            return body(frame, text)

        return self.recurring(answer, function, call) if function == "invoke" else answer

    def _function_body(
        self, function: str, parts: list[Part], call: Call | None
    ) -> Callable[[Frame, str], str]:
        """A function of the frame and of the text after the colon."""
        if function == "switch":
            cases = [(self.stripped(name), self.stripped(value) if eq else None) for name, eq, value in parts]
            return compile_switch(cases, self.names.words.defaults)
        if function == "invoke":
            return self._invoke(parts, call)
        if function == "tag":
            return self._built_tag(parts)
        rest = [self.stripped("".join(part)) for part in parts]
        if function in CONDITIONS:
            return CONDITIONS[function](*rest)
        eager, is_guess = EAGER[function], function in GUESSED

        def answer(frame: Frame, first: str) -> str:
            if is_guess:
                frame.has_guessed = True
            args = [first, *[evaluate(code, frame) for code in rest]]
            try:
                return carried(eager(frame.run, *args), args)
            except CallFailure as failure:
                return carried(frame.run.calls.fail(f"#{function}", failure.args[0]), args)

        return answer

    def _invoke(self, parts: list[Part], call: Call | None) -> Callable[[Frame, str], str]:
        entry = self.stripped("".join(parts[0])) if parts else ""
        args, names = self.arguments(parts[1:])
        source = self.source(call)
        return lambda frame, module: frame.run.calls.invoke(
            module, evaluate(entry, frame), frame, _bind(args, names, frame), source
        )

    def _built_tag(self, parts: list[Part]) -> Callable[[Frame, str], str]:
        body = self.text("".join(parts[0])) if parts else None
        attributes = [(self.stripped(name), self.stripped(value)) for name, eq, value in parts[1:] if eq]

        def tag(frame: Frame, name: str) -> str:
            values = {
                evaluate(key, frame).lower(): _unquoted(evaluate(code, frame)) for key, code in attributes
            }
            text = None if body is None else evaluate(body, frame)
            return frame.run.built_tag(name.lower(), values, text, frame)

        return tag


def _plain_parameter(name: str, default: str) -> Evaluator:
    def parameter(frame: Frame) -> str:
        value = frame.args.get(name, default)
        if not isinstance(value, str):
            value = frame.argument(name) or ""
        frame.run.meter.charge(STEP + len(value))
        return value

    return parameter


def _nested(code: Code) -> Code:
    return code if isinstance(code, str) else lambda frame: frame.run.meter.deeper(STEP, code, frame, True)


def _answer(function: str, body: Callable[[Frame, str], str], frame: Frame, first: str) -> str:
    try:
        if HOLE not in first:
            return body(frame, first)
        test, doubts = without_wikidata(first) if function in _TESTS else (first, "")
        text = body(frame, test.strip(BLANK)) or doubts
        is_decided = function == "if" and as_holes(first).replace(ERROR, "").strip(BLANK + HOLE)
        if not is_decided and lost_values([first]):
            note_guesses(text, frame)
        return text
    except CallFailure as failure:
        return carried(frame.run.calls.fail(f"#{function}", failure.args[0]), [first])


def _bind(args: Arguments, names: Arguments, frame: Frame) -> Arguments:
    if not names:
        return args.copy()
    return {evaluate(names.get(name, name), frame): value for name, value in args.items()}


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] in "\"'" and value[-1] in "\"'" else value
