"""Numbers: reading, rounding and writing them."""

import math
import re
from typing import NamedTuple

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.words import words
from wikiparsed.parser.markup.fractions import grouped
from wikiparsed.parser.numerals import roman_numeral
from wikiparsed.parser.record.marks import NUMBERED

MAX_PLACES = 20

_AMOUNT = re.compile(
    r"""(?P<sign> [-−+] | &minus; )?
    (?: (?: (?P<units> [0-9]{1,15} ) [-+] )? (?P<above> [0-9]{1,9} ) //? (?P<below> [1-9][0-9]{0,8} )
      | (?= \.?[0-9] ) (?P<whole> [0-9,]{0,40} ) (?P<decimals> \.[0-9]{0,30} )?
        (?: [eE] (?P<exponent> [-+]?[0-9]{1,2} ) )? )""",
    re.VERBOSE,
)
_INTEGER = re.compile(r"[-−+]?[0-9]{1,15}")
# Digits inside a mark, a link's target, a tag or an entity are not a number.
_NUMBER_IN_TEXT = re.compile(
    rf"""{NUMBERED} | \[\[[^\[\]|]* | <[^<>]*> | &\#?\w+
    | (?P<number> (?:^-)? [0-9]+ (?:\.[0-9]+)? ) (?P<grouped> (?:,[0-9]+)+ (?:\.[0-9]+)? )?""",
    re.VERBOSE,
)
_UNIT_POWER = re.compile(r"(?<=[a-zµμ])\^?(-?[1-9])(?![0-9A-Za-z;>])")
_UNIT_PRODUCT = re.compile(r"(?<=[A-Za-z0-9])[.*](?=[A-Za-z])")


class Amount(NamedTuple):
    value: float
    shown: str
    places: float  # the decimal places that it is exact to: -2 for 1500
    is_fraction: bool = False
    is_scientific: bool = False


def integer(text: str) -> int | None:
    return int(text.replace("−", "-")) if _INTEGER.fullmatch(text) else None


def localised(call: BuiltinCall, plain: str) -> str:
    """`comma=off` groups no digits, and `comma=5` only five or more."""
    comma = call.args.get("comma")
    group = not comma or not (comma in ("off", "gaps") or (comma == "5" and abs(float(plain)) < 10000))
    return call.wiki.language.format_number(plain, group=group)


def power_of_ten(exponent: int | str) -> str:
    return f"×10<sup>{str(exponent).replace('-', '−')}</sup>"


def read_amount(call: BuiltinCall, text: str) -> Amount | None:
    """A decimal, a number with an exponent, or a fraction such as `2+1/2`."""
    match = _AMOUNT.fullmatch(text)
    if not match:
        return None
    sign, units, above, below, whole, decimals, exponent = match.groups("")
    sign = "−" if sign not in ("", "+") else sign
    direction = -1 if sign == "−" else 1
    if below:
        value = int(units or 0) + int(above) / int(below)
        shown = sign + fraction(call, units, above, below)
        return Amount(direction * value, shown, max(math.log10(int(below)), 1), is_fraction=True)
    whole = whole.replace(",", "")
    plain = (whole or "0") + decimals.rstrip(".")
    places = len(decimals) - 1 if decimals else len(whole.rstrip("0")) - len(whole)
    value, shown = direction * float(plain), sign + localised(call, plain)
    if not exponent:
        return Amount(value, shown, places)
    power = int(exponent)
    return Amount(value * 10.0**power, shown + power_of_ten(power), places - power, is_scientific=True)


def round_to(value: float, places: int) -> str:
    """A plain decimal. Halves go away from zero, also where binary arithmetic left them a hair short."""
    places = max(-300, min(places, MAX_PLACES))
    digits = str(math.floor(abs(value) * 10.0**places * (1 + 1e-15) + 0.5))
    sign = "-" if value < 0 and digits != "0" else ""
    if places <= 0:
        return sign + digits + ("0" * -places if digits != "0" else "")
    digits = digits.zfill(places + 1)
    return f"{sign}{digits[:-places]}.{digits[-places:]}"


def magnitude(value: float) -> int:
    """The power of ten of the first digit."""
    return math.floor(math.log10(abs(value)) + 1e-14) if value else 0


def written(call: BuiltinCall, text: str) -> str:
    """Each number in the text with this language's separators, as `formatnum` does."""
    format_number = call.wiki.language.format_number
    return _NUMBER_IN_TEXT.sub(
        lambda match: format_number(match[0]) if match["number"] and not match["grouped"] else match[0], text
    )


def written_locally(call: BuiltinCall, text: str) -> str:
    """The same, where authors may type a decimal comma."""
    whole, comma, rest = text.partition(",")
    if comma and integer(whole) is not None and rest[:1].isdecimal() and "," not in rest and "." not in rest:
        text = f"{whole}.{rest}"
    return written(call, text)


def rounded(call: BuiltinCall, number: str, places: str) -> str:
    amount, wanted = read_amount(call, number), integer(places)
    if amount is None or wanted is None:
        return written(call, number)
    return localised(call, round_to(amount.value, wanted))


def significant(call: BuiltinCall, number: str, figures: str) -> str:
    amount, wanted = read_amount(call, number), integer(figures)
    if amount is None or wanted is None:
        return number
    return localised(call, round_to(amount.value, max(wanted, 1) - 1 - magnitude(amount.value)))


def ratio(call: BuiltinCall, part: str, whole: str, factor: str, places: str) -> str:
    above, below = read_amount(call, part), read_amount(call, whole)
    if above is None or below is None or not below.value:
        return ""
    return localised(call, round_to(int(factor) * above.value / below.value, integer(places) or 0))


def in_large_units(call: BuiltinCall, number: str) -> str:
    """1234567 as 1.23 million."""
    amount = read_amount(call, number)
    if amount is None:
        return number
    size = 10 ** (magnitude(amount.value) // 3 * 3)
    if size < 10**6 or size not in words(call).number_names:
        return localised(call, round_to(amount.value, 0 if amount.value.is_integer() else 2))
    digits = round_to(amount.value / size, 2 - magnitude(amount.value / size))
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    return f"{localised(call, digits)}\xa0{words(call).number_names[size]}"


def fraction(call: BuiltinCall, *parts: str) -> str:
    """From a denominator, with a numerator before it, with a whole number before that."""
    *before, below = [grouped(part) for part in parts if part] or [""]
    if not below:
        return "⁄"
    return f"{'+'.join(before) or 1}{call.args.get('bar', '⁄')}{below}"


def ordinal(call: BuiltinCall, number: str) -> str:
    count, endings = integer(number), words(call).ordinal_endings
    if count is None:
        return number
    return number + endings.get(abs(count) % 100, endings.get(abs(count) % 10, endings[0]))


def counted(call: BuiltinCall, number: str, one: str, many: str) -> str:
    return number and f"{written(call, number)}\xa0{one if number == '1' else many}"


def roman(call: BuiltinCall, number: str) -> str:
    count = integer(number)
    return roman_numeral(count) if count and 0 < count < 5000 else number


def is_number(call: BuiltinCall, text: str) -> bool:
    return bool(_AMOUNT.fullmatch(text))


def currency_sign(call: BuiltinCall, code: str) -> str:
    return words(call).currencies.get(code.upper(), code + "\xa0" if code.isalpha() else code)


def unit_symbol(call: BuiltinCall, typed: str) -> str:
    """`m/s2` as m/s², `kg.m` as kg⋅m."""
    if "[" in typed or "<" in typed:
        return typed
    return _UNIT_POWER.sub(
        lambda power: f"<sup>{power[1].replace('-', '−')}</sup>", _UNIT_PRODUCT.sub("⋅", typed)
    )


def measured(call: BuiltinCall, unit: str) -> str:
    """A value with its uncertainty, exponent and unit. Wikipedia parts digits by gaps that are not text."""
    group = call.get("fmt") == "commas"

    def show(text: str) -> str:
        plain = text.replace(",", "")
        return call.wiki.language.format_number(plain, group=group) if _AMOUNT.fullmatch(plain) else text

    number, *rest = call.items() or [""]
    exponent = call.get("e")
    if (match := _AMOUNT.fullmatch(number)) and match["exponent"]:
        number, exponent = number[: match.start("exponent") - 1], str(int(match["exponent"]))
    text = show(number) + call.get("end")
    if len(rest) > 1 and not _AMOUNT.fullmatch(rest[0]):
        text += words(call).ranges.get(rest[0], f" {rest[0]} ") + show(rest[1])
    elif len(rest) > 1:
        text += f"<sup>+{show(rest[0].lstrip('+'))}</sup><sub>−{show(rest[1].lstrip('-−'))}</sub>"
    elif rest and rest[0].startswith("("):
        text += rest[0]
    elif rest:
        text = f"({text}±{show(rest[0])})" if exponent else f"{text}±{show(rest[0])}"
    if exponent:
        text += power_of_ten(exponent)[0 if number else 1 :]
    return text + (
        unit if not text or unit in ("", "%", "‰", "°", "′", "″") or unit[0] == "/" else f"\xa0{unit}"
    )


def successor(call: BuiltinCall, number: str) -> str:
    count = integer(number)
    return "" if count is None else str(count + 1)


def winning_share(call: BuiltinCall, won: str, lost: str, drawn: str) -> str:
    """As sports tables write it: .625. A draw counts as half a win."""
    wins, losses, draws = (abs(integer(count) or 0) for count in (won, lost, drawn))
    games = wins + losses + draws
    return round_to((wins + draws / 2) / games, 3).removeprefix("0") if games else "–"
