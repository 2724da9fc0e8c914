"""A measurement followed by its value in other units: 5 kilometres (3.1 mi)."""

from msgspec import Struct

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.measures import Measure, Request, read_request
from wikiparsed.parser.builtins.numbers import (
    Amount,
    integer,
    localised,
    power_of_ten,
    read_amount,
    round_to,
    written,
)
from wikiparsed.parser.builtins.rounding import converted
from wikiparsed.parser.builtins.spelling import spelled
from wikiparsed.parser.builtins.units import Unit
from wikiparsed.parser.builtins.words import Wording, words
from wikiparsed.parser.unicode import upper_first

# By `abbr`: whether the first and the second measure show symbols.
_SYMBOLS = {
    "on": (True, True), "unit": (True, True), "values": (True, True), "h": (True, True),
    "off": (False, False), "none": (False, False), "in": (True, False),
    "out": (False, True), "~": (False, True),
}  # fmt: skip
# By `disp`: what stands before and after the second measure.
_BRACKETS = {
    "sqbr": (" &#91;", "&#93;"), "comma": (", ", ""), "semicolon": ("; ", ""), "br": ("<br>", ""),
    "br()": ("<br>(", ")"), "table": ("\n|", ""), "tablecen": ("\n|", ""),
}  # fmt: skip
_NAMES_ON_BOTH_SIDES = ("or", "br", "br()")
_NUMBERS_ONLY = ("number", "output number only")
_SECOND_ONLY = ("out", "output only", "2", *_NUMBERS_ONLY)
_IN_A_TABLE = ("table", "tablecen")


class Style(Struct, gc=False):
    """How one side of the conversion is written."""

    words: Wording
    is_first: bool
    symbols: bool
    bare: bool  # numbers with no unit
    adjective: bool
    linked: bool
    spelled: bool
    hyphenates_ranges: bool = False
    before_unit: str = ""


def _unit_text(call: BuiltinCall, unit: Unit, last: Amount | None, style: Style) -> str:
    """`last` is the amount that decides between singular and plural; None for a plural."""
    if unit.symbol and (style.symbols or not unit.name):
        text = unit.symbol
    elif style.adjective:
        text = unit.name.replace(" ", "-")
    else:
        is_one = (
            last and not unit.power and (abs(last.value) <= 1 if last.is_fraction else abs(last.value) == 1)
        )
        text = unit.name if is_one else unit.plural
    if call.args.get("sp") == "us":
        for usual, american in style.words.us_spellings.items():
            text = text.replace(usual, american)
    if call.args.get("abbr") == "~" and style.is_first and unit.symbol:
        text += f" &#91;{unit.symbol}&#93;"
    return f"[[{unit.article}|{text}]]" if style.linked and unit.article else text


def _counts_in_words(call: BuiltinCall, unit: Unit, style: Style) -> bool:
    """3 million kilometres, or 3×10⁶ km."""
    return 10**unit.power in style.words.number_names and (
        not style.symbols or call.args.get("abbr") == "unit"
    )


def _with_unit(call: BuiltinCall, number: str, unit: Unit, last: Amount | None, style: Style) -> str:
    if style.bare:
        return number
    as_symbol = unit.symbol and (style.symbols or not unit.name)
    gap = "-" if style.adjective and not as_symbol else "\xa0" if as_symbol else " "
    if unit.power:
        in_words = _counts_in_words(call, unit, style)
        number += gap + style.words.number_names[10**unit.power] if in_words else power_of_ten(unit.power)
    text = style.before_unit + _unit_text(call, unit, last, style)
    return unit.lead + number + (text if text[:1] in "/+" else gap + text)


def _between(word: str, style: Style, *, spaced: bool) -> str:
    """A dash is spaced where it could be taken for a sign, or parts what has spaces itself."""
    ranges = style.words.ranges
    if word == "x" and style.symbols:
        word = "xx"
    elif word.endswith("(-)") and not style.is_first:
        word = "-"
    if word == "-" and spaced:
        return f" {ranges[word]} "
    return ranges[word].replace(" ", "-") if style.hyphenates_ranges else ranges[word]


def _measure_text(call: BuiltinCall, measure: Measure, style: Style) -> str:
    amounts, unit = measure.amounts, measure.unit
    numbers = [spelled(call, amount.shown) if style.spelled else amount.shown for amount in amounts]
    if unit.parts:
        parts = zip(numbers, unit.parts[-len(amounts) :], amounts, strict=True)
        gap = "-" if style.adjective and not style.symbols else " "
        return gap.join([_with_unit(call, number, part, amount, style) for number, part, amount in parts])
    text = numbers[0]
    for word, amount, number in zip(measure.ranges, amounts[1:], numbers[1:], strict=True):
        if word == "x" and style.symbols and unit.symbol:  # 2 m × 3 m
            text = _with_unit(call, text, unit, None, style)
        elif unit.power and not _counts_in_words(call, unit, style):
            text += power_of_ten(unit.power)
        text += _between(word, style, spaced=amount.value < 0) + number
    return _with_unit(call, text, unit, None if measure.ranges else amounts[0], style)


def _side(
    call: BuiltinCall, request: Request, groups: list[list[Measure]], style: Style, separator: str
) -> str:
    """Each group is one unit's measures."""
    texts = []
    for first, *others in groups:
        text = _measure_text(call, first, style)
        for word, measure in zip(request.given.ranges, others, strict=False):
            text += _between(word, style, spaced=True) + _measure_text(call, measure, style)
        texts.append(text)
    return separator.join(texts)


def _styles(call: BuiltinCall, request: Request, display: str) -> tuple[Style, Style]:
    get, own = call.args.get, words(call)
    abbreviation, adjective, links, spell = (
        get("abbr", ""),
        get("adj") or get("sing"),
        get("lk"),
        get("spell", ""),
    )
    if abbreviation in _SYMBOLS:
        symbols = _SYMBOLS[abbreviation]
    elif request.given.unit.kind.startswith("temperature"):
        symbols = (True, True)
    else:
        symbols = (False, display not in _NAMES_ON_BOTH_SIDES and spell.lower() != "on")
    bare = (
        abbreviation == "values" or display in _NUMBERS_ONLY or (display in _IN_A_TABLE and not abbreviation)
    )
    hyphens, spell = adjective in ("on", "mid", "yes"), spell.lower()
    first = Style(own, True, symbols[0], bare, hyphens, links in ("on", "in"), spell in ("on", "in"))
    second = Style(own, False, symbols[1], bare, hyphens, links in ("on", "out"), spell == "on")
    if hyphens:
        first.hyphenates_ranges, second.hyphenates_ranges = (abbreviation == "on" or not on for on in symbols)
    if request.texts and adjective == "pre":
        first.before_unit = request.texts[0].strip() + " "
    elif request.texts and display == "preunit":
        texts = [text.lstrip().replace("+", "+ ") for text in request.texts if text] or [""]
        first.before_unit, second.before_unit = texts[0], texts[-1]
    return first, second


def _round_input(call: BuiltinCall, given: Measure) -> None:
    """`adj=ri1` shows the input with one decimal."""
    option = call.args.get("adj", "")
    if option.startswith("ri") and (places := integer(option[2:])) is not None:
        given.amounts = [a._replace(shown=localised(call, round_to(a.value, places))) for a in given.amounts]


def _as_typed(call: BuiltinCall) -> str:
    """With a unit that is not known, the amount and the unit's code still say what was measured."""
    number, *rest = call.items() or [""]
    ranges, text = words(call).ranges, written(call, number)
    while len(rest) > 2 and rest[0] in ranges and len(text) < 200:
        text += ranges[rest[0]] + written(call, rest[1])
        del rest[:2]
    # A number and a word after the unit are a smaller part, as in 5|ft|6|in.
    has_part = len(rest) > 2 and read_amount(call, rest[1]) and not read_amount(call, rest[2])
    return " ".join([text, *rest[: 3 if has_part else 1]])


def convert(call: BuiltinCall) -> str:
    request = read_request(call)
    if request is None:
        return _as_typed(call)
    display, order = call.args.get("disp", ""), call.args.get("order")
    first, second = _styles(call, request, display)
    _round_input(call, request.given)
    before, after = [[request.given]], [converted(call, request, target) for target in request.targets]
    if display in ("unit", "unit2"):
        measure = (after if after and display == "unit2" else before)[0][0]
        return _unit_text(call, measure.unit, measure.amounts[-1], first if display == "unit" else second)
    if after and order == "out":
        before, after = after[:1], after[1:]
    elif after and "flip" in (order, display):
        before, after = after[:1], after[1:] + before

    is_alternative = display == "or"
    separator = first.words.alternative if is_alternative else "\n|" if display in _IN_A_TABLE else "; "
    result = _side(call, request, after, second, separator)
    if result and display in _SECOND_ONLY:
        return result
    text = _side(call, request, before, first, separator)
    if call.args.get("spell", "").istitle():
        text = upper_first(text)
    if call.args.get("adj") == "mid" and request.texts:
        middle = request.texts.pop(0).strip()
        text += middle if middle[:1] == "-" else f" {middle}"
    if display == "x":
        opening, closing = [*request.texts, "", ""][:2]
    else:
        opening, closing = (separator, "") if is_alternative else _BRACKETS.get(display, (" (", ")"))
    text = text + opening + result + closing if result else text
    return f'style="text-align:right"|{text}' if display in _IN_A_TABLE else text
