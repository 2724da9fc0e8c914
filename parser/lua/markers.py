"""The parser's marks, in the form that modules know: MediaWiki's strip markers."""

import re
import zlib
from collections.abc import Callable

from wikiparsed.parser.record import marks
from wikiparsed.parser.unicode import normalized

_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]"
_MARK = re.compile(
    rf"{marks.STASH}(\d+){marks.STASH_END}|{marks.REF}(\d+){marks.REF_END}|{marks.ANY_GAP}|{_CONTROL}"
)
_ANY_CONTROL = re.compile(_CONTROL)
_QUOTES = r"""(?:['"`]|&\#?\w{2,4};){3}"""  # a module may have escaped them, or changed the case
_FROM_LUA = re.compile(rf"\x7f{_QUOTES}UNIQ--([a-z]+-[0-9a-f]+)-QINU{_QUOTES}\x7f|{_CONTROL}", re.IGNORECASE)
_INVISIBLE = "templatestyles"  # the one kind of marker that modules expect to show nothing
_OF_ONE_PAGE = re.compile(rf"UNIQ--(?!{_INVISIBLE}-0000001[AB])", re.IGNORECASE)


def well_formed(text: str) -> str:
    """With U+FFFD for the bytes of a character that a module cut in two."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def has_page_markers(text: str) -> bool:
    return "\x7f" in text and _OF_ONE_PAGE.search(text) is not None


class Markers:
    """The markers that one page's modules were given. Any other is a forgery, and is dropped."""

    def __init__(self, unstrip_nowiki: Callable[[str], str]) -> None:
        self._unstrip_nowiki = unstrip_nowiki
        self._marks = {f"{_INVISIBLE}-{ord(mark):08x}": mark for mark in (marks.HOLE, marks.NOTHING)}

    def to_lua(self, wikitext: str) -> str:
        return _MARK.sub(self._marker, wikitext) if _ANY_CONTROL.search(wikitext) else wikitext

    def to_wikitext(self, text: str) -> str:
        if _ANY_CONTROL.search(text):
            text = _FROM_LUA.sub(self._mark, text)
        return text if text.isascii() else normalized("NFC", well_formed(text))

    def _mark(self, found: re.Match[str]) -> str:
        if found[1]:
            return self._marks.get(found[1].lower(), "")
        return "" if found[0] == marks.STASH else "\ufffd"  # as MediaWiki shows a control character

    def _marker(self, found: re.Match[str]) -> str:
        mark, stashed, ref = found[0], found[1], found[2]
        if stashed:
            kind, number = "ext" if self._unstrip_nowiki(mark) == mark else "nowiki", int(stashed)
        elif ref:
            kind, number = "ref", int(ref)
        elif mark[1:]:
            kind, number = "gap", zlib.crc32(mark.encode())
        else:
            kind, number = _INVISIBLE, ord(mark)
        self._marks[f"{kind}-{number:08x}"] = mark
        return f"\x7f'\"`UNIQ--{kind}-{number:08X}-QINU`\"'\x7f"
