"""Converts amounts, and rounds them as English Wikipedia's Help:Convert describes."""

import math
from functools import cache

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.measures import Measure, Request
from wikiparsed.parser.builtins.numbers import (
    Amount,
    fraction,
    integer,
    localised,
    magnitude,
    power_of_ten,
    round_to,
)
from wikiparsed.parser.builtins.units import Unit, unit_data
from wikiparsed.parser.vocabulary import split_names

_STEPS = {"0.5": 0.5, "5": 5.0, "10": 10.0, "25": 25.0, "50": 50.0}
_LARGEST = 1e200


@cache
def _finer_units() -> tuple[list[str], list[str]]:
    data = unit_data()
    return split_names(data.finer_from_whole_numbers), split_names(data.finer_as_last_part)


def _default_places(given: Amount, source: Unit, result: float, target: Unit) -> int:
    """About as exact as the input, and at least two figures; three figures of kelvins for a temperature."""
    if source.kind == "temperature":
        kelvins = abs((given.value - source.offset) * source.scale)
        return max(math.floor(given.places), 2 - magnitude(kelvins) if kelvins > 1e-8 else 2)
    if not given.value or not result:
        return 0
    from_whole_numbers, as_last_part = _finer_units()
    if target.code in from_whole_numbers and given.value.is_integer():
        factor = 1 / abs(source.scale)
    elif source.parts and source.parts[-1].code in as_last_part:
        factor = 100 * abs(target.scale)
    else:
        factor = abs(given.value / result)
    return max(math.floor(given.places + math.log10(2 * factor) + 1e-14), 1 - magnitude(result))


def _decimal(call: BuiltinCall, value: float, places: int, *, scientific: bool = False) -> Amount:
    plain = round_to(value, places)
    rounded = float(plain)
    if rounded and not (1 if scientific else 1e-4) <= abs(rounded) <= (999 if scientific else 1e9):
        power = magnitude(rounded)
        shown = localised(call, round_to(rounded / 10.0**power, max(0, places + power))) + power_of_ten(power)
        return Amount(rounded, shown, places, is_scientific=True)
    return Amount(rounded, localised(call, plain), places)


def _in_fractions(call: BuiltinCall, value: float, below: int) -> Amount:
    count = int(round_to(abs(value) * below, 0))
    whole, above = divmod(count, below)
    if not above:
        return _decimal(call, math.copysign(whole, value), 0)
    common = math.gcd(above, below)
    shown = fraction(call, str(whole or ""), str(above // common), str(below // common))
    return Amount(count / below, "−" * (value < 0) + shown, 0, is_fraction=True)


def _rounded(
    call: BuiltinCall, value: float, places: int, *, by_default: bool, scientific: bool = False
) -> Amount:
    args = call.args
    if "frac" in args and 1 < (below := abs(integer(args["frac"]) or 0)) <= 1000:
        return _in_fractions(call, value, below)
    if by_default and "sigfig" in args and 0 < (figures := integer(args["sigfig"]) or 0) < 16:
        places = figures - 1 - magnitude(float(round_to(value, figures - 1 - magnitude(value))))
    elif by_default and (step := _STEPS.get(args.get("round") or args.get("disp", ""))):
        value = float(round_to(value / step, 0)) * step
        places = 0 if value.is_integer() else 1
    return _decimal(call, value, places, scientific=scientific)


def _in_parts(call: BuiltinCall, value: float, places: int, target: Unit) -> Measure:
    """Feet and inches. The last part is rounded first, so that it carries; zeros at the front go."""
    total = _rounded(call, abs(value), max(places, 0), by_default=False)
    rest = total.value
    amounts: list[Amount] = []
    for part in target.parts[:-1]:
        count, rest = divmod(rest, round(part.scale / target.scale))
        if count or amounts:
            amounts.append(_decimal(call, count, 0))
    amounts.append(_rounded(call, rest, int(total.places), by_default=False))
    if value < 0:
        amounts[0] = amounts[0]._replace(shown="−" + amounts[0].shown)
    return Measure(amounts, [], target)


def _in_subdivisions(call: BuiltinCall, value: float, subdivisions: int) -> Amount:
    whole, parts = divmod(round(value * subdivisions), subdivisions)
    return _decimal(call, whole + parts / 10, 1)


def converted(call: BuiltinCall, request: Request, target: Unit) -> list[Measure]:
    """One measure; in a compound unit, one for each end of a range."""
    source, values, ranges = request.given.unit, request.values, request.given.ranges
    results = [
        max(-_LARGEST, min(source.convert(given.value, target, is_difference=before == "+/-"), _LARGEST))
        for given, before in zip(values, ["", *ranges], strict=True)
    ]
    if target.subdivisions:
        return [
            Measure([_in_subdivisions(call, each, target.subdivisions) for each in results], ranges, target)
        ]
    if call.args.get("frac") and target is not request.targets[0]:  # only the first result is a fraction
        call = call.changed(frac="")
    if request.places is None:
        places = [
            _default_places(given, source, result, target)
            for given, result in zip(values, results, strict=True)
        ]
        if ranges and call.args.get("round") != "each":
            places = [max(places)] * len(places)
    else:
        places = [request.places] * len(values)
    if target.parts:
        return [_in_parts(call, result, exact, target) for result, exact in zip(results, places, strict=True)]
    by_default, scientific = request.places is None, values[0].is_scientific
    amounts = [
        _rounded(call, result, exact, by_default=by_default, scientific=scientific)
        for result, exact in zip(results, places, strict=True)
    ]
    return [Measure(amounts, ranges, target)]
