"""Fractions and roots in one line, where the page draws a bar over or under their parts."""

import re
from typing import Final

from wikiparsed.parser.entities import decode_entities

_TAG: Final = re.compile(r"<[^<>]*+>")
_LOOSE: Final = re.compile(r"[^\s(][\s+−–±×·⋅/⁄=-]")  # binds less tightly than a fraction's bar
_BRACKETED: Final = re.compile(r"\([^()]*+\)")
_INNER: Final = r"((?:[^<]++|<(?!/?span\b)|<span\b[^<>]*+>[^<]*+</span>){1,40}+)"
_UNDER_BAR: Final = re.compile(
    rf"""( <span\ class="(?:num|den)"[^<>]*+>
         | (?:√|&radic;) <span\ style="[^"<>]{{0,80}}?(?:border-top|overline)[^<>]*+> )
    {_INNER} (?=</span>)""",
    re.VERBOSE,
)


def grouped(wikitext: str) -> str:
    """In brackets, if it is more than one term."""
    shown = decode_entities(_TAG.sub("", wikitext)).strip()
    is_one_term = not _LOOSE.search(shown) or _BRACKETED.fullmatch(shown)
    return wikitext if is_one_term else f"({wikitext})"


def with_grouped_parts(html: str) -> str:
    if 'class="den"' not in html and "√" not in html and "&radic;<" not in html:
        return html
    return _UNDER_BAR.sub(lambda found: found[1] + grouped(found[2]), html)
