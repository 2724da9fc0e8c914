"""Which calls only have their arguments copied into a fixed text, so that their definition need not run."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import cache

import msgspec

from wikiparsed.parser.citations.identifiers import is_isbn
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import load_language
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.functions.dates import saved_at
from wikiparsed.parser.titles import MAIN

_SNAPSHOT = re.compile(r"/(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)/")


def _has_valid_isbn(args: dict[str, str], page: Page) -> bool:
    return is_isbn(args["1"].replace("-", ""))


def _dates_its_snapshot(args: dict[str, str], page: Page) -> bool:
    """Whether the date is that in the address, and is past."""
    found = _SNAPSHOT.search(args["url"])
    try:
        day = datetime.fromisoformat("{}-{}-{}T{}:{}:{}".format(*found.groups())).date() if found else None
    except ValueError:
        return False
    if day is None or day >= saved_at(page).date():
        return False
    month = load_language("en").months[day.month - 1]  # as in the samples
    return args["date"] in (f"{day.day} {month} {day.year}", f"{month} {day.day}, {day.year}", str(day))


_CHECKS: dict[str, Callable[[dict[str, str], Page], bool]] = {
    "isbn": _has_valid_isbn,
    "snapshot": _dates_its_snapshot,
}


class Stencil(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    check: str
    arguments: dict[str, str]  # a pattern for each
    samples: list[dict[str, str]]

    def fits(self, args: dict[str, str], page: Page) -> bool:
        # Definitions treat other namespaces, and subpages such as sandboxes, in their own ways.
        return (
            page.ns == MAIN
            and "/" not in page.title
            and args.keys() == self.arguments.keys()
            and all(re.fullmatch(self.arguments[name], value) for name, value in args.items())
            and _CHECKS[self.check](args, page)
        )


@cache
def stencils() -> dict[str, list[Stencil]]:
    """By the template's name, one for each form of call."""
    return msgspec.convert(load_data("templates", "shortcuts")["stencils"], dict[str, list[Stencil]])
