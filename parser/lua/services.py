"""The Python functions that our Lua libraries call by name.

A service's annotations say how its arguments are checked. One whose first parameter is `call` gets
the running call. A tuple is several results; lists and dictionaries become tables. Strings keep
bytes that are not UTF-8 as lone surrogates.
"""

import inspect
import math
import operator
from collections.abc import Callable
from typing import Any, TypeVar

from wikiparsed.parser.lua.call import MAX_TEXT, LuaCall, ScriptError

F = TypeVar("F", bound=Callable[..., object])
_LARGEST = 2**53


def _text(value: object) -> str:
    if not isinstance(value, bytes):
        raise ScriptError("bad argument (string expected)")
    if len(value) > MAX_TEXT:
        raise ScriptError(f"string is longer than {MAX_TEXT} bytes")
    return value.decode(errors="surrogateescape")


def _number(value: object) -> int | float:
    if not isinstance(value, int | float) or math.isnan(value):
        raise ScriptError("bad argument (number expected)")
    return max(-_LARGEST, min(value, _LARGEST))


_CHECKS: dict[object, Callable[[object], object]] = {
    str: _text,
    str | None: lambda value: None if value is None else _text(value),
    float: _number,
    int: lambda value: value if type(value) is int else int(_number(value)),
    bool: bool,
}


class Service:
    def __init__(self, function: Callable[..., object], kinds: list[object], *, takes_call: bool) -> None:
        self._function = function
        self._takes_call = takes_call
        self._checks = [_CHECKS[kind] for kind in kinds]

    def __call__(self, call: LuaCall, given: tuple[Any, ...]) -> object:
        checks = self._checks
        if len(given) > len(checks):  # the last parameter is starred
            checks = checks + checks[-1:] * (len(given) - len(checks))
        arguments = map(operator.call, checks, given)
        return self._function(call, *arguments) if self._takes_call else self._function(*arguments)


SERVICES: dict[bytes, Service] = {}


def service(function: F) -> F:
    parameters = inspect.signature(function).parameters
    kinds = [each.annotation for name, each in parameters.items() if name != "call"]
    SERVICES[function.__name__.encode()] = Service(function, kinds, takes_call="call" in parameters)
    return function
