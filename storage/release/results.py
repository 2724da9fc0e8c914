"""Rows as a table for a terminal, as CSV for a spreadsheet, or as JSON."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from numbers import Number
from typing import Any, TextIO

import msgspec
from rich.cells import cell_len

from wikiparsed.logs import printable

Rows = Iterable[Sequence[Any]]

_MEASURED_ROWS, _CELL_CHARACTERS = 1_000, 100
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_AS_JSON = (bool, list, dict, tuple, bytes)
_JSON = msgspec.json.Encoder(decimal_format="number")


def _text(value: object) -> str:
    if isinstance(value, _AS_JSON):
        return _json(value)
    return "" if value is None else str(value)


def _json(value: object) -> str:
    try:
        return _JSON.encode(value).decode()
    except TypeError:
        return _JSON.encode(_with_text_keys(value)).decode()


def _with_text_keys(value: object) -> object:
    """A map may have keys of any type, as `histogram(stub)` has. JSON has only text."""
    if isinstance(value, dict):
        return {_text(key): _with_text_keys(item) for key, item in value.items()}
    return list(map(_with_text_keys, value)) if isinstance(value, list | tuple) else value


def _guard(file: TextIO) -> Callable[[str], str]:
    """A file or a pipe gets the text unchanged."""
    return printable if file.isatty() else str


def write_table(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    """The first rows decide the widths, so that any number of rows can follow."""
    rows = iter(rows)
    first = list(islice(rows, _MEASURED_ROWS))
    shown = list(zip(*([_cell(value) for value in row] for row in (columns, *first)), strict=True))
    widths = [max(map(cell_len, column)) for column in shown]
    numeric = [any(_is_number(row[index]) for row in first) for index in range(len(columns))]
    head = [list(map(_cell, columns)), ["-" * width for width in widths]]
    for line in chain(head, (list(map(_cell, row)) for row in chain(first, rows))):
        cells = []
        for cell, width, right in zip(line, widths, numeric, strict=True):
            gap = " " * (width - cell_len(cell))
            cells.append(gap + cell if right else cell + gap)
        file.write("  ".join(cells).rstrip() + "\n")


def _is_number(value: object) -> bool:
    return isinstance(value, Number) and not isinstance(value, bool)


def _cell(value: object) -> str:
    text = "NULL" if value is None else printable(_text(value)[: _CELL_CHARACTERS + 1])
    return text if len(text) <= _CELL_CHARACTERS else f"{text[: _CELL_CHARACTERS - 1]}…"


def write_csv(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    cell = (lambda value: printable(_inert(value))) if file.isatty() else _inert
    csv.writer(file).writerows(map(cell, row) for row in chain([columns], rows))


def _inert(value: object) -> str:
    if not isinstance(value, str):
        return _text(value)
    return f"'{value}" if value and value.lstrip().startswith(_FORMULA_STARTS) else value


def write_json(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    file.write("[")
    for number, record in enumerate(map(_guard(file), _records(columns, rows))):
        file.write(f",\n{record}" if number else record)
    file.write("]\n")


def write_json_lines(file: TextIO, columns: Sequence[str], rows: Rows) -> None:
    file.writelines(f"{record}\n" for record in map(_guard(file), _records(columns, rows)))


def _records(columns: Sequence[str], rows: Rows) -> Iterator[str]:
    keys: list[str] = []
    for key in columns:
        # A join can give two columns one name, and neither may be lost.
        while key in keys:
            key += "_"
        keys.append(key)
    return (_json(dict(zip(keys, row, strict=True))) for row in rows)


WRITERS = {"table": write_table, "csv": write_csv, "json": write_json, "jsonl": write_json_lines}
