"""Links inside the wiki and out of it."""

import re
from urllib.parse import quote

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.lists import series

_SCHEME = re.compile(r"(?:[a-z]{2,8}:)?//", re.IGNORECASE)
_MAX_TITLE = 255


def link(call: BuiltinCall, target: str, label: str = "") -> str:
    if not target or "[[" in target or "[[" in label:
        return label or target
    return f"[[{target}|{label}]]" if label else f"[[{target}]]"


def section(call: BuiltinCall) -> str:
    """Page § Section, from `Page|Section|Section...` or `Page#Section`."""
    first, *headings = call.positional() or [""]
    title, _, heading = first.partition("#")
    title, headings = title[:_MAX_TITLE], list(filter(None, [heading, *headings]))
    if not headings:
        return link(call, title)
    lead = "" if call.is_on("nopage") or not title else f"{call.get('display') or title} "
    if len(headings) == 1:
        return f"[[{title}#{headings[0]}|{lead}§\xa0{headings[0]}]]"
    return f"{lead}§§\xa0" + series(call, *(f"[[{title}#{each}|{each}]]" for each in headings))


def external(call: BuiltinCall, address: str, label: str = "") -> str:
    """With no label, the address shows without its scheme."""
    if not address or address[0] == "[" or " " in address:
        return address
    scheme = _SCHEME.match(address)
    bare = address[scheme.end() :] if scheme else address
    if not label:
        host, slash, path = bare.partition("/")
        label = host.lower() + (slash + path if path else "")
    return f"[{address if scheme else 'http://' + address} {label}]"


def encoded(call: BuiltinCall, text: str) -> str:
    """Fit to stand in an address."""
    return quote(text, safe="/:+%", errors="replace")


def ship(call: BuiltinCall, prefix: str, name: str, number: str, style: str) -> str:
    """The style digit picks which of prefix, name and number show."""
    if not name:
        return prefix
    slanted, bracketed = f"<i>{name}</i>", number and f"({number})"
    shown = {
        "1": [number],
        "2": [slanted],
        "3": [slanted, bracketed],
        "4": [prefix],
        "5": [prefix, number],
        "6": [prefix, slanted],
    }.get(style, [prefix, slanted, bracketed])
    target = " ".join(filter(None, [prefix, name, bracketed]))
    return link(call, target, " ".join(filter(None, shown)))
