"""Finish the text of a page's blocks, and sort the blocks under their headings."""

from functools import partial
from typing import Final

from wikiparsed.parser.facts.box import Box, add_box
from wikiparsed.parser.facts.rows import read_rows
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.gaps import as_holes
from wikiparsed.parser.markup.closing import mark_closing
from wikiparsed.parser.markup.grid import make_table
from wikiparsed.parser.markup.inline import finish, finish_preformatted
from wikiparsed.parser.markup.recorder import record_links
from wikiparsed.parser.markup.stash import Stash
from wikiparsed.parser.markup.tables import Draft
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.links import LinkKind
from wikiparsed.parser.record.marks import BREAK, FORMULA, MATH, REF, REF_MARK, REFERENCE_LIST, SEPARATOR
from wikiparsed.parser.record.plain import plain_line, plain_text
from wikiparsed.parser.wiki import Wiki

_VERBATIM: Final = ("code", "math")


def field_value(marked: str) -> str:
    """Plain text on one line: the lines of an infobox value are most often a list."""
    if BREAK not in marked:
        return plain_line(marked).strip()
    value: list[str] = []
    for line in filter(None, map(str.strip, plain_text(marked).split("\n"))):
        if value:
            value.append(" " if value[-1][-1] in ",;:" or line[0] == "(" else ", ")
        value.append(line)
    return "".join(value)


class Assembly:
    def __init__(self, wiki: Wiki, findings: Findings, stash: Stash) -> None:
        self._wiki = wiki
        self._findings = findings
        self._stash = stash
        self._parts = [Part("", 0, [])]
        self._written: dict[Draft, Box] = {}  # infoboxes that the page writes as tables
        self._placed: dict[Box, Block] = {}
        self._linking: dict[LinkKind, list[str]] = {"text": [], "related": [], "infobox": [], "template": []}
        self._closing_level = self._related_level = 0
        self._reference_lists: set[int] = set()  # the parts that open with one

    def parts(self, elements: list[Block | Part | Draft]) -> list[Part]:
        texts: list[str] = []
        for element in elements:
            if isinstance(element, Block):
                texts.append("" if element.kind in _VERBATIM else element.text)
            elif isinstance(element, Part):
                texts.append(element.heading)
            else:
                if element.role == "infobox":
                    finish_rows = partial(finish, stash=self._stash, gaps=self._findings.gaps)
                    self._written[element] = read_rows([element], self._findings.boxes, finish_rows)
                element.flatten()
                is_shown = element.role not in ("furniture", "infobox")
                texts += [c.text if is_shown and not c.hidden else as_holes(c.text) for c in element.cells()]
        finished = iter(finish(texts, self._stash, self._findings.gaps))
        for element in elements:
            if isinstance(element, Block) and element.kind == "infobox":
                self._box(self._findings.boxes[int(element.source)], next(finished), element.nesting)
            elif isinstance(element, Block):
                self._block(element, next(finished))
            elif isinstance(element, Part):
                self._heading(element, next(finished))
            else:
                for cell, text in zip(element.cells(), finished, strict=False):
                    cell.text = text
                self._table(element)
        for box, block in self._placed.items():
            block.table = box.table()
        for kind, marked in self._linking.items():
            if marked:
                record_links(SEPARATOR.join(marked), kind, self._wiki, self._findings)
        mark_closing(self._parts, self._reference_lists, has_listings=not self._wiki.is_wikipedia)
        return self._parts

    def _heading(self, part: Part, text: str) -> None:
        part.heading = text
        self._linking["text"].append(text)
        name, vocabulary = plain_line(text).strip().lower(), self._wiki.vocabulary
        if not name:
            return
        if not self._closing_level or part.level <= self._closing_level:
            closing = name in vocabulary.closing_sections or name in vocabulary.related_sections
            # "Notes" or "Sources" deep in an article is a part of its subject.
            self._closing_level = part.level if closing and part.level <= 2 else 0
        if not self._related_level or part.level <= self._related_level:
            self._related_level = part.level if name in vocabulary.related_sections else 0
        part.closing = bool(self._closing_level)
        self._parts.append(part)

    def _block(self, block: Block, text: str) -> None:
        if block.source == REFERENCE_LIST and not self._parts[-1].blocks:
            self._reference_lists.add(len(self._parts) - 1)
        verbatim = block.kind in _VERBATIM
        if verbatim:
            text = finish_preformatted(block.text, self._stash)
        related = self._related_level or block.kind == "hatnote"
        self._linking["related" if related else "text"].append(text)
        if verbatim:
            block.text = plain_text(text).rstrip().lstrip("\n")
        elif text[:1] == MATH and block.nesting[-1:] == ":" and (formula := FORMULA.fullmatch(text)):
            block.kind, block.text = "math", formula[1]
        else:
            block.text = text
        if block.text or block.kind == "image":
            self._parts[-1].blocks.append(block)
        if verbatim:
            self._keep_refs(text)

    def _table(self, draft: Draft) -> None:
        marked = SEPARATOR.join([cell.text for cell in draft.cells()])
        if draft.role == "furniture":
            self._linking["template"].append(marked)
        elif draft.role == "infobox":
            self._linking["infobox"].append(marked)
            pairs = [[field_value(cell.text) for cell in row] for row in draft.rows if len(row) == 2]
            box = self._written[draft]
            box.fields = {key.removesuffix(":"): value for key, value in pairs if key and value}
            if box.fields or box.lines:
                add_box(self._findings.boxes, box)
            self._box(box, marked, draft.nesting)
        else:
            self._linking["related" if self._related_level else "text"].append(marked)
            if table := make_table(draft):
                self._parts[-1].blocks.append(Block("table", "", draft.nesting, table=table))

    def _box(self, box: Box, marked: str, nesting: str) -> None:
        """`marked` holds the box's references, those that stand in no row too."""
        if box in self._placed:  # a template can repeat its argument
            return
        blocks, box.part = self._parts[-1].blocks, len(self._parts) - 1
        lines = box.lines
        last = next(reversed(self._placed), None)
        if box.is_fragment and last and any(one is self._placed[last] for one in blocks[-2:]):
            last.lines += box.give_up_rows()
        elif lines:
            self._placed[box] = Block("infobox", "", nesting)
            blocks.append(self._placed[box])
        if REF in marked:
            shown = set(
                REF_MARK.findall(
                    box.title + "".join([line.section + line.label + line.value for line in lines])
                )
            )
            self._keep_refs(REF_MARK.sub(lambda mark: "" if mark[1] in shown else mark[0], marked))

    def _keep_refs(self, marked: str) -> None:
        """References from text that cannot hold them follow it, as a paragraph of their own."""
        if REF in marked:
            self._parts[-1].blocks.append(Block("paragraph", ref_marks(marked)))


def ref_marks(marked: str) -> str:
    return "".join(dict.fromkeys(match[0] for match in REF_MARK.finditer(marked)))
