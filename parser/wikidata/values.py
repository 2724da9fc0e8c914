"""Wikidata's values as wikitext: plain for `#property`, and with links and images for `#statements`."""

import math
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from typing import Any
from urllib.parse import quote

from wikiparsed.parser.record.marks import without_marks
from wikiparsed.parser.templates.functions.text import escape_wikitext
from wikiparsed.parser.titles import FILE
from wikiparsed.parser.wikidata.client import Client, Unanswered
from wikiparsed.parser.wikidata.times import english_message, time_text

Snak = dict[str, Any]  # a property with one value

_URL_PATTERN = "P1630"
_URL_SAFE = "%/:?#@!$&()*+,;=~"
_MAX_DIGITS = 130  # as in Wikibase
_MAX_SECOND_DECIMALS = 6


def snaks_wikitext(client: Client, snaks: list[Snak], *, rich: bool) -> str:
    """Raises `Unanswered` if any of them cannot be shown: a part of a list would pass for the whole."""
    try:
        texts = [_rich(client, snak) if rich else _escaped(_plain(client, snak)) for snak in snaks]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Unanswered from error  # a kind of value that we do not know, or a malformed one
    joined = client.wiki.language.messages["comma-separator"].join(filter(None, texts))
    return f"<span>{joined}</span>" if rich and joined else joined


def _escaped(text: str) -> str:
    return escape_wikitext(without_marks(text))


def _plain(client: Client, snak: Snak) -> str:
    if snak["snaktype"] == "value":
        return _TEXTS[snak["datavalue"]["type"]](client, snak["datavalue"]["value"])
    text = english_message(client.wiki.language, snak["snaktype"])
    if text is None:
        raise Unanswered
    return text


def _rich(client: Client, snak: Snak) -> str:
    text = _plain(client, snak)
    shown = _escaped(text)
    if snak["snaktype"] != "value":
        return shown
    kind, value, datatype = snak["datavalue"]["type"], snak["datavalue"]["value"], snak.get("datatype")
    if kind == "wikibase-entityid" and (link := client.sitelink(value["id"], client.site)):
        return f"[[:{_escaped(link.title)}|{shown}]]"
    if kind == "monolingualtext":
        return f'<span lang="{_escaped(value["language"])}">{shown}</span>'
    if datatype == "commonsMedia":
        return f"[[{client.wiki.titles.names[FILE]}:{shown}|frameless]]"
    address = (
        text
        if datatype == "url"
        else _address(client, snak["property"], text)
        if datatype == "external-id"
        else ""
    )
    return f"[{quote(address, safe=_URL_SAFE)} {shown}]" if address else shown


def _address(client: Client, property_id: str, identifier: str) -> str:
    with suppress(Unanswered):  # the text is the same without its link
        for statement in client.best_statements(property_id, _URL_PATTERN):
            if pattern := statement["mainsnak"].get("datavalue"):
                return str(pattern["value"]).replace("$1", quote(identifier, safe="/:@!$(),;*~"))
    return ""


def _label(client: Client, entity_id: str) -> str:
    """Like Wikibase, gives the page's title or the id where an entity has no label."""
    if term := client.term(entity_id, "labels"):
        return term[0]
    link = client.sitelink(entity_id, client.site)
    return link.title if link else entity_id


def _decimal(written: str) -> Decimal:
    number = Decimal(written)
    if not number.is_finite() or abs(number.adjusted()) > _MAX_DIGITS:
        raise ValueError(written)
    return number


def _quantity(client: Client, value: dict[str, Any]) -> str:
    amount, number = _decimal(value["amount"]), client.wiki.language.format_number
    margin = max(
        abs(_decimal(value.get(bound) or value["amount"]) - amount) for bound in ("upperBound", "lowerBound")
    )
    text = number(f"{amount:f}") + (f"±{number(f'{margin:f}')}" if margin else "")
    unit = value.get("unit", "1")
    return text if unit == "1" else f"{text} {_label(client, unit.rpartition('/')[2])}"


def _angle(degrees: float, precision: float, sides: str) -> str:
    """Degrees, and minutes and seconds as far as the precision reaches."""
    parts = 1 if precision >= 1 else 2 if precision * 60 > 0.999 else 3
    scale = 60 ** (parts - 1)
    decimals = min(max(0, math.ceil(-math.log10(precision * scale) - 1e-3)), _MAX_SECOND_DECIMALS)
    rest = round(Decimal(round(abs(degrees) / precision) * precision * scale), decimals)
    numbers: list[Decimal] = []
    for _ in range(parts - 1):
        rest, smaller = divmod(rest, 60)
        numbers.insert(0, smaller)
    return (
        "".join(
            f"{number.normalize():f}{mark}" for number, mark in zip([rest, *numbers], "°'\"", strict=False)
        )
        + sides[degrees < 0]
    )


def _coordinates(client: Client, value: dict[str, Any]) -> str:
    precision = value.get("precision") or 1 / 3600
    return f"{_angle(value['latitude'], precision, 'NS')}, {_angle(value['longitude'], precision, 'EW')}"


_TEXTS: dict[str, Callable[[Client, Any], str]] = {
    "string": lambda client, value: str(value),
    "monolingualtext": lambda client, value: str(value["text"]),
    "wikibase-entityid": lambda client, value: _label(client, value["id"]),
    "time": lambda client, value: time_text(client.wiki.language, value["time"], int(value["precision"])),
    "quantity": _quantity,
    "globecoordinate": _coordinates,
}
