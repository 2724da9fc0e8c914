"""A value's number, date or place is given where it is certain, and only there."""

import pytest

from wikiparsed.parser.facts.box import Line, facts
from wikiparsed.parser.record.marks import BREAK


def fact(language, value):
    return facts([Line("", "Label", value.replace("\n", BREAK))], language, [])[0]


@pytest.mark.parametrize(
    ("language", "value", "number", "unit"),
    [
        ("en", "1,012.5 km² (391 sq mi)", 1012.5, "km²"),
        ("en", "−3 °C", -3, "°C"),
        ("en", "US$3.2 billion (2018)", 3.2e9, "US$"),
        ("en", "100 minutes", 100, "minutes"),
        ("en", "740/sq mi", 740, "/sq mi"),
        ("en", "2.5m", 2.5, "m"),
        ("lv", "288,9 km²", 288.9, "km²"),
        ("lv", "1 199 224", 1199224, ""),
        ("lv", "4.6 iedz./km²", 4.6, "iedz./km²"),
        ("de", "1.234", 1234, ""),
        ("de", "1,2 Mio. €", 1.2e6, "€"),
        ("ru", "12,5 км²", 12.5, "км²"),
        ("bn", "১২,৩৪,৫৬৭", 1234567, ""),
        ("pap", "0.948", 0.948, ""),
    ],
)
def test_amounts(language, value, number, unit):
    found = fact(language, value)
    assert (found.number, found.unit, found.date) == (number, unit, "")


@pytest.mark.parametrize(
    ("language", "value", "date"),
    [
        ("en", "Ann Lee\nMarch 4, 1861 (age 52)\nAyr, Ward 9", "1861-03-04"),
        ("en", "July 16, 1969, 13:32:00 UTC", "1969-07-16"),
        ("en", "16 May 1997; 25 years ago", "1997-05-16"),
        ("en", "May 1997", "1997-05"),
        ("en", "2008-12-31", "2008-12-31"),
        ("de", "3.4.2005", "2005-04-03"),
        ("es", "14 de julio de 1944", "1944-07-14"),
        ("ru", "5 марта 1953 года", "1953-03-05"),
        ("ja", "1990年11月5日", "1990-11-05"),
        ("ja", "1868年", "1868"),
        ("vi", "5 tháng 11, 1990", "1990-11-05"),
    ],
)
def test_dates(language, value, date):
    found = fact(language, value)
    assert (found.date, found.number) == (date, None)


@pytest.mark.parametrize(
    ("language", "value", "place"),
    [
        ("en", "Ayr\n39°55′48″N 32°51′W", (39.93, -32.85)),
        ("de", "48,5° S, 9,25° O", (-48.5, 9.25)),
        ("fr", "48,5° N, 9,25° O", (48.5, -9.25)),
    ],
)
def test_places(language, value, place):
    found = fact(language, value)
    assert (found.latitude, found.longitude) == place


DOUBTFUL = {
    "en": [
        *("3rd", "1990s", "+376", "01208", "1,23", "10–12 m", "5 ft 3 in", "45 thingummies", "12\n13"),
        *("12345678901234567", "3/4/2005", "c. May 1990", "15 March 144 BC", "4–6 May 1990"),
        *("30 February 1990", "May 1990\nJune 1991", "95°N 10°E", "30°N to 35°N"),
    ],
    "de": ["1.23", "1,234.5"],
    "pap": ["341.300"],  # MediaWiki knows no number format for it
}


@pytest.mark.parametrize(("language", "value"), [(code, one) for code in DOUBTFUL for one in DOUBTFUL[code]])
def test_doubt_gives_nothing(language, value):
    found = fact(language, value)
    assert (found.number, found.unit, found.date, found.latitude) == (None, "", "", None)
