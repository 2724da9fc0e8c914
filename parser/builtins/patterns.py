"""Compiles a row of `data/builtins/` into a handler. docs/languages.md describes the notation.

{1|text=none}               the first argument that is not blank, else the default
{~1}                        the same with its spaces kept
{if}...{else}...{end}       the first branch in which nothing is missing
{?lc} {?lc=yes}             shows nothing; missing unless the argument is given, or has that value
{@dates.date;{1};df=yes}    a function of this package, given the call and the texts between `;`
{?@text.given;3}            shows nothing; missing unless the function returns something
{(} {)} {;}                 these characters
{(hole)} {(nothing)}        these marks
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from importlib import import_module

from wikiparsed.parser.builtins.call import BuiltinCall, Handler
from wikiparsed.parser.record.marks import HOLE, NOTHING

Lookup = Callable[[BuiltinCall], str | None]  # None: something that it needs is missing
Piece = str | Lookup

_TOKEN = re.compile(r"\{\??@\w+\.\w+ | \{[^{}]+\} | [;}] | [^{};]+", re.VERBOSE)
_SETTING = re.compile(r"([\w-]+)=")
_LITERALS = {"{(}": "{", "{)}": "}", "{;}": ";", "{(hole)}": HOLE, "{(nothing)}": NOTHING}
_LIST_MARKS = ("*", "#", ":", ";")
_MARKUP_AT_AN_EDGE = " *#:;='"


@lru_cache(maxsize=4096)
def compile_pattern(pattern: str) -> Handler:
    pieces, _ = _read(iter(_TOKEN.findall(pattern)), ())

    def handle(call: BuiltinCall) -> str:
        text = "".join([piece if isinstance(piece, str) else piece(call) or "" for piece in pieces])
        # At a line's start, a space would make it code, and `*/ʃ/` a list.
        is_taken_for_block = text[:1] == " " or (text.startswith(_LIST_MARKS) and "\n" not in text)
        return NOTHING + text if is_taken_for_block else text

    return handle


def _read(tokens: Iterator[str], closers: tuple[str, ...]) -> tuple[list[Piece], str]:
    """The pieces up to one of `closers`, and which one it was."""
    pieces: list[Piece] = []
    for token in tokens:
        if token in closers:
            return pieces, token
        if token == "{if}":
            pieces.append(_choice(_read_all(tokens, "{else}", "{end}")))
        elif token.startswith("{@"):
            pieces.append(_function(token[2:], _read_all(tokens, ";", "}")[1:]))
        elif token.startswith("{?@"):
            pieces.append(_silent(_function(token[3:], _read_all(tokens, ";", "}")[1:])))
        elif token.startswith("{") and token not in _LITERALS:
            pieces.append(_argument(token[1:-1]))
        else:
            pieces.append(_LITERALS.get(token, token))
    if closers:
        raise ValueError(f"a pattern in data/builtins lacks its {closers[-1]}")
    return pieces, ""


def _read_all(tokens: Iterator[str], between: str, last: str) -> list[list[Piece]]:
    runs, closer = [], between
    while closer != last:
        pieces, closer = _read(tokens, (between, last))
        runs.append(pieces)
    return runs


def _complete(pieces: list[Piece], call: BuiltinCall) -> str | None:
    text = ""
    for piece in pieces:
        value = piece if isinstance(piece, str) else piece(call)
        if value is None:
            return None
        text += value
    return text


def _choice(branches: list[list[Piece]]) -> Piece:
    def choose(call: BuiltinCall) -> str:
        for branch in branches:
            if (text := _complete(branch, call)) is not None:
                return text
        return ""

    return choose


def _argument(written: str) -> Piece:
    listed, has_value, value = written.lstrip("?~").partition("=")
    names = listed.split("|")
    if written[0] == "?":
        return _test(names, value)
    if written[0] == "~":
        return lambda call: _as_written(call, names)
    default = value if has_value else None
    return lambda call: call.get(*names) or default


def _test(names: list[str], wanted: str) -> Piece:
    if wanted in ("", "yes", "no"):
        holds = {"": BuiltinCall.get, "yes": BuiltinCall.is_on, "no": BuiltinCall.is_off}[wanted]
        return lambda call: "" if holds(call, *names) else None
    values = wanted.split("|")
    return lambda call: "" if call.get(*names).lower() in values else None


def _as_written(call: BuiltinCall, names: list[str]) -> str | None:
    """The real templates wrap their text in an element, which keeps its edges from being markup."""
    for name in names:
        if text := call.args.get(name):
            if text[0] in _MARKUP_AT_AN_EDGE or text[-1] == "'":
                return NOTHING + text + NOTHING
            return text
    return None


def _silent(function: Lookup) -> Lookup:
    return lambda call: "" if function(call) else None


def _function(path: str, parameters: list[list[Piece]]) -> Lookup:
    module, name = path.split(".")
    function: Callable[..., str] = getattr(import_module(f"{__package__}.{module}"), name)
    texts, settings = [], {}
    for pieces in parameters:
        if pieces and isinstance(pieces[0], str) and (setting := _SETTING.match(pieces[0])):
            settings[setting[1]] = [pieces[0][setting.end() :], *pieces[1:]]
        else:
            texts.append(pieces)

    def run(call: BuiltinCall) -> str | None:
        values = [_complete(pieces, call) or "" for pieces in texts]
        if settings:
            changed = {key: _complete(pieces, call) or "" for key, pieces in settings.items()}
            call = call.changed(**changed)
        return function(call, *values) or None

    return run
