"""Which sentence and block each use of a citation supports."""

from collections.abc import Iterator
from typing import NamedTuple

from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.citations import Ref, Use
from wikiparsed.parser.record.marks import REF, REF_MARK
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.writers.sentences import split_sentences


class Claim(NamedTuple):
    uid: str
    locator: str  # "p. 3"
    sentence: str  # in a table, the cell; empty for a reference from an infobox
    block: str  # the whole paragraph, item or caption; in a table, the row
    section: str  # the heading above it


def refs_in(marked: str, refs: list[Ref]) -> list[int]:
    """The indexes of the ref marks in a text. A module can forge one that stands for nothing."""
    return [index for index in map(int, REF_MARK.findall(marked)) if index < len(refs)]


def uses_in(marked: str, refs: list[Ref]) -> Iterator[tuple[Ref, Use]]:
    """Every use in a text, those in its notes too."""
    pending, seen = refs_in(marked, refs)[::-1], set()
    while pending:
        index = pending.pop()
        ref = refs[index]
        if index not in seen:
            seen.add(index)
            yield from ((ref, use) for use in ref.uses)
            pending += refs_in(ref.note, refs)[::-1]


def cited_uids(marked: str, refs: list[Ref]) -> list[str]:
    return list(dict.fromkeys(use.uid for _, use in uses_in(marked, refs)))


def claims(parts: list[Part], refs: list[Ref]) -> list[Claim]:
    found = []
    for part in parts:
        section = plain_line(part.heading).strip()
        for block in [Block("paragraph", part.heading), *part.blocks]:
            for whole, pieces in _statements(block):
                context = plain_line(whole).strip()
                for piece in pieces:
                    sentence = plain_line(piece).strip()
                    uses = [use for ref, use in uses_in(piece, refs) if not ref.listed]
                    found += [Claim(use.uid, use.locator, sentence, context, section) for use in uses]
    return found


def _statements(block: Block) -> Iterator[tuple[str, list[str]]]:
    if block.table:
        for row in [[block.table.caption], block.table.header, *block.table.rows]:
            if cited := [cell for cell in dict.fromkeys(row) if REF in cell]:
                yield " | ".join(row), cited
    elif REF in block.text:
        yield block.text, split_sentences(block.text)
