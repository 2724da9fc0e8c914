"""The words in which a language writes dates and amounts, from Unicode's CLDR."""

import re
from functools import cache
from typing import Any, Final, NamedTuple

from wikiparsed.parser.language import base_code

_DATE_FIELDS: Final = re.compile(r"'([^']*+)'|[A-Za-z]++")
_WORD: Final = re.compile(r"[^\W\d_]++")
_COMPACT: Final = re.compile(r"(0++)\s*+([^\W\d_]\S*+)")
_AFTER_AMOUNT: Final = re.compile(r"\{0\}\s*+([^{}]++)")


class Conventions(NamedTuple):
    date_words: tuple[str, ...]  # what a date may end in, such as the sign for a year
    units: frozenset[str]
    powers: dict[str, int]  # the words for a thousand, a million and so on


@cache
def conventions(code: str) -> Conventions:
    """Babel is loaded only for a value that needs it."""
    from babel import localedata

    code = base_code(code)
    if not (code.isalpha() and localedata.exists(code)):
        return Conventions((), frozenset(), {})
    with_aliases: dict[Any, Any] = localedata.load(code)
    data = localedata.LocaleDataDict(with_aliases)
    literals = _DATE_FIELDS.sub(r" \1 ", " ".join(one.pattern for one in data["date_formats"].values()))
    amounts = [
        pattern
        for widths in data["unit_patterns"].values()
        for width, forms in widths.items()
        # The narrow forms are single letters, which could be anything.
        if width != "narrow"
        for pattern in forms.values()
    ]
    named = data["compact_decimal_formats"]
    powers = {
        compact[2].rstrip("'."): len(size) - len(compact[1])
        for width in ("long", "short")
        for sizes in named.get(width, {}).values()
        for size, one in sizes.items()
        if (compact := _COMPACT.fullmatch(one.pattern)) and not (compact[2].isascii() and len(compact[2]) < 3)
    }
    units = {found[1].rstrip(".") for pattern in amounts if (found := _AFTER_AMOUNT.fullmatch(pattern))}
    return Conventions(tuple(set(_WORD.findall(literals))), frozenset(units), powers)
