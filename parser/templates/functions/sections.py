"""Transclude part of a page: `#lst`, `#lstx` and `#lsth`; and its source, `msgnw`."""

import re
from collections.abc import Callable

from wikiparsed.parser.markup.tags import parse_attributes
from wikiparsed.parser.templates.definitions import definition_text, redirect_chain
from wikiparsed.parser.templates.functions.context import CallFailure, Context
from wikiparsed.parser.templates.functions.text import escape_wikitext
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.templates.syntax import BLANK
from wikiparsed.parser.titles import MAIN, TEMPLATE

_LABEL = re.compile(r"<section(\s[^<>]*+)>", re.IGNORECASE)
_HEADING = re.compile(r"^(={1,6})(.*)=[ \t]*$", re.MULTILINE)


def read_page(run: Context, written: str, default_ns: int) -> tuple[str, str]:
    title = run.wiki.titles.parse(written, default_ns)
    full = redirect_chain(run.wiki, title.full)[-1] if title else ""
    text = definition_text(run.wiki, full) if full else None
    if text is None:
        raise CallFailure("missing")
    run.meter.charge(len(text) + STEP * text.count("<"))
    return full, text


def _transclude(run: Context, written: str, select: Callable[[str], str]) -> str:
    title, text = read_page(run, written, MAIN)
    return run.include(title, select(text)).strip(BLANK)


def _split_by_labels(text: str, first: str, last: str) -> list[str]:
    """The text outside the labelled sections and inside them, by turns."""
    pieces: list[str] = []
    done = 0
    for label in _LABEL.finditer(text):
        attributes = parse_attributes(label[1].removesuffix("/"))
        is_inside = len(pieces) % 2
        if attributes.get("end") == (last or first) if is_inside else attributes.get("begin") == first:
            pieces.append(text[done : label.start()])
            done = label.end()
    return [*pieces, text[done:]]


def labelled(run: Context, page: str, first: str = "", last: str = "", *_: str) -> str:
    return _transclude(run, page, lambda text: "".join(_split_by_labels(text, first, last)[1::2]))


def all_but_labelled(
    run: Context, page: str, first: str = "", filler: str = "", last: str = "", *_: str
) -> str:
    def select(text: str) -> str:
        outside = _split_by_labels(text, first, last)[::2]
        run.meter.charge(len(outside) * len(filler))
        return filler.join(outside)

    return _transclude(run, page, select)


def section_under(text: str, first: str, last: str = "") -> str:
    """The section under a heading, or with no heading named, the lead."""
    start, level = (None, 0) if first else (0, 6)
    for heading in _HEADING.finditer(text):
        name = heading[2].strip("= \t").lower()
        if start is None:
            if name == first.lower():
                start, level = heading.end(), len(heading[1])
        elif name == last.lower() if last else len(heading[1]) <= level:
            return text[start : heading.start()]
    return "" if start is None else text[start:]


def headed(run: Context, page: str, first: str = "", last: str = "", *_: str) -> str:
    return _transclude(run, page, lambda text: section_under(text, first, last))


def verbatim(run: Context, template: str, *_: str) -> str:
    return escape_wikitext(read_page(run, template, TEMPLATE)[1])
