"""A run of blocks being gathered: the page's own, or those of one table cell."""

from typing import Final, Generic, TypeVar

from wikiparsed.parser.light import Light
from wikiparsed.parser.markup.shapes import Tag
from wikiparsed.parser.markup.tags import role_of
from wikiparsed.parser.record.blocks import Block, BlockKind, Part

TableDraft = TypeVar("TableDraft")  # a table holds flows, and so is defined after them

MAX_NESTING: Final = 24
_LISTS: Final = {"ul": "*", "ol": "#", "dl": ""}
_ITEMS: Final = {"li": "*", "dt": ";", "dd": ":"}
TABLE_TAGS: Final = frozenset({"table", "caption", "tr", "td", "th", "thead", "tbody", "tfoot"})
_ALWAYS_CLOSING: Final = TABLE_TAGS | {"p"}
_HEADINGS: Final = {f"h{level}": level for level in range(1, 7)}


class _Open(Light):
    """An open HTML element, and the state to go back to when it closes."""

    name: str
    nesting: str
    usual_kind: BlockKind


class Flow(Generic[TableDraft]):
    def __init__(self) -> None:
        self.elements: list[Block | Part | TableDraft] = []  # a Part is a heading that has no blocks yet
        self.lines: list[str] = []
        self.kind: BlockKind = "paragraph"  # what `lines` will become
        self.nesting = ""
        self.list_prefix = ""  # of the wikitext line being read
        self._usual_kind: BlockKind = "paragraph"
        self._heading_level = 0
        self._open: list[_Open] = []

    def flush(self) -> None:
        if not self.lines:
            return
        text = "\n".join(self.lines)
        self.lines.clear()
        if self._heading_level:
            self.elements.append(Part(text, self._heading_level, []))
        elif text.strip():
            self.elements.append(Block(self.kind, text, self.place))
        else:
            return
        self.kind = self._usual_kind

    @property
    def place(self) -> str:
        return (self.nesting + self.list_prefix)[:MAX_NESTING]

    def end_list_line(self) -> None:
        self.flush()
        self.list_prefix, self.kind = "", self._usual_kind

    def take(self) -> list[Block | Part | TableDraft]:
        """All that was gathered, leaving the flow as new."""
        self.flush()
        elements, self.elements = self.elements, []
        self.nesting, self.list_prefix, self._heading_level = "", "", 0
        self.kind = self._usual_kind = "paragraph"
        self._open.clear()
        return elements

    def is_stray(self, tag: Tag) -> bool:
        """Whether a tag closes a container that was never opened, and so does nothing."""
        if not tag.closing or tag.name in _ALWAYS_CLOSING:
            return False
        if tag.name in _HEADINGS:
            return not self._heading_level
        return all(tag.name != one.name for one in self._open)

    def tag(self, tag: Tag) -> None:
        self.flush()
        if tag.name in _HEADINGS:
            self._heading_level = 0 if tag.closing else _HEADINGS[tag.name]
        elif tag.closing:
            self._close(tag.name)
        elif tag.name != "hr" and len(self._open) < 4 * MAX_NESTING:
            self._enter(tag)

    def _enter(self, tag: Tag) -> None:
        if tag.name in _ITEMS and self._open and self._open[-1].name in _ITEMS:
            self._close(self._open[-1].name)
        holder = self._open[-1].name if self._open else ""
        self._open.append(_Open(tag.name, self.nesting, self._usual_kind))
        if tag.name in _ITEMS or tag.name == "blockquote":
            step = ">" if tag.name == "blockquote" else _LISTS.get(holder) or _ITEMS[tag.name]
            self.nesting, self.list_prefix = self.place + step, ""
            self.kind = "item" if tag.name in _ITEMS else self._usual_kind
        elif role_of(tag.attributes) == "hatnote":
            self.kind = self._usual_kind = "hatnote"

    def _close(self, name: str) -> None:
        for depth in range(len(self._open) - 1, -1, -1):
            if self._open[depth].name == name:
                self.nesting, self._usual_kind = self._open[depth].nesting, self._open[depth].usual_kind
                self.kind = self._usual_kind
                del self._open[depth:]
                return

    def end_paragraph(self) -> None:
        self.flush()
        self._heading_level = 0  # an HTML heading that is never closed ends here too
