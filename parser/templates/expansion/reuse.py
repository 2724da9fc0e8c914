"""The result of a call that did not depend on its page, with all that the call did and cost."""

from collections.abc import Hashable
from typing import Final

from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.templates.meter import Cost

Count = tuple[str, Route, str]  # name, route and outcome
Lengths = tuple[int, int, int, int, int]  # of the lists in `Notes`

# What was expanded and with which arguments, and the page's namespace.
ResultKey = tuple[Hashable, int]

# Longer arguments belong to one page, and would only push useful results out.
MAX_ARGUMENT_LENGTH: Final = 64
# What a definition hands on is most often blank, or a word such as `yes`. Anything longer is content.
MAX_SETTINGS_LENGTH: Final = 8


class Notes:
    """What calls have done besides giving text. The lists only grow, so a call's share is a slice.

    A reused result adds its share of every list again.
    """

    def __init__(self) -> None:
        self.counts: list[Count] = []
        self.asides: list[str] = []  # expanded wikitext that is read for links or categories alone
        self.flags: list[str] = []  # "stub" or "disambiguation"
        self.transcluded: list[str] = []
        self.guesses: list[str] = []  # categories that were set without an answer that the wiki has

    def lists(self) -> object:
        return self.counts, self.asides, self.flags, self.transcluded, self.guesses

    def lengths(self) -> Lengths:
        return len(self.counts), len(self.asides), len(self.flags), len(self.transcluded), len(self.guesses)

    def since(self, lengths: Lengths) -> "Notes":
        counts, asides, flags, transcluded, guesses = lengths
        share = Notes()
        share.counts, share.asides = self.counts[counts:], self.asides[asides:]
        share.flags, share.guesses = self.flags[flags:], self.guesses[guesses:]
        share.transcluded = list(dict.fromkeys(self.transcluded[transcluded:]))
        return share

    def extend(self, other: "Notes") -> None:
        self.counts += other.counts
        self.asides += other.asides
        self.flags += other.flags
        self.transcluded += other.transcluded
        self.guesses += other.guesses


class Result:
    def __init__(self, text: str, notes: Notes, cost: Cost) -> None:
        self.text = text
        self.notes = notes
        self.cost = cost

    def weight(self) -> int:
        return 600 + 2 * (len(self.text) + sum(map(len, self.notes.asides))) + 80 * len(self.notes.counts)
