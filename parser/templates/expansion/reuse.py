"""The result of a call that did not depend on its page, with all that the call did and cost."""

from collections.abc import Hashable

from msgspec import Struct

from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.templates.meter import Cost

Count = tuple[str, Route, str]  # name, route and outcome

# What was expanded and with which arguments, and the page's namespace.
ResultKey = tuple[Hashable, int]

# Longer arguments belong to one page, and would only push useful results out.
MAX_ARGUMENT_LENGTH = 64
# What a definition hands on is most often blank, or a word such as `yes`. Anything longer is content.
MAX_SETTINGS_LENGTH = 8


class Notes(Struct, gc=False):
    """What calls have done besides giving text. The lists only grow, so a call's share is a slice.

    A reused result adds its share of every list again.
    """

    counts: list[Count] = []
    asides: list[str] = []  # expanded wikitext that is read for links or categories alone
    flags: list[str] = []  # "stub" or "disambiguation"
    transcluded: list[str] = []
    guesses: list[str] = []  # categories that were set without an answer that the wiki has

    def lengths(self) -> tuple[int, ...]:
        return len(self.counts), len(self.asides), len(self.flags), len(self.transcluded), len(self.guesses)

    def since(self, lengths: tuple[int, ...]) -> "Notes":
        counts, asides, flags, transcluded, guesses = lengths
        titles = list(dict.fromkeys(self.transcluded[transcluded:]))
        return Notes(
            self.counts[counts:], self.asides[asides:], self.flags[flags:], titles, self.guesses[guesses:]
        )

    def extend(self, other: "Notes") -> None:
        self.counts += other.counts
        self.asides += other.asides
        self.flags += other.flags
        self.transcluded += other.transcluded
        self.guesses += other.guesses


class Result(Struct, gc=False):
    text: str
    notes: Notes
    cost: Cost

    def weight(self) -> int:
        return 600 + 2 * (len(self.text) + sum(map(len, self.notes.asides))) + 80 * len(self.notes.counts)
