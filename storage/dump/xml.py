"""Pages and site facts from MediaWiki's export XML, one page in memory at a time."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple, cast

from lxml import etree
from lxml.etree import _Element as Element

from wikiparsed.parser.page import Page
from wikiparsed.parser.titles import MAIN, Titles
from wikiparsed.parser.unicode import normalized
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.dump.containers import DamagedError, NotADumpError, other_format
from wikiparsed.storage.dump.revisions import newer

MAX_ELEMENT_BYTES = 32 * 1024 * 1024
MAX_ELEMENT_TAGS = 1_000_000  # in memory, an element takes thirty times the size of its tag
MAX_TITLE_CHARACTERS = 1000  # MediaWiki allows 255 bytes after the namespace

_WATCHED = [f"{{*}}{name}" for name in ("siteinfo", "page", "revision", "upload", "logitem")]
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_UNDATED = Page("", "").timestamp
_LARGEST_ID = 2**63 - 1
_MARGIN = re.compile(r"\n[ \t]+")
_SYNTAX_ADVICE = {
    etree.ErrorTypes.ERR_INVALID_ENCODING: "has bytes at line {line} that are not UTF-8, or not the encoding "
    "that it declares; save it as UTF-8, or download it again",
    etree.ErrorTypes.ERR_DOCUMENT_END: "goes on after </mediawiki>, at line {line}; give each export as a "
    "file of its own",
}
_BROKEN = "has broken XML at line {line} ({cause}); mend that line, or download it again"


class _Revision(NamedTuple):
    timestamp: str = ""
    revision: int = 0
    model: str = ""
    text: str = ""


def _parser(event: Literal["start", "end"], tags: list[str] | None) -> etree.XMLPullParser:
    # huge_tree lifts libxml2's limit on a text node; MAX_ELEMENT_BYTES stands in its place.
    return etree.XMLPullParser(
        events=[event],
        tag=tags,
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )


def _read_elements(parser: etree.XMLPullParser) -> Iterator[Element]:
    return (cast(Element, element) for _, element in parser.read_events())


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _children(element: Element) -> dict[str, Element]:
    return {child.tag.rpartition("}")[2]: child for child in element}


def _value(children: dict[str, Element], name: str) -> str:
    return (children[name].text or "").strip() if name in children else ""


def _number(written: str | None, near: Element) -> int:
    try:
        if abs(number := int(written or 0)) <= _LARGEST_ID:
            return number
    except ValueError:
        pass
    raise DamagedError(f"near line {near.sourceline}, {str(written)[:40]!r} stands where a number should")


def _root(start: bytes) -> Element:
    """The opening tag of the document that begins with `start`, which must be a dump's."""
    if advice := other_format(start):
        raise NotADumpError(advice)
    parser = _parser("start", None)
    with suppress(etree.XMLSyntaxError):
        parser.feed(start)
    root = next(_read_elements(parser), None)
    if b"<!ENTITY" in start if root is None else root.getroottree().docinfo.internalDTD is not None:
        raise NotADumpError("has a DOCTYPE, which no dump has and whose entities are unsafe; remove it")
    if root is not None and _name(root) == "mediawiki":
        return root
    first = f"it starts with {start[:40].decode(errors='replace')!r}"
    # A browser's notice, or a warning from the wiki's PHP.
    if start.find(b"<mediawiki") > 0:
        raise NotADumpError(f"has other text before <mediawiki> ({first}); remove that")
    cause = first if root is None else f"its root element is <{_name(root)}>, not <mediawiki>"
    raise NotADumpError(
        f"is not a MediaWiki XML dump ({cause}); give a pages-articles or Special:Export file"
    )


def _feed(parser: etree.XMLPullParser, chunk: bytes) -> None:
    try:
        parser.feed(chunk)
        # At an undefined entity lxml stops, and says so only in its log.
        faults = parser.feed_error_log.filter_from_fatals()
    except etree.XMLSyntaxError:
        faults = parser.feed_error_log.filter_from_errors()
    for fault in faults:
        advice = _SYNTAX_ADVICE.get(fault.type, _BROKEN)
        raise NotADumpError(advice.format(line=fault.line, cause=fault.message.strip()))


def _unindented(text: str) -> str:
    """MediaWiki trims the end of a page, so a text on lines of its own was put there by a formatter."""
    margin = _MARGIN.match(text)
    if not margin or not _MARGIN.fullmatch(text, text.rfind("\n")):
        return text
    # Some indent only the first line, and then the spaces before the others are wikitext.
    lines = [f"\n{line}" for line in text.split("\n") if line.strip()]
    if all(line.startswith(margin[0]) for line in lines):
        text = text.replace(margin[0], "\n")
    return text.strip()


def _made_up_id(title: str) -> int:
    """The same in every part and stream, above any wiki's own ids, and exact as a JSON number."""
    return 1 << 48 | int.from_bytes(hashlib.blake2b(title.encode(), digest_size=6).digest())


def _site(language: str, siteinfo: Element) -> Site:
    facts = _children(siteinfo)
    listed = {_number(entry.get("key"), entry): entry for entry in facts.get("namespaces", ())}
    case = _value(facts, "case")
    sensitive = {number for number, entry in listed.items() if entry.get("case", case) == "case-sensitive"}
    if MAIN not in listed and case == "case-sensitive":
        sensitive.add(MAIN)
    return Site(
        language,
        name=_value(facts, "sitename"),
        dbname=_value(facts, "dbname"),
        base=_value(facts, "base"),
        generator=_value(facts, "generator"),
        namespaces={number: (entry.text or "").strip() for number, entry in listed.items()},
        case_sensitive=frozenset(sensitive),
    )


class PageReader:
    """Reads one `<mediawiki>` document. `site` is whole once the first page has been read."""

    def __init__(
        self, chunks: Iterable[bytes], site: Site | None = None, language: str | None = None
    ) -> None:
        rest = iter(chunks)
        start = next(rest, b"").lstrip()
        declared = None if site else _root(start).get(_LANGUAGE)
        self.site = site or Site(language or declared or Site().language)
        self._chunks = chain([start], rest)
        self._whole_file = site is None
        self._last_title = ""

    @cached_property
    def _titles(self) -> Titles:
        return Wiki(site=self.site).titles

    def __iter__(self) -> Iterator[Page]:
        newest = _Revision()
        for element in self._elements():
            name = _name(element)
            if name == "revision":
                newest = newer(newest, self._revision(element))
            elif name == "page":
                yield self._page(element, *newest)
                newest = _Revision()
            elif name == "siteinfo":
                self.site = _site(self.site.language, element)
            elif name == "logitem":
                raise NotADumpError("is a dump of the wiki's logs; give a pages-articles dump")
            element.clear()
            if (parent := element.getparent()) is not None:
                # What stands between pages would otherwise pile up.
                del parent[: parent.index(element) if name == "page" else 0]
                parent.remove(element)

    def _elements(self) -> Iterator[Element]:
        parser, unread, tags = _parser("end", _WATCHED), 0, 0
        for chunk in self._chunks:
            _feed(parser, chunk)
            unread += len(chunk)
            for element in _read_elements(parser):
                unread = tags = 0
                yield element
            tags += chunk.count(b"<") if unread else 0
            if unread > MAX_ELEMENT_BYTES or tags > MAX_ELEMENT_TAGS:
                raise NotADumpError(
                    f"has a page of over {MAX_ELEMENT_BYTES >> 20} MiB of XML, or {MAX_ELEMENT_TAGS:,} tags, "
                    f"{self._place}; remove it"
                )
        try:
            parser.close()
        except etree.XMLSyntaxError as error:
            raise DamagedError(f"its XML stops {self._place}, before </mediawiki>") from error

    @property
    def _place(self) -> str:
        return f"after the page {self._last_title!r}" if self._last_title else "at its start"

    def _revision(self, element: Element) -> _Revision:
        facts = _children(element)
        text = facts.get("text")
        if text is not None and len(text):
            raise DamagedError(
                f"near line {text.sourceline}, a page's text holds a < that is not written &lt;"
            )
        if self._whole_file and not self._last_title and text is not None and _is_pointer(text):
            raise NotADumpError("is a stub dump, which holds no page text; give a pages-articles dump")
        content = "" if text is None else _unindented(text.text or "")
        return _Revision(
            _value(facts, "timestamp"),
            _number(_value(facts, "id"), element),
            _value(facts, "model"),
            content,
        )

    def _page(self, element: Element, timestamp: str, revision: int, model: str, text: str) -> Page:
        facts = _children(element)
        # As MediaWiki's importer does, since links are normalised too.
        title = normalized("NFC", _value(facts, "title")).replace("_", " ")
        if not 0 < len(title) <= MAX_TITLE_CHARACTERS:
            fault = f"a title of over {MAX_TITLE_CHARACTERS:,} characters" if title else "no title"
            raise NotADumpError(f"has a page with {fault} at line {element.sourceline}; mend or remove it")
        if "ns" in facts:
            ns = _number(_value(facts, "ns"), element)
        else:
            named = self._titles.parse(title)
            ns = named.ns if named else MAIN
        self._last_title = title
        page_id = _number(_value(facts, "id"), element) or _made_up_id(title)
        redirect = facts["redirect"].get("title") if "redirect" in facts else None
        return Page(
            title, text, ns, page_id, revision, timestamp or _UNDATED, model or "wikitext", redirect or None
        )


def _is_pointer(text: Element) -> bool:
    """A stub dump says where each text is, without holding it."""
    placed = "id" in text.attrib or "location" in text.attrib
    return placed and not text.text and text.get("bytes", "0") != "0"
