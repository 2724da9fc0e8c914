"""Countries and flags."""

from functools import cache

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.cldr import cldr_names, current_code
from wikiparsed.parser.builtins.words import load_words
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.vocabulary import split_names


@cache
def _names(language: str) -> dict[str, str]:
    return {**cldr_names("territories", language), **load_words(language).country_names}


@cache
def _codes(language: str) -> dict[str, str]:
    """Flag templates take ISO, Olympic and FIFA codes, and names in English or the wiki's language."""
    english = _names("en")
    codes = {alias: code for alias, code in current_code("territory").items() if code in english}
    codes |= {code: code for code in english} | {name: code for code, name in english.items()}
    codes |= {name: code for code, name in _names(language).items()}
    for code, aliases in load_data("words", "country_codes").items():
        codes |= dict.fromkeys(split_names(aliases), code)
    return {
        alias: code
        for alias, code in codes.items()
        if code.isalpha() and alias[:1].isalpha() and code != "ZZ"
    }


def is_country(language: str, country: str) -> bool:
    return country in _codes(language)


def name(call: BuiltinCall, country: str) -> str:
    """The country as this wiki names it. What is not a known code, such as a province, stays as it is."""
    language = call.wiki.language.code
    code = _codes(language).get(country, "")
    return _names(language).get(code) or _names("en").get(code, country)


def flag(call: BuiltinCall, article: str) -> str:
    """A flag alone is an image that links to its article."""
    if article:
        call.page.markup.record(f"[[{article}]]")
    return HOLE


def team(call: BuiltinCall, kind: str) -> str:
    """The name of the country in the first argument, linked to its team of this kind."""
    country = name(call, call.get("1"))
    return country and f"[[{country} {kind}|{call.get('name') or country}]]"
