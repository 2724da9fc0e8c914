"""Marked text: what a reader sees, with control characters where formatting starts and ends.

One string a block keeps Python objects out of the hot path and lets compiled patterns write every
view. The parser removes these characters from its input, so a wiki cannot forge them. None of them
that is stored counts as white space for `str.strip` or `\\s`.
"""

import re
from typing import Final

LINK: Final = "\x02"  # LINK title[#part] LABEL label END
URL: Final = "\x05"  # URL address LABEL label END
LABEL: Final = "\x03"
END: Final = "\x04"
REF: Final = "\x06"  # REF index REF_END, an index into `Article.refs`
REF_END: Final = "\x07"
BREAK: Final = "\x08"  # a line break inside a block
ITALIC: Final = "\x0e"
ITALIC_END: Final = "\x0f"
BOLD: Final = "\x10"
BOLD_END: Final = "\x11"
CODE: Final = "\x12"  # holds no other mark
CODE_END: Final = "\x13"
MATH: Final = "\x14"  # TeX; holds no other mark
MATH_END: Final = "\x15"
STYLE: Final = "\x16"  # STYLE name STYLE_END, where name is sup, sub or del, with / to close
STYLE_END: Final = "\x17"
# Around the sentence or bracket that held a gap, which only the document profile shows. They do not nest.
LOST: Final = f"{STYLE}lost{STYLE_END}"
LOST_END: Final = f"{STYLE}/lost{STYLE_END}"

# These exist only while a page is parsed.
SEPARATOR: Final = "\x00"  # joins many texts, so that one pass serves them all
TAG: Final = "\x01"  # TAG index TAG_END: an HTML block tag, an image or code
TAG_END: Final = "\x18"
HOLE: Final = "\x1a"  # a template or image was dropped here; punctuation around it is tidied
NOTHING: Final = "\x1b"  # shows nothing, but keeps its neighbours from being read as markup
STASH: Final = "\x7f"  # STASH index STASH_END: finished content that no stage may read as wikitext
STASH_END: Final = "\x19"
GAP_DIGITS: Final = "\x1c\x1d\x1e\x1f"  # HOLE digits HOLE: a gap, with its cause and template in base four

REFERENCE_LIST: Final = '<hr class="references">'  # in expanded wikitext, where the wiki lists its references

STAR: Final = "\x1c"  # while Markdown is written: a star of emphasis, as against one in the text

# For use inside a pattern's [...]
ANY_MARK: Final = r"\x00-\x08\x0b-\x1f\x7f"  # every control character but the tab and the line feed
NEVER_IN_TITLE: Final = r"\x00-\x19\x7f"  # all but HOLE and NOTHING, which stand for no text

# Parts of patterns, with no groups
ANY_REF: Final = f"{REF}[0-9]{{1,9}}+{REF_END}"
ANY_STASHED: Final = f"{STASH}[0-9]{{1,9}}+{STASH_END}"
ANY_STYLE: Final = f"{STYLE}/?[a-z]++{STYLE_END}"
ANY_GAP: Final = f"{HOLE}[{GAP_DIGITS}]{{2,}}+{HOLE}"
LINK_HEAD: Final = f"{LINK}[^{LABEL}]*+{LABEL}"
URL_HEAD: Final = f"{URL}[^{LABEL}]*+{LABEL}"
NUMBERED: Final = f"[{REF}{STASH}][0-9]++"  # its digits are no number of the text

MARK: Final = re.compile(f"[{ANY_MARK}]")
REF_MARK: Final = re.compile(f"{REF}([0-9]{{1,9}}){REF_END}")
REF_RUN: Final = re.compile(f"{ANY_REF}(?:{ANY_REF})*+")  # a pattern that starts with a sign is found sooner
STASH_MARK: Final = re.compile(f"{STASH}([0-9]{{1,9}}){STASH_END}")
TAG_MARK: Final = re.compile(f"{TAG}([0-9]+){TAG_END}")
GAP_MARK: Final = re.compile(ANY_GAP)
LOST_TEXT: Final = re.compile(f"{LOST}((?:[^{STYLE}{SEPARATOR}]++|(?!{LOST_END}){STYLE})*+)(?:{LOST_END})?")
STYLE_MARK: Final = re.compile(ANY_STYLE)
STYLED: Final = re.compile(f"{STYLE}([a-z]++){STYLE_END}([^{STYLE}{SEPARATOR}]*+){STYLE}/\\1{STYLE_END}")
LINK_START: Final = re.compile(LINK_HEAD)
URL_START: Final = re.compile(URL_HEAD)
LINK_TARGET: Final = re.compile(f"{LINK}([^{LABEL}]*+)")  # with its #part
_LABEL: Final = f"{LABEL}([^{END}{SEPARATOR}]*+)"
PAGE_AND_LABEL: Final = re.compile(f"{LINK}([^{LABEL}#]++)[^{LABEL}]*+{_LABEL}")
ADDRESS_AND_LABEL: Final = re.compile(f"{URL}([^{LABEL}]++){_LABEL}")
KIND_TARGET_AND_LABEL: Final = re.compile(f"([{LINK}{URL}])([^{LABEL}]*+){_LABEL}{END}?")
# These pass over a link that holds another.
INNERMOST_LINK: Final = re.compile(f"{LINK}[^{LABEL}{LINK}]*+{LABEL}([^{END}{LINK}]*+){END}")
INNERMOST_URL: Final = re.compile(f"{URL}([^{LABEL}{URL}]*+){LABEL}([^{END}{URL}]*+){END}")
OWN_ANCHOR: Final = re.compile(f"{LINK}#([^{LABEL}{LINK}]++){LABEL}")  # of a link within the page
FORMULA: Final = re.compile(f"{MATH}([^{MATH_END}]++){MATH_END}")


def ref_mark(index: int) -> str:
    return f"{REF}{index}{REF_END}"


_CONTROLS: Final = bytes([*range(0x9), *range(0xB, 0x20), 0x7F])
_IN_WIKITEXT: Final = f"{REF}{REF_END}{HOLE}{NOTHING}{STASH}{STASH_END}{GAP_DIGITS}"
_NOT_IN_WIKITEXT: Final = _CONTROLS.translate(None, _IN_WIKITEXT.encode())


def without_marks(source: str) -> str:
    """For a page's own text. No valid dump holds a control character."""
    return _without(_CONTROLS, source)


def without_forged_marks(expanded: str) -> str:
    """For expanded wikitext, in which a module can have written any character."""
    return _without(_NOT_IN_WIKITEXT, expanded)


def _without(controls: bytes, text: str) -> str:
    try:
        encoded = text.encode()
    except UnicodeEncodeError:  # a lone surrogate
        return text.encode(errors="replace").translate(None, controls).decode()
    kept = encoded.translate(None, controls)
    return text if len(kept) == len(encoded) else kept.decode()
