"""Fandom's `<infobox>` tag, written as the table that it stands for."""

import re
from collections.abc import Callable, Iterator
from typing import Final

from wikiparsed.parser.facts.rows import SECTION_END
from wikiparsed.parser.markup.tags import parse_attributes

_TAG: Final = re.compile(
    r"<(/?)(title|header|data|image|navigation|label|default|format|group|section)\b([^<>]*+)>"
)
_GROUPS: Final = ("group", "section")


def portable_table(
    body: str,
    argument: Callable[[str], str | None],
    expand: Callable[[str], str],
    charge: Callable[[int], None],
) -> str:
    rows = []
    for name, attributes, content in _elements(body):
        if name in ("image", "navigation"):
            continue
        if name in _GROUPS:  # its header ends with it
            rows.append(f"<tr><th {SECTION_END}></th></tr>")
            continue
        parts = {part: text for part, _, text in _elements(content)}
        given = (argument(parse_attributes(attributes).get("source", "")) or "").strip()
        charge(len(given))
        if name in ("header", "label"):
            value = expand(content)
        elif given:
            value = expand(parts["format"]) if "format" in parts else given
        else:
            value = expand(parts.get("default", ""))
        if name == "data":
            label = f"<th>{expand(parts['label'])}</th>" if "label" in parts else ""
            rows.append(f"<tr>{label}{cell('td', value.strip())}</tr>")
        else:
            rows.append(f"<tr>{cell('th', value.strip())}</tr>")
    return f'<table class="portable-infobox">{"".join(rows)}</table>'


def cell(tag: str, wikitext: str) -> str:
    """A list or a table in a cell needs lines of its own."""
    lead = "\n" if wikitext.startswith(("*", "#", ":", ";", "{|")) else ""
    return f"<{tag}>{lead}{wikitext}\n</{tag}>" if lead or "\n" in wikitext else f"<{tag}>{wikitext}</{tag}>"


def _elements(text: str) -> Iterator[tuple[str, str, str]]:
    """The name, attributes and content of each outer element. A group yields its elements, then itself."""
    opening: re.Match[str] | None = None
    for tag in _TAG.finditer(text):
        if opening:
            if tag[1] and tag[2] == opening[2]:
                yield tag[2], opening[3], text[opening.end() : tag.start()]
                opening = None
        elif tag[3].endswith("/") or (tag[1] and tag[2] in _GROUPS):
            yield tag[2], tag[3], ""
        elif not tag[1] and tag[2] not in _GROUPS:
            opening = tag
