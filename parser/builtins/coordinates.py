"""Geographic coordinates."""

import re

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.words import words

_NUMBER = re.compile(r"[-−+]?[0-9]{1,3}(?:\.[0-9]{0,20})?")
_MARKS = "°′″"
_HEMISPHERES = "NSEW"

Angle = tuple[list[str], int]  # degrees, minutes and seconds as written; an index into the hemispheres


def _angles(parts: list[str]) -> list[Angle]:
    """Latitude and longitude, from numbers that end in a hemisphere or from two signed decimals."""
    angles: list[Angle] = []
    numbers: list[str] = []
    for part in parts[:8]:
        letter = part.upper().replace("O", "W")
        if _NUMBER.fullmatch(part):
            numbers.append(part)
        elif numbers and len(letter) == 1 and letter in _HEMISPHERES:
            angles.append(([number.lstrip("-−+") for number in numbers[:3]], _HEMISPHERES.index(letter)))
            numbers = []
    if not angles and len(numbers) >= 2:
        return [([n.lstrip("-−+")], 2 * axis + (n[0] in "-−")) for axis, n in enumerate(numbers[:2])]
    return angles if len(angles) == 2 else []


def _sexagesimal(degrees: str, decimals: int) -> list[str]:
    """As many parts as the decimals of the more exact angle are worth."""
    parts = 1 if decimals == 0 else 2 if decimals <= 2 else 3
    count = round(float(degrees) * 60 ** (parts - 1))
    smaller = [f"{count // 60**power % 60:02}" for power in reversed(range(parts - 1))]
    return [str(count // 60 ** (parts - 1)), *smaller]


def coordinates(call: BuiltinCall, slashed: str = "") -> str:
    """From the arguments, or from one text with `/` between the parts. Not shown if only for the title."""
    display = call.get("display").lower()
    if display in ("t", "title"):
        return ""
    angles = _angles([part.strip() for part in slashed.split("/")] if slashed else call.items())
    if call.get("format") == "dms" and all(len(numbers) == 1 for numbers, _ in angles):
        decimals = max((len(numbers[0].partition(".")[2]) for numbers, _ in angles), default=0)
        angles = [(_sexagesimal(numbers[0], decimals), side) for numbers, side in angles]
    sides, point = words(call).hemispheres.split(","), call.wiki.language.decimal_separator
    return " ".join(
        "".join(map(str.__add__, numbers, _MARKS)).replace(".", point) + sides[side]
        for numbers, side in angles
    )
