"""The mark that stands in expanded wikitext for a value that could not be made.

It spells its own template and cause, so a result that holds one serves any page, and it counts only
if it reaches text that a reader sees. To every other pass it is a `HOLE`.
"""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Final, NamedTuple, get_args

from wikiparsed.parser.record.gaps import Cause
from wikiparsed.parser.record.marks import GAP_DIGITS, GAP_MARK, HOLE, REF

_CAUSES: Final[tuple[Cause, ...]] = get_args(Cause)
_LONGEST_NAME: Final = 255
_BYTES: Final = ["".join(GAP_DIGITS[byte >> shift & 3] for shift in (6, 4, 2, 0)) for byte in range(256)]
_BASE_FOUR: Final = str.maketrans(GAP_DIGITS, "0123")
_OF_WIKIDATA: Final = re.compile(f"{HOLE}{GAP_DIGITS[_CAUSES.index('wikidata')]}[{GAP_DIGITS}]++{HOLE}")


class Effect(IntEnum):
    """What a gap does to its sentence."""

    KEEPS = 0
    LOSES = 1
    # The call may show nothing by design, so it is a gap only where it stands in the place of a word.
    MAY_LOSE = 2
    # The call gave a category, and may be there only for that. It takes no sentence that it opens.
    MAY_TRACK = 3


class MarkedGap(NamedTuple):
    template: str
    cause: Cause
    effect: Effect


@lru_cache(4096)
def gap_mark(template: str, cause: Cause, effect: Effect | None = None) -> str:
    if effect is None:
        effect = Effect.KEEPS if cause == "missing" else Effect.LOSES
    name = "".join([_BYTES[byte] for byte in template.encode(errors="replace")[:_LONGEST_NAME]])
    return f"{HOLE}{GAP_DIGITS[_CAUSES.index(cause)]}{GAP_DIGITS[effect]}{name}{HOLE}"


@lru_cache(4096)
def read_gap(mark: str) -> MarkedGap:
    cause, effect, name = mark[1], mark[2], mark[3:-1].translate(_BASE_FOUR)
    # A string function can have cut and joined two marks.
    template = int(name or "0", 4).to_bytes((len(name) + 3) // 4).decode(errors="ignore")
    return MarkedGap(
        "".join(filter(str.isprintable, template)),
        _CAUSES[GAP_DIGITS.index(cause)],
        Effect(GAP_DIGITS.index(effect)),
    )


def as_holes(wikitext: str) -> str:
    """For text that is not shown, or in which a gap should cost nothing more than a dropped template."""
    return GAP_MARK.sub(HOLE, wikitext) if HOLE in wikitext else wikitext


def lost_values(texts: Iterable[str]) -> str:
    """The marks, once each, of the gaps in `texts` that may cost a sentence."""
    marks = dict.fromkeys(mark for text in texts if HOLE in text for mark in GAP_MARK.findall(text))
    return "".join([mark for mark in marks if read_gap(mark).effect != Effect.KEEPS])


def carried(result: str, inputs: Iterable[str]) -> str:
    """What is worked out from a lost value is lost too. A reference or a note keeps its gap inside."""
    lost = lost_values(inputs)
    return result + lost if lost and REF not in result and not lost_values([result]) else result


def without_wikidata(test: str) -> tuple[str, str]:
    """A condition's test as on a page with no Wikidata item, and the marks for a branch that is blank.

    Templates test for such values because many pages have none, and their other branch is true text.
    """
    return _OF_WIKIDATA.sub("", test), doubted("".join(_OF_WIKIDATA.findall(test)))


def doubted(marks: str) -> str:
    gaps = map(read_gap, GAP_MARK.findall(marks))
    return "".join(
        dict.fromkeys([gap_mark(gap.template, gap.cause, max(gap.effect, Effect.MAY_LOSE)) for gap in gaps])
    )
