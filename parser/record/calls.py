"""What became of a page's template calls."""

from typing import Literal

from msgspec import Struct

Route = Literal["citation", "infobox", "builtin", "furniture", "expanded", "unknown"]


class TemplateCount(Struct, array_like=True, gc=False):
    name: str  # without the namespace prefix
    route: Route
    outcome: str  # "ok", or the stable name of what went wrong
    calls: int
