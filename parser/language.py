"""What MediaWiki knows of a language, from `data/languages/`."""

from functools import cache
from typing import Any

import msgspec

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.sites import by_database
from wikiparsed.parser.unicode import upper_first


class Language(msgspec.Struct, frozen=True):
    code: str
    name: str  # in the language itself
    fallbacks: list[str]  # nearest first, ending in English
    namespaces: dict[int, list[str]]  # the name, then its aliases
    magic_words: dict[str, list[str]]  # spellings by MediaWiki's id (`pagename`, `if`, `img_alt`)
    case_sensitive_words: frozenset[str]  # ids whose spellings must match exactly
    link_trail: str  # a pattern for the letters after `]]` that join the label
    link_prefix: str  # likewise before `[[`; empty in most languages
    group_separator: str
    decimal_separator: str
    minimum_grouping_digits: int
    grouping_pattern: str  # as in CLDR: `#,##0.###`
    digits: str  # zero to nine
    months: list[str]
    months_genitive: list[str]
    months_short: list[str]
    weekdays: list[str]  # Sunday first
    weekdays_short: list[str]
    variants: list[str]  # not empty where `-{ }-` is markup
    rtl: bool
    messages: dict[str, str]  # the few of MediaWiki's that show in articles
    dotted_capital: bool = False  # as in Turkish: the capital of i is İ, and that of ı is I

    def upper_first(self, text: str) -> str:
        return upper_first(text, self.dotted_capital)

    def lower_first(self, text: str) -> str:
        first = text[:1].replace("I", "ı").replace("İ", "i") if self.dotted_capital else text[:1]
        return first.lower() + text[1:]

    def message(self, key: str) -> str | None:
        """MediaWiki's own text for a message. Those of the calendar are named in English."""
        key, english = key[:1].lower() + key[1:], load_language("en")
        months = [name.lower() for name in english.months]
        calendar = [
            ([name.lower() for name in english.months_short], self.months_short),
            (months, self.months),
            ([f"{name}_long" for name in months], self.months),
            ([f"{name}-gen" for name in months], self.months_genitive),
            ([name.lower() for name in english.weekdays], self.weekdays),
            ([name.lower() for name in english.weekdays_short], self.weekdays_short),
        ]
        named = (texts[keys.index(key)] for keys, texts in calendar if key in keys)
        return self.messages.get(key, next(named, None))

    def format_number(self, number: str, *, group: bool = True) -> str:
        """A plain decimal such as `-1234.5`, with this language's separators and digits."""
        sign = number[:1] if number[:1] in "-+−" else ""
        whole, point, fraction = number[len(sign) :].partition(".")
        sizes = [len(run) for run in self.grouping_pattern.partition(".")[0].split(",")[1:]] or [3]
        if group and len(whole) >= sizes[-1] + self.minimum_grouping_digits:
            head, size = whole[: -sizes[-1]], sizes[0]
            groups = [head[max(0, end - size) : end] for end in range(len(head), 0, -size)]
            whole = self.group_separator.join([*reversed(groups), whole[-sizes[-1] :]])
        written = whole + (self.decimal_separator if point else "") + fraction
        return sign.replace("-", "−") + written.translate(str.maketrans("0123456789", self.digits))

    def parse_number(self, written: str) -> str:
        """The reverse of `format_number`."""
        plain = written.translate(str.maketrans(self.digits + "−", "0123456789-"))
        return plain.replace(self.group_separator, "").replace(self.decimal_separator, ".")


def _written_in(code: str) -> str:
    """The language of the Wikipedia with this code: `no` is in `nb`, and `simple` in `en`."""
    edition = by_database(f"{code.replace('-', '_')}wiki")
    return edition.language if edition else code


@cache
def base_code(code: str) -> str:
    """The language of which this is a regional or simplified form."""
    return _written_in(code).partition("-")[0]


def language_names() -> dict[str, str]:
    """Each language that MediaWiki knows, by code, named in that language."""
    names: dict[str, str] = load_data("wiki", "language_names")
    return names


@cache
def load_language(code: str) -> Language:
    """A file holds only what its language changes; the rest comes from its fallbacks."""
    own = load_data("languages", code)
    nearest = own.get("fallbacks", [_written_in(code)]) if own else [base_code(code)]
    fallbacks = [name for name in dict.fromkeys([*nearest, "en"]) if name != code]
    facts: dict[str, Any] = {}
    namespaces: dict[int, list[str]] = {}
    magic_words: dict[str, list[str]] = {}
    messages: dict[str, str] = {}
    for name in reversed([code, *fallbacks]):
        layer = load_data("languages", name)
        facts |= layer
        messages |= layer.get("messages", {})
        for merged, key in ((namespaces, "namespaces"), (magic_words, "magic_words")):
            for entry, spellings in layer.get(key, {}).items():
                merged[entry] = list(dict.fromkeys([*spellings, *merged.get(entry, [])]))
    facts |= {"code": code, "fallbacks": fallbacks, "namespaces": namespaces, "magic_words": magic_words}
    facts |= {"name": own.get("name", code), "variants": own.get("variants", []), "messages": messages}
    return msgspec.convert(facts, Language)
