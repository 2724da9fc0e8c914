"""The last passes over text, which need no knowledge of blocks. One call serves a whole page."""

import re
from typing import Final

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.gaps import as_holes
from wikiparsed.parser.markup.gaps import settle_gaps
from wikiparsed.parser.markup.holes import tidy_holes
from wikiparsed.parser.markup.quotes import read_quotes
from wikiparsed.parser.markup.stash import Stage, Stash
from wikiparsed.parser.markup.urls import read_urls
from wikiparsed.parser.record import marks
from wikiparsed.parser.record.gaps import Gap
from wikiparsed.parser.record.marks import (
    BREAK,
    CODE,
    CODE_END,
    END,
    REF,
    SEPARATOR,
    STYLE,
    URL,
)
from wikiparsed.parser.record.plain import SHIFTS, plain_text, without_signs

_NOT_SHOWN: Final = f"{marks.NOTHING}\xad\u200e\u2060\ufeff"
_SPACE_LIKE: Final = ("\n", "\t", "\xa0", "\u2028", "\u2029", "\x85")
_REMNANTS: Final = marks.STASH + marks.STASH_END + marks.GAP_DIGITS
_SPACES: Final = re.compile("  +")
_BREAKS: Final = re.compile(f"{BREAK}[ {BREAK}]+")
_SHIFTED: Final = re.compile(
    f"{STYLE}(su[pb]){marks.STYLE_END}([^{STYLE}]{{1,40}}+){STYLE}/\\1{marks.STYLE_END}"
)
_CODE: Final = re.compile(f"{CODE}([^{CODE}{CODE_END}{SEPARATOR}]*+){CODE_END}|[{CODE}{CODE_END}]")
_MORE_THAN_TYPEFACE: Final = re.compile(f"[{marks.LINK}-{BREAK}{STYLE}{marks.STYLE_END}]")
_EDGE: Final = f" {BREAK}"

_OPENING: Final = (marks.ITALIC, marks.BOLD, marks.ITALIC)
_CLOSING: Final = (marks.ITALIC_END, marks.BOLD_END, marks.ITALIC_END, END, BREAK)
_UNSPOKEN: Final = re.compile(f"(?:{marks.ANY_REF}|{marks.URL_HEAD}{END})++(?![^{_EDGE}{SEPARATOR}])")


def finish(texts: list[str], stash: Stash, gaps: list[Gap] | None) -> list[str]:
    """Finished marked text for each of `texts`. `gaps` takes theirs; None is for text that nobody sees."""
    text = _decoded(SEPARATOR.join(texts), stash)
    for space in _SPACE_LIKE:
        if space in text:
            text = text.replace(space, " ")
    if CODE in text or CODE_END in text:
        text = _CODE.sub(_code, text)
    if marks.HOLE in text:
        if gaps is not None and marks.GAP_MARK.search(text):
            pieces = text.split(SEPARATOR)
            text = SEPARATOR.join(
                [settle_gaps(one, stash, gaps) if marks.HOLE in one else one for one in pieces]
            )
        text = tidy_holes(as_holes(text))
    if " " in text:
        text = _spaced(text)
    if BREAK in text:
        text = _BREAKS.sub(BREAK, text)
    return [piece.strip(_EDGE) for piece in _verbatim(text, stash).split(SEPARATOR)]


def _spaced(text: str) -> str:
    """Single spaces, outside emphasis and links, and none doubled when ref marks are left out."""
    moved = text = _SPACES.sub(" ", text)
    for mark in _OPENING:
        if _by_a_space(moved, mark, 1) >= 0:
            moved = moved.replace(f"{mark} ", f" {mark}")
    for mark in _CLOSING:
        if _by_a_space(moved, mark, -1) >= 0:
            moved = moved.replace(f" {mark}", f"{mark} ")
    if moved is not text:
        text = _SPACES.sub(" ", moved)
    return _closed_up(_closed_up(text, REF), URL)


def _by_a_space(text: str, mark: str, side: int, start: int = 0) -> int:
    """The first place of a mark with a space on that side, or -1. A pattern takes much longer."""
    at = text.find(mark, start)
    while at >= 0 and not (0 <= at + side < len(text) and text[at + side] == " "):
        at = text.find(mark, at + 1)
    return at


def _closed_up(text: str, mark: str) -> str:
    """Without the space before marks that say nothing and stand between spaces."""
    kept: list[str] = []
    done = at = 0
    while (at := _by_a_space(text, mark, -1, at + 1)) >= 0:
        if _UNSPOKEN.match(text, at):
            kept.append(text[done : at - 1])
            done = at
    return "".join(kept) + text[done:]


def finish_preformatted(text: str, stash: Stash) -> str:
    """Marked text that keeps its white space."""
    return _verbatim(_decoded(as_holes(text), stash).replace(marks.HOLE, "").replace("\xa0", " "), stash)


def _decoded(text: str, stash: Stash) -> str:
    if "''" in text:
        text = read_quotes(text)
    text = stash.release(Stage.LITERAL, read_urls(text))
    if "&" in text:
        text = decode_entities(text)
    text = without_signs(text, _NOT_SHOWN)
    if STYLE in text:
        text = _SHIFTED.sub(_shifted, text)
    return text


def _shifted(match: re.Match[str]) -> str:
    """Raised or lowered text as Unicode, where all of it has such forms. Word endings (19th) stay."""
    table, written = SHIFTS[match[1]], match[2]
    paired = written.count(marks.ITALIC) == written.count(marks.ITALIC_END)
    signs = written.replace(marks.ITALIC, "").replace(marks.ITALIC_END, "") if paired else written
    is_word = written.strip("()-").isalpha()
    return match[0] if is_word or not all(ord(sign) in table for sign in signs) else signs.translate(table)


def _verbatim(text: str, stash: Stash) -> str:
    # A module can cut a marker in two.
    return without_signs(stash.release(Stage.VERBATIM, text), _REMNANTS)


def _code(match: re.Match[str]) -> str:
    content = match[1] or ""
    if _MORE_THAN_TYPEFACE.search(content) or marks.STASH in content or not content.strip():
        return content  # a link, a ref or a formula in it matters more than the typeface
    lead, trail = " " * content.startswith(" "), " " * content.endswith(" ")
    return f"{lead}{CODE}{plain_text(content).strip(' ')}{CODE_END}{trail}"
