"""Dates and ages. "Now" is the time of the page's revision."""

import datetime
import re
from typing import NamedTuple

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.words import words
from wikiparsed.parser.months import month_numbers
from wikiparsed.parser.page import Page

_UNDATED = Page("", "").timestamp
_INTEGER = re.compile(r"-?[0-9]{1,4}")
_YEAR = re.compile(r"(?<![0-9])[0-9]{3,4}(?![0-9])")
_DAY_FIRST = re.compile(r"[0-9]{1,2} [^\W\d]")
_MONTH_DIGITS = {f"{month:0{width}}": month for month in range(1, 13) for width in (1, 2)}
_MONTH = r"(?P<month>[^\W\d]{3,20})\.?"
_ORDINAL = r"(?:er|st|nd|rd|th|\.?[º°]|\.)?"
_FORMS = [
    r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})(?:-(?P<day>[0-9]{1,2}))?",
    r"(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})[0-9]{0,6}",
    r"(?P<day>[0-9]{1,2})[ ./-](?P<month>[0-9]{1,2})[ ./-](?P<year>[0-9]{3,4})",
    rf"(?:(?P<day>[0-9]{{1,2}}){_ORDINAL} (?:de )?)?{_MONTH}(?:,? (?:de )?(?P<year>[0-9]{{3,4}}))?",
    rf"{_MONTH} (?P<day>[0-9]{{1,2}}){_ORDINAL}(?:,? (?P<year>[0-9]{{3,4}}))?",
    r"(?P<year>[0-9]{3,4})",
]


class Date(NamedTuple):
    """Zero stands for a part that is not given."""

    year: int = 0
    month: int = 0
    day: int = 0


def _from_parts(call: BuiltinCall, year: str = "", month: str = "", day: str = "") -> Date:
    names = month_numbers("en", call.wiki.language.code)
    number = _MONTH_DIGITS.get(month.rstrip(".")) or names.get(month.lower().rstrip("."), 0)
    day = day.removesuffix("er")
    in_month = int(day) if number and _INTEGER.fullmatch(day) else 0
    return Date(int(year) if _INTEGER.fullmatch(year) else 0, number, in_month if 0 < in_month < 32 else 0)


def _from_text(call: BuiltinCall, text: str) -> Date:
    text = text.replace("&nbsp;", " ").replace("\xa0", " ")
    for form in _FORMS:
        if match := re.fullmatch(form, text):
            parts = match.groupdict("")
            found = _from_parts(call, **parts)
            return found if found.month or "month" not in parts else Date()
    return Date()


def _read(call: BuiltinCall, year: str, month: str = "", day: str = "") -> Date:
    """From three parts, or from a whole date in the first."""
    return (
        _from_parts(call, year, month, day) if month or _INTEGER.fullmatch(year) else _from_text(call, year)
    )


def _now(call: BuiltinCall) -> Date:
    """Unknown for text that came with no revision: an age counted to a made-up day would be false."""
    stamp = call.page.read().timestamp
    return Date() if stamp == _UNDATED else _from_parts(call, stamp[:4], stamp[5:7], stamp[8:10])


def _written(call: BuiltinCall, when: Date, year: str) -> str:
    own, language = words(call), call.wiki.language
    if not when.month:
        return own.year.format(year=year) if year else ""
    day_first = call.get("df") and not call.is_off("df")
    if not when.day:
        form, month = own.month_and_year if year else "{month}", language.months[when.month - 1]
    else:
        form = own.day_and_month if not year else own.date_day_first if day_first else own.date
        month = language.months_genitive[when.month - 1]
    day = own.first_day if when.day == 1 else when.day
    return form.format(year=year, month=month, month_number=when.month, day=day)


def date(call: BuiltinCall, year: str, month: str = "", day: str = "") -> str:
    """The day goes first where `df` is set. What cannot be read as a date stays as it was written."""
    when = _read(call, year, month, day)
    if month and not when.month:
        return " ".join(filter(None, [day, month, year]))
    return _written(call, when, str(when.year or (year if month else ""))) or year


def day_first(call: BuiltinCall, day: str, month: str = "", year: str = "") -> str:
    """The same from day, month and year, or from a whole date in the first."""
    if len(day) > 4 and _from_text(call, day).month:  # what follows a whole date only qualifies its link
        return date(call, day)
    return date(call, year, month, day) if month or year else date(call, day)


def year(call: BuiltinCall, text: str) -> str:
    match = _YEAR.search(text)
    return match[0] if match else text


def current_year(call: BuiltinCall) -> str:
    return str(_now(call).year or "")


def _span(call: BuiltinCall, parts: tuple[str, ...]) -> tuple[Date, Date] | None:
    """Parts are three for the start, then three for the end, which is now if they are blank."""
    if len(parts) > 1 and parts[1] and not _INTEGER.fullmatch(parts[0]):
        parts = (parts[0], "", "", parts[1])  # two whole dates
    start = _read(call, *parts[:3])
    end = _read(call, *parts[3:]) if any(parts[3:]) else _now(call)
    return (start, end) if start.year and end.year and start <= end else None


def _whole_months(start: Date, end: Date) -> int:
    months = (end.year - start.year) * 12 + (end.month - start.month if start.month and end.month else 0)
    return max(0, months - (0 < end.day < start.day))


def years(call: BuiltinCall, *parts: str) -> str:
    """Whole years between two dates."""
    span = _span(call, parts)
    return str(_whole_months(*span) // 12) if span else ""


def age(call: BuiltinCall, *parts: str) -> str:
    """The same, or the two that are possible where the dates are not exact enough."""
    span = _span(call, parts)
    if not span:
        return ""
    start, end = span
    count = _whole_months(start, end) // 12
    unsure = not (start.month and end.month) or (start.month == end.month and not (start.day and end.day))
    return f"{count - 1}–{count}" if unsure and count else str(count)


def months_over(call: BuiltinCall, *parts: str) -> str:
    """The months beyond the whole years."""
    span = _span(call, parts)
    return str(_whole_months(*span) % 12) if span else ""


def _day_number(when: Date) -> int:
    """Days past a month's end run on into the next. The calendar repeats after 400 years."""
    cycles, year = divmod(when.year, 400)
    return cycles * 146097 + datetime.date(year + 400, when.month or 1, 1).toordinal() + (when.day or 1)


def days(call: BuiltinCall, *parts: str) -> str:
    span = _span(call, parts)
    return str(_day_number(span[1]) - _day_number(span[0])) if span else ""


def days_over(call: BuiltinCall, *parts: str) -> str:
    """The days beyond the whole years."""
    span = _span(call, parts)
    if not span:
        return ""
    start, end = span
    anniversary = start._replace(year=start.year + _whole_months(start, end) // 12)
    return str(max(0, _day_number(end) - _day_number(anniversary)))


def two_digits(call: BuiltinCall, number: str) -> str:
    return number and number.zfill(2)


def season_end(call: BuiltinCall, start: str) -> str:
    """The 75 of 1974–75. A new century is written in full."""
    if not _INTEGER.fullmatch(start):
        return ""
    end = int(start) + 1
    return f"{end % 100:02}" if end // 100 == int(start) // 100 else str(end)


def is_day_first(call: BuiltinCall, text: str) -> bool:
    """The date was typed with its day before the month's name."""
    return bool(_DAY_FIRST.match(text))
