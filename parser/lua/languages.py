"""Services behind `mw.language` and `mw.message`."""

import re
from decimal import Decimal
from functools import cache

from babel import Locale, localedata
from babel.units import format_unit

from wikiparsed.parser import language as known
from wikiparsed.parser.lua.call import LuaCall, ScriptError
from wikiparsed.parser.lua.pages import parse_title
from wikiparsed.parser.lua.services import service
from wikiparsed.parser.templates.syntax import BLANK
from wikiparsed.parser.titles import MESSAGE

_DECIMAL = re.compile(r"-?[0-9.]+(e[+-][0-9]{1,3})?")
_UNITS = {"millennia": ("year", 1000), "centuries": ("century", 1)}


def _language(code: str) -> known.Language:
    """A module can ask for any code; an unknown one behaves like English."""
    return known.load_language(code if code in known.language_names() else "en")


@cache
def _locale_of(code: str) -> Locale:
    chain = [code, *known.load_language(code).fallbacks]
    names = [name for each in chain for name in (each.replace("-", "_"), each.partition("-")[0])]
    locales = (Locale.parse(name) for name in names if localedata.exists(name))
    return next(locale for locale in locales if "en" in locale.languages)


def _locale(code: str) -> Locale:
    return _locale_of(_language(code).code)


@service
def is_rtl(code: str) -> bool:
    return _language(code).rtl


@service
def fallbacks(code: str) -> list[str]:
    return _language(code).fallbacks if code in known.language_names() else ["en"]


@cache
def _translated_names(code: str) -> dict[str, str]:
    translated = {tag.replace("_", "-").lower(): name for tag, name in _locale_of(code).languages.items()}
    own = {code: known.language_names()[code]}
    return dict(sorted((known.language_names() | translated | own).items()))


def _names(in_language: str | None) -> dict[str, str]:
    return known.language_names() if in_language is None else _translated_names(_language(in_language).code)


@service
def language_name(code: str, in_language: str | None) -> str:
    return _names(in_language).get(code.lower(), "")


@service
def language_names(in_language: str | None, beyond_mediawiki: bool) -> dict[str, str]:
    names = _names(in_language)
    return names if beyond_mediawiki else {code: names[code] for code in known.language_names()}


@service
def format_number(code: str, number: str, group: bool) -> str:
    if not _DECIMAL.fullmatch(number):
        return number
    return _language(code).format_number(f"{Decimal(number):f}" if "e" in number else number, group=group)


@service
def parse_number(code: str, written: str) -> str:
    return _language(code).parse_number(written)


@service
def format_date(call: LuaCall, code: str, pattern: str, timestamp: str) -> str:
    result = call.parser_function("#time", pattern, timestamp, code)
    if 'class="error"' in result:
        raise ScriptError("bad argument #2 to 'formatDate' (not a valid timestamp)")
    # `#time` trims its pattern, and formatDate does not.
    before, _, after = pattern.partition(pattern.strip(BLANK) or "\0")
    return before + result + after


@service
def format_interval(code: str, interval: str, count: int) -> str:
    unit, factor = _UNITS.get(interval, (interval.removesuffix("s"), 1))
    return format_unit(count * factor, f"duration-{unit}", locale=_locale(code))


@service
def plural(call: LuaCall, number: float, *forms: str) -> str:
    return call.parser_function("plural", call.wiki.language.format_number(str(number), group=False), *forms)


@service
def upper_first(code: str, text: str) -> str:
    return _language(code).upper_first(text)


@service
def lower_first(code: str, text: str) -> str:
    return _language(code).lower_first(text)


@service
def message(call: LuaCall, key: str) -> str | None:
    """The wiki's own message page where the survey kept it, or one of the few that we hold."""
    title = parse_title(call.wiki, key, MESSAGE)
    own = title and title.ns == MESSAGE and call.wiki.pages and call.wiki.pages.definition(title.full)
    if own:
        return own.text
    return call.wiki.language.message(key)
