"""Patterns that can backtrack: compiled at first use, and run under a deadline."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import regex

Match: TypeAlias = "regex.Match[str]"

# Inputs and repeats are bounded, so that a match takes microseconds. The deadline is only the last
# resort: a result that depended on it would depend on the clock.
DEADLINE_SECONDS = 2.0


class Pattern:
    """A verbose `regex` pattern whose searches raise `TimeoutError` at the deadline."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._pattern: regex.Pattern[str] | None = None

    @property
    def _compiled(self) -> "regex.Pattern[str]":
        if self._pattern is None:
            import regex

            self._pattern = regex.compile(self._source, regex.VERBOSE)
        return self._pattern

    # The arguments are positional because keywords double the cost of a short search. So does letting go
    # of the GIL, which the first `False` forbids.
    def search(self, text: str, start: int = 0) -> "Match | None":
        return self._compiled.search(text, start, None, False, False, DEADLINE_SECONDS)

    def match(self, text: str, start: int = 0) -> "Match | None":
        return self._compiled.match(text, start, None, False, False, DEADLINE_SECONDS)

    def match_before(self, text: str, end: int, most: int) -> "Match | None":
        """A match of at most `most` characters that ends at `end`. The pattern starts with `(?r)`."""
        return self._compiled.match(text, max(0, end - most), end, False, False, DEADLINE_SECONDS)

    def split(self, text: str) -> list[str]:
        return self._compiled.split(text, 0, False, DEADLINE_SECONDS)


def any_of(phrases: Iterable[str], *, backwards: bool = False) -> str:
    """A pattern for any of these phrases, the longest first. With no phrase it matches nothing.

    They are grouped by the letter that is read first, so that most words are turned away at once.
    """
    groups: dict[str, list[str]] = {}
    for phrase in sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase)):
        letter, rest = (phrase[-1], phrase[:-1]) if backwards else (phrase[0], phrase[1:])
        groups.setdefault(re.escape(letter), []).append(re.escape(rest))
    branches = [
        f"(?:{'|'.join(rests)}){letter}" if backwards else f"{letter}(?:{'|'.join(rests)})"
        for letter, rests in groups.items()
    ]
    return f"(?:{'|'.join(branches) or '(?!)'})"
