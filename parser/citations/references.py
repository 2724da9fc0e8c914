"""The refs and citation templates of one page, as the expander meets them."""

from collections.abc import Callable
from typing import Final

from wikiparsed.parser.citations.bibliography import Bibliography
from wikiparsed.parser.citations.catalog import Catalog
from wikiparsed.parser.citations.coins import CLASS, coins_arguments
from wikiparsed.parser.citations.dialect import Family
from wikiparsed.parser.citations.freetext import FreeTextReader
from wikiparsed.parser.citations.ledger import Entry, Ledger
from wikiparsed.parser.citations.mention import Mention, failure
from wikiparsed.parser.citations.roles import ROLES, Roles
from wikiparsed.parser.citations.tags import apply_tag
from wikiparsed.parser.citations.templates import TemplateReader
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.gaps import as_holes
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.record.citations import Citation, Sources
from wikiparsed.parser.record.marks import HOLE, NOTHING, REF, REF_MARK, REFERENCE_LIST, URL, ref_mark
from wikiparsed.parser.templates.syntax import lone_call, name_arguments, split_head, split_parts
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

_FILLER: Final = f" \n\t.,;:*()•{HOLE}{NOTHING}"


class References:
    def __init__(self, wiki: Wiki, markup: Markup, findings: Findings, expand: Callable[[str], str]) -> None:
        self._wiki = wiki
        self._catalog = wiki.derived(Catalog)
        self._markup = markup
        self._expand = expand
        self._templates = TemplateReader(markup, findings)
        self._ledger = Ledger(markup.page.title, self._bibliography)

    @property
    def _free_text(self) -> FreeTextReader:
        return FreeTextReader(self._catalog.grammar, self._markup.page.title)

    def ref(self, attributes: dict[str, str], body: str | None) -> str:
        """A `<ref>` tag, with its body as written."""
        ledger = self._ledger
        details = self._markup.plain(self._expand(attributes["details"])) if "details" in attributes else ""
        name = attributes.get("name", "").strip()
        group = attributes.get("group", "").strip()
        if body and not body.isspace():
            self._define(body, group)
        else:
            ledger.add(Entry([], reuse=bool(name)))
            if not name:
                ledger.failed.append(failure(body or "", "empty_ref"))
        entry = ledger.newest
        entry.name, entry.group, entry.paired = name, group, body is not None
        entry.locator = details or entry.locator
        return ledger.newest_mark

    def references(self, attributes: dict[str, str], body: str | None) -> str:
        """A `<references>` tag. The refs in its body are defined here and cited elsewhere."""
        if body:
            self._ledger.list_defined(self._expand(body), attributes.get("group", ""))
        return REFERENCE_LIST

    def note(self, wikitext: str, name: str = "", group: str = "") -> str:
        """An explanatory note of expanded wikitext. With no text, the note of that name again."""
        if not wikitext.strip(_FILLER):
            entry = Entry([], reuse=bool(name))
        elif REF in wikitext:
            entry = self._around_marks(wikitext, is_note=True)
        else:
            entry = Entry([], self._markup.inline(wikitext))
        entry.name, entry.group = name.strip('" '), group
        return self._ledger.add(entry)

    def template(self, name: str, args: dict[str, str], source: str) -> str:
        """A call on the citation route. Returns the expanded wikitext that stands in its place."""
        family = self._catalog.family(name) or self._catalog.wrapper(name)
        if family.type in ROLES:
            roles = Roles(self._ledger, self._markup, self.ref, self._bibliography_entry)
            return ROLES[family.type](roles, family, args, source)
        self._ledger.census.cite_calls += 1
        mentions = self._cited(family, name, args, source)
        return self._ledger.add(Entry(mentions, raw=source, listed=bool(mentions), inline=True))

    def tag(self, tag: str) -> str:
        """The mark of an inline tag, such as `citation-needed`."""
        return self._ledger.add_tag(tag)

    def finish(self) -> Sources:
        return self._ledger.settle()

    def _cited(self, family: Family, name: str, args: dict[str, str], source: str) -> list[Mention]:
        try:
            mention = self._templates.read(family, name, args, source)
        except TimeoutError:
            mention = Mention(failure(source, "timeout", name))
        if isinstance(mention.work, Citation) and mention.work.parse_status == "failed":
            self._ledger.failed.append(mention.work)
            return []
        return [mention]

    def _define(self, body: str, group: str) -> None:
        """Read a ref's body into what becomes the newest entry."""
        ledger = self._ledger
        start = len(ledger.entries)
        text = as_holes(self._expand(body))
        tags = ledger.tags_in(text) if ledger.has_tags else {}
        if tags:
            text = REF_MARK.sub(lambda mark: "" if int(mark[1]) in tags else mark[0], text)
        entry, raw = ledger.newest, body.strip()
        if entry.inline and text.strip(_FILLER) == entry.shown + ledger.newest_mark:
            # Most refs hold one template and nothing else, and its mark becomes the ref's.
            entry.inline = entry.listed = False
            if raw == entry.raw and not tags:
                return
        else:
            entry = self._read(text, raw, group)
            ledger.add(entry)
        entry.tags = tuple(dict.fromkeys(tags.values()))
        for index, tag in tags.items():
            before = ledger.entries[index - 1].mentions if index > start else []
            if len(mentions := before or entry.mentions) == 1 and isinstance(mentions[0].work, Citation):
                apply_tag(tag, mentions[0].work)
        if REF not in body:  # else `#tag` has expanded it, and the calls in it keep their own text
            self._keep_as_written(entry, raw, ledger.entries[start:])

    def _keep_as_written(self, entry: Entry, raw: str, inner: list[Entry]) -> None:
        """A ref that calls a wrapper keeps the wrapper's name and text, and not those of the inner call."""
        for one in inner:
            one.raw = one.raw if one.paired else ""
        entry.raw = raw
        if len(entry.mentions) == 1 and isinstance(work := entry.mentions[0].work, Citation):
            is_wrapped = work.raw not in raw or (not work.template and lone_call(raw) is not None)
            if is_wrapped and raw.startswith("{{"):
                work.raw, work.template = raw, self._first_call(raw)[0] or work.template

    def _first_call(self, raw: str) -> tuple[str, dict[str, str], str]:
        """The name and arguments of the template that opens a ref, and the text after it."""
        body, _, after = raw[2:].partition("}}")
        head, arguments = split_head(body)
        title = self._wiki.titles.parse(head.strip(), TEMPLATE) if raw.startswith("{{") else None
        args = {} if "{" in arguments else name_arguments(split_parts(arguments))
        return title.name if title else "", args, after

    def _read(self, text: str, raw: str, group: str) -> Entry:
        try:
            if REF in text and any(entry.inline for entry in self._ledger.marked(text)):
                return self._around_marks(text, is_note=bool(group), raw=raw)
            if CLASS in text and (mentions := self._from_coins(text, raw)):
                return Entry(mentions)
            self._ledger.census.refs_without_template += 1
            return self._by_hand(text, raw, group)
        except TimeoutError:
            self._ledger.failed.append(failure(raw, "timeout"))
            return Entry([])

    def _from_coins(self, text: str, raw: str) -> list[Mention]:
        """A template that nothing else explains may describe its source for reference managers."""
        name, args, _ = self._first_call(raw)
        mentions = []
        for kind, described in coins_arguments(text, args, self._catalog.generic.slots):
            self._ledger.census.cite_calls += 1
            mentions += self._cited(self._catalog.dialect.family({"type": kind}), name, described, raw)
        if mentions:
            self._markup.record(text.replace("://", ""), "text")  # the addresses are recorded already
        return mentions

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
            for entry in self._ledger.marked(marked):
                entry.in_note = True
        return Entry(reading.mentions, reading.note)

    def _unexpanded(self, raw: str, marked: str) -> Entry | None:
        """A template that opens a ref names its source, even one that the dump does not define."""
        name, args, after = self._first_call(raw)
        is_alone, is_silent = not after.strip(_FILLER), not marked.strip(_FILLER)
        family = self._catalog.family(name) if name else None
        if not (family.only_in_refs and (is_alone or URL not in marked) if family else is_silent):
            return None
        mention = self._templates.read(family or self._catalog.generic, name, args, raw)
        work = mention.work
        if not isinstance(work, Citation) or work.parse_status == "failed":
            return None
        if family is None:
            work.reasons += ("unknown_template",)
        return Entry([mention], "" if is_alone or is_silent else marked)

    def _around_marks(self, text: str, *, is_note: bool, raw: str = "") -> Entry:
        """A ref or note that holds citation templates or refs, and perhaps words of its own."""
        inner = self._ledger.marked(text)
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
            note = self._markup.inline("".join(gaps))
            return Entry(mentions + self._free_text.read_among_marks(note, raw), note)
        note = self._markup.inline(remark.lstrip(" \n.,;:")) if remark else ""
        if note and mentions and self._free_text.read_addition(note, mentions[-1]):
            note = ""
        elif note and remark.lstrip(" .").startswith((";", "\n", "<br")):  # set off as a further citation is
            mentions += self._free_text.read_among_marks(note, raw)
        return Entry(mentions, note)

    def _says_more(self, wikitext: str) -> bool:
        """False of punctuation, line breaks and words such as "see also"."""
        if not wikitext.strip(_FILLER):
            return False
        text = self._markup.plain(wikitext, None).strip(_FILLER).lower()
        if "//" in wikitext or URL in wikitext:
            return True
        return any(map(str.isalnum, text)) and text not in self._catalog.grammar.joiners

    def _bibliography(self, mentions: list[Mention]) -> Bibliography:
        return Bibliography(mentions, self._markup.page.text, self._listed_by_hand, self._catalog.dialect)

    def _listed_by_hand(self, wikitext: str) -> Citation | None:
        mention = self._bibliography_entry(wikitext)
        if mention is None or not isinstance(work := mention.work, Citation) or not work.title:
            return None
        self._ledger.works.identify(work, mention.scope)
        return work

    def _bibliography_entry(self, wikitext: str) -> Mention | None:
        return self._free_text.read_entry(self._markup.inline(wikitext, None), wikitext)
