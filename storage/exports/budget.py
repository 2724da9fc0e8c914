"""How long a chunk may be, in characters or in a model's tokens."""

from collections.abc import Callable
from typing import NamedTuple

Measure = Callable[[str], int]

CONTEXT_JOINT = "\n\n"

_SCRAP_TOKENS, _SCRAP_CHARACTERS = 24, 100


class Room(NamedTuple):
    """What is left for a text."""

    limit: int
    size: Measure

    def holds(self, text: str) -> bool:
        return self.size(text) <= self.limit

    def less(self, taken: int) -> "Room":
        return Room(max(1, self.limit - taken), self.size)

    def half(self) -> "Room":
        return Room(self.limit // 2, self.size)


class Budget(NamedTuple):
    """In characters it covers the text. In tokens it covers all that a model reads: the context too."""

    limit: int
    overlap: int = 0
    tokens: Measure | None = None
    special_tokens: int = 0  # that the model adds to each input

    @property
    def scrap(self) -> int:
        """A text of this size or less says too little to stand alone."""
        return min(_SCRAP_TOKENS, self.limit // 5) if self.tokens else min(_SCRAP_CHARACTERS, self.limit // 8)

    def room(self, context: str) -> Room:
        if not self.tokens:
            return Room(self.limit, len)
        return Room(self.limit, self.tokens).less(self.special_tokens + self.tokens(context + CONTEXT_JOINT))

    def excess(self, context: str, text: str) -> int:
        size = self.special_tokens + self.tokens(context + CONTEXT_JOINT + text) if self.tokens else len(text)
        return size - self.limit
