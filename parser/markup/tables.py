"""A table as written, wiki or HTML, and the grid that it makes."""

import re

from msgspec import Struct

from wikiparsed.parser.markup.flow import Flow
from wikiparsed.parser.markup.tags import Role, parse_attributes, role_of
from wikiparsed.parser.record.blocks import Block, Part, Table
from wikiparsed.parser.record.marks import BREAK

_NUMBER = re.compile(r"\d{1,4}")
_MAX_COLUMN_SPAN = 1000  # HTML's own limit
# Filling in spans may make a table this many times longer; past that, spans are ignored.
_MAX_GROWTH = 50
_CELL_COST = 4


class Cell(Struct, gc=False):
    header: bool
    columns: int = 1
    rows: int = 1
    hidden: bool = False
    text: str = ""
    content: "list[Block | Part | Draft] | None" = None  # where it is more than one paragraph


class Draft:
    """A table being read. Its cells hold unfinished text until the whole page is read."""

    def __init__(self, attributes: str, *, wikitext: bool, nesting: str) -> None:
        self.attributes = attributes
        self.role: Role = role_of(attributes)
        self.wikitext = wikitext
        self.nesting = nesting
        self.flow = Flow()
        self.caption = Cell(False)
        self.rows: list[list[Cell]] = []
        self.strays: list[Block | Part | Draft] = []  # outside any cell; a browser shows them above
        self.cell: Cell | None = None
        self._row: list[Cell] | None = None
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
        self._row = None
        self._row_hidden = bool(attributes) and role_of(attributes) == "furniture"

    def start_caption(self) -> None:
        self.end_cell()
        self.cell = self.caption

    def start_cell(self, header: bool, attributes: str) -> None:
        self.end_cell()
        self.cell = cell = Cell(header, hidden=self._row_hidden)
        if attributes:
            cell.hidden = cell.hidden or ("none" in attributes and role_of(attributes) == "furniture")
            if "span" in attributes.lower():
                named = parse_attributes(attributes)
                cell.columns = min(_span(named.get("colspan", "")), _MAX_COLUMN_SPAN)
                cell.rows = _span(named.get("rowspan", ""))
        if self._row is None:
            self._row = []
            self.rows.append(self._row)
        self._row.append(cell)

    def cells(self) -> list[Cell]:
        return [self.caption, *(cell for row in self.rows for cell in row)]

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


def make_table(draft: Draft) -> Table | None:
    """The grid of a draft whose texts are finished, or None where it shows nothing."""
    rows = [shown for row in draft.rows if (shown := [cell for cell in row if not cell.hidden])]
    budget = _MAX_GROWTH * sum(len(cell.text) + _CELL_COST for row in rows for cell in row)
    grid = _filled(rows, budget) or [[cell.text for cell in row] for row in rows]
    if not draft.caption.text and not any(map(any, grid)):
        return None
    width = max(map(len, grid), default=0)
    if width * len(grid) <= budget:
        grid = [row + [""] * (width - len(row)) for row in grid]

    # A blank corner cell is often written as data.
    heads = [any(c.header for c in row) and all(c.header or not c.text for c in row) for row in rows]
    depth = heads.index(False) if False in heads else min(1, len(heads))
    # A row that spans the table under the header names the rows below it, not the columns.
    while depth > 1 and len(rows[depth - 1]) == 1 and rows[depth - 1][0].columns >= width > 1:
        depth -= 1
    stacks: list[dict[str, None]] = [{} for _ in range(width if depth else 0)]
    for row in grid[:depth]:
        for stack, text in zip(stacks, row, strict=False):
            stack[text] = None
    header = [" / ".join(filter(None, stack)) for stack in stacks]
    return Table(draft.caption.text, header, [row for row in grid[depth:] if any(row)])


def _filled(rows: list[list[Cell]], budget: int) -> list[list[str]] | None:
    """Each spanning cell's text in every place that it covers; None where that is past the budget."""
    # As in a browser, a span makes no column in which no cell starts.
    grid: list[list[str]] = []
    hanging: dict[int, tuple[str, int]] = {}  # by column: the text, and the last row that it covers
    width = 0
    for number, row in enumerate(rows):
        line: list[str] = []
        for cell in row:
            while hanging and len(line) in hanging and hanging[len(line)][1] >= number:
                line.append(hanging[len(line)][0])
            width = max(width, len(line) + 1)
            if cell.rows > 1:
                for column in range(len(line), len(line) + cell.columns):
                    hanging[column] = cell.text, number + cell.rows - 1
            line += [cell.text] * cell.columns
            budget -= cell.columns
            if budget < 0:
                return None
        if hanging:
            hanging = {column: held for column, held in hanging.items() if held[1] >= number}
            last = max(hanging, default=-1)
            line += [hanging.get(column, ("", 0))[0] for column in range(len(line), last + 1)]
        budget -= sum(map(len, line)) + len(line)
        if budget < 0:
            return None
        grid.append(line)
    return [line[:width] for line in grid]
