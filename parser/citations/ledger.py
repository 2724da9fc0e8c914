"""The ref marks of one page and, once the whole page is read, what each of them stands for."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from wikiparsed.parser.citations.bibliography import Bibliography
from wikiparsed.parser.citations.mention import Mention, Pointer, failure
from wikiparsed.parser.citations.works import PageWorks, make_distinct
from wikiparsed.parser.record.citations import Citation, Name, Ref, RefCensus, Sources, Use
from wikiparsed.parser.record.marks import REF, REF_MARK, ref_mark

# What reuses may copy in all, in characters: else a small page could make a huge record.
_MOST_COPIED: Final = 2_000_000
_COST_OF_A_USE: Final = 100
_LONGEST_LOCATOR: Final = 200  # of one that {{rp}} gives to each work of a ref


class Entry:
    """What is known of one ref mark."""

    def __init__(
        self,
        mentions: list[Mention],
        note: str = "",
        *,
        raw: str = "",
        listed: bool = False,
        inline: bool = False,
        shown: str = "",
        reuse: bool = False,
    ) -> None:
        self.mentions = mentions
        self.note = note
        self.raw = raw  # the wikitext, unless that of a ref around it is kept
        self.listed = listed
        self.inline = inline  # made by a template that a ref around it takes over
        self.shown = shown  # the text that such a template put before its mark
        self.narrative = False  # that text is part of a sentence: "as Smith (1999) says"
        self.reuse = reuse  # it takes its content from the ref of that name
        self.name = self.group = ""
        self.locator = ""  # from {{rp}} or {{r}}
        self.tags: tuple[str, ...] = ()
        self.cited = True  # false where the mark stands in no text: in a list of refs, or taken over
        self.paired = self.in_note = self.is_tag = False


class Ledger:
    def __init__(self, page_title: str, bibliography: Callable[[list[Mention]], Bibliography]) -> None:
        self.entries: list[Entry] = []
        self.census = RefCensus()
        self.failed: list[Citation] = []
        self._page_title = page_title
        self._bibliography = bibliography
        self.works = PageWorks()
        self.newest = Entry([])  # not counting tags
        self.newest_mark = ""
        self.has_tags = False
        self._other_raw: dict[str, dict[str, None]] = {}  # by work
        self._defined: dict[tuple[str | None, str], Entry] = {}  # by group and name

    def add(self, entry: Entry) -> str:
        """Returns the text that stands for the entry."""
        self.newest, self.newest_mark = entry, ref_mark(len(self.entries))
        self.entries.append(entry)
        return entry.shown + self.newest_mark

    def add_tag(self, tag: str) -> str:
        self.has_tags = True
        entry = Entry([])
        entry.tags, entry.is_tag = (tag,), True
        self.entries.append(entry)
        return ref_mark(len(self.entries) - 1)

    def tags_in(self, text: str) -> dict[int, str]:
        """The tags in a ref's text, by the indexes of their marks."""
        return {
            index: self.entries[index].tags[0] for index in self._indexes(text) if self.entries[index].is_tag
        }

    def _indexes(self, text: str) -> list[int]:
        """A Lua module can forge a mark."""
        return [index for index in map(int, REF_MARK.findall(text)) if index < len(self.entries)]

    def marked(self, text: str) -> list[Entry]:
        """The entries whose marks stand in `text`."""
        return [self.entries[index] for index in self._indexes(text)]

    def list_defined(self, text: str, group: str) -> None:
        for entry in self.marked(text):
            entry.cited, entry.group = False, entry.group or group.strip('" ')

    def settle(self) -> Sources:
        self._note_names()
        mentions = [mention for entry in self.entries for mention in entry.mentions]
        has_pointers = False
        for mention in mentions:
            if not isinstance(work := mention.work, Citation):
                has_pointers = True
            elif not work.work_id:  # a ref shares its mentions with the templates in it
                self.works.identify(work, mention.scope)
        works = self.works.merge(mentions)
        if has_pointers:
            self._resolve_pointers()
            works = self.works.merge(mentions)
        self._resolve_reuses()
        make_distinct(works, [work.uid for work in works])
        refs = [self._ref(entry) for entry in self.entries]
        for work in works if self._other_raw else ():
            work.other_raw = tuple(self._other_raw.get(work.work_id, ()))
        return Sources(works, self.failed, refs, self.census)

    def _resolve_pointers(self) -> None:
        # Of two works with one anchor, a short ref means the one in the bibliography.
        listed_first = sorted(self.entries, key=attrgetter("listed"), reverse=True)
        bibliography = self._bibliography([mention for entry in listed_first for mention in entry.mentions])
        previous: Entry | None = None
        for number, entry in enumerate(self.entries):
            for mention in entry.mentions:
                if isinstance(pointer := mention.work, Pointer):
                    found = self._last_work(previous) if pointer.repeats else bibliography.find(pointer)
                    mention.work = found or self._stand_in(pointer, mention.scope, number)
            if not (entry.listed or entry.is_tag):
                previous = entry

    def _last_work(self, entry: Entry | None) -> Citation | None:
        """What "Ibid." after this ref means."""
        source = self._source(entry) if entry and entry.reuse else entry
        work = source.mentions[-1].work if source and source.mentions else None
        return work if isinstance(work, Citation) else None

    def _note_names(self) -> None:
        """As in MediaWiki, the first definition holds."""
        for entry in self.entries:
            if entry.name and not entry.reuse:
                self._defined.setdefault((entry.group, entry.name), entry)
                self._defined.setdefault((None, entry.name), entry)

    def _source(self, reuse: Entry) -> Entry | None:
        # Templates for notes choose groups of their own, so the name alone is the second best.
        return self._defined.get((reuse.group, reuse.name)) or self._defined.get((None, reuse.name))

    def _stand_in(self, pointer: Pointer, scope: str, number: int) -> Citation:
        """A record of the little that a short ref says, where the page has no more."""
        if pointer.fallback:
            self.works.identify(pointer.fallback, scope)
            return pointer.fallback
        year = pointer.year[:4]
        citation = Citation(
            raw=pointer.raw,
            reasons=("unresolved_short_ref",),
            title=pointer.title,
            authors=tuple(Name(literal=name) if " " in name else Name(name) for name in pointer.names),
            date=pointer.year,
            year=int(year) if year.isdecimal() else None,
        )
        # "Smith 1999" is another work on each page, and each lost "Ibid." may be another too.
        detail = f"{pointer.year}\n{pointer.anchor}\n{number if pointer.repeats else ''}"
        self.works.identify(citation, f"{self._page_title}\n{detail}")
        return citation

    def _resolve_reuses(self) -> None:
        missing: dict[str, None] = {}
        copied = 0
        for entry in [entry for entry in self.entries if entry.reuse]:
            source = self._source(entry)
            if source is None:
                missing[entry.name] = None
            elif copied > _MOST_COPIED:
                entry.mentions = [Mention(mention.work) for mention in source.mentions[:1]]
            else:
                entry.mentions = source.mentions
                # A note that repeats a note with refs of its own could come to hold itself.
                entry.note = "" if entry.in_note and REF in source.note else source.note
                copied += len(entry.note)
                copied += sum([_COST_OF_A_USE + len(one.quote) + len(one.locator) for one in source.mentions])
        self.failed += [failure(f'<ref name="{name}" />', "undefined_ref") for name in missing]

    def _ref(self, entry: Entry) -> Ref:
        uses: list[Use] = []
        for mention in entry.mentions:
            if isinstance(work := mention.work, Citation):
                if entry.raw != work.raw and entry.raw and not uses:
                    self._other_raw.setdefault(work.work_id, {})[entry.raw] = None
                uses.append(Use(work.uid, entry.locator[:_LONGEST_LOCATOR] or mention.locator, mention.quote))
                work.uses += entry.cited and not entry.listed
        if entry.paired:
            census = self.census
            census.paired_refs += 1
            if uses:
                census.citation_refs += 1
            elif entry.note:
                census.note_refs += 1
            else:
                census.failed_refs += 1
        return Ref(
            tuple(uses),
            entry.note,
            entry.listed,
            False,
            entry.tags,
            entry.raw if entry.note and not uses else "",
        )
