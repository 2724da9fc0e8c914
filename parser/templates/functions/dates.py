"""`#time` and the date variables. "Now" is when the page was saved, and local time is UTC."""

import calendar
import re
from collections.abc import Callable
from datetime import UTC, datetime

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import Language, language_names, load_language
from wikiparsed.parser.numerals import roman_numeral
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.functions.context import CallFailure, Context
from wikiparsed.parser.templates.functions.moments import read_moment
from wikiparsed.parser.templates.meter import STEP

_MAX_FORMAT = 6000  # as in MediaWiki
_MAX_DATE = 200
_CODE = re.compile(r'\\(.)|"([^"]*)"|(x[ijkmot].|x.|.)', re.DOTALL)
_PLAIN_DATE = re.compile(r"\d{4}-\d\d-\d\d|(?:\d\d? [A-Za-z]+|[A-Za-z]+ \d\d?)(?:,? \d{4})?")
_STYLES = {
    "mdy": ("F j, Y", "F j"),
    "dmy": ("j F Y", "j F"),
    "ymd": ("Y F j", "F j"),
    "ISO 8601": ("Y-m-d", "F j"),
}

_NUMBERS: dict[str, Callable[[datetime], int | str]] = {
    "Y": lambda at: f"{at.year:04}",
    "y": lambda at: f"{at.year % 100:02}",
    "L": lambda at: int(calendar.isleap(at.year)),
    "o": lambda at: at.isocalendar().year,
    "n": lambda at: at.month,
    "m": lambda at: f"{at.month:02}",
    "t": lambda at: calendar.monthrange(at.year, at.month)[1],
    "j": lambda at: at.day,
    "d": lambda at: f"{at.day:02}",
    "z": lambda at: at.timetuple().tm_yday - 1,
    "W": lambda at: f"{at.isocalendar().week:02}",
    "N": lambda at: at.isoweekday(),
    "w": lambda at: at.isoweekday() % 7,
    "g": lambda at: at.hour % 12 or 12,
    "h": lambda at: f"{at.hour % 12 or 12:02}",
    "G": lambda at: at.hour,
    "H": lambda at: f"{at.hour:02}",
    "i": lambda at: f"{at.minute:02}",
    "s": lambda at: f"{at.second:02}",
    "U": lambda at: int(at.timestamp()),
    "xkY": lambda at: at.year + 543,  # the Thai solar calendar
    "xoY": lambda at: at.year - 1911,  # Minguo
}
_WORDS: dict[str, Callable[[datetime, Language], str]] = {
    "F": lambda at, language: language.months[at.month - 1],
    "M": lambda at, language: language.months_short[at.month - 1],
    "xg": lambda at, language: language.months_genitive[at.month - 1],
    "l": lambda at, language: language.weekdays[at.isoweekday() % 7],
    "D": lambda at, language: language.weekdays_short[at.isoweekday() % 7],
    "a": lambda at, language: "am" if at.hour < 12 else "pm",
    "A": lambda at, language: "AM" if at.hour < 12 else "PM",
    "c": lambda at, language: at.isoformat(),
    "r": lambda at, language: format_moment("D, d M Y H:i:s O", at, load_language("en")),
}
_FIXED = {"e": "UTC", "T": "UTC", "I": "0", "Z": "0", "O": "+0000", "P": "+00:00", "xx": "x"}


def format_moment(pattern: str, moment: datetime, language: Language) -> str:
    out, style, raw = [], "", False
    for escaped, quoted, code in _CODE.findall(pattern):
        if code in _NUMBERS:
            number = str(_NUMBERS[code](moment))
            if style == "xr":
                number = roman_numeral(int(number)) if 0 < int(number) <= 10000 else str(int(number))
            elif not (style or raw):
                number = number.translate(str.maketrans("0123456789", language.digits))
            out.append(number)
            style = ""
        elif code in _WORDS:
            out.append(_WORDS[code](moment, language))
        elif code in ("xn", "xr", "xh"):
            style = code
        elif code == "xN":
            raw = not raw
        elif len(code) == 3:
            raise CallFailure("unknown-calendar")
        else:
            out.append(escaped or quoted or _FIXED.get(code, code[-1:]))
    return "".join(out)


def saved_at(page: Page) -> datetime:
    try:
        return datetime.fromisoformat(page.timestamp).replace(tzinfo=UTC, microsecond=0)
    except ValueError:
        return saved_at(Page("", ""))


def _language(run: Context, code: str) -> Language:
    return load_language(code) if code and code in language_names() else run.wiki.language


def date_format(language: Language, kind: str) -> str:
    """The language's own pattern for a `date`, a `time`, `both`, a day without its year, or a month."""
    by_language = load_data("wiki", "date_formats")
    formats: dict[str, str] = next(filter(None, map(by_language.get, [language.code, *language.fallbacks])))
    return formats.get(kind) or (formats["date"] if kind == "pretty" else by_language["en"][kind])


def standard_time(run: Context, date: str, kind: str = "", code: str = "", *_: str) -> str:
    """`#timef`."""
    if kind not in ("", "date", "time", "both", "pretty"):
        raise CallFailure("bad-time")
    return time(run, date_format(_language(run, code), kind or "both"), date, code)


def time(run: Context, pattern: str, date: str = "", code: str = "", *_: str) -> str:
    if len(pattern) > _MAX_FORMAT or len(date) > _MAX_DATE:
        raise CallFailure("bad-time")
    run.meter.charge(STEP * (STEP + len(pattern) + 4 * len(date)))
    try:
        moment = read_moment(date, lambda: saved_at(run.page.read()))
    except (ValueError, OverflowError) as error:
        raise CallFailure("bad-time") from error
    return format_moment(pattern, moment, _language(run, code))


def format_date(run: Context, date: str, style: str = "", *_: str) -> str:
    """`#formatdate`, for a reader with no preference. What it cannot read stays as it is."""
    if style not in _STYLES or len(date) > _MAX_DATE or not _PLAIN_DATE.fullmatch(date):
        return date
    with_year, without_year = _STYLES[style]
    pattern = with_year if re.search("[0-9]{4}", date) else without_year
    try:
        moment = read_moment(date, lambda: datetime(2000, 1, 1, tzinfo=UTC))
    except (ValueError, OverflowError):
        return date
    return format_moment(pattern, moment, run.wiki.language)


def _variable(pattern: str) -> Callable[..., str]:
    def variable(run: Context, *other_page: str) -> str:
        return "" if other_page else format_moment(pattern, saved_at(run.page.read()), run.wiki.language)

    return variable


_DATE = {"year": "Y", "month": "m", "month1": "n", "day": "j", "day2": "d", "timestamp": "xNYmdHis"}
_CLOCK = _DATE | {"monthname": "F", "monthnamegen": "xg", "monthabbrev": "M", "dayname": "l", "dow": "w"}
_CLOCK |= {"time": "H:i", "hour": "H"}


def _week(run: Context) -> str:
    return run.wiki.language.format_number(str(saved_at(run.page.read()).isocalendar().week))


REVISION_VARIABLES = {f"revision{part}": _variable(pattern) for part, pattern in _DATE.items()}
CLOCK_VARIABLES: dict[str, Callable[..., str]] = {
    **{zone + part: _variable(pattern) for zone in ("current", "local") for part, pattern in _CLOCK.items()},
    "currentweek": _week,
    "localweek": _week,
}
