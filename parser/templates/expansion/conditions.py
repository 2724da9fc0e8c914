"""Parser functions that choose a branch, and expand no other."""

import re
from collections.abc import Callable
from typing import Final

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.gaps import lost_values
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.templates.expansion.frames import Code, Frame, evaluate
from wikiparsed.parser.templates.expansion.guesses import note_guesses
from wikiparsed.parser.templates.functions.expression import calculate
from wikiparsed.parser.templates.functions.titles import page_exists
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.templates.syntax import BLANK

Chooser = Callable[[Frame, str], str]

_NUMBER: Final = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")
_ERROR: Final = re.compile(
    r"""<(?:strong|span|p|div)\s[^<>]{0,500}?\bclass="(?:[^"<>]{0,200}\s)?error["\s]"""
)


def _comparable(text: str) -> str | int | float:
    """PHP compares two numbers by value, so `01` equals `1.0`."""
    if "&" in text:
        text = decode_entities(text).strip(BLANK)
    if _NUMBER.fullmatch(text):
        return int(text) if len(text) < 100 and text.lstrip("+-").isdigit() else float(text)
    return text


def compile_if(then: Code = "", otherwise: Code = "", *_: Code) -> Chooser:
    def choose(frame: Frame, test: str) -> str:
        branch = then if test else otherwise
        return branch if isinstance(branch, str) else branch(frame)

    return choose


def compile_ifeq(right: Code = "", then: Code = "", otherwise: Code = "", *_: Code) -> Chooser:
    def choose(frame: Frame, left: str) -> str:
        other = evaluate(right, frame)
        text = evaluate(
            then if left == other or _comparable(left) == _comparable(other) else otherwise, frame
        )
        if HOLE in other and lost_values([other]):
            note_guesses(text, frame)
        return text

    return choose


def compile_iferror(then: Code = "", otherwise: Code | None = None, *_: Code) -> Chooser:
    def choose(frame: Frame, test: str) -> str:
        if _ERROR.search(test):
            return evaluate(then, frame)
        return test if otherwise is None else evaluate(otherwise, frame)

    return choose


def compile_ifexpr(then: Code = "", otherwise: Code = "", *_: Code) -> Chooser:
    def choose(frame: Frame, expression: str) -> str:
        frame.run.meter.charge(STEP * len(expression))
        return evaluate(then if calculate(expression) else otherwise, frame)

    return choose


def compile_ifexist(then: Code = "", otherwise: Code = "", *_: Code) -> Chooser:
    return lambda frame, title: evaluate(then if page_exists(frame.run, title) else otherwise, frame)


def compile_switch(cases: list[tuple[Code, Code | None]], defaults: frozenset[str]) -> Chooser:
    """A case with no value falls through to the next value. A last one with none is the default."""
    last = cases[-1][0] if cases and cases[-1][1] is None else None
    values: list[Code] = []
    following = last or ""
    for _, value in reversed(cases):
        following = following if value is None else value
        values.append(following)
    values.reverse()

    fixed: dict[str | int | float, int] = {}
    computed: list[tuple[int, Code]] = []
    default: Code = ""
    for at, (name, _) in enumerate(cases if last is None else cases[:-1]):
        if not isinstance(name, str):
            computed.append((at, name))
            continue
        fixed.setdefault(_comparable(name), at)
        if name.lower() in defaults:
            default = values[at]

    def choose(frame: Frame, text: str) -> str:
        key, fallback = _comparable(text), default
        found = fixed.get(key, len(cases))
        for at, name in computed:
            if at > found:
                break
            written = evaluate(name, frame)
            if _comparable(written) == key:
                found = at
            elif written.lower() in defaults:
                fallback = values[at]
        return evaluate(values[found] if found < len(cases) else fallback if last is None else last, frame)

    return choose


# These take the code of their arguments, and give a function of the frame and the first argument.
CONDITIONS: Final[dict[str, Callable[..., Chooser]]] = {
    "if": compile_if,
    "ifeq": compile_ifeq,
    "iferror": compile_iferror,
    "ifexist": compile_ifexist,
    "ifexpr": compile_ifexpr,
}
