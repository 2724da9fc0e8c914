"""The arithmetic of `#expr`, with PHP's numbers."""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal

from wikiparsed.parser.templates.functions.context import CallFailure

# A whole number stays exact. Where `float` alone is named, compiled code converts it.
Number = int | float

_MAX_STACK = 100
_TOKEN = re.compile(r"([0-9.]+)|([A-Za-z]+|[<>!]=|<>|[^ \t\r\n])")
_LEADING_NUMBER = re.compile(r"[0-9]*\.?[0-9]*")
_SIGNS = {"&lt;": "<", "&gt;": ">", "&minus;": "-", "−": "-"}
_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)


def _whole(number: Number) -> int:
    """PHP's cast to a 64-bit integer."""
    return (int(number) + 2**63) % 2**64 - 2**63 if math.isfinite(number) else 0


def _modulo(left: Number, right: Number) -> int:
    dividend, divisor = _whole(left), _whole(right)
    return abs(dividend) % abs(divisor) * (-1 if dividend < 0 else 1)


def _round(number: float, places: float) -> float:
    if not math.isfinite(number):
        return number
    unit = Decimal(1).scaleb(-max(-320, min(320, _whole(places))))
    return float(Decimal(f"{number:.15g}").quantize(unit, context=_WIDE))


def _power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except OverflowError:
        return -math.inf if base < 0 and exponent % 2 == 1 else math.inf
    except ValueError:
        return math.nan if base else math.inf


def _rounded_by(direction: Callable[[float], int]) -> Callable[[float], float]:
    return lambda number: math.copysign(direction(number), number) if math.isfinite(number) else number


# An operator's precedence, its number of operands, and its function.
Operator = tuple[int, int, Callable[..., Number]]

_PREFIX: dict[str, Operator] = {
    "+": (10, 1, operator.pos),
    "-": (10, 1, operator.neg),
    "not": (9, 1, operator.not_),
    "sin": (9, 1, math.sin),
    "cos": (9, 1, math.cos),
    "tan": (9, 1, math.tan),
    "asin": (9, 1, math.asin),
    "acos": (9, 1, math.acos),
    "atan": (9, 1, math.atan),
    "exp": (9, 1, lambda number: math.inf if number > 709.78 else math.exp(number)),
    "ln": (9, 1, math.log),
    "abs": (9, 1, abs),
    "sqrt": (9, 1, math.sqrt),
    "trunc": (9, 1, _whole),
    "floor": (9, 1, _rounded_by(math.floor)),
    "ceil": (9, 1, _rounded_by(math.ceil)),
    "(": (-1, 0, float),
}
_INFIX: dict[str, Operator] = {
    "e": (10, 2, lambda mantissa, exponent: mantissa * _power(10, exponent)),
    "^": (8, 2, _power),
    "*": (7, 2, operator.mul),
    "/": (7, 2, operator.truediv),
    "div": (7, 2, operator.truediv),
    "mod": (7, 2, _modulo),
    "fmod": (7, 2, math.fmod),
    "+": (6, 2, operator.add),
    "-": (6, 2, operator.sub),
    "round": (5, 2, _round),
    "=": (4, 2, operator.eq),
    "<": (4, 2, operator.lt),
    ">": (4, 2, operator.gt),
    "<=": (4, 2, operator.le),
    ">=": (4, 2, operator.ge),
    "<>": (4, 2, operator.ne),
    "!=": (4, 2, operator.ne),
    "and": (3, 2, lambda left, right: bool(left and right)),
    "or": (2, 2, lambda left, right: bool(left or right)),
}
_CONSTANTS = {"e": math.e, "pi": math.pi}


def calculate(expression: str) -> Number | None:
    """The value of an expression, or None for an empty one."""
    if "&" in expression or not expression.isascii():
        for written, sign in _SIGNS.items():
            expression = expression.replace(written, sign)
    try:
        return _calculate(expression.lower())
    except (ArithmeticError, ValueError, LookupError) as error:
        raise CallFailure("bad-expression") from error


def _calculate(expression: str) -> Number | None:
    operands: list[Number] = []
    pending: list[Operator] = []

    def reduce(down_to: int) -> None:
        while pending and pending[-1][0] >= down_to:
            _, arity, function = pending.pop()
            right = operands.pop()
            value = function(right) if arity == 1 else function(operands.pop(), right)
            operands.append(float(value) if isinstance(value, int) and abs(value) > 2**63 else value)

    wants_operand = True
    for digits, word in _TOKEN.findall(expression):
        if len(pending) > _MAX_STACK:
            raise OverflowError
        if word == ")":
            reduce(0)
            pending.pop()
            wants_operand = False
        elif not wants_operand:
            reduce(_INFIX[word][0])
            pending.append(_INFIX[word])
            wants_operand = True
        elif digits or word in _CONSTANTS:
            operands.append(_CONSTANTS[word] if word else float("0" + _LEADING_NUMBER.findall(digits)[0]))
            wants_operand = False
        else:
            pending.append(_PREFIX[word])
    reduce(0)
    if pending:
        raise ValueError("a bracket is not closed")
    return operands[-1] if operands else None


def format_result(number: Number | None) -> str:
    """As PHP prints a number: 14 digits, and `1.0E+25`."""
    if number is None:
        return ""
    if isinstance(number, int):
        return str(int(number))
    mantissa, _, exponent = f"{number:.14G}".partition("E")
    if not exponent:
        return mantissa
    return f"{mantissa if '.' in mantissa else mantissa + '.0'}E{int(exponent):+d}"
