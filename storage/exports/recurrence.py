"""Sentences that many pages of a wiki share but for their names and numbers, as those of a bot do."""

import zlib
from collections import Counter
from collections.abc import Iterable, Set

import regex

from wikiparsed.parser.record.marks import ANY_REF, BOLD, BOLD_END, END, LINK, SEPARATOR, URL

MANY_PAGES = 10

_COUNTED = 200_000  # sentences in memory at once
_SHORTEST = 8  # letters that a sentence must keep, or it is only a list of names
_BLANK = "#"
_REFS = regex.compile(ANY_REF)
_VARYING = rf"""
      [{LINK}{URL}][^{END}{SEPARATOR}]*+{END}? | {BOLD}[^{BOLD_END}{SEPARATOR}]*+{BOLD_END}?
    | \p{{Lu}}[\w'’-]*+ | \d++(?:[.,]\d++)*+"""
_VARYING_RUN = regex.compile(rf"(?:{_VARYING})(?:[ ,]*+(?:{_VARYING}))*+", regex.VERBOSE)
_SENTENCE_END = regex.compile(rf"[.!?؟।۔] ++|[.!?؟।۔]?{SEPARATOR}|[。！？]")


def sentence_shapes(prose: str) -> list[tuple[int, int]]:
    """For each sentence of marked text, a hash of what is left without names and numbers, and its length."""
    shapes = _SENTENCE_END.split(_VARYING_RUN.sub(_BLANK, _REFS.sub("", prose)) + SEPARATOR)
    return [
        (zlib.crc32(shape.encode()) if len(shape) - 2 * shape.count(_BLANK) >= _SHORTEST else 0, len(shape))
        for shape in shapes
    ]


def recurring_share(prose: str, recurring: Set[int]) -> float:
    shapes = sentence_shapes(prose)
    return sum(length for shape, length in shapes if shape in recurring) / max(
        1, sum(length for _, length in shapes)
    )


class Tally:
    """Counts pages for each sentence, in bounded memory: when it is full, it forgets the rarest."""

    def __init__(self, capacity: int = _COUNTED) -> None:
        self._capacity = capacity
        self._pages: Counter[int] = Counter()

    def add(self, shapes: Iterable[int]) -> None:
        self._pages.update(shapes)
        if len(self._pages) > self._capacity:
            median = sorted(self._pages.values())[len(self._pages) // 2]
            self._pages = Counter({shape: pages for shape, pages in self._pages.items() if pages > median})

    def recurring(self) -> frozenset[int]:
        return frozenset(shape for shape, pages in self._pages.items() if shape and pages >= MANY_PAGES)
