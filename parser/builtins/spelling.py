"""Numbers in words, in a language whose file has their names."""

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.numbers import integer
from wikiparsed.parser.builtins.words import words


def _whole(count: int, names: dict[int, str], before_last: str) -> str:
    if count < 100:
        return names.get(count) or f"{names[count - count % 10]}-{names[count % 10]}"
    size = max(size for size in names if size <= count)
    times, rest = divmod(count, size)
    text = f"{_whole(times, names, before_last)} {names[size]}"
    return text + (before_last if rest < 100 else " ") + _whole(rest, names, before_last) if rest else text


def spelled(call: BuiltinCall, number: str) -> str:
    """What has no words, such as a rare fraction, stays in digits."""
    own = words(call)
    if number in own.number_parts:
        return own.number_parts[number]
    whole, sign, rest = number.replace(",", "").partition("+" if "+" in number else ".")
    count = integer(whole)
    if count is None or count < 0 or 0 not in own.number_names:
        return number
    text = _whole(count, own.number_names, " " if call.get("sp") == "us" else own.last_of_two)
    if sign == "." and rest.isascii() and rest.isdigit():
        return text + own.number_parts[sign] + " ".join([own.number_names[int(digit)] for digit in rest])
    if sign:
        return text + own.number_parts[sign + rest] if sign + rest in own.number_parts else number
    return text
