"""Tags of extensions that are unknown here: their content stays, and they go.

A dump does not say which extensions its wiki has, and MediaWiki shows a tag that none claims as text.
"""

import re
from typing import Final

from wikiparsed.parser.markup.html import ALLOWED_TAGS
from wikiparsed.parser.record.marks import NOTHING

# HTML that MediaWiki does not allow, and so shows.
_REFUSED: Final = (
    "a|body|button|embed|form|head|html|iframe|img|input|link|meta|object|script|style|svg|title"
)
_NAME: Final = rf"(?!(?:{'|'.join(sorted(ALLOWED_TAGS))}|{_REFUSED})[\s/>])[a-z][a-z0-9_-]++"
# Far quicker than the other patterns, and most texts need no more.
_UNUSUAL: Final = re.compile(rf"</?+(?!(?:{'|'.join(sorted(ALLOWED_TAGS))})[ />])")
_CLOSING: Final = re.compile(rf"</({_NAME})\s*+>", re.IGNORECASE)
_TAG_OR_CODE: Final = re.compile(
    rf"<(?:code|tt|kbd|samp)\b(?:[^<\n]++|<(?!/?(?:code|tt|kbd|samp)\b))*+ | ^[ ][^<\n]*+<.*"
    rf"| <(?P<slash>/?)(?P<name>{_NAME})(?P<attributes>(?:\s[^<>]*+|/)?)>(?=(?P<ends_line>\n)?)",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_LONE: Final = re.compile(rf"<{_NAME}(?:\s[^<>]*+(?<=/)|/)>", re.IGNORECASE)


def without_unknown_tags(text: str, *, is_wikipedia: bool) -> str:
    """On Wikipedia, whose extensions are known, a bare pair within a line is what an editor typed."""
    if not _UNUSUAL.search(text):
        return text
    closed = {name.lower() for name in _CLOSING.findall(text)}
    if not closed and not _LONE.search(text):
        return text
    dropped: set[str] = set()

    def kept(tag: re.Match[str]) -> str:
        name, attributes = (tag["name"] or "").lower(), tag["attributes"] or ""
        if tag["slash"]:
            return NOTHING if name in dropped else tag[0]
        if name in closed and (not is_wikipedia or "=" in attributes or tag["ends_line"]):
            dropped.add(name)
            return NOTHING
        return NOTHING if attributes.endswith("/") else tag[0]

    return _TAG_OR_CODE.sub(kept, text)
