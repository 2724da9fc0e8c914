"""Read the rows of an infobox from the table that shows it."""

import re
from collections.abc import Callable, Iterator
from typing import Final

from wikiparsed.parser.facts.box import Box, repeatable
from wikiparsed.parser.facts.sorter import Row, Sorter
from wikiparsed.parser.markup.tables import Cell, Draft, flat_text
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import BREAK, HOLE, NOTHING

Element = Block | Part | Draft

# On a blank header: the rows after it stand under none.
SECTION_END: Final = 'id="section-end"'

_BLANK: Final = f" \t\n{HOLE}{NOTHING}{BREAK}"
_HALF_WIDE: Final = re.compile(r"width\s*+[:=][\s\"']*+50%")


def read_rows(elements: list[Element], boxes: list[Box], finish: Callable[[list[str]], list[str]]) -> Box:
    """`boxes` are those of the page, which a cell can hold."""
    found = list(_rows_in(elements))
    finished = iter(finish([text for row in found if isinstance(row, Row) for text in row.texts]))
    sorter = Sorter()
    for row in found:
        if isinstance(row, Row):
            row.texts = [next(finished) for _ in row.texts]
            sorter.add(row)
        else:
            sorter.embed(boxes[row])
    box = sorter.box()
    box.held = [boxes[row] for row in found if isinstance(row, int)]
    return box


def _rows_in(elements: list[Element]) -> Iterator[Row | int]:
    """A number stands for an embedded box."""
    for element in elements:
        if isinstance(element, Draft):
            yield from _table_rows(element) if element.role != "furniture" else ()
        elif isinstance(element, Block) and element.kind == "infobox":
            yield int(element.source)


def _table_rows(table: Draft) -> Iterator[Row | int]:
    yield Row([_text(table.caption)], is_header=True)
    rows = [shown for row in table.rows if (shown := [cell for cell in row if not cell.hidden])]
    hanging: list[Cell] = []  # a label that spans rows, once for each that is left
    for at, cells in enumerate(rows):
        if not hanging and _is_plain_pair(cells) and not (at and _labels_stand_above(rows, at - 1)):
            yield Row([cells[0].text, cells[1].text])
            continue
        if hanging:
            cells = [hanging.pop(), *cells]
        elif cells[0].rows > 1 and len(cells) > 1 and repeatable(_text(cells[0])):
            hanging = [cells[0]] * (min(cells[0].rows, len(rows)) - 1)
        if SECTION_END in cells[0].attributes:
            yield Row([], ends_section=True)
        filled = [cell for cell in cells if cell.content or cell.text.strip(_BLANK)]
        if _labels_stand_above(rows, at):
            continue
        if at and _labels_stand_above(rows, at - 1):
            pairs = zip(rows[at - 1], cells, strict=False)
            yield from (Row([_text(label), _text(cell)]) for label, cell in pairs)
        elif _names_columns(rows, at):
            yield Row(["\n / ".join(filter(str.strip, map(_text, cells)))], is_header=True)
        elif len(cells) == 1 or (filled and _holds_rows(filled[0])) or _are_side_by_side(cells):
            for cell in filled:
                yield from _wide_rows(cell)
        elif [cell.header for cell in cells] == [True, False, True, False]:
            yield from (Row([_text(cells[start]), _text(cells[start + 1])]) for start in (0, 2))
        else:
            label, *values = map(_text, cells)
            yield Row(
                [label if label.strip(_BLANK) else cells[0].icon, *values],
                has_picture=any(map(_has_picture, cells)),
            )
            held = [one for cell in cells for one in cell.content or () if isinstance(one, Block)]
            yield from _rows_in(list(held))


def _is_plain_pair(cells: list[Cell]) -> bool:
    """A label and its value, as most rows are."""
    if len(cells) != 2 or cells[1].header or cells[1].content is not None:
        return False
    label = cells[0]
    is_special = label.rows > 1 or SECTION_END in label.attributes or _are_side_by_side(cells)
    return label.content is None and not is_special and bool(label.text.strip(_BLANK))


def _names_columns(rows: list[list[Cell]], at: int) -> bool:
    """Two header cells, over two that are not."""
    cells = rows[at]
    are_headers = len(cells) == 2 and cells[0].header and cells[1].header
    return are_headers and any(map(_are_values, rows[at + 1 : at + 2]))


def _labels_stand_above(rows: list[list[Cell]], at: int) -> bool:
    """The columns have one row, so each name is a label."""
    return _names_columns(rows, at) and not any(map(_are_values, rows[at + 2 : at + 3]))


def _are_values(cells: list[Cell]) -> bool:
    return len(cells) == 2 and not cells[0].header and not cells[1].header


def _are_side_by_side(cells: list[Cell]) -> bool:
    """Two pictures, or the two sides of a war: the first is no label of the second."""
    first = cells[0]
    if first.header or not _are_values(cells):
        return False
    return _has_picture(first) or (_HALF_WIDE.search(first.attributes) is not None and ":" not in first.text)


def _has_picture(cell: Cell) -> bool:
    content = cell.content
    return content is not None and any(isinstance(one, Block) and one.kind == "image" for one in content)


def _is_box(element: Element) -> bool:
    return isinstance(element, Draft) or (isinstance(element, Block) and element.kind == "infobox")


def _holds_rows(cell: Cell) -> bool:
    return any(map(_is_box, cell.content or ()))


def _wide_rows(cell: Cell) -> Iterator[Row | int]:
    """A cell as wide as the box: a header, a value with no label, or more rows."""
    yield Row([_text(cell, tables=False)], cell.header, _has_picture(cell))
    yield from _rows_in(cell.content or [])


def _text(cell: Cell, *, tables: bool = True) -> str:
    if cell.content is None:
        return cell.text
    lines = []
    for element in cell.content:
        if isinstance(element, Draft) and tables and element.role != "furniture":
            shown = (
                [_text(one) for one in row if not one.hidden] for row in [[element.caption], *element.rows]
            )
            lines += ["\n ".join(row) for row in shown]
        elif not _is_box(element):
            lines.append(flat_text([element]))
    return f"\n{BREAK}".join(lines)
