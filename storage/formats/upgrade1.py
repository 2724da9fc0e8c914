"""From format 1 to format 2."""

from msgspec import convert, msgpack
from msgspec.structs import asdict

from wikiparsed.parser.facts.box import facts
from wikiparsed.parser.facts.parameters import parameter_lines
from wikiparsed.parser.record.page import Record
from wikiparsed.storage.formats import format1

_ROW = msgpack.Decoder(format1.Row)


def upgrade(content: bytes) -> bytes:
    row = _ROW.decode(content)
    return msgpack.encode(asdict(row) | {"articles": list(map(_record, row.articles))})


def _record(page: format1.Page) -> Record:
    # Fields are matched by name, and those that format 1 lacks take their defaults.
    record = convert(page, Record, from_attributes=True)
    for box in record.infoboxes:
        box.title, lines = parameter_lines(box.fields, {})
        box.rows = facts(lines, record.language, [])
    return record
