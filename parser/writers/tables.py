"""An article's tables as data."""

from typing import NamedTuple

from wikiparsed.parser.record.blocks import Part, Table
from wikiparsed.parser.record.citations import Ref
from wikiparsed.parser.record.marks import SEPARATOR
from wikiparsed.parser.record.plain import linked_pages, plain_line, plain_text
from wikiparsed.parser.writers.claims import cited_uids
from wikiparsed.parser.writers.text import heading_paths


class PlainTable(NamedTuple):
    position: int  # among the article's tables, from 0
    heading_path: list[str]
    caption: str
    header: list[str]  # empty where it has none
    rows: list[list[str]]
    groups: list[int]  # the rows that name a group
    links: list[list[list[str]]]  # the targets in each cell of `rows`
    citations: list[str]


def plain_tables(parts: list[Part], refs: list[Ref]) -> list[PlainTable]:
    placed = [
        (list(path), block.table)
        for path, part in zip(heading_paths(parts), parts, strict=True)
        for block in part.blocks
        if block.kind == "table" and block.table
    ]
    return [_plain(position, *pair, refs) for position, pair in enumerate(placed)]


def _plain(position: int, path: list[str], table: Table, refs: list[Ref]) -> PlainTable:
    marked = SEPARATOR.join([*table.header, *(cell for row in table.rows for cell in row)])
    cells = map(str.strip, plain_text(marked).split(SEPARATOR))
    header, *rows = [[next(cells) for _ in row] for row in [table.header, *table.rows]]
    links = [list(map(linked_pages, row)) for row in table.rows]
    caption = plain_line(table.caption).strip()
    cited = cited_uids(table.caption + marked, refs)
    return PlainTable(position, path, caption, header, rows, table.groups, links, cited)
