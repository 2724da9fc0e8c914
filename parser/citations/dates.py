"""Dates as people write them, in any language whose months are known."""

import re
from functools import cache
from typing import Final

from wikiparsed.parser import months

DateParts = tuple[int | None, int | None, int | None]

_TOKENS: Final = re.compile(r"\d{1,9}|[^\s\d.,;:()\[\]/'–—-]+")  # a vowel sign is no letter to `\w`
_LONGEST: Final = 80


@cache
def month_numbers(codes: tuple[str, ...]) -> dict[str, int]:
    """Lower-case month names and their abbreviations; where languages disagree, the last one wins."""
    names = months.month_numbers(*codes)
    return {name[:length]: number for name, number in names.items() for length in (4, 3)} | names


def read_date(text: str, months: dict[str, int]) -> DateParts:
    """Year, month and day, as far as they are certain. Of a range, its start."""
    if len(text) == 4 and text.isdecimal():
        return int(text), None, None
    year = month = None
    small: list[int] = []
    year_first = False
    for token in _TOKENS.findall(text, 0, _LONGEST):
        if not token.isdecimal():
            month = month or months.get(token.lower())
        elif len(token) <= 2:
            small.append(int(token))
        elif year is None and len(token) == 4:
            year, year_first = int(token), not small
    if year is None:
        early = text.removeprefix("c.").strip()
        return (int(early) if len(early) == 3 and early.isdecimal() else None), None, None
    if month is None and small:
        return year, *_numeric(text, year, small, year_first)
    return year, month, small[0] if small and 1 <= small[0] <= 31 else None


def _numeric(text: str, year: int, small: list[int], year_first: bool) -> tuple[int | None, int | None]:
    if len(small) == 1:
        is_range = "–" in text or (year_first and small[0] == (year + 1) % 100 and text[-1].isdecimal())
        return (small[0] if 1 <= small[0] <= 12 and not is_range else None), None
    month, day = small[:2]
    if not year_first:
        if "." in text or month > 12 or any(map(str.isalpha, text)):
            month, day = day, month
        elif day <= 12 and day != month:  # 3/4/2005 is March or April
            return None, None
    return (month, day) if 1 <= month <= 12 and 1 <= day <= 31 else (None, None)
