"""A point in time, as exactly as its precision says."""

import math
import re
from datetime import datetime

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import Language, base_code
from wikiparsed.parser.templates.functions.dates import date_format, format_moment

YEAR, MONTH, DAY = 9, 10, 11  # Wikibase's precisions; each one below `YEAR` is ten times coarser
_DECADE, _MILLENNIUM = 8, 6
_TIME = re.compile(r"([+-]?)0*(\d{1,16})-(\d\d)-(\d\d)T")
_YEAR_OR_WEEKDAY = re.compile(r'("[^"]*"|\\.)|(x.Y|Y)|\s*\(?[Dl]\)?,?')
_LEAP_YEAR = 2000


def english_message(language: Language, key: str) -> str | None:
    """Wikibase's own words are in no dump, and we hold only the English ones."""
    messages: dict[str, str] = load_data("wiki", "wikibase")["messages"]
    return messages.get(key) if base_code(language.code) == "en" else None


def time_text(language: Language, written: str, precision: int) -> str:
    found = _TIME.match(written)
    if found is None or precision < 0:
        raise ValueError(written)
    year, month, day = map(int, found.groups()[1:])
    years = _years(language, year, precision) if year else "0"
    if found[1] == "-":
        years = _before_our_era(language, years)
    if precision <= YEAR or not month:
        return years
    pattern = date_format(language, "date" if precision >= DAY and day else "monthonly")
    pattern = _YEAR_OR_WEEKDAY.sub(lambda code: code[1] or (f'"{years}"' if code[2] else ""), pattern)
    return format_moment(pattern, datetime(_LEAP_YEAR, month, day or 1), language).strip()


def _years(language: Language, year: int, precision: int) -> str:
    """Where we have no words for a decade, a century or a millennium, its first and last years."""
    span = 10 ** max(YEAR - precision, 0)
    if span == 1:
        return language.format_number(str(year), group=False)
    if precision < _MILLENNIUM:
        return language.format_number(str(round(year / span) * span or year))
    count = year // span * span if precision == _DECADE else math.ceil(year / span)
    if message := english_message(language, f"precision-{precision}"):
        return message.replace("$1", str(count) if precision == _DECADE else _ordinal(count))
    first = count if precision == _DECADE else (count - 1) * span + 1
    return "–".join(language.format_number(str(each), group=False) for each in (first, first + span - 1))


def _ordinal(number: int) -> str:
    endings = load_data("wiki", "wikibase")["ordinals"]
    return f"{number}{endings.get(number % 100) or endings.get(number % 10) or endings[0]}"


def _before_our_era(language: Language, years: str) -> str:
    if message := english_message(language, "before"):
        return message.replace("$1", years)
    from babel import Locale, localedata  # slow to load, and seldom needed

    code = next(
        code for code in map(base_code, [language.code, *language.fallbacks]) if localedata.exists(code)
    )
    return f"{years} {Locale.parse(code).eras['abbreviated'][0]}"
