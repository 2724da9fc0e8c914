"""Tidy the punctuation that a dropped template leaves behind. All other punctuation stays."""

import re
from typing import Final

from wikiparsed.parser.record.marks import (
    ANY_REF,
    BOLD,
    BOLD_END,
    BREAK,
    HOLE,
    ITALIC,
    ITALIC_END,
    REF,
    SEPARATOR,
)

_JOINERS: Final = ",;，、；،"
_BRACKETS: Final = {"(": ")", "（": "）", "[": "]"}
_EDGES: Final = ("", SEPARATOR, BREAK)
_REF: Final = re.compile(ANY_REF)
_AFTER_EMPHASIS: Final = re.compile(f"{HOLE}(?<=[{ITALIC}{BOLD}]{HOLE})")
_EMPHASISED: Final = re.compile(f"[{ITALIC}{BOLD}]{{1,2}}{HOLE}[{HOLE} ]*+[{ITALIC_END}{BOLD_END}]{{1,2}}")
_GAP: Final = re.compile(f"{HOLE}((?:[{HOLE} {_JOINERS}]|{ANY_REF})*+)")


def tidy_holes(text: str) -> str:
    if _AFTER_EMPHASIS.search(text):
        text = _EMPHASISED.sub(_unemphasised, text)
    pieces = _GAP.split(text)
    out = [pieces[0]]
    for after, right in zip(pieces[1::2], pieces[2::2], strict=True):
        left = out.pop()
        kept = left.rstrip(f" {_JOINERS}")
        before, after = left[len(kept) :], after.replace(HOLE, "")
        previous, following = kept[-1:] or (out[-1][-1:] if out else ""), right[:1]
        refs = "".join(_REF.findall(after)) if REF in after else ""
        starts = previous in _BRACKETS or previous in _EDGES
        ends = following in _BRACKETS.values() or (following in (".", "。") and not right[1:2].isalnum())
        if kept and _BRACKETS.get(previous) == following:
            kept, between, right = kept[:-1].rstrip(" "), refs, right[1:]
        elif starts or ends:
            between = refs
        elif joiner := _REF.sub("", after).strip(" ")[:1]:
            between = joiner + refs + " " * after.endswith(" ")
        else:
            between = before + after
        out += [piece for piece in (kept, between) if piece]
        out.append(right)
    return "".join(out)


def _unemphasised(match: re.Match[str]) -> str:
    opened = match[0].count(ITALIC), match[0].count(BOLD)
    return HOLE if opened == (match[0].count(ITALIC_END), match[0].count(BOLD_END)) else match[0]
