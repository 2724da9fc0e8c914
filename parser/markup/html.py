"""HTML tags into marks. A tag that MediaWiki does not allow stays as text."""

import re
from typing import Final

from wikiparsed.parser.markup.flow import TABLE_TAGS
from wikiparsed.parser.markup.fractions import with_grouped_parts
from wikiparsed.parser.markup.legends import colour_of, is_sample
from wikiparsed.parser.markup.shapes import Sample, Shapes, Tag
from wikiparsed.parser.markup.tags import role_of
from wikiparsed.parser.record import marks

_TAG: Final = re.compile(r"<(/?)([A-Za-z][^\s/<>]*+)([^<>]*+)>")


def _style(name: str) -> tuple[str, str]:
    return f"{marks.STYLE}{name}{marks.STYLE_END}", f"{marks.STYLE}/{name}{marks.STYLE_END}"


_INLINE: Final = {
    name: pair
    for names, pair in {
        "b strong": (marks.BOLD, marks.BOLD_END),
        "i em var": (marks.ITALIC, marks.ITALIC_END),
        "code tt kbd samp": (marks.CODE, marks.CODE_END),
        "sup": _style("sup"),
        "sub": _style("sub"),
        "s strike del": _style("del"),
        "q": ("“", "”"),
        "br": (marks.BREAK, marks.BREAK),
        "abbr bdi bdo big cite data dfn font ins mark rb rp rt rtc ruby small span time u wbr": (
            marks.NOTHING,
            marks.NOTHING,
        ),
        # A ref tag with no partner, which MediaWiki would show as text.
        "ref references": (marks.NOTHING, marks.NOTHING),
    }.items()
    for name in names.split()
}
_BLOCK: Final = TABLE_TAGS.union(
    ["blockquote", "center", "dd", "div", "dl", "dt", "hr", "li", "ol", "p", "pre", "ul"],
    [f"h{level}" for level in range(1, 7)],
)
ALLOWED_TAGS: Final = frozenset(_INLINE) | _BLOCK
_EMPTY: Final = frozenset({"br", "hr", "wbr"})


def read_tags(text: str, shapes: Shapes) -> tuple[str, list[str]]:
    """The text with marks for tags, and the content of the elements that a reader does not see."""
    pieces: list[str] = _TAG.split(with_grouped_parts(text))
    out, unseen = [pieces[0]], []
    # For each name: its open elements, as where a hidden one's content starts, else None.
    opened: dict[str, list[tuple[int, int, int] | None]] = {}
    cuts: list[tuple[int, int, int]] = []
    for at in range(1, len(pieces), 4):
        slash, written, attributes, following = pieces[at], pieces[at + 1], pieces[at + 2], pieces[at + 3]
        name = written.lower()
        if name in _INLINE:
            opening, closing = _INLINE[name]
            mark = closing if slash else opening
            if "background" in attributes and pieces[at + 4 : at + 5] == ["/"] and is_sample(following):
                mark += shapes.mark(Sample(colour_of(attributes)))
        elif name in _BLOCK:
            mark = shapes.mark(Tag(name, bool(slash), attributes))
        else:
            out.append(f"<{slash}{written}{attributes}>{following}")
            continue
        if slash:
            start = opened[name].pop() if opened.get(name) else None
            # An element that began inside another hidden one went with it.
            if start and len(cuts) > start[1] and cuts[start[1]] == start:
                unseen.append("".join(out[start[0] :]))
                del out[start[0] :], cuts[start[1] :]
                mark = shapes.mark(Tag("hr", False, "")) if name in _BLOCK else marks.HOLE
        elif name not in _EMPTY:
            start = None
            if attributes and name not in TABLE_TAGS and role_of(attributes) in ("furniture", "infobox"):
                start = len(out), len(cuts), at
                cuts.append(start)
            if not attributes.endswith("/"):
                opened.setdefault(name, []).append(start)
        out.append(mark + following)
    return "".join(out), unseen
