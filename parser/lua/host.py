"""What a Lua module needs from the template expander. Importing this does not load Lua."""

from collections.abc import Callable, Iterable
from typing import Protocol

from wikiparsed.parser.page import Page, Title
from wikiparsed.parser.wiki import Wiki

# Wikipedia gives a page ten seconds, in which the simplest loop takes some four billion steps.
CALL_STEPS, PAGE_STEPS = 5_000_000_000, 6_000_000_000
# Told now and then of the seconds that counted steps may have taken on a slow machine. Whoever sets a
# deadline adds them to it, so that only steps decide whether a module may finish.
work_listeners: list[Callable[[float], None]] = []


class LuaFailure(Exception):
    """A failed `#invoke`. `cause` is a stable name for the `templates` table; `detail` is for people."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause
        self.detail = detail


class Budget:
    """The Lua instructions that one page may still run.

    What a call costs never depends on earlier calls, so whoever reuses a result takes the same
    number of steps off again, and runs the call afresh where fewer are left. A failure
    is never reused: another page may have room for the call.
    """

    def __init__(self, steps: int = PAGE_STEPS) -> None:
        self.steps = steps


class Frame(Protocol):
    """The arguments of one call. Positional ones are named "1", "2" and so on; values are expanded."""

    @property
    def title(self) -> str:
        """The full title of the module, template or page that the frame belongs to."""

    @property
    def parent(self) -> "Frame | None":
        """The frame in which this call stands; None for the page's own frame."""

    @property
    def args(self) -> Iterable[str]:
        """The names of the arguments."""

    def argument(self, name: str) -> str | None:
        """Expands this argument alone, once."""

    def arguments(self) -> dict[str, str]:
        """Expands all arguments, in the order written."""


class Host(Protocol):
    """One page's expander. Its methods may be re-entered, and may call `invoke` again."""

    unanswered: bool  # the running call has asked Wikidata for something that we do not hold
    has_guessed: bool  # it has asked for something else that no dump holds, such as a page's protection
    reads_caller: bool  # it has used the frame in which it stands

    @property
    def wiki(self) -> Wiki: ...

    @property
    def page(self) -> Page:
        """Reading this ties the running call's result to the page."""

    @property
    def budget(self) -> Budget: ...

    def note_page_dependence(self) -> None:
        """The running call has used something of the page, so its result serves no other page."""

    def child_frame(self, parent: Frame, title: str, arguments: dict[str, str]) -> Frame:
        """A frame whose arguments are already expanded."""

    def preprocess(self, frame: Frame, wikitext: str) -> str:
        """Expands raw wikitext as if it were transcluded; `{{{1}}}` reads the frame's arguments."""

    def expand_template(self, frame: Frame, title: Title, arguments: dict[str, str]) -> str | None:
        """Calls a template, by its usual route, with expanded arguments. None where it is unknown."""

    def call_function(self, frame: Frame, name: str, arguments: list[str]) -> str:
        """Calls a parser function or variable (`#time`, `#tag`, `fullurl`). An unknown one is a gap.

        The English names always work. Arguments are expanded, and named ones come as `name=value`;
        the first is what follows the colon, and there is none for a bare variable.
        """

    def unstrip_nowiki(self, text: str) -> str: ...
