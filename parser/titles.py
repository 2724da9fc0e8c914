"""Page titles, normalised as MediaWiki does it."""

import re
from typing import Final
from urllib.parse import unquote

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.page import Title
from wikiparsed.parser.unicode import normalized, upper_first

MEDIA, SPECIAL, MAIN, PROJECT, FILE, MESSAGE, TEMPLATE, CATEGORY, MODULE = -2, -1, 0, 4, 6, 8, 10, 14, 828
MAX_TITLE_BYTES: Final = 255
_MOST_RECENT: Final = 1000  # neighbouring pages share their categories, icons and modules

_SPACES: Final = re.compile("[ _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_DIRECTION_MARKS: Final = re.compile("[\u200e\u200f\u202a-\u202e]")
_ILLEGAL: Final = re.compile(
    r"""[\x00-\x1f\x7f<>\[\]{|}\ufffd%&.~:]    # one set of first characters is the quickest to search for
    (?: (?<![%&.~:])
      | (?<=%)[0-9A-Fa-f]{2} | (?<=&)\w+;    # these would not survive a round trip through a link
      | (?<=\.)(?<![^/]\.)\.?(?:/|$) | (?<=~)~~ | (?<=^:) )""",
    re.VERBOSE,
)


class Titles:
    """The namespaces and prefixes of one wiki."""

    def __init__(
        self,
        names: dict[int, str],
        aliases: dict[str, int],
        case_sensitive: frozenset[int],
        interwiki: frozenset[str],
        own_prefix: str,
        dotted_capital: bool,
    ) -> None:
        self.names = names
        self.numbers = {alias.lower(): number for alias, number in aliases.items() if alias}
        self.case_sensitive = case_sensitive
        self.interwiki = interwiki
        self._dotted_capital = dotted_capital
        self._own_prefix = own_prefix
        self._recent: dict[tuple[str, int], Title] = {}

    def make(self, ns: int, name: str, fragment: str = "") -> Title:
        if ns not in self.case_sensitive:
            name = upper_first(name, self._dotted_capital)
        return Title(ns, name, f"{self.names.get(ns, '')}:{name}" if ns else name, fragment)

    def parse(self, written: str, default_ns: int = MAIN) -> Title | None:
        """The page that `written` names, or None where MediaWiki would refuse it."""
        key = written, default_ns
        if title := self._recent.get(key):
            return title
        title = self._parse(written, default_ns)
        if len(self._recent) >= _MOST_RECENT:
            self._recent = {}
        if title and len(written) <= MAX_TITLE_BYTES:
            self._recent[key] = title
        return title

    def _parse(self, written: str, default_ns: int) -> Title | None:
        if "%" in written:
            written = unquote(written)
        if "&" in written:
            written = decode_entities(written)
        if "_" in written or "  " in written or not written.isprintable():
            written = _SPACES.sub(" ", _DIRECTION_MARKS.sub("", written))
        if not written.isascii():
            written = normalized("NFC", written)
        name, ns, interwiki = written.strip(" "), default_ns, ""
        if name[:1] == ":":
            name, ns = name[1:].lstrip(" "), MAIN
        while ":" in name[:MAX_TITLE_BYTES]:
            prefix, _, rest = name.partition(":")
            prefix = prefix.rstrip(" ").lower()
            if prefix in self.numbers:
                name, ns = rest.lstrip(" "), self.numbers[prefix]
            elif prefix and prefix == self._own_prefix and len(rest) <= 2 * MAX_TITLE_BYTES:
                name, ns = rest.lstrip(" "), MAIN
                continue
            elif prefix in self.interwiki:
                name, ns, interwiki = rest.lstrip(" :"), MAIN, prefix
            break
        name, _, fragment = name.partition("#")
        name = name.rstrip(" ")
        if _ILLEGAL.search(name) or len(name.encode()) > MAX_TITLE_BYTES:
            return None
        if interwiki:
            return Title(MAIN, name, f"{interwiki}:{name}", fragment, interwiki)
        if not name and (ns or not fragment):
            return None
        return self.make(ns, name, fragment)
