"""Infoboxes."""

from msgspec import Struct


class Infobox(Struct, array_like=True, gc=False):
    template: str
    fields: dict[str, str]  # in the order written; values are plain text
