"""The number, date or place that a value gives. Where there is doubt, it gives none."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Final

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.facts.conventions import conventions
from wikiparsed.parser.language import base_code, load_language
from wikiparsed.parser.record.facts import Fact
from wikiparsed.parser.vocabulary import edition_data

_LONGEST: Final = 120  # a longer line is prose
_THREE_DIGITS: Final = re.compile(r"\d{3}")
_DIGIT: Final = re.compile(r"\d")
_YEAR: Final = re.compile(r"\d{4}")
_WORD: Final = re.compile(r"[^\W\d_]++")
# A conversion, an age or a year in brackets, and the arrow of a trend.
_REMARKS: Final = re.compile(r"(?:\s*+[(（][^()（）]*+[)）])++$|^[▲▼]\s*+")
# A time of day, or how long ago it was.
_AFTER_DATE: Final = re.compile(r",? \d\d?:\d\d(?::\d\d)?(?: [A-Z]{2,5})?$|; \d{1,3} \D++$")
_AMOUNT: Final = re.compile(
    r"""(?P<currency> [A-Z]{0,3} [^\w\s+−-] )? \s? (?P<sign> [-−+] )?
        (?P<digits> \d++ (?: [.,'’\s٫٬] \d++ )*+ ) \s*+ (?P<rest> .* )""",
    re.VERBOSE,
)
_SEPARATOR: Final = re.compile(r"(\D)")
_YEAR_FIRST: Final = re.compile(r"(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?")
_YEAR_LAST: Final = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})\.?")
_PART: Final = r"(\d{1,3}(?:[.,]\d++)?)"
_ANGLE: Final = rf"(?<![\d.,]){_PART}°\s?(?:{_PART}[′'´’]\s?)?(?:{_PART}[″\"”]\s?)?"
_LIMITS: Final = (90, 180)


class ValueReader:
    def __init__(self, code: str) -> None:
        self._language = language = load_language(code)
        listed = load_data("facts", "values")
        self._symbols = frozenset([*listed["units"].split(), *listed["units_with_spaces"]])
        self._months = {
            name.lower().rstrip("."): number
            for known in map(load_language, reversed([code, *language.fallbacks]))
            for names in (known.months_short, known.months_genitive, known.months)
            for number, name in enumerate(names, 1)
        }
        self._date_parts = re.compile(rf"({_whole_words(list(self._months))}|\d++)")
        usual = load_data("words", "common")["hemispheres"]
        own = edition_data("words", code).get("hemispheres", usual)
        self._hemispheres = {
            name.strip(): side for names in (usual, own) for side, name in enumerate(names.split(","))
        }
        sides = "|".join(map(re.escape, self._hemispheres))
        self._angle = re.compile(rf"{_ANGLE}({sides})(?![^\W\d_])")

    def fill(self, fact: Fact) -> None:
        lines = [line for line in fact.items or [fact.value] if _DIGIT.search(line)]
        if "°" in fact.value and (place := self._coordinates(fact.value)):
            fact.latitude, fact.longitude = place
            return
        # A birth is a date among a name and a place.
        dated = lines if len(lines) == 1 else [line for line in lines if _YEAR.search(line)]
        if len(dated) != 1 or len(dated[0]) > _LONGEST:
            return
        text = _REMARKS.sub("", dated[0])
        text = _AFTER_DATE.sub("", text) if _YEAR.search(text) else text
        if _YEAR.fullmatch(text) and text in fact.links:  # a year links to its own page
            fact.date = f"{int(text):04}"
        else:
            fact.date = self._date(text.lower())
        if not fact.date and not fact.items and (amount := self._amount(text)):
            fact.number, fact.unit = amount

    def _coordinates(self, text: str) -> tuple[float, float] | None:
        angles = self._angle.findall(text)
        sides = [self._hemispheres[angle[3]] for angle in angles]
        if [side // 2 for side in sides] != [0, 1]:
            return None
        place = []
        for angle, side, limit in zip(angles, sides, _LIMITS, strict=True):
            degrees, minutes, seconds = [float(part.replace(",", ".") or 0) for part in angle[:3]]
            size = round(degrees + minutes / 60 + seconds / 3600, 6)
            if size > limit or max(minutes, seconds) > 60:
                return None
            place.append(-size if side % 2 else size)
        return place[0], place[1]

    def _date(self, text: str) -> str:
        if found := _YEAR_FIRST.fullmatch(text):
            return _iso(int(found[1]), int(found[3]), int(found[4]))
        if found := _YEAR_LAST.fullmatch(text):
            day, month = int(found[1]), int(found[3])
            # 3/4/2005 is March or April, but nobody writes the month first with points.
            is_certain = found[2] == "." or day > 12 or day == month
            return _iso(int(found[4]), month, day) if is_certain else ""
        if not _THREE_DIGITS.search(text):  # the search for months is slow
            return ""
        pieces = self._date_parts.split(text)
        between, parts = "".join(pieces[2:-1:2]), pieces[1::2]
        months = [self._months[part] for part in parts if part in self._months]
        numbers = sorted([part for part in parts if part not in self._months], key=len, reverse=True)
        # Words before a date, and most after it, change its meaning: about, until, BC.
        if pieces[0] or not numbers or len(months) > 1 or len(numbers) > len(months) + 1:
            return ""
        year, *days = numbers
        if len(year) not in ((3, 4) if days else (4,)) or any(len(day) > 2 for day in days):
            return ""
        if len(_WORD.findall(between)) > 2 or any(sign in between for sign in "–—/?"):
            return ""
        ending = pieces[-1].strip(" .,")
        if ending and not (ending.isalpha() and ending.startswith(self._date_words())):
            return ""
        return _iso(int(year), *months, *map(int, days)) if months or ending else ""

    def _date_words(self) -> tuple[str, ...]:
        return conventions(self._language.code).date_words

    def _amount(self, text: str) -> tuple[float, str] | None:
        found = _AMOUNT.fullmatch(text)
        if found is None or (found["currency"] and not _is_currency(found["currency"])):
            return None
        unit, power = found["rest"].rstrip("."), 0
        is_joined = text[found.start("rest") - 1] != " "
        # Neither +376 nor 1990s is an amount.
        if (found["sign"] == "+" and not unit) or (is_joined and unit and _YEAR.fullmatch(found["digits"])):
            return None
        if unit and not self._is_symbol(unit):
            if is_joined and unit.isascii() and unit.isalpha():  # more often an ending, as in 3rd
                return None
            known = conventions(self._language.code)
            word, _, following = unit.partition(" ")
            if word.rstrip(".") in known.powers:
                unit, power = following, known.powers[word.rstrip(".")]
            if unit and not self._is_unit(unit, known.units):
                return None
        if found["currency"] and unit:
            return None
        unit = unit or found["currency"] or ""
        digits = self._decimal(found["digits"], is_measure=bool(unit or power))
        if digits is None:
            return None
        return float(f"{'-' if found['sign'] in ('-', '−') else ''}{digits}e{power}"), unit

    def _is_symbol(self, unit: str) -> bool:
        return unit in self._symbols or _is_currency(unit)

    def _is_unit(self, unit: str, names: frozenset[str]) -> bool:
        """Before a slash, any one word will do: people for each square kilometre."""
        counted, slash, per = unit.rpartition("/")
        if slash and (" " in counted or _DIGIT.search(counted)):
            return False
        return per in names or self._is_symbol(per)

    def _decimal(self, written: str, *, is_measure: bool) -> str | None:
        """The number in a form that `float` reads, where its groups are as this language writes them."""
        language = self._language
        pieces = _SEPARATOR.split(written)
        groups, marks, fraction = pieces[::2], pieces[1::2], "0"
        if marks and marks.count(marks[-1]) == 1:
            is_own = marks[-1] == language.decimal_separator
            is_foreign = marks[-1] in ".," and len(groups[-1]) != 3 and is_measure
            # MediaWiki gives English's point to a language whose format nobody has entered.
            is_unsure = marks == ["."] and is_own and base_code(language.code) != "en"
            if is_unsure and len(groups[1]) == 3 and len(groups[0]) <= 3 and int(groups[0]):
                return None
            if is_own or is_foreign:
                fraction = groups.pop()
                marks.pop()
        if len(groups[0]) > 1 and int(groups[0][0]) == 0:  # a code
            return None
        if marks:
            is_grouping = len(set(marks)) == 1 and (
                marks[0] == language.group_separator or marks[0].isspace()
            )
            middle = {2, 3} if ",##," in language.grouping_pattern else {3}
            sizes = list(map(len, groups))
            if not (is_grouping and sizes[0] <= 3 and set(sizes[1:-1]) <= middle and sizes[-1] == 3):
                return None
        whole = "".join(groups)
        # A float would change the last digits of a long identifier.
        return f"{whole}.{fraction}" if len(whole) <= 15 else None


@cache
def value_reader(code: str) -> ValueReader:
    return ValueReader(code)


def _whole_words(names: list[str]) -> str:
    """A pattern for any of them, the longest first."""
    by_start: dict[str, list[str]] = {}
    for name in sorted(names, key=len, reverse=True):
        before = r"(?<!\d)" if name[0].isdigit() else r"(?<![^\W\d_])"
        after = r"(?!\d)" if name[-1].isdigit() else r"(?![^\W\d_])"
        by_start.setdefault(before, []).append(re.escape(name) + after)
    return "|".join([f"{before}(?:{'|'.join(words)})" for before, words in by_start.items()])


def _is_currency(unit: str) -> bool:
    return len(unit) <= 4 and unicodedata.category(unit[-1:] or " ") == "Sc"


def _iso(year: int, *month_and_day: int) -> str:
    with suppress(ValueError):
        month, day, *_ = *month_and_day, 1, 1
        return date(year, month, day).isoformat()[: 4 + 3 * len(month_and_day)]
    return ""
