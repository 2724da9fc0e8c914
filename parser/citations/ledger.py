"""The ref marks of one page and, once the whole page is read, what each of them stands for."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from wikiparsed.parser.citations.identity import identify
from wikiparsed.parser.citations.mention import Mention, Pointer, failure, locator
from wikiparsed.parser.citations.shortrefs import Bibliography
from wikiparsed.parser.citations.works import complete, make_distinct
from wikiparsed.parser.record.citations import Citation, Name, Ref, RefCensus, Sources, Use
from wikiparsed.parser.record.marks import REF

# What reuses may copy in all, in characters: else a small page could make a huge record.
_MOST_COPIED = 2_000_000
_COST_OF_A_USE = 100
_LONGEST_LOCATOR = 200  # of one that {{rp}} gives to each work of a ref


class Entry(Struct, gc=False):
    """What is known of one ref mark."""

    mentions: list[Mention]
    note: str = ""
    listed: bool = False
    inline: bool = False  # made by a template that a ref around it takes over
    shown: str = ""  # the text that such a template put before its mark
    narrative: bool = False  # that text is part of a sentence: "as Smith (1999) says"
    name: str = ""
    group: str = ""
    reuse: bool = False  # it takes its content from the ref of that name
    locator: str = ""  # from {{rp}} or {{r}}
    paired: bool = False
    cited: bool = True  # false where the mark stands in no text: in a list of refs, or taken over
    in_note: bool = False


class Ledger:
    def __init__(self, page_title: str, bibliography: Callable[[list[Mention]], Bibliography]) -> None:
        self.entries: list[Entry] = []
        self.census = RefCensus()
        self.failed: list[Citation] = []
        self._page_title = page_title
        self._bibliography = bibliography
        self._works: dict[str, Citation] = {}

    def settle(self) -> Sources:
        mentions = [mention for entry in self.entries for mention in entry.mentions]
        if Pointer in {type(mention.work) for mention in mentions}:
            self._resolve_pointers()
        known = self._works
        for mention in mentions:
            work = mention.work
            if isinstance(work, Citation) and (kept := known.setdefault(work.work_id, work)) is not work:
                _merge_mention(mention, work, kept)
        self._resolve_reuses()
        works = list(known.values())
        make_distinct(works, [work.uid for work in works])
        return Sources(works, self.failed, list(map(self._ref, self.entries)), self.census)

    def _resolve_pointers(self) -> None:
        # Of two works with one anchor, a short ref means the one in the bibliography.
        listed_first = sorted(self.entries, key=attrgetter("listed"), reverse=True)
        bibliography = self._bibliography([mention for entry in listed_first for mention in entry.mentions])
        previous: Entry | None = None
        for entry in self.entries:
            for mention in entry.mentions:
                if isinstance(pointer := mention.work, Pointer):
                    found = self._last_work(previous) if pointer.repeats else bibliography.find(pointer)
                    mention.work = found or pointer.fallback or self._stand_in(pointer)
            if not entry.listed:
                previous = entry

    def _last_work(self, entry: Entry | None) -> Citation | None:
        """What "Ibid." after this ref means."""
        source = self._source(entry) if entry and entry.reuse else entry
        work = source.mentions[-1].work if source and source.mentions else None
        return work if isinstance(work, Citation) else None

    @cached_property
    def _defined(self) -> dict[tuple[str | None, str], Entry]:
        """Named refs by group and name. As in MediaWiki, the first definition holds."""
        defined: dict[tuple[str | None, str], Entry] = {}
        for entry in self.entries:
            if entry.name and not entry.reuse:
                defined.setdefault((entry.group, entry.name), entry)
                defined.setdefault((None, entry.name), entry)
        return defined

    def _source(self, reuse: Entry) -> Entry | None:
        # Templates for notes choose groups of their own, so the name alone is the second best.
        return self._defined.get((reuse.group, reuse.name)) or self._defined.get((None, reuse.name))

    def _stand_in(self, pointer: Pointer) -> Citation:
        """A record of the little that a short ref says, where the page has no more."""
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
        detail = f"{pointer.year}\n{pointer.anchor}\n{len(self._works) if pointer.repeats else ''}"
        identify(citation, f"{self._page_title}\n{detail}")
        return self._works.setdefault(citation.work_id, citation)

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
        uses = []
        for mention in entry.mentions:
            if isinstance(work := mention.work, Citation):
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
        return Ref(tuple(uses), entry.note, entry.listed)


def _merge_mention(mention: Mention, work: Citation, kept: Citation) -> None:
    # Pages that are not the article's range, as first given, are those of the claim.
    if work.pages and kept.pages and work.pages != kept.pages and not mention.locator:
        mention.locator = locator(work.pages)
    complete(kept, work)
    mention.work = kept
