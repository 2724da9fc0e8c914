"""The links of a page."""

from typing import Literal, NamedTuple

from msgspec import Struct

LinkKind = Literal["text", "infobox", "template", "related"]


class Link(NamedTuple):
    target: str  # normalised, with its namespace prefix, before redirects
    target_ns: int
    anchor: str
    kind: LinkKind


class LinkColumns(Struct, array_like=True, gc=False):
    """Links as parallel lists, which go to Arrow with no object for each link."""

    target: list[str] = []
    target_ns: list[int] = []
    anchor: list[str] = []
    kind: list[LinkKind] = []

    def extend(self, targets: list[str], namespaces: list[int], anchors: list[str], kind: LinkKind) -> None:
        self.target += targets
        self.target_ns += namespaces
        self.anchor += anchors
        self.kind += [kind] * len(targets)


class ExternalLink(Struct, array_like=True, gc=False):
    url: str
    anchor: str
