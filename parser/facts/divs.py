"""Rewrite an infobox that is made of `<div>`s as a table, so that one reader serves every box."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import Final

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.markup.flow import MAX_NESTING
from wikiparsed.parser.markup.tags import role_of

_TAG: Final = re.compile(r"<(/?)(div|span|dl|dt|dd|table)\b([^<>]*+)>", re.IGNORECASE)


class _Element:
    def __init__(self, opening: re.Match[str]) -> None:
        self.name = opening[2].lower()
        self.attributes = opening[3]
        self.start, self.inside = opening.span()
        self.inside_end = self.end = self.inside
        self.children: list[_Element] = []

    @property
    def look(self) -> str:
        return self.name + self.attributes

    @property
    def is_leaf(self) -> bool:
        return self.name != "table" and all(child.name == "span" for child in self.children)


@cache
def _box_start() -> re.Pattern[str]:
    classes = "|".join(map(re.escape, load_data("wiki", "classes")["infobox"]))
    return re.compile(rf"<div\b[^<>]*?(?:{classes})")


def divs_as_tables(wikitext: str) -> str:
    if "<div" not in wikitext:
        return wikitext
    pieces, at = [], 0
    for start in _box_start().finditer(wikitext):
        opening = _TAG.match(wikitext, start.start())
        if start.start() < at or not opening or role_of(opening[3]) != "infobox":
            continue
        box = _element(wikitext, opening)
        if box is None:  # it is never closed, and shows as it is
            break
        rows = _rows(wikitext, box, is_box=True) or _wide(wikitext[box.inside : box.inside_end])
        pieces += [wikitext[at : box.start], f"<table{box.attributes}>{rows}</table>"]
        at = box.end
    return "".join(pieces) + wikitext[at:]


def _element(text: str, opening: re.Match[str]) -> _Element | None:
    unclosed: list[_Element] = []
    for tag in _TAG.finditer(text, opening.start()):
        if not tag[1]:
            if len(unclosed) > MAX_NESTING:
                return None
            unclosed += [] if tag[3].endswith("/") else [_Element(tag)]
        elif tag[2].lower() in [element.name for element in unclosed]:
            while (element := unclosed.pop()).name != tag[2].lower():
                pass
            element.inside_end, element.end = tag.span()
            if not unclosed:
                return element
            unclosed[-1].children.append(element)
    return None


def _wide(text: str) -> str:
    return f"<tr><th>{text}</th></tr>" if text.strip() else ""


def _rows(text: str, parent: _Element, *, is_box: bool = False) -> str:
    """Nothing, where the element holds no label with its value."""
    children = parent.children
    if parent.name == "table" or (not is_box and role_of(parent.attributes) == "furniture"):
        return ""
    inner = {child: own for child in children if child.name != "span" and (own := _rows(text, child))}
    # A label and its value look different, and are alone together or recur.
    pairs = [
        (label, value)
        for label, value in pairwise(children)
        if label.is_leaf and label.look != value.look and value not in inner and value.name != "table"
        if not text[label.end : value.start].strip(" \n:")
    ]
    counts = Counter((label.look, value.look) for label, value in pairs)
    looks, times = counts.most_common(1)[0] if counts else (None, 0)
    is_row = len(children) == 2 and not is_box and not text[parent.inside : children[0].start].strip()
    values = {
        label: value
        for label, value in pairs
        if label.name == "dt" or (looks == (label.look, value.look) and (is_row or times > 1))
    }
    if not inner and not values and not is_box:
        return ""
    rows, at = [], parent.inside
    for child in children:
        if child.start < at or (child.name == "span" and child not in values):
            continue
        last = values.get(child, child)
        whole, content = text[child.start : child.end], text[last.inside : last.inside_end]
        name = text[child.inside : child.inside_end]
        row = f"<tr><th>{name}</th><td>{content}</td></tr>" if child in values else inner.get(child)
        rows += [_wide(text[at : child.start]), row or _wide(whole)]
        at = last.end
    return "".join(rows) + _wide(text[at : parent.inside_end])
