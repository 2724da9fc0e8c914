"""Unicode normalisation in linear time."""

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
