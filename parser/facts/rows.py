"""Read the rows of an infobox from the table that shows it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wikiparsed.parser.facts.box import Box, Line
from wikiparsed.parser.markup.tables import Cell, Draft, flat_text
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import BOLD_END, BREAK, END, HOLE, LINK, NOTHING, REF_MARK, URL
from wikiparsed.parser.record.plain import is_bold, plain_line, with_lost, without_bold

Element = Block | Part | Draft

# On a blank header: the rows after it stand under none.
SECTION_END = 'id="section-end"'

_BLANK = f" \t\n{HOLE}{NOTHING}{BREAK}"
_SUBORDINATE = re.compile(r"[•·∙‣–—-](?!\d)\s*+")
_UP_TO_COLON = rf"(?:[{LINK}{URL}][^{END}]*+{END}|[^:：{BREAK}{LINK}{URL}]){{1,60}}+"
_OWN_LABEL = re.compile(rf"({_UP_TO_COLON})(?::{BOLD_END}?[ {BREAK}]|：)(.++)")
_HALF_WIDE = re.compile(r"width\s*+[:=][\s\"']*+50%")


class _Row(NamedTuple):
    texts: list[str]
    is_header: bool = False
    has_picture: bool = False
    ends_section: bool = False


def read_rows(elements: list[Element], boxes: list[Box], finish: Callable[[list[str]], list[str]]) -> Box:
    """`boxes` are those of the page, which a cell can hold."""
    found = list(_rows_in(elements))
    finished = iter(finish([text for row in found if isinstance(row, _Row) for text in row.texts]))
    sorter = _Sorter()
    for row in found:
        if isinstance(row, _Row):
            sorter.add(row._replace(texts=[next(finished) for _ in row.texts]))
        else:
            sorter.embed(boxes[row])
    box = Box(sorter.title, sorter.lines)
    box.held = [boxes[row] for row in found if isinstance(row, int)]
    return box


def _rows_in(elements: list[Element]) -> Iterator[_Row | int]:
    """A number stands for an embedded box."""
    for element in elements:
        if isinstance(element, Draft):
            yield from _table_rows(element) if element.role != "furniture" else ()
        elif isinstance(element, Block) and element.kind == "infobox":
            yield int(element.source)


def _table_rows(table: Draft) -> Iterator[_Row | int]:
    yield _Row([_text(table.caption)], is_header=True)
    rows = [shown for row in table.rows if (shown := [cell for cell in row if not cell.hidden])]
    hanging: list[Cell] = []  # a label that spans rows, once for each that is left
    for at, cells in enumerate(rows):
        if hanging:
            cells = [hanging.pop(), *cells]
        elif cells[0].rows > 1 and len(cells) > 1:
            hanging = [cells[0]] * (min(cells[0].rows, len(rows)) - 1)
        if SECTION_END in cells[0].attributes:
            yield _Row([], ends_section=True)
        filled = [cell for cell in cells if cell.content or cell.text.strip(_BLANK)]
        if _are_headers(cells) and at + 1 < len(rows) and _are_values(rows[at + 1]):
            continue
        if at and _are_headers(rows[at - 1]) and _are_values(cells):
            yield from (
                _Row([_text(label), _text(cell)]) for label, cell in zip(rows[at - 1], cells, strict=False)
            )
        elif len(cells) == 1 or (filled and _holds_rows(filled[0])) or _are_side_by_side(cells):
            for cell in filled:
                yield from _wide_rows(cell)
        else:
            yield _Row(list(map(_text, cells)), has_picture=any(map(_has_picture, cells)))
            held = [one for cell in cells for one in cell.content or () if isinstance(one, Block)]
            yield from _rows_in(list(held))


def _are_headers(cells: list[Cell]) -> bool:
    return len(cells) == 2 and cells[0].header and cells[1].header


def _are_values(cells: list[Cell]) -> bool:
    return len(cells) == 2 and not cells[0].header and not cells[1].header


def _are_side_by_side(cells: list[Cell]) -> bool:
    """Two pictures, or the two sides of a war: the first is no label of the second."""
    first = cells[0]
    if first.header or not _are_values(cells):
        return False
    return _has_picture(first) or (_HALF_WIDE.search(first.attributes) is not None and ":" not in first.text)


def _has_picture(cell: Cell) -> bool:
    return any(isinstance(one, Block) and one.kind == "image" for one in cell.content or ())


def _is_box(element: Element) -> bool:
    return isinstance(element, Draft) or (isinstance(element, Block) and element.kind == "infobox")


def _holds_rows(cell: Cell) -> bool:
    return any(map(_is_box, cell.content or ()))


def _wide_rows(cell: Cell) -> Iterator[_Row | int]:
    """A cell as wide as the box: a header, a value with no label, or more rows."""
    yield _Row([_text(cell, tables=False)], cell.header, _has_picture(cell))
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


class _Sorter:
    """Sorts finished rows into the title, headers, and values under their headers."""

    def __init__(self) -> None:
        self.title = ""
        self.lines: list[Line] = []
        self._header = ""
        self._above = ""  # the label to which a row with a bullet belongs
        self._ends_with_bullets = False  # whether the header covers only rows with bullets
        self._is_caption_next = False

    def embed(self, box: Box) -> None:
        self.lines += box.joined(self._header)

    def add(self, row: _Row) -> None:
        texts = [text for text in row.texts if plain_line(with_lost(text)).strip()]
        if row.ends_section:
            self._header = ""
        if len(texts) > 1:
            self._pair(texts[0], BREAK.join(texts[1:]) + _unspoken(row.texts, texts))
        elif row.has_picture:
            self._is_caption_next = not texts and len(row.texts) == 1
            return
        elif not texts:
            return
        elif len(row.texts) == 1:
            self._wide(texts[0], row.is_header)
        elif texts[0] != row.texts[-1]:
            self._pair(texts[0], "")
        elif self.lines:  # with a blank label, it goes on from the row above
            last = self.lines[-1]
            self.lines[-1] = last._replace(value=last.value + BREAK + texts[0])
        self._is_caption_next = False

    def _wide(self, text: str, is_header: bool) -> None:
        if is_header or is_bold(text):
            name = without_bold(text).replace(BREAK, " ")
            if self.title or self.lines:
                self._header, self._above, self._ends_with_bullets = name, "", False
            else:
                self.title = name
            return
        first, _, rest = text.partition(BREAK)
        each = [found for line in text.split(BREAK) if (found := _OWN_LABEL.fullmatch(line))]
        if len(each) > text.count(BREAK):
            for found in each:
                self._pair(found[1], found[2])
        elif found := _OWN_LABEL.fullmatch(text):
            self._pair(found[1], found[2])
        elif self._is_caption_next or not self._header:
            pass
        elif rest and is_bold(first):
            self._pair(first, rest)
        else:
            self._add(self._header, "", text)

    def _pair(self, label: str, value: str) -> None:
        label = without_bold(label).replace(BREAK, " ").strip()
        if bullet := _SUBORDINATE.match(label):
            self._ends_with_bullets |= not self._above
            section = " / ".join(filter(None, [self._header, self._above]))
            self._add(section, label[bullet.end() :], value)
            return
        if self._ends_with_bullets:
            self._header = ""
        self._above = REF_MARK.sub("", label) if value else label
        self._add(self._header, label, value)

    def _add(self, section: str, label: str, value: str) -> None:
        if value:
            self.lines.append(Line(section, label, value))


def _unspoken(texts: list[str], spoken: list[str]) -> str:
    """The cells that hold only references."""
    return "".join([text for text in texts if text not in spoken])
