"""A table as written, wiki or HTML."""

import re
from itertools import chain
from typing import Final

from wikiparsed.parser.markup.flow import Flow
from wikiparsed.parser.markup.tags import Role, parse_attributes, role_of
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import BREAK

_NUMBER: Final = re.compile(r"\d{1,4}")
_MAX_COLUMN_SPAN: Final = 1000  # HTML's own limit


class Cell:
    def __init__(self, header: bool, attributes: str = "", *, hidden: bool = False) -> None:
        self.header = header
        self.attributes = attributes
        self.hidden = hidden
        self.columns = self.rows = 1
        self.text = ""
        self.icon = ""  # the words for a symbol in it
        self.content: list[Block | Part | Draft] | None = None  # where it is more than one paragraph


class Draft:
    """A table being read. Its cells hold unfinished text until the whole page is read."""

    def __init__(self, attributes: str, *, wikitext: bool, nesting: str) -> None:
        self.attributes = attributes
        self.role: Role = role_of(attributes)
        self.wikitext = wikitext
        self.nesting = nesting
        self.flow: Flow[Draft] = Flow()
        self.caption = Cell(False)
        self.rows: list[list[Cell]] = []
        self.row_attributes: list[str] = []  # of each of `rows`
        self.strays: list[Block | Part | Draft] = []  # outside any cell; a browser shows them above
        self.cell: Cell | None = None
        self._row: list[Cell] | None = None
        self._row_attributes = ""
        self._row_hidden = False

    def end_cell(self) -> None:
        flow, cell = self.flow, self.cell
        self.cell = None
        if cell is None:
            self.strays += flow.take()
        elif flow.elements or flow.nesting or flow.kind != "paragraph":
            cell.content = flow.take()
        else:
            cell.text = "\n".join(flow.lines)
            flow.lines.clear()

    def start_row(self, attributes: str = "") -> None:
        self.end_cell()
        self._row, self._row_attributes = None, attributes
        self._row_hidden = bool(attributes) and role_of(attributes) == "furniture"

    def start_caption(self) -> None:
        self.end_cell()
        self.cell = self.caption

    def start_cell(self, header: bool, attributes: str) -> None:
        self.end_cell()
        self.cell = cell = Cell(header, attributes, hidden=self._row_hidden)
        if attributes:
            cell.hidden = cell.hidden or ("none" in attributes and role_of(attributes) == "furniture")
            if "span" in attributes.lower():
                named = parse_attributes(attributes)
                cell.columns = min(_span(named.get("colspan", "")), _MAX_COLUMN_SPAN)
                cell.rows = _span(named.get("rowspan", ""))
        if self._row is None:
            self._row = []
            self.rows.append(self._row)
            self.row_attributes.append(self._row_attributes)
        self._row.append(cell)

    def make_room(self) -> None:
        """For a box between two rows, which would else be shown above the table."""
        if self.cell is None and self.rows:
            self.start_row()
            self.start_cell(False, "")

    def cells(self) -> list[Cell]:
        return [self.caption, *chain.from_iterable(self.rows)]

    def is_layout(self) -> bool:
        """Whether the table only arranges prose, lists or other tables on the page."""
        cells = self.cells()[1:]
        if self.role or "wikitable" in self.attributes or any(cell.header for cell in cells):
            return False
        if "presentation" in self.attributes or "multicol" in self.attributes or len(cells) == 1:
            return True
        if sum(map(_is_record, self.rows)) > max(2, len(self.rows) // 2):
            return False
        held = (element for cell in cells for element in cell.content or ())
        return any(not isinstance(one, Block) or (one.kind == "item" and len(self.rows) <= 2) for one in held)

    def flatten(self) -> None:
        """Leave each cell one text, since a Markdown cell holds no blocks."""
        for cell in self.cells():
            if cell.content is not None:
                cell.text, cell.content = flat_text(cell.content), None


def _is_record(row: list[Cell]) -> bool:
    """A label and its value, or the like."""
    return len(row) > 1 and row[0].content is None and bool(row[0].text.strip())


def _span(written: str) -> int:
    number = _NUMBER.match(written)
    return max(1, int(number[0])) if number else 1


def flat_text(elements: list[Block | Part | Draft]) -> str:
    lines = []
    for element in elements:
        if isinstance(element, Draft):
            element.flatten()
            rows = [[element.caption], *element.rows] if element.role != "furniture" else []
            lines += ["\n | ".join(c.text for c in row if c.text.strip() and not c.hidden) for row in rows]
        else:
            lines.append(element.heading if isinstance(element, Part) else element.text)
    return f"\n{BREAK}".join(lines)
