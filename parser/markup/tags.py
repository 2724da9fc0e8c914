"""Tag names and attributes, and what an element's attributes say of its part in the page."""

import re
from functools import cache, lru_cache
from typing import Final, Literal

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.entities import decode_entities

Role = Literal["", "hatnote", "infobox", "furniture"]

# Widgets, pictures and queries, whose content is no prose.
SILENT_TAGS: Final = frozenset(
    {"categorytree", "charinsert", "dynamicpagelist", "graph", "hiero", "indicator", "inputbox"}
    | {"mapframe", "maplink", "phonos", "score", "templatedata", "timeline", "youtube"}
    | {
        "bloglist",
        "choose",
        "createbox",
        "css",
        "discord",
        "dpl",
        "embedvideo",
        "evlplayer",
        "forum",
        "languages",
    }
    | {"pagelist", "pagequality", "poll", "quiz", "randomimage", "rss", "seo", "twitter", "verbatim", "vimeo"}
)
EXTENSION_TAGS: Final = SILENT_TAGS | frozenset(
    {"ce", "chem", "gallery", "imagemap", "infobox", "langconvert", "math", "nowiki", "poem", "pre", "ref"}
    | {"references", "section", "source", "syntaxhighlight", "templatestyles"}
    | {"pages", "tab", "tabber", "tabbertransclude", "tabs", "translate"}
)

_ATTRIBUTE: Final = re.compile(
    r"""([^\s/>=]++) (?: \s*+=\s*+ (?: "([^"]*+)"? | '([^']*+)'? | ([^\s>]*+) ) )?""", re.VERBOSE
)
_HIDDEN: Final = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_LONGEST_REMEMBERED: Final = 500


def parse_attributes(text: str) -> dict[str, str]:
    """Names in lower case; of two with one name, the last counts."""
    if "&" in text:
        found = _ATTRIBUTE.findall(text)
        return {name.lower(): decode_entities(a or b or c).strip() for name, a, b, c in found}
    return {name.lower(): (a or b or c).strip() for name, a, b, c in _ATTRIBUTE.findall(text)}


@cache
def _roles() -> dict[str, Role]:
    listed = load_data("wiki", "classes")
    roles: tuple[Role, ...] = ("furniture", "infobox", "hatnote")
    return {name: role for role in roles for name in listed[role]}


def role_of(written: str) -> Role:
    """What an element with these attributes is. A hidden one counts as furniture."""
    lower = written.lower()
    if "class" not in lower and "none" not in lower and "hidden" not in lower and "coord" not in lower:
        return ""
    return _remembered_role(written) if len(written) <= _LONGEST_REMEMBERED else _role(written)


def _role(written: str) -> Role:
    attributes = parse_attributes(written)
    classes = attributes.get("class", "").split()
    roles = {_roles().get(name) for name in classes}
    # Collapsed content is hidden only until the reader opens it.
    hidden = _HIDDEN.search(attributes.get("style", "")) and "NavContent" not in classes
    if hidden or attributes.get("id") == "coordinates":
        return "furniture"
    order: tuple[Role, ...] = ("hatnote", "infobox", "furniture")
    return next((role for role in order if role in roles), "")


_remembered_role = lru_cache(512)(_role)  # templates write the same few attributes on every page
