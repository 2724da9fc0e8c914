"""Blocks and facts as the units that chunks are made of. Each is cut at the largest joints that fit."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, zip_longest
from typing import Literal, NamedTuple

from wikiparsed.parser.record.blocks import Block, Table
from wikiparsed.parser.record.facts import Fact
from wikiparsed.parser.record.marks import REF_MARK, ref_mark
from wikiparsed.parser.record.plain import plain_line, plain_text, without_lost
from wikiparsed.parser.writers.markdown import table_lines
from wikiparsed.parser.writers.sentences import split_sentences
from wikiparsed.storage.exports.budget import Room

Kind = Literal["prose", "list", "table", "facts"]

PARAGRAPH, LINE = "\n\n", "\n"

_FOLLOWING_REFS = 32
_LIST_STEPS = re.compile("[*#]")


class Piece(NamedTuple):
    text: str
    marked: str = ""  # what it was made from, with its ref marks
    uids: tuple[str, ...] = ()  # citations that no mark stands for


class Unit(NamedTuple):
    """What fits a chunk, and is kept in one."""

    piece: Piece
    joint: str  # what stands before it, where it does not open a chunk
    kind: Kind
    above: tuple[Piece, ...] = ()  # lines that each chunk repeats before it: a header, a group, a subject
    paragraph: bool = False  # whole, so that its marked text can be split into sentences


def block_units(blocks: list[Block], room: Room) -> Iterator[Unit]:
    markers = _ListMarkers()
    after_item = False
    for block in blocks:
        marker = markers.before(block)
        is_item = block.kind == "item" or bool(marker)
        joint = LINE if after_item and is_item else PARAGRAPH
        after_item = is_item
        if block.kind == "table" and block.table:
            yield from _table(block.table, room)
        elif block.kind in ("paragraph", "item"):
            lead = marker if room.half().holds(marker) else ""
            yield from _prose(block.text, joint, "list" if marker else "prose", room, lead)
        elif block.kind == "math":
            yield from _words(Piece(f"${block.text}$"), joint, "prose", room)
        elif block.kind == "code":
            yield from _code(block.text, room)


def fact_units(subject: str, facts: list[Fact], room: Room) -> Iterator[Unit]:
    """A line for each fact, which names what it is about."""
    lead = subject if room.half().holds(subject) else ""
    for fact in facts:
        name = ", ".join(filter(None, dict.fromkeys([lead, fact.section, fact.label])))
        line = f"{name}: {fact.value}" if name else fact.value
        if room.holds(line):
            yield Unit(Piece(line, uids=tuple(fact.citations)), LINE, "facts")
            continue
        named, rest = _under((), Piece(name and f"{name}:"), room)
        for unit in _prose(fact.value if named else line, LINE, "facts", rest):
            yield Unit(Piece(unit.piece.text, uids=tuple(fact.citations)), unit.joint, "facts", named)


def _prose(marked: str, joint: str, kind: Kind, room: Room, lead: str = "") -> Iterator[Unit]:
    marked = without_lost(marked)
    text = plain_text(marked).strip()
    if not text.strip(".,;: "):
        return
    whole = Unit(Piece(lead + text, marked), joint, kind, paragraph=True)
    if room.holds(whole.piece.text):
        yield whole
        return
    for sentence in sentences_of(whole):
        yield from _words(sentence.piece, sentence.joint, kind, room)


def sentences_of(unit: Unit) -> list[Unit]:
    if not unit.paragraph:
        return [unit]
    text, marked, _ = unit.piece
    lead = text.removesuffix(plain_text(marked).strip())  # a list item's marker
    sentences, end = [], 0
    for sentence in split_sentences(marked):
        start = marked.index(sentence, end)
        joint = plain_text(marked[end:start]) if end else unit.joint
        sentences.append(
            Unit(Piece(lead + plain_text(sentence), lead + sentence), joint, unit.kind, unit.above)
        )
        end, lead = start + len(sentence), ""
    return sentences


class _ListMarkers:
    """Bullets, numbers and indents, as Markdown has them."""

    def __init__(self) -> None:
        self._open: list[tuple[str, int]] = []  # for each level, its sign and its items so far

    def before(self, block: Block) -> str:
        steps = _LIST_STEPS.findall(block.nesting)
        shared = 0
        while shared < min(len(steps), len(self._open)) and self._open[shared][0] == steps[shared]:
            shared += 1
        opens_item = block.kind == "item" and block.nesting.endswith(("*", "#"))
        self._open[shared:] = [(step, 0) for step in steps[shared:]]
        if opens_item:
            self._open[-1] = (steps[-1], self._open[-1][1] + 1)
        markers = ["- " if step == "*" else f"{number}. " for step, number in self._open]
        own = markers.pop() if opens_item else ""
        return " " * sum(map(len, markers)) + own


def _under(above: tuple[Piece, ...], line: Piece, room: Room) -> tuple[tuple[Piece, ...], Room]:
    """One more line to repeat and the room that it leaves, unless that would be under a half."""
    if not line.text or not room.half().holds(line.text + LINE):
        return above, room
    return (*above, line), room.less(room.size(line.text + LINE))


def _code(code: str, room: Room) -> Iterator[Unit]:
    joint = PARAGRAPH
    for line in [code] if room.holds(code) else code.split(LINE):
        yield from _words(Piece(line), joint, "prose", room)
        joint = LINE if line.strip() else PARAGRAPH


def _words(piece: Piece, joint: str, kind: Kind, room: Room) -> Iterator[Unit]:
    """The last resort. A part of a sentence has the references in it, and those that next follow it."""
    text = piece.text
    if room.holds(text):
        if text.strip():
            yield Unit(piece, joint, kind)
        return
    split = REF_MARK.split(piece.marked)
    refs = [ref_mark(int(index)) for index in split[1::2]]
    places = list(accumulate(len(plain_text(between)) for between in split[:-1:2]))
    reached = 0
    for start, end in _spans(text, 0, len(text), room):
        first = bisect_right(places, start)
        following = bisect_left(places, end)
        last = bisect_right(places, places[following]) if following < len(places) else following
        cited = "".join(refs[first : min(last, following + _FOLLOWING_REFS)])
        yield Unit(Piece(text[start:end], cited), text[reached:start] if reached else joint, kind)
        reached = end


def _spans(text: str, start: int, end: int, room: Room) -> Iterator[tuple[int, int]]:
    """Runs of whole words that fit. A word that does not is cut too."""
    size = room.size(text[start:end])
    if size <= room.limit or end - start <= 2:
        yield start, end
        return
    width = max(2, (end - start) * room.limit // size)
    for part in re.compile(rf"(?s)\S(?:.{{0,{width - 2}}}\S)?(?!\S)|\S{{{width}}}").finditer(
        text, start, end
    ):
        yield from _spans(text, *part.span(), room)


def _table(table: Table, room: Room) -> Iterator[Unit]:
    lines = table_lines(table)
    header = Piece(LINE.join(lines[:2]), " ".join(table.header))
    caption = plain_line(table.caption).strip()
    captioned = Piece(caption + PARAGRAPH + header.text, f"{table.caption} {header.marked}")
    if (
        caption
        and lines[2:]
        and room.half().holds(captioned.text)
        and room.holds(captioned.text + LINE + lines[2])
    ):
        header = captioned
    else:
        yield from _prose(table.caption, PARAGRAPH, "table", room)
    # A column's name is repeated only where that leaves room for its cell.
    names = [name if room.half().holds(plain_text(name)) else "" for name in table.header]
    if names != table.header or not table.rows:
        yield from _cells([], table.header, (), room)

    groups = set(table.groups)
    under_header = room.limit - room.size(header.text + LINE)
    above: tuple[Piece, ...] = (header,)
    above_cells: tuple[Piece, ...] = ()
    row_limit, cell_room = under_header, room
    for number, (row, line) in enumerate(zip(table.rows, lines[2:], strict=False)):
        piece = Piece(line, without_lost(" ".join(row)))
        if number in groups:
            above, row_limit, above_cells, cell_room = (header,), under_header, (), room
            name = Piece(plain_line(row[0]).strip(), row[0])
            has_rows = number + 1 < len(table.rows) and number + 1 not in groups
            if has_rows and room.half().holds(name.text + LINE):
                above, row_limit = (header, piece), under_header - room.size(line + LINE)
                above_cells, cell_room = _under((), name, room)
                continue
        if room.size(line) <= row_limit:
            yield Unit(piece, LINE, "table", above)
        else:
            yield from _cells([] if number in groups else names, row, above_cells, cell_room)


def _cells(header: list[str], row: list[str], above: tuple[Piece, ...], room: Room) -> Iterator[Unit]:
    """A row too long to stand under its header: a line for each cell, after the name of its column."""
    joint = PARAGRAPH
    for name, cell in dict.fromkeys(zip_longest(header, row, fillvalue="")):
        if cell:
            for unit in _prose(f"{name}: {cell}" if name else cell, joint, "table", room):
                yield unit._replace(above=above)
            joint = LINE
