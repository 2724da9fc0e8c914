"""An infobox while its page is parsed, and what is stored of it."""

import re
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from wikiparsed.parser.facts.values import value_reader
from wikiparsed.parser.light import Light
from wikiparsed.parser.record.blocks import Block, Table
from wikiparsed.parser.record.citations import Ref
from wikiparsed.parser.record.facts import Fact, FactSource, Infobox
from wikiparsed.parser.record.marks import BREAK, REF
from wikiparsed.parser.record.plain import linked_pages, plain_line, plain_text, without_lost
from wikiparsed.parser.writers.claims import cited_uids

_LONGEST_NAME: Final = 1000
_CONTINUED: Final = re.compile(r"\n(?:(?<=[:–—-]\n)|(?=[(（]))")
_IN_ONE_LINE: Final = re.compile(r" [·•] ")


class Line(Light):
    """A row in marked text."""

    section: str
    label: str
    value: str
    source: FactSource = "shown"


class Box:
    def __init__(self, title: str, lines: list[Line]) -> None:
        self.title = title  # marked text
        self.lines = lines
        self.template = ""
        self.fields: dict[str, str] = {}
        self.number = 0  # boxes are counted as they end, so an outer one comes after those in it
        self.start = 0  # the lowest number among it and those in it
        self.refs = ""  # the marks of the references in its arguments, shown or not
        self.is_fragment = False  # its rows continue a table that an earlier template opened
        self.held: list[Box] = []
        self.part = 0

    def give_up_rows(self, section: str = "") -> list[Line]:
        """Its rows, to stand in another box under that section. They stand nowhere else."""
        lines, self.lines = self.lines, []
        return [replace(line, section=line.section or repeatable(self.title) or section) for line in lines]

    def table(self) -> Table:
        table, section = Table(self.title, [], []), ""
        for line in self.lines:
            if line.section != section:
                section = line.section
                table.groups.append(len(table.rows))
                table.rows.append([section, ""])
            table.rows.append([line.label, line.value])
        return table


def repeatable(name: str) -> str:
    """Nothing for a text that is too long to head each of many rows."""
    return name if len(name) <= _LONGEST_NAME else ""


def add_box(boxes: list[Box], box: Box) -> None:
    box.number = len(boxes)
    box.start = min([box.number, *(inner.start for inner in box.held)])
    for inner in box.held:
        inner.lines = []  # any that are left are not shown
    boxes.append(box)


def placed_boxes(elements: Iterable[object], boxes: list[Box]) -> list[Box]:
    """The boxes for which some of these elements stand. Such a block names its box by number."""
    return [boxes[int(one.source)] for one in elements if isinstance(one, Block) and one.kind == "infobox"]


def stored_boxes(boxes: list[Box], language: str, refs: list[Ref]) -> list[Infobox]:
    """Each outer box before those in it."""
    return [
        Infobox(
            box.template,
            box.fields,
            facts(box.lines, language, refs),
            plain_line(box.title).strip(),
            box.part,
        )
        for box in sorted(boxes, key=lambda box: (box.start, -box.number))
    ]


def facts(lines: list[Line], language: str, refs: list[Ref]) -> list[Fact]:
    """A row whose value is a gap is no fact."""
    return [fact for line in lines if (fact := _fact(line, language, refs)).value]


def _fact(line: Line, language: str, refs: list[Ref]) -> Fact:
    items = list_items(line.value)
    made = Fact(_name(line.section), _name(line.label), joined_items(items), line.source)
    if len(items) > 1:
        made.items = items
    made.links = linked_pages(line.value)
    # A reference at a header supports the rows under it.
    if REF in (whole := line.value + line.label + line.section):
        made.citations = cited_uids(without_lost(whole), refs)
    value_reader(language).fill(made)
    return made


def _name(marked: str) -> str:
    return plain_line(marked).strip().rstrip(":： ")


def list_items(marked: str) -> list[str]:
    """The members of a value. A line that only continues the last is no member."""
    text = plain_text(marked)
    if BREAK not in marked and "·" not in text and "•" not in text:
        return [text.strip()]
    lines = filter(None, [line.strip(" ·•") for line in _IN_ONE_LINE.sub("\n", text).split("\n")])
    return _CONTINUED.sub(" ", "\n".join(lines)).split("\n")


def joined_items(items: list[str]) -> str:
    """With semicolons, since a member can hold commas."""
    return "".join([item + (" " if item[-1] in ",;" else "; ") for item in items[:-1]] + items[-1:])
