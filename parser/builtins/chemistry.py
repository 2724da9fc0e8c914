"""Chemical formulas."""

import re

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.record.marks import ANY_REF, ANY_STASHED

_CHARGE = re.compile(r"[0-9]{0,2}[-+−–]")
_COUNT = re.compile(r"(?:[0-9.+−nxy-]|''){1,12}")
_PART = re.compile(
    rf"(?P<kept>    \[\[[^\[\]|]*\| | </?[a-z][^<>]*> | &\#?\w{{1,10}}; | {ANY_STASHED} | {ANY_REF} )"
    r"""
    | (?P<sign>      <-> | -> | <- | \\[sdtqh*-] | \* )
    | _\{ (?P<low>   [^{}]* ) \}
    | \^\{ (?P<high> [^{}]* ) \}
    | \( (?P<ion>    [0-9]{0,2}[-+−] ) \)
    | \^ (?P<raised> [0-9]{1,3}[-+−]? | [-+−] )
    | (?<=[A-Za-z)\]]) (?P<count> [0-9]+ (?:\.[0-9]+)? )
    | (?<=[A-Za-z0-9)\]]) (?P<charge> [-+−] ) (?![A-Za-z0-9(\[])""",
    re.VERBOSE,
)
_SIGNS = {
    "<->": "⇌", "->": "→", "<-": "←", "*": "·",
    r"\s": "−", r"\d": "=", r"\t": "≡", r"\q": "≣", r"\h": "η", r"\*": "*", r"\-": "-",
}  # fmt: skip


def _raised(text: str) -> str:
    return f"<sup>{text.replace('-', '−').replace('–', '−')}</sup>"


def from_parts(call: BuiltinCall) -> str:
    """Symbols, counts and charges, one an argument. A number at the start counts molecules."""
    parts = call.items()
    for index, part in enumerate(parts[1:], 1):
        if _CHARGE.fullmatch(part):
            parts[index] = _raised(part)
        elif _COUNT.fullmatch(part):
            parts[index] = f"<sub>{part}</sub>"
    return "".join(parts)


def _set(match: re.Match[str]) -> str:
    kind = match.lastgroup or ""
    if kind in ("kept", "sign"):
        return _SIGNS.get(match[kind], match[kind])
    return f"<sub>{match[kind]}</sub>" if kind in ("low", "count") else _raised(match[kind])


def formula(call: BuiltinCall, typed: str) -> str:
    """A formula or an equation typed in one line: `SO4(2-)`, `2H2 + O2 -> 2H2O`."""
    return _PART.sub(_set, typed)
