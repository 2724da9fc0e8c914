"""A page as a dump gives it, and a title once it is read."""

from msgspec import Struct

MAX_PAGE_BYTES = 8 * 1024 * 1024


class Page(Struct, frozen=True, gc=False):
    title: str  # with its namespace prefix
    text: str
    ns: int = 0
    page_id: int = 0
    revision: int = 0
    timestamp: str = "2001-01-15T00:00:00Z"  # "now" for the page: the parser never reads a clock
    model: str = "wikitext"
    redirect: str | None = None  # the dump's own <redirect title="...">


class Title(Struct, frozen=True, gc=False):
    ns: int
    name: str  # without the namespace prefix
    full: str  # with it
    fragment: str = ""
    interwiki: str = ""  # the prefix, where the page is on another wiki
