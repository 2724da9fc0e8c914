"""Whether expanded wikitext marks its page as a stub or as a disambiguation page, in any language."""

import re
from functools import cache
from typing import Final

from wikiparsed.parser.datafiles import load_data

_NAMED: Final = re.compile(r"""<(?:div|table)\s[^<>]*+|\{\|.*""")
_NAMES: Final = re.compile(r"""\b(?:class|id)\s*+=\s*+(?:["']([^"']*+)|(\S++))""")


def disambiguation_switches() -> list[str]:
    switches: list[str] = load_data("templates", "recognition")["disambiguation_switches"]
    return switches


@cache
def disambiguation_switch() -> re.Pattern[str]:
    return re.compile("__(?:" + "|".join(switch[2:] for switch in disambiguation_switches()) + ")")


@cache
def _kinds_by_class() -> dict[str, str]:
    classes = load_data("templates", "recognition")["classes"]
    return {name: kind for kind, names in classes.items() for name in names}


def kind_of_box(attributes: str) -> str:
    """`stub` or `disambiguation`, by an element's classes and id; else nothing."""
    attributes = attributes.lower()
    if not any(name in attributes for name in _kinds_by_class()):
        return ""
    names = [name for found in _NAMES.findall(attributes) for name in "".join(found).split()]
    return next(filter(None, map(_kinds_by_class().get, names)), "")


def kinds_marked(wikitext: str) -> set[str]:
    has_box = "<div" in wikitext or "<table" in wikitext or "{|" in wikitext
    kinds = set(map(kind_of_box, _NAMED.findall(wikitext))) - {""} if has_box else set()
    if "__" in wikitext and disambiguation_switch().search(wikitext):
        kinds.add("disambiguation")
    return kinds
