"""Frames hold the arguments of a call; compiled wikitext is a function of a frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Final, Literal

from wikiparsed.parser.page import Page
from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.templates.expansion.reuse import Notes
from wikiparsed.parser.templates.functions.context import Context
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.templates.routing.routes import Target
from wikiparsed.parser.templates.syntax import Tag

Evaluator = Callable[["Frame"], str]
Code = str | Evaluator  # text with nothing to expand stands for itself
Arguments = dict[str, Code]
# What an expansion is for. Nobody reads the text of an aside: it is made for its links and categories.
# A box is made for the rows of an infobox.
Mode = Literal["text", "aside", "box"]

# `#iferror` looks for this class. It has no text, and becomes a hole before the markup is read.
ERROR: Final = '<strong class="error"></strong>'

# MediaWiki lets a result open a list or a table wherever the call stands.
BLOCK_STARTS: Final = ("{|", ":", ";", "#", "*")


class Dispatcher(ABC):
    """Where compiled wikitext sends its calls. `Calls` explains each method."""

    notes: Notes

    @abstractmethod
    def call(
        self, target: Target, caller: "Frame", args: Arguments, source: str = "", constant: str | None = None
    ) -> str: ...

    @abstractmethod
    def flat(self, body: str, starts_line: bool, page: "Frame") -> str | None: ...

    @abstractmethod
    def invoke(self, module: str, function: str, caller: "Frame", args: Arguments, source: str) -> str: ...

    @abstractmethod
    def reused(
        self, inputs: Hashable, caller: "Frame", produce: Evaluator, holds_caller: bool = False
    ) -> str: ...

    @abstractmethod
    def by_settings(self, site: Hashable, names: list[str], produce: Evaluator, caller: "Frame") -> str: ...

    @abstractmethod
    def fail(self, name: str, outcome: str, route: Route = "expanded") -> str: ...


class Expansion(Context):
    """What compiled wikitext needs of the page's `Expander`."""

    is_trial: bool
    calls: Dispatcher

    @abstractmethod
    def expand_page(self, wikitext: str) -> str: ...

    @abstractmethod
    def scratch(self, page: Page = ...) -> "Expansion": ...

    @abstractmethod
    def shortcut_holds(self, key: Hashable, check: Callable[[], bool]) -> bool: ...

    @abstractmethod
    def preprocess(self, wikitext: str, frame: "Frame") -> str: ...

    @abstractmethod
    def tag(self, tag: Tag, frame: "Frame") -> str: ...

    @abstractmethod
    def built_tag(self, name: str, attributes: dict[str, str], body: str | None, frame: "Frame") -> str: ...


def evaluate(code: Code, frame: "Frame") -> str:
    return code if isinstance(code, str) else code(frame)


class Frame:
    """An argument is expanded in the parent's frame when it is first read, and only once."""

    __slots__ = ("active", "args", "has_guessed", "mode", "parent", "reads", "run", "title")

    def __init__(
        self,
        run: Expansion,
        title: str,
        parent: "Frame | None",
        args: Arguments,
        active: tuple[str, ...] = (),
        mode: Mode = "text",
    ) -> None:
        self.run = run
        self.title = title
        self.parent = parent
        self.args = args
        self.active = active  # the templates that are being expanded, outermost first
        self.mode = mode
        self.has_guessed = False  # whether a function in it has asked what no dump holds
        self.reads = 0  # counts uses of the arguments that no `{{{name}}}` spells out

    def child(self, title: str, args: Arguments) -> "Frame":
        """A frame that is not a template's, such as a module's."""
        return Frame(self.run, title, self, args, self.active, self.mode)

    def argument(self, name: str) -> str | None:
        value = self.args.get(name)
        if value is None or isinstance(value, str):
            return value
        text = self.args[name] = self.run.meter.deeper(STEP, value, self.parent or self)
        return text

    def arguments(self) -> dict[str, str]:
        return {name: self.argument(name) or "" for name in self.args}


def expand_arguments(args: Arguments, caller: Frame) -> dict[str, str]:
    """All arguments, which are kept expanded in case a definition reads them too."""
    expanded = {name: value if isinstance(value, str) else value(caller) for name, value in args.items()}
    args.update(expanded)
    return expanded
