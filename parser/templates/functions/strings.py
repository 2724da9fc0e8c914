"""String functions and page variables: extensions that Wikipedia lacks and many other wikis use."""

from collections.abc import Callable
from urllib.parse import unquote_plus

from wikiparsed.parser.templates.definitions import without_controls
from wikiparsed.parser.templates.functions.context import CallFailure, Context
from wikiparsed.parser.templates.functions.text import integer

_MAX_LENGTH = 1000  # MediaWiki's default


def _substring(text: str, start: str = "", length: str = "", *_: str) -> str:
    return text[integer(start) :][: integer(length) or None]


def _position(text: str, needle: str = "", offset: str = "", *_: str) -> str:
    found = text.find(needle or " ", integer(offset))
    return str(found) if found >= 0 else ""


def _replace(text: str, old: str = "", new: str = "", limit: str = "-1", *_: str) -> str:
    return text.replace(old or " ", new, integer(limit))


def _explode(text: str, separator: str = "", position: str = "", limit: str = "", *_: str) -> str:
    pieces, at = text.split(separator or " ", integer(limit) - 1), integer(position)
    return pieces[at] if -len(pieces) <= at < len(pieces) else ""


def _on_plain_text(function: Callable[..., str]) -> Callable[..., str]:
    def call(run: Context, *arguments: str) -> str:
        if max(map(len, arguments)) > _MAX_LENGTH:
            raise CallFailure("string-too-long")
        # `<nowiki> </nowiki>` is how a space is passed.
        return function(*[without_controls(run.page.unstrip_nowiki(argument)) for argument in arguments])

    return call


def _define(run: Context, name: str, value: str = "", *_: str) -> str:
    run.page.variables[name] = value
    return value


_ON_TEXT: dict[str, Callable[..., str]] = {
    "len": lambda text, *_: str(len(text)),
    "pos": _position,
    "rpos": lambda text, needle="", *_: str(text.rfind(needle or " ")),
    "sub": _substring,
    "count": lambda text, needle="", *_: str(text.count(needle or " ")),
    "replace": _replace,
    "explode": _explode,
    "urldecode": lambda text, *_: without_controls(unquote_plus(text)),
}
STRING_FUNCTIONS: dict[str, Callable[..., str]] = {
    **{word: _on_plain_text(function) for word, function in _ON_TEXT.items()},
    "vardefineecho": _define,
    "vardefine": lambda *arguments: _define(*arguments)[:0],
    "var": lambda run, name, default="", *_: run.page.variables.get(name) or default,
    "varexists": lambda run, name, yes="1", no="", *_: yes if name in run.page.variables else no,
}
