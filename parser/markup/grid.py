"""The grid that a table makes: its header, its groups, and its spans filled in."""

from typing import Final

from wikiparsed.parser.markup.tables import Cell, Draft
from wikiparsed.parser.record.blocks import Table
from wikiparsed.parser.record.marks import REF, REF_RUN
from wikiparsed.parser.record.plain import is_bold, plain_line, without_bold

# Filling in spans may make a table this many times longer; past that, spans are ignored.
_MAX_GROWTH: Final = 50
_CELL_COST: Final = 4


def make_table(draft: Draft) -> Table | None:
    """The grid of a draft whose texts are finished, or None where it shows nothing."""
    rows = [shown for row in draft.rows if (shown := [cell for cell in row if not cell.hidden])]
    budget = _MAX_GROWTH * sum(len(cell.text) + _CELL_COST for row in rows for cell in row)
    grid = _filled(rows, budget) or [[cell.text for cell in row] for row in rows]
    if not draft.caption.text and not any(map(any, grid)):
        return None
    width = max(map(len, grid), default=0)
    is_rectangular = width * len(grid) <= budget
    if is_rectangular:
        grid = [row + [""] * (width - len(row)) for row in grid]

    groups = [width > 1 and _is_group(row, line) for row, line in zip(rows, grid, strict=True)]
    top = groups.index(False) if False in groups else len(groups)
    depth = _header_depth(rows[top:], groups[top:])
    # Rows of one cell over the header name the whole table.
    start = top if depth else 0
    caption = " / ".join(filter(None, [draft.caption.text, *(line[0] for line in grid[:start])]))
    table = Table(caption, _header(grid[start : start + depth], width), [])
    for line, is_group in zip(grid[start + depth :], groups[start + depth :], strict=True):
        if is_group and line[0]:
            table.groups.append(len(table.rows))
            table.rows.append([line[0], *[""] * (len(line) - 1)])
        elif any(line):
            table.rows.append(line)
    if is_rectangular:
        _drop_blank_columns(table)
    return table


def _is_group(row: list[Cell], line: list[str]) -> bool:
    """One cell that spans columns, beside no cell that reaches down from above."""
    return len(row) == 1 and row[0].columns > 1 and line[0] == row[0].text and set(line) <= {line[0], ""}


def _header_depth(rows: list[list[Cell]], groups: list[bool]) -> int:
    depth = 0
    for row, is_group in zip(rows, groups, strict=True):
        # A blank corner cell is often written as data.
        if is_group or not (any(c.header for c in row) and all(c.header or not c.text for c in row)):
            return depth or int(_is_in_bold(rows[0]) and not all(map(_is_in_bold, rows)))
        depth += 1
    return min(depth, 1)


def _is_in_bold(row: list[Cell]) -> bool:
    spoken = [cell for cell in row if cell.text]
    return len(spoken) >= min(2, len(row)) and all(cell.header or is_bold(cell.text) for cell in spoken)


def _header(lines: list[list[str]], width: int) -> list[str]:
    stacks: list[dict[str, None]] = [{} for _ in range(width if lines else 0)]
    for line in lines:
        for stack, text in zip(stacks, line, strict=False):
            stack[without_bold(text)] = None
    return [" / ".join(filter(None, stack)) for stack in stacks]


def _drop_blank_columns(table: Table) -> None:
    """Such a column held pictures, colours or references. The references go to the row's last cell."""
    groups = set(table.groups)
    data = [row for at, row in enumerate(table.rows) if at not in groups]
    filled = [any(map(_has_text, column)) for column in zip(*data, strict=True)]
    # A name is text too, unless it only reaches over from the next column.
    names = table.header or [""] * len(filled)
    said = {"", *(name for name, has_text in zip(names, filled, strict=False) if has_text)}
    kept = [at for at, has_text in enumerate(filled) if has_text or names[at] not in said]
    if not kept or len(kept) == len(filled):
        return
    blank = sorted(set(range(len(filled))) - set(kept))
    for row in [*data, *filter(None, [table.header])]:
        refs = "".join([run for at in blank for run in REF_RUN.findall(row[at])])
        row[:] = [row[at] for at in kept]
        row[-1] += refs
    for at in groups:
        del table.rows[at][len(kept) :]


def _has_text(marked: str) -> bool:
    return bool(plain_line(marked).strip(" ,") if REF in marked else marked)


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
