"""Unicode as MediaWiki applies it: normalisation, in linear time, and capitals."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING, Final, Literal

if TYPE_CHECKING:
    import regex

Form = Literal["NFC", "NFD", "NFKC", "NFKD"]
_PILE: Final = 64
_MARK: Final = r"[\p{M}\uff9e\uff9f]"


@cache
def _pile_of_marks() -> "regex.Pattern[str]":
    import regex  # slow to load, and most text never gets here

    return regex.compile(f"{_MARK}(?<!{_MARK}.){_MARK}{{{_PILE - 1}}}")


def normalized(form: Form, text: str) -> str:
    """Sorting the marks on one letter takes quadratic time, so text that piles them up stays as it is."""
    if len(text) >= _PILE and (unicodedata.is_normalized(form, text) or _pile_of_marks().search(text)):
        return text
    return unicodedata.normalize(form, text)


def upper_first(name: str, dotted_capital: bool = False) -> str:
    first = "İ" if dotted_capital and name[:1] == "i" else name[:1].upper()
    # MediaWiki leaves letters with no one-letter capital (ß) and Georgian as they are.
    if len(first) != 1 or "\u1c90" <= first <= "\u1cbf":
        return name
    return first + name[1:]
