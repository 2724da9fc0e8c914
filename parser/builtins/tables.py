"""Templates that draw a table. They are written as HTML, which needs no line ends."""

import re
from collections.abc import Iterable

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.numbers import integer, written

_CELL_ATTRIBUTES = re.compile(r"\Aclass=\w+\|")  # what cell templates such as {{n/a}} start with
_NUMBERED = re.compile(r"([A-Za-z_]*)([0-9]{1,4})([A-Za-z]*)")


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join([f"<{tag}>{_CELL_ATTRIBUTES.sub('', text)}</{tag}>" for text in texts])


def _row(tag: str, texts: Iterable[str]) -> str:
    return f"<tr>{_cells(tag, texts)}</tr>"


def _table(caption: str, header: Iterable[str], rows: list[list[str]]) -> str:
    if not rows:
        return ""
    top = (f"<caption>{caption}</caption>" if caption else "") + (_row("th", header) if header else "")
    return f"\n<table>{top}{''.join([_row('td', row) for row in rows])}</table>\n"


def numbered_fields(call: BuiltinCall) -> dict[int, dict[str, str]]:
    """`title2` and `rev2score` as the fields `title` and `revscore` of record 2, in order."""
    records: dict[int, dict[str, str]] = {}
    for key, value in call.args.items():
        if value and (match := _NUMBERED.fullmatch(key)):
            records.setdefault(int(match[2]), {})[match[1] + match[3]] = value.strip()
    return dict(sorted(records.items()))


def cells(call: BuiltinCall, *names: str) -> str:
    """A cell for each of these arguments that is there, even if blank."""
    return _cells("td", (call.args[name] for name in names if name in call.args))


def headings(call: BuiltinCall, *columns: str) -> str:
    """Columns are written `argument:heading`; those whose argument is not there are left out."""
    pairs = (column.partition(":")[::2] for column in columns)
    return _row("th", (heading for name, heading in pairs if name in call.args))


def from_cells(call: BuiltinCall, columns: str, has_header: str, *header: str) -> str:
    """The arguments are the cells, row by row."""
    width, texts = max(1, integer(columns) or 1), call.positional()
    rows = [texts[start : start + width] for start in range(0, len(texts), width)]
    return _table(call.get("title"), rows.pop(0) if has_header and rows else header, rows)


def by_number(call: BuiltinCall, *header: str) -> str:
    """Arguments named by a year."""
    rows = [[str(year), written(call, row[""])] for year, row in numbered_fields(call).items() if "" in row]
    return _table(call.get("title"), header, rows)


def by_suffix(call: BuiltinCall, caption: str, counter: str, *columns: str) -> str:
    """Numbered arguments, one row a number. Columns are written `field:heading`; unused ones are left out."""
    records = numbered_fields(call)
    titles = dict(column.partition(":")[::2] for column in columns)
    used = [field for field in titles if any(field in record for record in records.values())]
    rows = [
        [*([str(number)] if counter else []), *(record.get(field, "") for field in used)]
        for number, record in records.items()
        if any(field in record for field in used)
    ]
    return _table(caption, [*filter(None, [counter]), *(titles[field] for field in used)], rows)


def by_month(call: BuiltinCall, caption: str) -> str:
    """Arguments such as `Jan high C`: one row a quantity, one column a month."""
    months = call.wiki.language.months_short
    rows: dict[str, dict[str, str]] = {}
    for key, value in call.args.items():
        month, _, quantity = key.partition(" ")
        if month in months and value:
            rows.setdefault(quantity, {})[month] = value
    body = [[quantity, *(row.get(month, "") for month in months)] for quantity, row in rows.items()]
    return _table(caption, ["", *months], body)
