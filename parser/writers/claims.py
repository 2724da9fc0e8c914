"""Which statement each use of a citation supports, or each inline tag doubts."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from wikiparsed.parser.record.blocks import Block, Part, Table
from wikiparsed.parser.record.citations import SOURCE_TAGS, Ref, Use
from wikiparsed.parser.record.marks import REF, REF_MARK, SEPARATOR
from wikiparsed.parser.record.plain import plain_line, with_lost
from wikiparsed.parser.writers.sentences import split_sentences
from wikiparsed.parser.writers.text import heading_paths

_QUOTES: Final = '"“”„«»「」『』'
_ENDS_QUOTATION: Final = re.compile(f"[{_QUOTES}][.。]?$")
_STOPS: Final = (*".!?。！？؟।۔", *_QUOTES)
_DASHES: Final = ("—", "–", "―")
_LONGEST_QUOTATION: Final = 12  # in sentences
LONGEST_STATEMENT: Final = 4000  # in characters, where each use would otherwise copy any length


class Claim(NamedTuple):
    uid: str  # empty for a tag
    locator: str  # "p. 3"
    sentence: str  # or the quotation that the mark ends; in a table or an infobox, the cell
    block: str  # the whole paragraph, item or caption; in a table, the row
    section: str  # the heading above it
    heading_path: tuple[str, ...]
    quote: str  # the source's own words
    label: str  # in a table or an infobox, the name of the row
    tag: str  # such as `citation-needed`


class SectionClaims(NamedTuple):
    heading_path: tuple[str, ...]
    sentences: int
    cited_sentences: int
    claims: list[Claim]


class Coverage(NamedTuple):
    sentences: int
    cited_sentences: int
    tags: list[str]


def refs_in(marked: str, refs: list[Ref]) -> list[int]:
    """The indexes of the ref marks in a text. A module can forge one that stands for nothing."""
    return [index for index in map(int, REF_MARK.findall(marked)) if index < len(refs)]


def _refs_under(marked: str, refs: list[Ref]) -> Iterator[Ref]:
    """Every ref in a text, those in its notes too."""
    pending, seen = refs_in(marked, refs)[::-1], set()
    while pending:
        index = pending.pop()
        if index not in seen:
            seen.add(index)
            yield (ref := refs[index])
            if REF in ref.note:
                pending += refs_in(ref.note, refs)[::-1]


def uses_in(marked: str, refs: list[Ref]) -> Iterator[tuple[Ref, Use]]:
    return ((ref, use) for ref in _refs_under(marked, refs) for use in ref.uses)


def cited_uids(marked: str, refs: list[Ref]) -> list[str]:
    return list(dict.fromkeys(use.uid for _, use in uses_in(marked, refs)))


def claims(parts: list[Part], refs: list[Ref]) -> list[Claim]:
    """Uses and tags, in the order of the page."""
    return [claim for section in claims_by_section(parts, refs) for claim in section.claims]


def coverage(parts: list[Part], refs: list[Ref]) -> Coverage:
    sections = claims_by_section(parts, refs)
    return Coverage(
        sum(section.sentences for section in sections),
        sum(section.cited_sentences for section in sections),
        [claim.tag for section in sections for claim in section.claims if claim.tag],
    )


def claims_by_section(parts: list[Part], refs: list[Ref]) -> list[SectionClaims]:
    """One for each part. The sentences of closing sections are not counted."""
    sections = []
    for part, path in zip(parts, heading_paths(parts), strict=True):
        reader = _SectionReader(refs, path)
        reader.read(part)
        counts = (0, 0) if part.closing else (reader.sentences, reader.cited_sentences)
        sections.append(SectionClaims(path, *counts, reader.claims))
    return sections


class _SectionReader:
    def __init__(self, refs: list[Ref], path: tuple[str, ...]) -> None:
        self._refs = refs
        self._path = path
        self._quotation = ""  # the block quotation that is open, or has just ended
        self.claims: list[Claim] = []
        self.sentences = self.cited_sentences = 0

    def read(self, part: Part) -> None:
        if REF in part.heading:
            self._add(part.heading, self._path[-1], self._path[-1])
        for block in part.blocks:
            if block.table:
                self._read_table(block.table)
            elif block.kind not in ("code", "math") and (REF in block.text or not part.closing):
                self._read_text(block)
            if ">" not in block.nesting:
                self._quotation = ""

    def _add(self, marked: str, sentence: str, block: str, label: str = "") -> bool:
        """Note the uses and tags in `marked`, and return whether there is a use."""
        path = self._path
        section, is_cited, tags = path[-1] if path else "", False, set(SOURCE_TAGS)
        for ref in _refs_under(marked, self._refs):
            for use in () if ref.listed else ref.uses:
                is_cited = True
                self.claims.append(
                    Claim(use.uid, use.locator, sentence, block, section, path, use.quote, label, "")
                )
            for tag in ref.tags:
                if tag not in tags:  # a local tag may call the English one
                    tags.add(tag)
                    self.claims.append(Claim("", "", sentence, block, section, path, "", label, tag))
        return is_cited

    def _read_text(self, block: Block) -> None:
        text = with_lost(block.text)  # a claim keeps a sentence that has a gap
        is_quoted, pieces = ">" in block.nesting, split_sentences(text)
        if block.kind == "paragraph" and not is_quoted and REF not in block.text:
            self.sentences += len(pieces)
            return
        plain = plain_line(SEPARATOR.join([text, *pieces])).split(SEPARATOR)
        whole, *sentences = map(str.strip, plain)
        # The name under a quotation, or a ref that stands alone after one, gives the quotation's source.
        is_credit = bool(self._quotation) and (not whole or (is_quoted and whole.startswith(_DASHES)))
        if is_credit:
            self._add(block.text, self._quotation, self._quotation)
            return
        if is_quoted:
            self._quotation = f"{self._quotation} {whole}".lstrip()[-LONGEST_STATEMENT:]
        for index, (piece, sentence) in enumerate(zip(pieces, sentences, strict=False)):
            is_cited = False
            if REF in piece:
                ends_block = is_quoted and index == len(pieces) - 1
                statement = self._quotation if ends_block else _with_its_quotation(sentences, index)
                is_cited = self._add(piece, statement, whole)
                self._quotation = "" if ends_block and is_cited else self._quotation
            if sentence and (
                block.kind == "paragraph" or (block.kind == "item" and sentence.endswith(_STOPS))
            ):
                self.sentences += 1
                self.cited_sentences += is_cited

    def _read_table(self, table: Table) -> None:
        for number, row in enumerate([[table.caption], table.header, *table.rows]):
            if cited := [cell for cell in dict.fromkeys(row) if REF in cell]:
                cells = {cell: plain_line(with_lost(cell)).strip() for cell in row}
                whole, label = " | ".join(map(cells.__getitem__, row)), cells[row[0]] if number > 1 else ""
                for cell in cited:
                    # A cell that holds only refs gives the source of its row.
                    self._add(cell, cells[cell] or whole.strip(" |"), whole, label)


def _with_its_quotation(sentences: list[str], index: int) -> str:
    """A sentence, and the earlier ones of a quotation that it closes."""
    if _ENDS_QUOTATION.search(sentences[index][-2:]):
        marks = 0
        for start in range(index, max(index - _LONGEST_QUOTATION, -1), -1):
            marks += sum(map(sentences[start].count, _QUOTES))
            if marks % 2 == 0:
                return " ".join(sentences[start : index + 1])
    return sentences[index]
