"""Lines into blocks: paragraphs, headings, lists, preformatted text and tables."""

import re
from typing import Final

from wikiparsed.parser.gaps import lost_values
from wikiparsed.parser.markup.flow import MAX_NESTING, TABLE_TAGS, Flow
from wikiparsed.parser.markup.legends import Legends
from wikiparsed.parser.markup.shapes import Icon, Sample, Shapes, Tag, one_line
from wikiparsed.parser.markup.tables import Draft
from wikiparsed.parser.markup.urls import PROTOCOL
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import (
    BOLD,
    BOLD_END,
    END,
    GAP_DIGITS,
    GAP_MARK,
    HOLE,
    ITALIC,
    ITALIC_END,
    LINK,
    NOTHING,
    REFERENCE_LIST,
    TAG,
    TAG_MARK,
)

_BLANK: Final = f" \t{HOLE}{NOTHING}{GAP_DIGITS}"
_SPECIAL_STARTS: Final = frozenset(f"*#:;=-{{|!{_BLANK}")
_TABLE_START: Final = re.compile(r"[ \t]*+:*+[ \t]*+\{\|")
# A term runs to the first colon that is not in a link, an address or an element.
_ELEMENTS: Final = [(LINK, END), (BOLD, BOLD_END), (ITALIC, ITALIC_END), (NOTHING, NOTHING), (TAG, TAG)]
_TERM: Final = re.compile(
    "((?:"
    + "".join(f"{start}[^{start}{end}]*+{end}|" for start, end in _ELEMENTS)
    + rf"\[(?:{PROTOCOL})[^\[\]]*+\]|\b(?:{PROTOCOL})[^\s\[\]]*[^\s\[\]:]|''++[^']*+(?:''++|$)|[^:])*+):"
)
# Attributes whose closing pipe was in a template that is gone.
_ORPHANED_ATTRIBUTES: Final = re.compile(
    rf"""(?:\s*+[a-zA-Z-]++\s*+=\s*+(?:"[^"]*+"|[\w#%]++))++\s*+(?={HOLE})"""
)
_GAP_LINE_IN_SENTENCE: Final = re.compile(rf"\n({HOLE}[{HOLE}{GAP_DIGITS}]++)(?= *+\n(\w))")


class BlockReader:
    def __init__(self, shapes: Shapes) -> None:
        self._shapes = shapes
        self._page: Flow[Draft] = Flow()
        self._flow = self._page
        self._tables: list[Draft] = []
        self._wiki_tables = 0
        self._after_hole = False  # a dropped template in this section may have opened a table
        self._guessed: Draft | None = None
        self._legends = Legends()

    def read(self, text: str) -> list[Block | Part | Draft]:
        if HOLE in text:
            text = _GAP_LINE_IN_SENTENCE.sub(_joined_to_sentence, text)
        for line in text.split("\n"):
            if not line:
                self._flow.end_paragraph()
            elif line[0] in _SPECIAL_STARTS:
                self._special_line(line)
            else:
                self._text_line(line)
        while self._tables:
            self._close_table(ended=False)
        self._legends.write_in()
        return self._page.take()

    def _special_line(self, line: str) -> None:
        flow, bare = self._flow, line.lstrip(_BLANK)
        if not bare:
            self._after_hole = self._after_hole or HOLE in line
            if flow.kind == "code" and line[:1] == " ":
                flow.lines.append("")
            else:
                flow.end_paragraph()
            self._keep_gaps(line)
            return
        if line[0] == HOLE and bare[0] in "*={|!":
            self._keep_gaps(line[: -len(bare)])
            line, self._after_hole = bare, True
        first = line[0]
        if bare[0] in "|!" and NOTHING not in line[: -len(bare)] and self._table_line(bare):
            return
        if bare[0] in "{:" and (start := _TABLE_START.match(line)):
            self._open_table(line[start.end() :], wikitext=True)
        elif first in "*#:;":
            self._list_line(line)
        elif first == "=" and self._heading(line.rstrip(_BLANK)):
            pass
        elif line.startswith("----"):
            flow.flush()
            self._text_line(line.lstrip("-"))
        elif first == " " and TAG not in line and not flow.nesting and flow.kind != "hatnote":
            if flow.kind != "code":
                flow.flush()
                flow.kind = "code"
            flow.lines.append(line[1:])
        else:
            self._text_line(line)

    def _text_line(self, line: str) -> None:
        if self._flow.kind == "code":
            self._flow.flush()
        if TAG in line:
            self._shaped(line)
        else:
            self._flow.lines.append(line)

    def _shaped(self, line: str) -> None:
        pieces: list[str] = TAG_MARK.split(line)
        text = [pieces[0]]
        for at in range(1, len(pieces), 2):
            shape, following = self._shapes[int(pieces[at])], pieces[at + 1]
            if isinstance(shape, Sample):
                self._legends.add_entry(shape.colour, following, in_table=bool(self._tables))
            elif isinstance(shape, Icon) and self._tables and (cell := self._tables[-1].cell):
                cell.icon = shape.words
            if isinstance(shape, (Sample, Icon)) or (isinstance(shape, Tag) and self._flow.is_stray(shape)):
                text.append(following)
                continue
            # An image floats beside its sentence, and must not cut it in two.
            if isinstance(shape, Tag) or shape.kind != "image" or not text[-1].strip():
                self._add_text("".join(text))
                text = []
                if isinstance(shape, Tag) or shape.kind != "image" or not following.strip():
                    self._flow.flush()
            if isinstance(shape, Tag):
                self._tag(shape)
            else:
                if shape.kind == "infobox" and self._tables:
                    self._tables[-1].make_room()
                self._flow.elements.append(Block(shape.kind, shape.text, self._flow.place, shape.source))
            text.append(following)
        self._add_text("".join(text))

    def _add_text(self, text: str) -> None:
        if text.strip(_BLANK):
            self._flow.lines.append(text)
        elif text:
            self._keep_gaps(text)

    def _keep_gaps(self, blank: str) -> None:
        """Gaps with no text around them are a paragraph of their own."""
        if HOLE in blank and GAP_MARK.search(blank):
            self._flow.flush()
            self._flow.elements.append(Block("paragraph", blank, self._flow.place))

    def _heading(self, line: str) -> bool:
        level = min(len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("=")), 6)
        level = min(level, (len(line) - 1) // 2)
        if level < 1:
            return False
        if self._tables and self._tables[-1] is self._guessed:
            self._close_table(ended=False)
        self._after_hole = False
        self._legends.start_section()
        self._flow.flush()
        self._flow.elements.append(Part(one_line(line[level:-level]), level, []))
        return True

    def _list_line(self, line: str) -> None:
        flow, text = self._flow, line.lstrip("*#:;")
        prefix = line[: -len(text) or None]
        flow.flush()
        if ";" in prefix and (term := _TERM.match(text)):
            self._item(prefix, term[1])
            prefix, text = prefix[:-1] + ":", text[term.end() :]
        self._item(prefix, text)

    def _item(self, prefix: str, text: str) -> None:
        flow = self._flow
        flow.list_prefix = prefix
        if flow.kind != "hatnote":
            # Colons alone indent a paragraph; they make a definition only after a term.
            last = flow.elements[-1] if flow.elements else None
            defines = isinstance(last, Block) and last.kind == "item" and last.nesting[-1:] in ";:"
            flow.kind = "item" if prefix[-1] != ":" or defines else "paragraph"
        self._text_line(text)
        flow.end_list_line()

    def _table_line(self, line: str) -> bool:
        if not self._wiki_tables:
            if not self._after_hole or (line[0] == "!" and line[1:2] == "["):
                return False
            self._open_table("", wikitext=True)
            self._guessed = self._tables[-1]
        table, second = self._tables[-1], line[1:2]
        if line[0] == "!":
            self._cells(line[1:].replace("!!", "||"), header=True)
        elif second == "}":
            while not self._close_table().wikitext:
                pass
            self._text_line(line[2:])
        elif second == "-":
            table.start_row(line[2:].lstrip("-"))
        elif second == "+":
            table.start_caption()
            self._text_line(_split_cell(line[2:])[1])
        else:
            self._cells(line[1:], header=False)
        return True

    def _cells(self, line: str, *, header: bool) -> None:
        for written in line.split("||"):
            attributes, text = _split_cell(written)
            if self._tables:  # a stray `</table>` may have closed it
                self._tables[-1].start_cell(header, attributes)
            self._text_line(text)

    def _tag(self, tag: Tag) -> None:
        table = self._tables[-1] if self._tables else None
        if tag.name == "table":
            if not tag.closing:
                self._open_table(tag.attributes, wikitext=False)
            elif table:
                self._close_table()
        elif tag.name == "hr" and f"<hr{tag.attributes}>" == REFERENCE_LIST:
            self._flow.elements.append(Block("paragraph", "", source=REFERENCE_LIST))
        elif tag.name not in TABLE_TAGS:
            self._flow.tag(tag)
        elif table is None:
            pass
        elif tag.name in ("td", "th") and not tag.closing:
            table.start_cell(tag.name == "th", tag.attributes)
        elif tag.name == "caption" and not tag.closing:
            table.start_caption()
        elif tag.name == "tr":
            table.start_row(tag.attributes)
        else:
            table.end_cell()

    def _open_table(self, attributes: str, *, wikitext: bool) -> None:
        if len(self._tables) >= MAX_NESTING:
            self._close_table()
        self._flow.flush()
        table = Draft(attributes, wikitext=wikitext, nesting=self._flow.place)
        self._tables.append(table)
        self._wiki_tables += wikitext
        self._flow = table.flow

    def _close_table(self, *, ended: bool = True) -> Draft:
        table = self._tables.pop()
        self._wiki_tables -= table.wikitext
        self._flow = self._tables[-1].flow if self._tables else self._page
        last = table.cell
        table.end_cell()
        rest: list[Block | Part | Draft] = []
        # A table that is never closed would take the rest of the article with it.
        if not ended and last and last.content:
            kept = 1 if isinstance(last.content[0], Block) else 0
            last.content, rest = last.content[:kept], last.content[kept:]
        before, after = (table.strays, []) if ended or not table.rows else ([], table.strays)
        self._legends.add_table(table)
        if table.is_layout() and not any(outer.role == "infobox" for outer in self._tables):
            cells = [cell for cell in table.cells() if not cell.hidden]
            held = [one for c in cells for one in c.content or [Block("paragraph", c.text, table.nesting)]]
            self._flow.elements += [*before, *held, *after, *rest]
        else:
            self._flow.elements += [*before, table, *after, *rest]
        return table


def _joined_to_sentence(line: re.Match[str]) -> str:
    """A lost value alone on its line is part of a sentence that goes on below it."""
    return f" {line[1]}" if line[2].islower() and lost_values([line[1]]) else line[0]


def _split_cell(written: str) -> tuple[str, str]:
    """A cell's attributes and its text."""
    attributes, pipe, text = written.partition("|")
    if pipe and LINK not in attributes and "[[" not in attributes and TAG not in attributes:
        return attributes, text
    if HOLE in written and (orphaned := _ORPHANED_ATTRIBUTES.match(written)):
        return orphaned[0], written[orphaned.end() :]
    return "", written
