"""Reads the positional arguments of a unit conversion."""

import re

from msgspec import Struct

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.numbers import Amount, integer, read_amount
from wikiparsed.parser.builtins.units import Unit, find_unit, find_units
from wikiparsed.parser.builtins.words import words

_MAX_ARGUMENTS = 40
_RANGE_IN_ONE = re.compile(
    r"(?<=[0-9]) ?(to\(-\)|and\(-\)|to|and|or|by|xx|x|×|\*|±|\+/-|-|–|&ndash;) ?(?=[-−.0-9])"
)
_RANGE_ALIASES = {
    "–": "-",
    "&ndash;": "-",
    "×": "x",
    "&times;": "x",
    "±": "+/-",
    "&plusmn;": "+/-",
    "&": "and",
}
_RANGE_ALIASES |= {"to-": "to(-)"}


class Measure(Struct, gc=False):
    """Amounts in one unit: one, a range, or one for each part of a compound unit."""

    amounts: list[Amount]
    ranges: list[str]  # what stands between the amounts
    unit: Unit


class Request(Struct, gc=False):
    given: Measure
    values: list[Amount]  # what is converted: a compound's parts are added up
    targets: list[Unit]
    places: int | None
    texts: list[str]  # the author's own words, for the options that take some


def _split_range(call: BuiltinCall, first: str) -> list[str]:
    """`10-14` as if it had been typed `10|-|14`."""
    if len(first) > 100 or read_amount(call, first):
        return [first]
    return _RANGE_IN_ONE.split(first)


def _read_amounts(call: BuiltinCall, tokens: list[str]) -> tuple[list[Amount], list[str]]:
    """Takes them off the front of `tokens`."""
    first = read_amount(call, tokens[0].strip())
    if first is None:
        tokens[:1] = _split_range(call, tokens[0].strip())
        first = read_amount(call, tokens[0])
    if first is None:
        return [], []
    del tokens[0]
    amounts, ranges, known = [first], [], words(call).ranges
    while len(tokens) > 1:
        word = _RANGE_ALIASES.get(tokens[0].strip(), tokens[0].strip())
        amount = read_amount(call, tokens[1].strip()) if word in known else None
        if amount is None:
            break
        amounts.append(amount)
        ranges.append(word)
        del tokens[:2]
    return amounts, ranges


def _read_parts(call: BuiltinCall, measure: Measure, tokens: list[str]) -> None:
    """`5|ft|6|in`: adds the smaller units, and takes them off the front of `tokens`."""
    language = call.wiki.language.code
    while len(tokens) > 1 and not measure.ranges:
        smaller = find_unit(language, tokens[1].strip())
        compound = smaller and find_unit(language, measure.unit.code + smaller.code)
        amount = read_amount(call, tokens[0].strip()) if compound and compound.parts else None
        if amount is None or compound is None:
            return
        measure.amounts.append(amount)
        measure.unit = compound
        del tokens[:2]


def _total(measure: Measure) -> Amount:
    pairs = zip(measure.amounts, measure.unit.parts, strict=False)
    value = sum(amount.value * part.scale for amount, part in pairs) / measure.unit.scale
    return Amount(round(value, 9), "", max(measure.amounts[-1].places, 0))


def _undivided(amount: Amount, subdivisions: int) -> Amount:
    whole, tenths = divmod(round(amount.value * 10), 10)
    return Amount(whole + tenths / subdivisions, "", 1.2)  # exact to a centimetre


def read_request(call: BuiltinCall) -> Request | None:
    """None where there is no number, or a unit is not known (as the size of Mach's is not, aloft)."""
    args, language = call.args, call.wiki.language.code
    tokens: list[str] = []
    while (key := str(len(tokens) + 1)) in args and len(tokens) < _MAX_ARGUMENTS:
        tokens.append(args[key])
    amounts, ranges = _read_amounts(call, tokens) if tokens else ([], [])
    unit = find_unit(language, tokens.pop(0).strip()) if amounts and tokens else None
    if unit is None or unit.parts or "altitude_ft" in args or "altitude_m" in args:
        return None
    given = Measure(amounts, ranges, unit)
    _read_parts(call, given, tokens)
    values = [_total(given)] if given.unit.parts else amounts
    if unit.subdivisions:
        values = [_undivided(amount, unit.subdivisions) for amount in amounts]

    codes, places, texts = None, None, []
    for token in tokens:
        if (number := integer(token.strip())) is not None:
            places = number
        elif codes is None:
            codes = token.strip()
        else:
            texts.append(token)
    targets = find_units(language, codes) if codes else []
    if codes and not targets:
        if not (args.get("adj") in ("mid", "pre") or args.get("disp") in ("x", "preunit")):
            return None  # it may be a part of the measure itself
        texts.insert(0, codes)
    targets = targets or find_units(language, given.unit.default_target(values[0].value))
    return Request(given, values, [target for target in targets if target.kind == unit.kind], places, texts)
