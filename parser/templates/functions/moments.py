"""Read a date as `#time` does, which is PHP's `strtotime`. Its words are English on every wiki."""

import calendar
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cache

from wikiparsed.parser.language import load_language
from wikiparsed.parser.months import month_numbers

_SECONDS = {"sec": 1, "second": 1, "min": 60, "minute": 60, "hour": 3600}
_SECONDS |= {"day": 86400, "week": 7 * 86400, "fortnight": 14 * 86400}
_MONTHS = {"month": 1, "year": 12}
_COUNTS = {"next": 1, "last": -1, "previous": -1, "this": 0}
_DAYS_AHEAD = {"today": 0, "midnight": 0, "tomorrow": 1, "yesterday": -1}
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3, "jst": 9}
_ZONES |= {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}


@cache
def _names() -> tuple[dict[str, int], dict[str, int]]:
    """The numbers of the months from January, and of the weekdays from Sunday."""
    english = load_language("en")
    weekdays = {name.lower(): at % 7 for at, name in enumerate(english.weekdays + english.weekdays_short)}
    return month_numbers("en") | {"sept": 9}, weekdays


@cache
def _phrases() -> list[re.Pattern[str]]:
    """What a date is made of. The longest phrase that matches is taken."""
    months, weekdays = _names()
    name = rf"(?P<name>{'|'.join(months)})(?![a-z])"
    day = r"(?P<day>3[01]|[0-2]?\d)(?:st|nd|rd|th)?(?![\d:])"
    month = r"(?P<month>1[0-2]|0?\d)"
    year, full_year = r"(?P<year>\d{1,4})(?![\d:])", r"(?P<year>\d{4})"
    hour = r"(?P<hour>2[0-4]|[01]?\d)"
    meridian = r"\s*(?P<meridian>[ap])\.?m\b\.?"
    unit = rf"\s*(?P<unit>{'|'.join([*_SECONDS, *_MONTHS])})s?\b"
    gap = r"[\s.-]*"
    phrases = [
        rf"(?P<count>[+-]*\s*\d{{1,12}}|{'|'.join(_COUNTS)}){unit}",
        r"@(?P<epoch>-?\d{1,12})",
        rf"{year}-{month}-{day}",
        rf"\+0*{full_year}-{month}-{day}",  # as Wikidata writes it
        rf"{full_year}/{month}/{day}",
        rf"{full_year}-{month}",
        rf"{full_year}(?P<month>0\d|1[0-2])(?P<day>[0-2]\d|3[01])"
        r"(?:t?(?P<hour>[01]\d|2[0-4])(?P<minute>[0-5]\d)(?P<second>[0-5]\d))?",
        rf"{month}/{day}(?:/{year})?",
        rf"{day}[.-]{month}[.-]{full_year}",
        rf"{day}{gap}{name}(?:{gap}{year})?",
        rf"{name}{gap}{day}(?:[,.\s]+{year})?",
        rf"{name}-{day}-{year}",
        rf"{name}{gap}{full_year}",
        rf"{full_year}{gap}{name}(?:-{day})?",
        name,
        rf"t?{hour}[:.](?P<minute>[0-5]?\d)(?:[:.](?P<second>60|[0-5]?\d)(?:\.\d+)?)?(?:{meridian})?",
        hour + meridian,
        r"(?P<lone_year>\d{4})",
        r"(?:utc|gmt)?(?P<offset>[+-]\d\d?):?(?P<offset_minutes>[0-5]\d)?",
        rf"\(?(?P<zone>{'|'.join(_ZONES)})\b\)?",
        rf"(?:(?P<which>{'|'.join(_COUNTS)})\s+)?(?P<weekday>{'|'.join(weekdays)})\b",
        rf"(?P<word>now|noon|ago|first day of|last day of|{'|'.join(_DAYS_AHEAD)})\b",
    ]
    return [re.compile(rf"{phrase}[\s,.]*", re.ASCII) for phrase in phrases]


class _Reading:
    def __init__(self) -> None:
        self.fields: dict[str, str] = {}
        self.words: list[str] = []
        self.months = 0
        self.seconds = 0

    def add(self, found: dict[str, str]) -> None:
        if "unit" in found:
            written = found["count"]
            count = _COUNTS[written] if written in _COUNTS else int(written.lstrip("+-"))
            count *= (-1) ** written.count("-")
            self.months += count * _MONTHS.get(found["unit"], 0)
            self.seconds += count * _SECONDS.get(found["unit"], 0)
        elif found.get("word") == "ago":
            self.months, self.seconds = -self.months, -self.seconds
        elif "word" in found:
            self.words.append(found["word"])
        else:
            if "name" in found:
                found["month"] = str(_names()[0][found.pop("name")])
            if "year" in found and "day" not in found:
                found["day"] = "1"
            if found.keys() & self.fields.keys():
                raise ValueError("a part of the date is given twice")
            self.fields |= found

    def date(self, now: datetime) -> datetime:
        fields = self.fields
        year = int(fields.get("lone_year") or fields.get("year") or now.year)
        if year < 100 and len(fields.get("year", "0000")) < 4:
            year += 2000 if year < 70 else 1900
        year, month = divmod(year * 12 + int(fields.get("month", now.month)) - 1 + self.months, 12)
        day = int(fields.get("day", now.day))
        if "first day of" in self.words:
            day = 1
        elif "last day of" in self.words:
            day = calendar.monthrange(year, month + 1)[1]
        # A day past the end of its month runs on into the next.
        ahead = day - 1 + sum(_DAYS_AHEAD.get(word, 0) for word in self.words)
        date = datetime(year, month + 1, 1, tzinfo=UTC) + timedelta(ahead)
        if "weekday" in fields:
            ahead = (_names()[1][fields["weekday"]] - date.isoweekday()) % 7
            direction = _COUNTS[fields.get("which", "this")]
            date += timedelta(ahead - 7 if direction < 0 else ahead or 7 * direction)
        return date

    def time(self, now: datetime) -> timedelta:
        fields = self.fields
        if "hour" in fields:
            hour = int(fields["hour"])
            if "meridian" in fields:
                hour = hour % 12 + 12 * (fields["meridian"] == "p")
            seconds = hour * 3600 + int(fields.get("minute", 0)) * 60 + int(fields.get("second", 0))
        elif "noon" in self.words:
            seconds = 12 * 3600
        elif fields.keys() & {"month", "weekday", "lone_year"} or _DAYS_AHEAD.keys() & self.words:
            seconds = 0
        else:
            seconds = now.hour * 3600 + now.minute * 60 + now.second
        offset = fields.get("offset") or f"{_ZONES[fields.get('zone', 'utc')]:+d}"
        east = int(offset) * 60 + int(offset[0] + fields.get("offset_minutes", "0"))
        return timedelta(seconds=seconds + self.seconds, minutes=-east)


def read_moment(text: str, clock: Callable[[], datetime]) -> datetime:
    """The moment in UTC. Only a text with no year asks the clock. Raises ValueError or OverflowError."""
    text, position, reading = text.lower(), 0, _Reading()
    while position < len(text):
        matches = [found for phrase in _phrases() if (found := phrase.match(text, position))]
        longest = max(matches, key=re.Match.end)
        reading.add({key: value for key, value in longest.groupdict().items() if value})
        position = longest.end()
    if reading.fields.keys() & {"year", "epoch"}:
        now = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=int(reading.fields.get("epoch", 0)))
    else:
        now = clock()
    return reading.date(now) + reading.time(now)
