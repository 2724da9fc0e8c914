"""Cut one section into pieces of bounded length, at the largest joints that allow it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, zip_longest
from typing import NamedTuple

from wikiparsed.parser.record.blocks import Block, Table
from wikiparsed.parser.record.marks import REF_MARK, ref_mark
from wikiparsed.parser.record.plain import plain_line, plain_text
from wikiparsed.parser.writers.markdown import table_lines
from wikiparsed.parser.writers.sentences import split_sentences

_PARAGRAPH, _LINE = "\n\n", "\n"
_FOLLOWING_REFS = 32


class Piece(NamedTuple):
    text: str
    marked: str  # what it was made from, with its ref marks


class _Unit(NamedTuple):
    """What is never cut."""

    piece: Piece
    joint: str  # what stands before it, where it does not open a chunk
    header: Piece | None = None  # for a table row: repeated in each chunk that holds rows of its table


def cut(blocks: list[Block], limit: int) -> Iterator[Piece]:
    """Pieces of at most `limit` characters that hold, in order, the blocks' prose, code and tables."""
    texts: list[str] = []
    marked: list[str] = []
    length, header = 0, None
    for unit in _units(blocks, limit):
        alone = [unit.header, unit.piece] if unit.header else [unit.piece]
        pieces, joint = ([unit.piece], unit.joint) if unit.header is header else (alone, _PARAGRAPH)
        text = joint + _LINE.join(piece.text for piece in pieces)
        if not texts or length + len(text) > limit:
            if texts:
                yield Piece("".join(texts), " ".join(marked))
            texts, marked, length = [], [], 0
            pieces, text = alone, _LINE.join(piece.text for piece in alone)
        texts.append(text)
        marked += [piece.marked for piece in pieces]
        length, header = length + len(text), unit.header
    if texts:
        yield Piece("".join(texts), " ".join(marked))


def _units(blocks: list[Block], limit: int) -> Iterator[_Unit]:
    after_item = False
    for block in blocks:
        joint = _LINE if after_item and block.kind == "item" else _PARAGRAPH
        after_item = block.kind == "item"
        if block.table:
            yield from _table(block.table, limit)
        elif block.kind in ("paragraph", "item"):
            yield from _prose(block.text, joint, limit)
        elif block.kind == "math":
            yield from _words(Piece(f"${block.text}$", ""), joint, limit)
        elif block.kind == "code":
            yield from _code(block.text, limit)


def _prose(marked: str, joint: str, limit: int) -> Iterator[_Unit]:
    text = plain_text(marked).strip()
    if not text.strip(".,;: "):
        return
    if len(text) <= limit:
        yield _Unit(Piece(text, marked), joint)
        return
    end = 0
    for sentence in split_sentences(marked):
        start = marked.index(sentence, end)
        before = plain_text(marked[end:start]) if end else joint
        yield from _words(Piece(plain_text(sentence), sentence), before, limit)
        end = start + len(sentence)


def _code(code: str, limit: int) -> Iterator[_Unit]:
    joint = _PARAGRAPH
    for line in [code] if len(code) <= limit else code.split(_LINE):
        yield from _words(Piece(line, ""), joint, limit)
        joint = _LINE if line.strip() else _PARAGRAPH


def _words(piece: Piece, joint: str, limit: int) -> Iterator[_Unit]:
    """The last resort. A part of a sentence has the references in it, and those that next follow it."""
    if len(piece.text) <= limit:
        if piece.text.strip():
            yield _Unit(piece, joint)
        return
    split = REF_MARK.split(piece.marked)
    refs = [ref_mark(int(index)) for index in split[1::2]]
    places = list(accumulate(len(plain_text(between)) for between in split[:-1:2]))
    for part in re.finditer(rf"(?s)\S(?:.{{0,{limit - 2}}}\S)?(?!\S)|\S{{{limit}}}", piece.text):
        first = bisect_right(places, part.start())
        following = bisect_left(places, part.end())
        last = bisect_right(places, places[following]) if following < len(places) else following
        yield _Unit(Piece(part[0], "".join(refs[first : min(last, following + _FOLLOWING_REFS)])), joint)
        joint = " "


def _table(table: Table, limit: int) -> Iterator[_Unit]:
    lines = table_lines(table)
    header = Piece(_LINE.join(lines[:2]), " ".join(table.header))
    caption = plain_line(table.caption).strip()
    captioned = Piece(caption + _PARAGRAPH + header.text, f"{table.caption} {header.marked}")
    if caption and lines[2:] and len(captioned.text) <= limit // 2 and _fits(captioned, lines[2], limit):
        header = captioned
    else:
        yield from _prose(table.caption, _PARAGRAPH, limit)
    # A column's name is repeated only where that leaves room for its cell.
    names = [name if len(plain_text(name)) <= limit // 2 else "" for name in table.header]
    if names != table.header or not table.rows:
        yield from _cells([], table.header, limit)
    for row, line in zip(table.rows, lines[2:], strict=False):
        if _fits(header, line, limit):
            yield _Unit(Piece(line, " ".join(row)), _LINE, header)
        else:
            yield from _cells(names, row, limit)


def _fits(header: Piece, line: str, limit: int) -> bool:
    return len(header.text) + len(_LINE) + len(line) <= limit


def _cells(header: list[str], row: list[str], limit: int) -> Iterator[_Unit]:
    """A row too long to stand under its header: a line for each cell, after the name of its column."""
    joint = _PARAGRAPH
    for name, cell in dict.fromkeys(zip_longest(header, row, fillvalue="")):
        if cell:
            yield from _prose(f"{name}: {cell}" if name else cell, joint, limit)
            joint = _LINE
