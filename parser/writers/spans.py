"""Marked text into inline Markdown that CommonMark and pandoc read alike. Text stays text."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Final

from wikiparsed.parser.record.marks import (
    BOLD,
    BOLD_END,
    BREAK,
    CODE,
    CODE_END,
    ITALIC,
    ITALIC_END,
    KIND_TARGET_AND_LABEL,
    LINK,
    MATH,
    MATH_END,
    REF,
    REF_RUN,
    SEPARATOR,
    STAR,
    STASH,
    STASH_END,
    STYLE,
    STYLE_MARK,
    STYLED,
    URL,
)
from wikiparsed.parser.record.plain import unlinked, with_lost, without_lost, without_signs

_VERBATIM: Final = re.compile(f"{MATH}([^{MATH_END}]*+){MATH_END}([0-9]?)|{CODE}([^{CODE_END}]*+){CODE_END}")
_INSIDE: Final = f"([^{ITALIC}-{BOLD_END}{SEPARATOR}]*+)"
_EMPHASES: Final = [
    (ITALIC, ITALIC_END, re.compile(f"{ITALIC}{_INSIDE}{ITALIC_END}"), STAR),
    (BOLD, BOLD_END, re.compile(f"{BOLD}{_INSIDE}{BOLD_END}"), STAR * 2),
]
_NESTED: Final = {
    start: re.compile(f"{start}[^{start}{end}{SEPARATOR}]*+{start}") for start, end, _, _ in _EMPHASES
}
_STARS: Final = re.compile(f"{STAR}++")
_UNWRITTEN: Final = ITALIC + ITALIC_END + BOLD + BOLD_END
_BLANK: Final = f" {BREAK}"
_MOVABLE: Final = _BLANK + "'\".,;:!?()“”‘’«»《》「」（）。，"
_ALWAYS_ESCAPED: Final = "\\*`[]$~^"
_ESCAPED_IN_PLACES: Final = [
    ("_", re.compile(r"_(?:(?<![^\W_]_)|(?![^\W_]))")),
    ("<", re.compile(r"<(?![ 0-9=])")),
    ("&", re.compile(r"&(?=#?\w+;)")),
    ("@", re.compile(r"@(?<![^\W_]@)")),
]
_KEPT_SYNTAX: Final = re.compile(f"{STASH}([0-9]++){STASH_END}([({{:]?)")
_UNSAFE_IN_ADDRESS: Final = re.compile(r"[<>|\\`\x00-\x1f&](?:(?<!&)|(?=#?\w+;))")
_NEEDS_BRACKETS: Final = re.compile(r"""[\s()"']""")
_READ_AS_ADDRESS: Final = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|[/?]")
_DELIMITER: Final = re.compile(r"\\.|[$`]|\\$", re.DOTALL)
_ESCAPED_IN_TEX: Final = {"$": "\\$", "`": "\\`", "\\": "\\ {}"}
_TAG_OR_LINK: Final = re.compile(r"<(?=[^\s=<\\])|\](?=\()")


def safe_tex(tex: str) -> str:
    """TeX that cannot end its formula early, and holds no HTML or link for a reader that knows no math."""
    escaped = _DELIMITER.sub(lambda match: _ESCAPED_IN_TEX.get(match[0], match[0]), tex)
    return _TAG_OR_LINK.sub(r"\g<0> ", escaped)  # TeX ignores the space


def destination(target: str, *, internal: bool) -> str:
    if internal:
        # Else a page named `javascript:x` or `//host` would be a link to just that.
        target = "./" * bool(_READ_AS_ADDRESS.match(target)) + target
        if not _NEEDS_BRACKETS.search(underscored := target.replace(" ", "_")):
            target = underscored
    target = _UNSAFE_IN_ADDRESS.sub(
        lambda match: "&amp;" if match[0] == "&" else f"%{ord(match[0]):02X}", target
    )
    return f"<{target}>" if _NEEDS_BRACKETS.search(target) else target


class SpanWriter:
    """Without `write_refs`, links, ref marks and what is lost are left out. Line breaks stay as marks."""

    def __init__(self, write_refs: Callable[[str], str] | None = None, *, in_table: bool = False) -> None:
        self._write_refs = write_refs
        self._in_table = in_table
        self._kept: list[str] = []
        self._last = ""

    def write(self, marked: str) -> str:
        marked = with_lost(marked) if self._write_refs else without_lost(marked)
        if MATH in marked or CODE in marked:
            marked = _VERBATIM.sub(self._verbatim, marked.replace(CODE_END + CODE, ""))
        if self._write_refs:
            marked = REF_RUN.sub(self._refs, KIND_TARGET_AND_LABEL.sub(self._link, marked))
        return self._finished(unlinked(marked))

    def _keep(self, syntax: str) -> str:
        """Written syntax is stashed while the text around it is escaped."""
        self._kept.append(syntax)
        return f"{STASH}{len(self._kept) - 1}{STASH_END}" if syntax else ""

    def _verbatim(self, match: re.Match[str]) -> str:
        tex, digit, code = match.groups()
        if code is None:
            if self._in_table:
                tex = tex.replace("\\|", "\\Vert{}").replace("|", "\\vert{}")
            # A dollar sign before a digit closes no formula.
            return self._keep(f"${safe_tex(tex)}$" + (f"&#{ord(digit)};" if digit else ""))
        if self._in_table and "|" in code:  # readers disagree on a pipe in a cell's code
            return code
        fence = "`" * (max(map(len, re.findall("`+", code)), default=0) + 1)
        return self._keep(f"{fence} {code} {fence}" if "`" in code else f"`{code}`")

    def _refs(self, match: re.Match[str]) -> str:
        assert self._write_refs
        return self._keep(self._write_refs(match[0]))

    def _link(self, match: re.Match[str]) -> str:
        kind, target, label = match.groups()
        refs = "".join(REF_RUN.findall(label)) if REF in label else ""
        written = self._finished(unlinked(label).replace(BREAK, " "))
        address = destination(target, internal=kind == LINK)
        # Readers decode the text of an address in angle brackets.
        if kind == URL and label == target == address and "%" not in address:
            return self._keep(f"<{address}>")
        return self._keep(f"[{written or '↗'}]({address})") + refs

    def _finished(self, text: str) -> str:
        for sign in _ALWAYS_ESCAPED:
            if sign in text:
                text = text.replace(sign, f"\\{sign}")
        for sign, pattern in _ESCAPED_IN_PLACES:
            if sign in text:
                text = pattern.sub(rf"\\{sign}", text)
        if self._in_table:
            text = text.replace("|", "\\|")
        if text.isprintable():
            return text
        if STYLE in text:
            text = STYLE_MARK.sub("", STYLED.sub(self._styled, text))
        text = _emphasised(text)
        if STASH not in text:
            return text
        return _KEPT_SYNTAX.sub(self._restored, text.replace(f"!{STASH}", f"\\!{STASH}"))

    def _styled(self, match: re.Match[str]) -> str:
        name, inside = match.groups()
        return self._keep(f"<{name}>") + _emphasised(inside) + self._keep(f"</{name}>")

    def _restored(self, match: re.Match[str]) -> str:
        """Written syntax, which its neighbours must not turn into an image, a link or attributes."""
        index, following = match.groups()
        syntax = self._kept[int(index)]
        if match.string[match.start() - 1 : match.start()] == STASH_END:
            syntax = " " * (self._last[-1:] + syntax[0] in ("``", "$$", "][")) + syntax
        self._last = syntax
        joins = following == "{" or (following and syntax.endswith("]"))
        return syntax + ("\\" if joins else "") + following


def _emphasised(text: str) -> str:
    """Stars where Markdown can place them. Emphasis that it cannot express is left out."""
    if ITALIC in text or BOLD in text:
        for start, end, _, _ in _EMPHASES:
            if start in text:
                text = _unnested(text, start, end).replace(end + start, "")
        for start, _, pair, stars in [*_EMPHASES, _EMPHASES[0]]:
            if start in text:
                text = pair.sub(partial(_starred, stars), text)
    return without_signs(text, _UNWRITTEN).replace(STAR, "*")


def _unnested(text: str, start: str, end: str) -> str:
    """Italic inside italic would be read as bold, so only the outer marks stay."""
    if not _NESTED[start].search(text):
        return text
    pieces, depth = re.split(f"([{start}{end}{SEPARATOR}])", text), 0
    for at in range(1, len(pieces), 2):
        before, mark = depth, pieces[at]
        depth = 0 if mark == SEPARATOR else depth + 1 if mark == start else max(0, depth - 1)
        if before and depth:
            pieces[at] = ""
    return "".join(pieces)


def _is_edge(character: str) -> bool:
    return character <= " " or character == STASH or unicodedata.category(character)[0] in "PZ"


def _starred(stars: str, match: re.Match[str]) -> str:
    text, inside = match.string, match[1]
    before, after = text[max(0, match.start() - 8) : match.start()], text[match.end() : match.end() + 8]
    # Two runs of stars that touch are read in several ways.
    if before[-1:] in (STAR, ITALIC_END, BOLD_END) or after[:1] == STAR:
        return inside
    # Between punctuation and a letter, stars are text; so the punctuation moves out.
    opens, closes = _is_edge(before.rstrip(_UNWRITTEN)[-1:]), _is_edge(after.lstrip(_UNWRITTEN)[:1])
    rest = inside.lstrip(_BLANK if opens else _MOVABLE)
    core = rest.rstrip(_BLANK if closes else _MOVABLE)
    bare = core.strip(STAR)
    if not bare or bare[0].isspace() or bare[-1].isspace():
        return inside
    if not (opens or bare[0].isalnum()) or not (closes or bare[-1].isalnum()):
        return inside
    # After three stars, a run that opens in the middle of a word would be read as closing them.
    if core[0] == STAR and not all(gap.endswith(" ") for gap in _STARS.split(core)[2:-1:2]):
        return inside
    return f"{inside[: -len(rest)]}{stars}{core}{stars}{rest[len(core) :]}"
