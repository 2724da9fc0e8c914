"""Marked text without its marks."""

import re
from typing import Final

from wikiparsed.parser.record import marks
from wikiparsed.parser.record.marks import (
    BREAK,
    LABEL,
    LINK_START,
    MATH,
    REF,
    REF_END,
    REF_MARK,
    SEPARATOR,
    STYLE,
    STYLE_END,
    STYLE_MARK,
    URL_START,
)

_SIGNS: Final = "0123456789+-−–=()"
SHIFTS: Final = {
    "sup": str.maketrans(f"{_SIGNS}abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
    "sub": str.maketrans(f"{_SIGNS}aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
}

_SHIFTED: Final = re.compile(f"{STYLE}(su[pb]){STYLE_END}([^{STYLE}{SEPARATOR}{MATH}]*+)(?={STYLE}/)")
_NUMBER: Final = re.compile(r"[-−–+]?[0-9]+|^[-−–+]|[-−–+]$")
_ALL_BUT_EMPHASIS: Final = re.compile(f"[^{marks.ITALIC}-{marks.BOLD_END}]++")
_BOLD: Final = re.compile(f"{marks.BOLD}[^{marks.BOLD}{marks.BOLD_END}]*+{marks.BOLD_END}")
_SIGN: Final = re.compile(r"\w")
_EMPHASIS: Final = marks.ITALIC + marks.ITALIC_END + marks.BOLD + marks.BOLD_END + marks.CODE + marks.CODE_END


def without_signs(text: str, signs: str) -> str:
    for sign in signs:
        if sign in text:  # many times quicker than a replacement that finds nothing
            text = text.replace(sign, "")
    return text


def without_lost(marked: str) -> str:
    """Marked text without the sentences and brackets that held a gap."""
    if STYLE not in marked:
        return marked
    # Emphasis may start in one sentence and end in the next.
    return marks.LOST_TEXT.sub(lambda lost: _ALL_BUT_EMPHASIS.sub("", lost[1]), marked)


def with_lost(marked: str) -> str:
    """Marked text with those sentences and brackets, which have a sign where each value stood."""
    return marked.replace(marks.LOST, "").replace(marks.LOST_END, "") if STYLE in marked else marked


def unlinked(marked: str) -> str:
    """Marked text without its links, its ref marks and what is lost. Labels stay."""
    marked = without_lost(marked)
    if LABEL in marked:
        marked = LINK_START.sub("", marked)
        marked = (URL_START.sub("", marked) if LABEL in marked else marked).replace(marks.END, "")
    return without_signs(REF_MARK.sub("", marked) if REF in marked else marked, REF + REF_END)


def plain_text(marked: str) -> str:
    if marked.isprintable():
        return marked
    text = without_signs(unlinked(marked), _EMPHASIS)
    if STYLE in text:
        text = STYLE_MARK.sub("", _SHIFTED.sub(_shifted, text))
    if MATH in text or marks.MATH_END in text:
        text = text.replace(MATH, "$").replace(marks.MATH_END, "$")
    return text.replace(BREAK, "\n")


def plain_line(marked: str) -> str:
    return plain_text(marked).replace("\n", " ")


def linked_pages(marked: str) -> list[str]:
    if LABEL not in marked:
        return []
    return list(dict.fromkeys([page for page, _ in marks.PAGE_AND_LABEL.findall(without_lost(marked))]))


def is_bold(marked: str) -> bool:
    """Whether no letter or digit stands outside bold type."""
    return marks.BOLD in marked and not _SIGN.search(plain_text(_BOLD.sub("", marked)))


def without_bold(marked: str) -> str:
    return without_signs(marked, marks.BOLD + marks.BOLD_END)


def _shifted(match: re.Match[str]) -> str:
    return _NUMBER.sub(lambda number: number[0].translate(SHIFTS[match[1]]), match[2])
