"""Record a call of an infobox: its fields, and its rows from what it shows or else from its parameters."""

import re
from functools import partial
from typing import Final

from wikiparsed.parser.facts.box import Box, Line, add_box, joined_items, list_items
from wikiparsed.parser.facts.parameters import FILE_NAME, parameter_lines
from wikiparsed.parser.facts.rows import read_rows
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.assembly import field_value, ref_marks
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.markup.tables import Draft, flat_text
from wikiparsed.parser.record.blocks import Block
from wikiparsed.parser.record.gaps import Gap
from wikiparsed.parser.record.marks import BREAK, GAP_MARK, HOLE, REF, STASH
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.titles import FILE
from wikiparsed.parser.wiki import Wiki

_TABLE_OR_ROW: Final = re.compile(
    rf"(\{{\||<table\b) | <tr\b | ^[ {HOLE}]*+ (?: \|- | [|!] .*? (?:\|\||!!) )",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
# A definition leaves one for each unused parameter.
_BLANK_ROW: Final = re.compile(r"\n\|-[^\n]*+\n*(?=\n\|-)")
_AROUND: Final = 'class="infobox" id="around"'


def shown_box(wikitext: str, markup: Markup, findings: Findings, gaps: list[Gap]) -> Box | None:
    """The box that expanded wikitext draws. It may be rows alone, for a table that another template opens."""
    wikitext = _BLANK_ROW.sub("", wikitext)
    elements = markup.unrecorded_blocks(f"{{|{_AROUND}\n{wikitext}\n|}}")
    tables = [one for one in elements if isinstance(one, Draft) and one.rows and one.role != "furniture"]
    if not tables:
        return None
    is_fragment = tables[0].attributes == _AROUND
    if is_fragment and not tables[0].caption.text:  # the title of an embedded box stands before its rows
        tables[0].caption.text = flat_text([one for one in elements if isinstance(one, Block)])
    box = read_rows(elements, findings.boxes, partial(markup.finished, kind=None, gaps=gaps))
    box.is_fragment = is_fragment
    return box


def record_box(
    template: str,
    arguments: dict[str, str],
    expanded: str,
    wiki: Wiki,
    markup: Markup,
    findings: Findings,
) -> str:
    """Gives the wikitext that stands for the box. `expanded` is its definition's text, if it has one."""
    shown = shown_box(expanded, markup, findings, findings.gaps) if expanded else None
    if shown is None and HOLE in expanded:  # what kept the definition from drawing its box
        markup.finished(list(dict.fromkeys(GAP_MARK.findall(expanded))), None, findings.gaps)
    arguments = {markup.plain(name): value for name, value in arguments.items()}
    written = {name: value for name, value in arguments.items() if value}
    _record_files(list(written.values()), wiki, findings)
    held = {name: markup.boxes_in(value) for name, value in written.items() if STASH in value}
    loose = {name: rows for name, value in written.items() if (rows := _loose_rows(value, markup, findings))}
    flat = [markup.field(f"{{|\n{value}\n|}}" if name in loose else value) for name, value in written.items()]
    # What the definition shows has noted its own gaps.
    marked = dict(
        zip(written, markup.finished(flat, "infobox", [] if shown else findings.gaps), strict=False)
    )
    as_lines = {name: BREAK.join(map(_as_text, rows.lines)) for name, rows in loose.items()}

    box = shown
    if box is None:
        embedded = {
            name: [line for one in boxes for line in one.give_up_rows()] for name, boxes in held.items()
        }
        embedded |= {name: rows.give_up_rows() for name, rows in loose.items()}
        values = {name: "" if name in loose else marked.get(name, "") for name in arguments}
        box = Box(*parameter_lines(values, embedded))
    box.template = template
    box.refs = ref_marks("".join([text for text in [*marked.values(), expanded] if REF in text]))
    box.fields = {name: text for name, value in (marked | as_lines).items() if (text := field_value(value))}
    box.held = [one for boxes in held.values() for one in boxes]
    add_box(findings.boxes, box)
    return markup.place(box)


def _record_files(values: list[str], wiki: Wiki, findings: Findings) -> None:
    for value in values:
        if "." in value[-5:] and FILE_NAME.fullmatch(value) and "//" not in value:
            title = wiki.titles.parse(value, FILE)
            if title and title.ns == FILE:
                findings.images[title.name] = None


def _loose_rows(value: str, markup: Markup, findings: Findings) -> Box | None:
    """The rows that another template wrote into an argument."""
    first = ("|" in value or "<t" in value) and _TABLE_OR_ROW.search(value)
    return shown_box(value, markup, findings, []) if first and not first[1] else None


def _as_text(line: Line) -> str:
    return ": ".join(
        filter(None, [plain_line(line.label).rstrip(": "), joined_items(list_items(line.value))])
    )
