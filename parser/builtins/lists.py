"""Lists, in a line or one item a line."""

import re

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.words import words

_BULLET = re.compile(r"\n[*#:;]+[ \t]*")


def join(call: BuiltinCall, separator: str, *texts: str) -> str:
    return separator.join(filter(None, texts))


def joined_items(call: BuiltinCall, separator: str) -> str:
    return separator.join(call.items())


def each(call: BuiltinCall, shape: str, separator: str) -> str:
    """Every argument, in the place of `%` in the shape."""
    return separator.join([shape.replace("%", item) for item in call.items()])


def series(call: BuiltinCall, *texts: str) -> str:
    """As in a sentence: A, B, and C. With no texts, the arguments."""
    items, own = list(filter(None, texts)) if texts else call.items(), words(call)
    if len(items) < 3:
        return own.last_of_two.join(items)
    return own.list_separator.join(items[:-1]) + own.last_of_many + items[-1]


def stacked(call: BuiltinCall, tag: str) -> str:
    """HTML, because a line end would close the table cell or list item that holds the call."""
    items = call.items()
    if any(item[0] in "*#" for item in items):
        return "\n" + "\n".join(items) + "\n"
    return f"<{tag}><li>{'</li><li>'.join(items)}</li></{tag}>" if items else ""


def flattened(call: BuiltinCall, separator: str, bullets: str) -> str:
    """A bulleted list, shown in one line."""
    return join(call, separator, *map(str.strip, _BULLET.split("\n" + bullets)))


def labelled(call: BuiltinCall) -> str:
    """Named arguments, one a line, as `name: value`."""
    return "<br>".join([f"{key}: {value}" for key, value in call.args.items() if value and not key.isdigit()])


def pairs(call: BuiltinCall, between: str = " ") -> str:
    """Two arguments a line."""
    parts = call.positional()
    lines = [join(call, between, *parts[start : start + 2]) for start in range(0, len(parts), 2)]
    return join(call, "<br>", *lines)
