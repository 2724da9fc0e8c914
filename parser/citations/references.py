"""The refs and citation templates of one page, as the expander meets them."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from wikiparsed.parser.citations import shortrefs
from wikiparsed.parser.citations.catalog import Catalog, Family
from wikiparsed.parser.citations.ledger import Entry, Ledger
from wikiparsed.parser.citations.mention import Mention, Pointer, failure, locator
from wikiparsed.parser.citations.templates import TemplateReader
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.record.citations import Citation, Sources
from wikiparsed.parser.record.marks import HOLE, NOTHING, REF, REF_MARK, URL, ref_mark
from wikiparsed.parser.wiki import Wiki

if TYPE_CHECKING:
    from wikiparsed.parser.citations.freetext import FreeTextReader
    from wikiparsed.parser.markup.reader import Markup

_LONE_CALL = re.compile(r"\s*+\{\{([^{}|]++)((?:\|[^{}]*+)?)\}\}")
_ARGUMENT = re.compile(r"\|((?:\[\[[^\[\]]*+\]\]|[^|])*+)")
_FILLER = f" \n\t.,;:*()•{HOLE}{NOTHING}"
_MOST_REUSES = 9


def is_citation_template(wiki: Wiki, name: str) -> bool:
    family = wiki.derived(Catalog).family(name)
    return family is not None and not family.only_in_refs


def _arguments(written: str) -> dict[str, str]:
    """Those of a call that holds no other call."""
    args, number = {}, 0
    for argument in _ARGUMENT.findall(written):
        key, equals, value = argument.partition("=")
        number += not equals
        args[key.strip() if equals else str(number)] = (value if equals else key).strip()
    return args


class References:
    def __init__(
        self, wiki: Wiki, markup: "Markup", findings: Findings, expand: Callable[[str], str]
    ) -> None:
        self._wiki = wiki
        self._markup = markup
        self._expand = expand
        self._templates = TemplateReader(markup, findings)
        self._ledger = Ledger(markup.page.title, self._bibliography)
        self._entries = self._ledger.entries
        self._latest = ""  # the text that was returned for the newest entry

    @cached_property
    def _catalog(self) -> Catalog:
        return self._wiki.derived(Catalog)

    @cached_property
    def _free_text(self) -> "FreeTextReader":
        from wikiparsed.parser.citations.freetext import FreeTextReader

        return FreeTextReader(self._catalog.grammar, self._markup.page.title)

    def ref(self, attributes: dict[str, str], body: str | None) -> str:
        """A `<ref>` tag, with its body as written."""
        name, group = attributes.get("name", "").strip(), attributes.get("group", "").strip()
        if body and not body.isspace():
            entry = self._defined(body, group)
        elif name:
            entry = self._add(Entry([], reuse=True))
        else:
            entry = self._add(Entry([]))
            self._ledger.failed.append(failure(body or "", "empty_ref"))
        entry.name, entry.group, entry.paired = name, group, body is not None
        if "details" in attributes:
            entry.locator = self._markup.plain(attributes["details"])
        return self._latest

    def references(self, attributes: dict[str, str], body: str | None) -> str:
        """A `<references>` tag. The refs in its body are defined here and cited elsewhere."""
        if body:
            self._list_defined(self._expand(body), attributes.get("group", ""))
        return ""

    def note(self, wikitext: str, name: str = "", group: str = "") -> str:
        """An explanatory note of expanded wikitext. With no text, the note of that name again."""
        if not wikitext.strip(_FILLER):
            entry = Entry([], reuse=bool(name))
        elif REF in wikitext:
            entry = self._around_marks(wikitext, is_note=True)
        else:
            entry = Entry([], self._markup.inline(wikitext))
        entry.name, entry.group = name.strip('" '), group
        self._add(entry)
        return self._latest

    def template(self, name: str, args: dict[str, str], source: str) -> str:
        """A call on the citation route. Returns the expanded wikitext that stands in its place."""
        family = self._catalog.family(name) or self._catalog.generic
        if family.type in _ROLES:
            return _ROLES[family.type](self, family.type, args, source)
        self._ledger.census.cite_calls += 1
        mentions = self._cited(family, name, args, source)
        self._add(Entry(mentions, listed=bool(mentions), inline=True))
        return self._latest

    def finish(self) -> Sources:
        return self._ledger.settle()

    def _add(self, entry: Entry) -> Entry:
        self._latest = entry.shown + ref_mark(len(self._entries))
        self._entries.append(entry)
        return entry

    def _cited(self, family: Family, name: str, args: dict[str, str], source: str) -> list[Mention]:
        try:
            mention = self._templates.read(family, name, args, source)
        except TimeoutError:
            mention = Mention(failure(source, "timeout", name))
        if isinstance(mention.work, Citation) and not mention.work.work_id:
            self._ledger.failed.append(mention.work)
            return []
        return [mention]

    def _defined(self, body: str, group: str) -> Entry:
        text = self._expand(body)
        core = text.strip(_FILLER)
        if core and core == self._latest and (entry := self._entries[-1]).inline:
            # Most refs hold one template and nothing else, and its mark becomes the ref's.
            self._latest = core[len(entry.shown) :]
            entry.inline = entry.listed = False
            return entry
        if REF in text and any(entry.inline for entry in self._marked(text)):
            return self._add(self._around_marks(text, is_note=bool(group)))
        self._ledger.census.refs_without_template += 1
        try:
            return self._add(self._by_hand(text, body.strip(), group))
        except TimeoutError:
            self._ledger.failed.append(failure(body, "timeout"))
            return self._add(Entry([]))

    def _marked(self, text: str) -> list[Entry]:
        """The entries whose marks stand in `text`. A Lua module can forge a mark."""
        indexes = [int(index) for index in REF_MARK.findall(text) if len(index) < 9]
        return [self._entries[index] for index in indexes if index < len(self._entries)]

    def _by_hand(self, text: str, raw: str, group: str) -> Entry:
        marked = self._markup.inline(text)
        if raw.startswith("{{") and (entry := self._unexpanded(raw, marked)):
            return entry
        if not marked.strip(_FILLER):
            self._ledger.failed.append(failure(raw, "unknown_template" if "{{" in raw else "empty_ref"))
            return Entry([])
        reading = self._free_text.read(marked, raw, expect_note=bool(group))
        if REF in marked:
            reading.note = marked
            for entry in self._marked(marked):
                entry.in_note = True
        return Entry(reading.mentions, reading.note)

    def _unexpanded(self, raw: str, marked: str) -> Entry | None:
        """A template that opens a ref names its source, even one that the dump does not define."""
        call = _LONE_CALL.match(raw)
        if call is None:
            return None
        name, is_alone = call[1].strip().replace("_", " "), not raw[call.end() :].strip(_FILLER)
        family = self._catalog.family(name)
        is_wanted = (
            family.only_in_refs and (is_alone or URL not in marked) if family else not marked.strip(_FILLER)
        )
        if not is_wanted:
            return None
        mention = self._templates.read(family or self._catalog.generic, name, _arguments(call[2]), raw)
        work = mention.work
        if not isinstance(work, Citation) or not work.work_id:
            return None
        if family is None:
            work.parse_status, work.reasons = "suspect", (*work.reasons, "unknown_template")
        return Entry([mention], "" if is_alone or not marked.strip(_FILLER) else marked)

    def _around_marks(self, text: str, *, is_note: bool) -> Entry:
        """A ref or note that holds citation templates or refs, and perhaps words of its own."""
        inner = self._marked(text)
        for entry in inner:
            entry.listed, entry.in_note = False, True
        gaps = REF_MARK.split(text)
        for position, entry in enumerate(inner):
            gaps[2 * position] = gaps[2 * position].removesuffix(entry.shown)
            gaps[2 * position + 1] = entry.shown * entry.narrative + ref_mark(int(gaps[2 * position + 1]))
        mentions = [mention for entry in inner if entry.inline for mention in entry.mentions]
        has_own_words = not all(entry.inline for entry in inner) or any(map(self._says_more, gaps[:-1:2]))
        remark = gaps[-1] if self._says_more(gaps[-1]) else ""
        if is_note and (has_own_words or remark):
            for entry in inner:
                entry.inline = False
            return Entry([], self._markup.inline("".join(gaps)))
        for entry in inner:
            entry.cited, entry.inline = not entry.inline, False
        if has_own_words:
            return Entry(mentions, self._markup.inline("".join(gaps)))
        note = self._markup.inline(remark.lstrip(" \n.,;:")) if remark else ""
        if note and mentions and self._free_text.read_addition(note, mentions[-1]):
            note = ""
        return Entry(mentions, note)

    def _says_more(self, wikitext: str) -> bool:
        """False of punctuation, line breaks and words such as "see also"."""
        if not wikitext.strip(_FILLER):
            return False
        text = self._markup.plain(wikitext, None).strip(_FILLER).lower()
        if "//" in wikitext or URL in wikitext:
            return True
        return any(map(str.isalnum, text)) and text not in self._catalog.grammar.joiners

    def _list_defined(self, text: str, group: str) -> None:
        for entry in self._marked(text):
            entry.cited, entry.group = False, entry.group or group.strip('" ')

    def _bibliography(self, mentions: list[Mention]) -> shortrefs.Bibliography:
        return shortrefs.Bibliography(mentions, self._markup.page.text, self._bibliography_entry)

    def _bibliography_entry(self, wikitext: str) -> Mention | None:
        return self._free_text.read_entry(self._markup.inline(wikitext, None), wikitext)

    def _plain(self, args: dict[str, str]) -> dict[str, str]:
        return {key: self._markup.plain(value).strip() for key, value in args.items()}

    # Templates that point at citations. Each has a row in `_ROLES`.

    def _short(self, role: str, args: dict[str, str], source: str) -> str:
        read = shortrefs.read_several_short if role == "footnotes" else shortrefs.read_short
        mentions = read(self._plain(args), source)
        if not mentions:
            self._ledger.failed.append(failure(source, "no_source"))
        shown = "" if role.startswith("footnote") else shortrefs.shown(mentions, role)
        self._add(Entry(mentions, inline=True, shown=shown, narrative=role == "short_in_text"))
        return self._latest

    def _by_anchor(self, role: str, args: dict[str, str], source: str) -> str:
        """Italian's `{{Cita|anchor|p. 3}}`."""
        args = self._plain(args)
        anchor, place = args.get("1", ""), args.get("2", "")
        mention = Mention(Pointer(source, (anchor,), anchor=anchor), place)
        self._add(Entry([mention], inline=True, shown=", ".join(filter(None, (anchor, place)))))
        return self._latest

    def _anchor(self, role: str, args: dict[str, str], source: str) -> str:
        return shortrefs.ANCHOR_PREFIX + "".join(shortrefs.positional(args, 5))

    def _list(self, role: str, args: dict[str, str], source: str) -> str:
        self._list_defined("".join(args.values()), args.get("group", ""))
        return ""

    def _bundle(self, role: str, args: dict[str, str], source: str) -> str:
        return "<br>".join(value.strip() for key, value in args.items() if key.isdecimal())

    def _entry(self, role: str, args: dict[str, str], source: str) -> str:
        """`{{wikicite}}` gives an anchor to an entry of a bibliography, however that is written."""
        text, anchor = args.get("reference", ""), args.get("ref") or f"Reference-{args.get('id', '')}"
        mentions = [mention for entry in self._marked(text) for mention in entry.mentions]
        if not mentions and (mention := self._bibliography_entry(text)):
            # The text stays in the page as it was written, so this entry's mark is not used.
            mentions = self._add(Entry([mention], cited=False)).mentions
        for mention in mentions:
            mention.anchor = anchor
        return text

    def _reuse(self, role: str, args: dict[str, str], source: str) -> str:
        """`{{r|a|b|p1=3}}`, which may also define its ref."""
        group, marks = args.get("group") or args.get("g", ""), []
        names = shortrefs.positional(args, _MOST_REUSES) or [args.get("name") or args.get("n", "")]
        for number, name in enumerate(names, 1):
            body = (args.get("r") or args.get("reference")) if number == 1 else None
            self.ref({"name": name.strip('" '), "group": group}, body)
            place = shortrefs.locator_of(args, str(number)) or (
                shortrefs.locator_of(args) if number == 1 else ""
            )
            self._entries[-1].locator = self._markup.plain(place)
            marks.append(self._latest)
        return "".join(marks)

    def _pages(self, role: str, args: dict[str, str], source: str) -> str:
        """`{{rp|3}}` gives the pages of the ref before it."""
        if self._entries:
            place = locator(args.get("1", "").strip()) or shortrefs.locator_of(args)
            self._entries[-1].locator = self._markup.plain(place)
        return ""


_ROLES: dict[str, Callable[[References, str, dict[str, str], str], str]] = {
    **dict.fromkeys(
        ("footnote", "footnotes", "short", "short_in_brackets", "short_in_text"), References._short
    ),
    "by_anchor": References._by_anchor,
    "anchor": References._anchor,
    "list": References._list,
    "bundle": References._bundle,
    "entry": References._entry,
    "reuse": References._reuse,
    "pages": References._pages,
}
