"""Sentences of marked text, found by punctuation alone, so in any language."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from wikiparsed.parser.record import marks
from wikiparsed.parser.record.marks import END, LINK, REF, URL

_STOP: Final = "[.!?؟।۔]"
_CLOSERS: Final = f"""(?:["'”’»)\\]」』）{marks.ITALIC_END}{marks.BOLD_END}]|{marks.ANY_REF})*+"""
UNCUT: Final = f"[{LINK}{URL}][^{END}]*+|{marks.MATH}[^{marks.MATH_END}]*+|{marks.CODE}[^{marks.CODE_END}]*+"
SENTENCE_END: Final = f"(?:{_STOP}|[。！？]){_CLOSERS}"
# One class comes first, since `re` finds that many times faster than it tries several branches.
_BOUNDARY: Final = re.compile(
    rf"""[{LINK}{URL}{marks.MATH}{marks.CODE}。！？{marks.BREAK}{_STOP[1:-1]}]
    (?: (?<=[{LINK}{URL}])[^{END}]*+
      | (?P<stop> (?<={_STOP})(?<!{_STOP}.){_STOP}*+ {_CLOSERS} [ ] )    # tried once for a run of stops
      | (?P<wide> (?<=[。！？])[。！？]*+ {_CLOSERS} [ ]? | (?<={marks.BREAK}) )
      | (?<={marks.MATH})[^{marks.MATH_END}]*+ | (?<={marks.CODE})[^{marks.CODE_END}]*+ )
    """,
    re.VERBOSE,
)
FIRST_SHOWN: Final = re.compile(rf"""(?:[{LINK}{URL}][^{marks.LABEL}]*+|[\x00-\x1f"'“‘«(\[¿¡])*+(.)""")
_LAST_WORD: Final = re.compile(r"[^\s\x00-\x1f(]*$")
# An ordinal before a German noun: between an article and a long word, or the day of a date.
_BEFORE_ORDINAL: Final = re.compile(r"(?<!\w)[^\W\d]{2,3} \d\d$")
_LONG_WORD: Final = re.compile(r"[^\W\d]{6,}+(?!,)")
_MONTH_AND_YEAR: Final = re.compile(r"[^\W\d]{3,9}+\.? \d{4}\b")


def split_sentences(marked: str) -> list[str]:
    """The sentences, each with the ref marks that follow it. No link or formula is cut."""
    spans = pairwise([0, *sentence_ends(marked), len(marked)])
    return [sentence for start, end in spans if (sentence := marked[start:end].strip(f" {marks.BREAK}"))]


def sentence_ends(marked: str) -> Iterator[int]:
    for match in _BOUNDARY.finditer(marked):
        if (kind := match.lastgroup) and (kind == "wide" or _ends_sentence(marked, match)):
            yield match.end()


def _ends_sentence(marked: str, stop: re.Match[str]) -> bool:
    following = FIRST_SHOWN.match(marked, stop.end())
    if following is None or following[1].islower():
        return False
    if REF in stop[0] or stop[0] != ". ":
        return True
    last = _LAST_WORD.search(marked[max(0, stop.start() - 8) : stop.start()])
    word = last[0] if last else ""
    # Initials and abbreviations: J., U.S., Dr., Mrs., c. 1900, No. 5, and a German ordinal.
    if len(word) == 1 or ("." in word and word[-1:].isalpha()):
        return False
    if len(word) == 2 and word.isdigit():
        start, after = stop.start(), following.start(1)
        has_article = _BEFORE_ORDINAL.search(marked, max(0, start - 6), start)
        return not (_MONTH_AND_YEAR.match(marked, after) or (has_article and _LONG_WORD.match(marked, after)))
    short = word.isalpha() and len(word) <= 3
    titled = short and word.istitle() and (len(word) == 2 or not set(word.lower()) & set("aeiouy"))
    return not (titled or (short and following[1].isdigit() and word.isascii()))
