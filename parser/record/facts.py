"""Infoboxes, and their rows as data."""

from typing import Literal

from msgspec import Struct

FactSource = Literal["shown", "parameters"]


class Fact(Struct, array_like=True, omit_defaults=True, gc=False):
    """A row of an infobox, as plain text. What is not certain is None or empty."""

    section: str  # the header above it
    label: str  # empty for a row that has only its section to name it
    value: str
    source: FactSource = "shown"
    links: list[str] = []
    citations: list[str] = []
    items: list[str] = []  # where the value is a list
    number: float | None = None
    unit: str = ""
    date: str = ""  # ISO 8601, as exact as given
    latitude: float | None = None
    longitude: float | None = None


class Infobox(Struct, array_like=True, gc=False):
    template: str
    fields: dict[str, str]  # in the order written; values are plain text
    rows: list[Fact] = []  # those of an embedded box are in the box around it
    title: str = ""  # the name at its top
    part: int = 0  # where it stood, as an index into the page's parts
