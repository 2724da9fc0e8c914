"""The result of a call that did not depend on its page, with all that the call did and cost."""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import astuple

from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.templates.meter import Cost

Count = tuple[str, Route, str]  # name, route and outcome

# What was expanded and with which arguments, and the page's namespace.
ResultKey = tuple[Hashable, int]

# Longer arguments belong to one page, and would only push useful results out.
MAX_ARGUMENT_LENGTH = 64


class Notes(Struct, gc=False):
    """What calls have done besides giving text. The lists only grow, so a call's share is a slice.

    A reused result adds its share of every list again.
    """

    counts: list[Count] = []
    asides: list[str] = []  # expanded wikitext that is read for links or categories alone
    flags: list[str] = []  # "stub" or "disambiguation"
    transcluded: list[str] = []

    def lengths(self) -> list[int]:
        return list(map(len, astuple(self)))

    def since(self, lengths: list[int]) -> "Notes":
        share = Notes(*[noted[start:] for noted, start in zip(astuple(self), lengths, strict=True)])
        share.transcluded = list(dict.fromkeys(share.transcluded))
        return share

    def extend(self, other: "Notes") -> None:
        for own, added in zip(astuple(self), astuple(other), strict=True):
            own += added


class Result(Struct, gc=False):
    text: str
    notes: Notes
    cost: Cost

    def weight(self) -> int:
        return 600 + 2 * (len(self.text) + sum(map(len, self.notes.asides))) + 80 * len(self.notes.counts)
