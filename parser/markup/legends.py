"""Write a table's colours as the words that a legend on the page gives for them."""

import re
from typing import Final

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.light import Light
from wikiparsed.parser.markup.tables import Cell, Draft, flat_text
from wikiparsed.parser.record.marks import BREAK, HOLE, NOTHING
from wikiparsed.parser.record.plain import plain_line

_BACKGROUND: Final = re.compile(
    r"""(?: background (?:-color)? \s*+ : | bgcolor \s*+ = ) [\s"']*+ \#? ( \w++ (?: \([^()]*+\) )? )""",
    re.VERBOSE | re.IGNORECASE,
)
_NO_COLOUR: Final = ("none", "transparent", "inherit")
_SHORT_HEX: Final = re.compile(r"[0-9a-f]{3}")
_AROUND_WORDS: Final = f" \xa0\n=:–—-,;.{HOLE}{NOTHING}"
_LONGEST_WORDS: Final = 120
_MOST_KEY_CELLS: Final = 60


def colour_of(attributes: str) -> str:
    found = _BACKGROUND.findall(decode_entities(attributes) if "&" in attributes else attributes)
    colour: str = found[-1].lower() if found else ""
    if _SHORT_HEX.fullmatch(colour):
        return "".join(digit * 2 for digit in colour)
    return "" if colour in _NO_COLOUR else colour


def is_sample(text: str) -> bool:
    """Whether a coloured element only shows its colour, or a sign such as a dagger."""
    shown = _words(text)
    return len(shown) < 3 and not any(map(str.isalnum, shown))


def _words(text: str) -> str:
    return plain_line(decode_entities(text.partition(BREAK)[0])).replace("''", "").strip(_AROUND_WORDS)


class _Section(Light):
    tables: list[Draft]
    lasting: dict[str, str]  # words by colour, for this section and those after it
    own: dict[str, str]  # for this one alone


class Legends:
    def __init__(self) -> None:
        self._sections = [_Section([], {}, {})]

    def start_section(self) -> None:
        self._sections.append(_Section([], {}, {}))

    def add_entry(self, colour: str, following: str, *, in_table: bool) -> None:
        """A sample in a table's cell may be that table's own data, so it is not carried on."""
        words, section = _words(following), self._sections[-1]
        if colour and 0 < len(words) <= _LONGEST_WORDS:
            (section.own if in_table else section.lasting).setdefault(colour, words)

    def add_table(self, table: Draft) -> None:
        entries = _as_key(table)
        for colour, cell in entries:
            self.add_entry(colour, _cell_text(cell), in_table=False)
        if not entries and not table.role:
            self._sections[-1].tables.append(table)

    def write_in(self) -> None:
        known: dict[str, str] = {}
        for section in self._sections:
            known |= section.lasting
            if known or section.own:
                for table in section.tables:
                    _write_in(table, section.own, known)


def _cell_text(cell: Cell) -> str:
    return cell.text if cell.content is None else flat_text(cell.content)


def _as_key(table: Draft) -> list[tuple[str, Cell]]:
    """The colours and their words, where the table is nothing but samples, each with its words."""
    if table.role or sum(map(len, table.rows)) > _MOST_KEY_CELLS:
        return []
    entries = []
    for row in table.rows:
        if all(cell.header for cell in row):
            continue
        if len(row) % 2:
            return []
        for sample, words in zip(row[::2], row[1::2], strict=True):
            if sample.content or not (colour := colour_of(sample.attributes)) or not is_sample(sample.text):
                return []
            entries.append((colour, words))
    return entries


def _write_in(table: Draft, own: dict[str, str], known: dict[str, str]) -> None:
    def words_for(attributes: str) -> str:
        colour = colour_of(attributes)
        return own.get(colour) or known.get(colour, "")

    for row, attributes in zip(table.rows, table.row_attributes, strict=True):
        if all(cell.header for cell in row):
            continue
        for at, cell in enumerate(row):
            if words := words_for(cell.attributes):
                _add(words, cell, [cell] if _words(_cell_text(cell)) else row[at : at + 3])
        # A row's colour is said once, at its end.
        if words := words_for(attributes):
            spoken = [cell for cell in row if cell.rows == 1 and not cell.hidden and _words(_cell_text(cell))]
            _add(words, (spoken or row)[-1], row)


def _add(words: str, cell: Cell, neighbours: list[Cell]) -> None:
    """Unless the neighbours say it already, as a party's name does beside its colour."""
    if not any(words.casefold() in plain_line(_cell_text(one)).casefold() for one in neighbours):
        text = _cell_text(cell)
        cell.text, cell.content = f"{text}\n({words})" if _words(text) else text + words, None
