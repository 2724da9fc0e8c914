"""One running piece of Lua, as Python's services see it."""

from wikiparsed.parser.lua.host import Frame, Host
from wikiparsed.parser.lua.markers import Markers, has_page_markers
from wikiparsed.parser.page import Page

MAX_TEXT = 2 * 1024 * 1024  # as on Wikipedia: the longest result, and string for the `mw` libraries


class ScriptError(Exception):
    """An ordinary Lua error, which the module may catch."""


class LuaCall:
    def __init__(self, host: Host, frame: Frame, markers: Markers, *, is_data: bool = False) -> None:
        self.wiki = host.wiki
        self.frames = [frame] if is_data or frame.parent is None else [frame, frame.parent]
        self.markers = markers
        self.is_data = is_data
        self.used_host = False  # data that did is kept for this page alone
        self.owed_steps = 0  # for work done in Python, and not yet taken off
        self.shared_bytes = 0  # of the modules and data in use, whoever loaded them first
        self.patterns: set[str] = set()
        self.entities: set[str] = set()  # known to exist, though the run may hold nothing else of them
        self._host = host

    @property
    def host(self) -> Host:
        self.used_host = True
        return self._host

    @property
    def page(self) -> Page:
        return self.host.page

    def frame(self, index: int) -> Frame:
        if index == 1:
            self._host.reads_caller = True
        return self.frames[index]

    def for_data(self, title: str) -> "LuaCall":
        """The call in which a data module runs: it has no arguments and no parent."""
        frame = self._host.child_frame(self.frames[0], title, {})
        return LuaCall(self._host, frame, self.markers, is_data=True)

    def parser_function(self, name: str, *arguments: str, frame: int = 0) -> str:
        given = [self.to_wikitext(each) for each in arguments]
        result = self.host.call_function(self.frame(frame), self.to_wikitext(name), given)
        return self.markers.to_lua(result)

    def to_wikitext(self, text: str) -> str:
        if has_page_markers(text):
            self.host.note_page_dependence()
        return self.markers.to_wikitext(text)
