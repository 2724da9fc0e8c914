"""Double square brackets: links, files, categories and language links."""

import re
from collections.abc import Callable
from functools import cache
from typing import Final
from urllib.parse import unquote

from wikiparsed.parser.findings import Findings
from wikiparsed.parser.language import language_names
from wikiparsed.parser.markup.images import ImageOptions
from wikiparsed.parser.markup.quotes import read_quotes
from wikiparsed.parser.markup.shapes import Icon, Shapes, one_line
from wikiparsed.parser.markup.urls import PROTOCOL
from wikiparsed.parser.page import Page, Title
from wikiparsed.parser.record.marks import (
    ANY_MARK,
    END,
    GAP_MARK,
    HOLE,
    LABEL,
    LINK,
    LINK_HEAD,
    NEVER_IN_TITLE,
    NOTHING,
    STASH_END,
    TAG,
)
from wikiparsed.parser.titles import CATEGORY, FILE, MAIN, MAX_TITLE_BYTES, MEDIA
from wikiparsed.parser.wiki import Wiki

_ENDS_TITLE: Final = rf"\[\]{{}}|<>{NEVER_IN_TITLE}"
_SPACE_LIKE: Final = rf"{ANY_MARK}\x85\xa0\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f\u3000"
# Most links are to a title that needs only its first letter raised, with a label that needs nothing.
_PLAIN_LETTER: Final = rf"[^{_ENDS_TITLE}{_SPACE_LIKE} ':\#&%_/~\ufffd]"
_PLAIN_LINK: Final = rf"""
    (?!\.) ({_PLAIN_LETTER}) ( {_PLAIN_LETTER}*+ (?:[ ']{_PLAIN_LETTER}++)*+ )
    (?: \| (?![ ]) ((?:[^\[\]|\n!'{TAG}{LINK}]++|'(?!'))++) )?
"""
_LONE_LINK: Final = re.compile(rf"\[\[ :? {_PLAIN_LINK} \]\]", re.VERBOSE)
_SURELY_SHORT: Final = MAX_TITLE_BYTES // 4 - 1  # letters after the first
_ANY_LINK: Final = rf"""
    ( [^{_ENDS_TITLE}\#]*+ (?:\#[^\[\]{{}}|{NEVER_IN_TITLE}]*+)?+ )
    (?: \| ((?: [^\[\]]++ | \[(?!\[) [^\[\]\n]*+ \](?=\]\]) | \[(?!\[) | \](?!\]) )*+) )?
"""
# A category or language link takes the space before it along.
_UNSHOWN: Final = NOTHING + STASH_END
_QUALIFIER: Final = re.compile(r" ?[(（][^()（）]*+[)）]$|[,，] .*")
_ADDRESS: Final = re.compile(rf"\s*+(?:{PROTOCOL})", re.IGNORECASE)


class _Patterns:
    def __init__(self, wiki: Wiki) -> None:
        trail, letter = wiki.language.link_trail, wiki.language.link_prefix
        # As in MediaWiki, `[[` is used up even where no link follows.
        link = rf"\[\[ (?: (?:{_PLAIN_LINK}|{_ANY_LINK}) \]\] ((?-x:{trail})|) )?"
        self.link = re.compile(link, re.VERBOSE)
        self.prefixed = letter and re.compile(f"(?<!{letter})({letter}++)({LINK_HEAD})")
        self.raised: Callable[[str], str] = (
            str if MAIN in wiki.titles.case_sensitive else cache(wiki.language.upper_first)
        )


class LinkReader:
    def __init__(self, wiki: Wiki, findings: Findings, shapes: Shapes, page: Page) -> None:
        self._wiki = wiki
        self._page = page
        self._findings = findings
        self._shapes = shapes
        self._patterns = wiki.derived(_Patterns)
        self._unseen: list[str] = []
        self.keeps_icons = False

    def read(self, text: str) -> tuple[str, list[str]]:
        """The text with marks for links, and the captions that a reader does not see."""
        self._unseen = []
        text, left = self._pass(text, self._link)
        # Only a file's caption may hold links. They are marks by now, so its brackets pair up.
        for _ in range(2):
            if left:
                text, left = self._pass(text, self._outer_link)
        if STASH_END in text:
            start = max(0, text.find(STASH_END) - len(_UNSHOWN))  # as a rule, near the end
            text = text[:start] + text[start:].replace(f" {_UNSHOWN}", NOTHING).replace(_UNSHOWN, NOTHING)
        if self._patterns.prefixed:
            text = self._patterns.prefixed.sub(r"\2\1", text)
        return text, self._unseen

    def lone(self, text: str) -> tuple[str, str] | None:
        """The target and label of a text that is one plain link, as many a template's argument is."""
        found = _LONE_LINK.fullmatch(text)
        if found is None or len(found[2]) > _SURELY_SHORT:
            return None
        first, rest, label = found.groups()
        return self._patterns.raised(first) + rest, (label or first + rest).rstrip(" ")

    def _pass(self, text: str, other: Callable[[str, str | None, str], str]) -> tuple[str, bool]:
        """The text, and whether it has a `[[` that no link closed."""
        pieces: list[str | None] = self._patterns.link.split(text)
        marked, is_left = [pieces[0] or ""], False
        for at in range(1, len(pieces), 7):
            first, rest, trail = pieces[at], pieces[at + 1] or "", pieces[at + 5]
            if trail is None:
                link, is_left = "[[", True
            elif not first:
                link = other(pieces[at + 3] or "", pieces[at + 4], trail)
            elif len(rest) > _SURELY_SHORT:
                link = other(first + rest, pieces[at + 2], trail)
            else:
                label = pieces[at + 2] or first + rest
                link = f"{LINK}{self._patterns.raised(first)}{rest}{LABEL}{label}{trail}{END}"
            marked.append(link)
            marked.append(pieces[at + 6] or "")
        return "".join(marked), is_left

    def _link(self, written: str, label: str | None, trail: str) -> str:
        if HOLE in written and GAP_MARK.search(written):
            return self._link_to_gap(written, label, trail)
        named = written.replace(HOLE, "")
        if named.lstrip(" ").startswith(("/", "../")) and self._wiki.has_subpages(self._page.ns):
            named, shown = _subpage(self._page.title, named.strip(" "))
            label = label or shown
        title = None if not named or _ADDRESS.match(named) else self._wiki.titles.parse(named)
        if title is None or NOTHING in named:
            # Where a dropped template stood in the target, the label is all that is known.
            return f"{label or ''}{trail}{HOLE}" if HOLE in written else _as_written(written, label, trail)
        shown = named.strip(" ")
        if shown[0] == ":":
            shown = shown[1:]
        elif (effect := self._side_effect(title, label or "")) is not None:
            return effect + trail
        target = f"{title.full}#{title.fragment}" if title.fragment else title.full
        if not label:
            label = _unquoted(named, shown) if label is None else _piped(shown.partition(":")[2] or shown)
        return _marked(target.replace("'", "&#39;").replace("|", "&#124;"), label, trail)

    def _link_to_gap(self, written: str, label: str | None, trail: str) -> str:
        """A target that is not known in full names no page, file or category."""
        prefix, colon, _ = written.partition(":")
        title = self._wiki.titles.parse(f"{prefix}:_0") if colon and prefix.strip() else None
        if title and title.ns in (FILE, CATEGORY):
            return (HOLE if title.ns == FILE else _UNSHOWN) + trail
        return (label or written.lstrip(": ")) + trail

    def _outer_link(self, written: str, label: str | None, trail: str) -> str:
        if HOLE in written and GAP_MARK.search(written):
            return self._link_to_gap(written, label, trail)
        title = self._wiki.titles.parse(written) if ":" in written[1:] else None
        holds_links = title and title.ns in (FILE, CATEGORY)
        return self._link(written, label, trail) if holds_links else _as_written(written, label, trail)

    def _side_effect(self, title: Title, options: str) -> str | None:
        """What stands in the place of a link that is not shown as one."""
        if title.interwiki:
            if title.interwiki not in language_names():
                return None
            if title.name:
                self._findings.language_links.setdefault(title.interwiki, title.name)
            return _UNSHOWN
        if title.ns == CATEGORY:
            self._findings.categories[title.name] = None
            return _UNSHOWN
        if title.ns in (FILE, MEDIA):
            self._findings.images[title.name] = None
        if title.ns != FILE:
            return None
        block, unseen = self._wiki.derived(ImageOptions).read(title.name, one_line(options))
        if LINK in unseen or "[" in unseen:
            self._unseen.append(unseen)
        if block is None and unseen and self.keeps_icons:
            return HOLE + self._shapes.mark(Icon(unseen))
        return self._shapes.mark(block) if block else HOLE


def _subpage(page: str, written: str) -> tuple[str, str]:
    """The target and label of `[[/Part]]` or `[[../Part]]`. A closing slash hides the path."""
    path, hash_sign, fragment = written.partition("#")
    name = path
    steps = page.split("/")
    while name.startswith("../"):
        name, steps = name[3:], steps[:-1]
    if not steps:
        return written, ""
    bare = name.strip("/ ")
    target = "/".join([*steps, bare] if bare else steps) + hash_sign + fragment
    if path.endswith("/") and bare:
        return target, bare + hash_sign + fragment
    return target, written if path[0] == "/" else target


def _as_written(written: str, label: str | None, trail: str) -> str:
    return f"[[{written}]]{trail}" if label is None else f"[[{written}|{label}]]{trail}"


def _piped(written: str) -> str:
    """The pipe trick: `[[Paris (band)|]]` shows Paris."""
    return _QUALIFIER.sub("", written[:1000]) or written


def _unquoted(written: str, shown: str) -> str:
    space = " " if written[-1] == " " else ""
    # A title is shown as it is, so its apostrophes are no emphasis.
    return (unquote(shown) if "%" in shown else shown).replace("''", "&#39;&#39;") + space


def _marked(target: str, label: str, trail: str) -> str:
    if "\n" in label or TAG in label:
        label = one_line(label)
    if "''" in label:
        label = read_quotes(label)
    if "|" in label or "!!" in label:  # these would end a table cell
        label = label.replace("|", "&#124;").replace("!", "&#33;")
    if LINK in label:
        return label + trail
    lead = " " if label[:1] == " " else ""
    return f"{lead}{LINK}{target}{LABEL}{label.lstrip(' ')}{trail}{END}"
