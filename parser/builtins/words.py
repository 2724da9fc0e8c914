"""The wording that handlers need in each language, from `data/words/`."""

from functools import cache

import msgspec

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.vocabulary import edition_data


class Wording(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`common.yaml` gives and explains each of these in a form with no words."""

    date: str
    date_day_first: str
    day_and_month: str
    month_and_year: str
    year: str
    first_day: str
    list_separator: str
    last_of_two: str
    last_of_many: str
    for_see: str
    other_uses: str
    disambiguation_title: str
    hemispheres: str
    language_article: str
    language_articles: dict[str, str]
    language_names: dict[str, str]
    language_labels: dict[str, str]
    country_names: dict[str, str]
    currencies: dict[str, str]
    ordinal_endings: dict[int, str]
    number_names: dict[int, str]
    number_parts: dict[str, str]
    ranges: dict[str, str]
    alternative: str
    per: str
    unit_names: dict[str, str]
    us_spellings: dict[str, str]


@cache
def load_words(code: str) -> Wording:
    return msgspec.convert(load_data("words", "common") | edition_data("words", code), Wording)


def words(call: BuiltinCall) -> Wording:
    return load_words(call.wiki.language.code)
