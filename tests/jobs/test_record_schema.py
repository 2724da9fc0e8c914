"""The record's schema is the store's format. Run this file to print it."""

import re
from pathlib import Path
from typing import get_args

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from wikiparsed.parser.record.page import Record, narrowed
from wikiparsed.storage.row import Row


def structs_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        yield annotation
        inner = [field.type for field in fields(annotation)]
    else:
        inner = get_args(annotation)
    for member in inner:
        yield from structs_in(member)


def schema():
    lines = []
    for struct in sorted({*structs_in(Record), *structs_in(Row)}, key=lambda struct: struct.__name__):
        config = struct.__struct_config__
        shape = "array" if config.array_like else "map"
        lines.append(f"{struct.__name__}: {shape}{', without defaults' * config.omit_defaults}")
        for field in fields(struct):
            kind = field.type.__name__ if isinstance(field.type, type) else str(field.type)
            default = field.default if field.default_factory is NODEFAULT else field.default_factory()
            shown = "" if default is NODEFAULT else f" = {default!r}"
            lines.append(f"    {field.name}: {re.sub(r'(?:[a-z_]+[.])+', '', kind)}{shown}")
    return "\n".join(lines)


def test_the_schema_is_as_recorded():
    """A change to a released schema needs a new format, and an upgrade in storage/formats/."""
    assert schema() == Path(__file__).with_name("record_schema.txt").read_text().rstrip()


def test_a_narrowed_record_has_the_records_defaults_and_no_other_field():
    page = narrowed("title", "categories", "ns")(title="Tea")
    assert (page.title, page.categories, page.ns) == ("Tea", [], 0)
    assert not hasattr(page, "parts")


if __name__ == "__main__":
    print(schema())
