"""One record for each work that a page cites, under a UID that no other work of the page has."""

from collections import Counter
from operator import attrgetter
from typing import Final

from wikiparsed.parser.citations.identity import distinct_uid, identify, make_uid, rank
from wikiparsed.parser.citations.mention import Mention, locator
from wikiparsed.parser.citations.sameness import Holder, Works, same_works
from wikiparsed.parser.citations.urls import split_url
from wikiparsed.parser.record.citations import Citation

_DATE: Final = ("date", "year", "month", "day")
_OWN: Final = ("uid", "work_id", "reasons", "identifiers", "uses", "template", "chapter", "other_raw", *_DATE)
_COMPLETED: Final = [name for name in Citation.__struct_fields__ if name not in _OWN]
_completed = attrgetter(*_COMPLETED)


class PageWorks:
    def __init__(self) -> None:
        self._by_key: dict[str, tuple[str, Citation]] = {}  # the first holder, with its surest key
        self._shared: dict[str, list[Holder]] = {}

    def identify(self, citation: Citation, scope: str = "") -> None:
        keys = identify(citation, scope)
        for key in keys:
            first_key, first = self._by_key.setdefault(key, (keys[0], citation))
            if first.work_id != citation.work_id:
                holders = self._shared.setdefault(key, [_holder(first, first_key)])
                holders.append(_holder(citation, keys[0]))

    def merge(self, mentions: list[Mention]) -> list[Citation]:
        """Make the mentions of one work share one record. Returns the records, in the order of the page."""
        leads: dict[str, str] = {}
        works = Works(leads)
        for key, holders in self._shared.items():
            works.unite(same_works(key, holders))
        merged: dict[str, Citation] = {}
        for mention in mentions:
            if isinstance(work := mention.work, Citation):
                if leads:
                    work.work_id = works.work_id(work.work_id)
                if (kept := merged.setdefault(work.work_id, work)) is not work:
                    _merge_mention(mention, work, kept)
        return list(merged.values())


def _holder(citation: Citation, surest_key: str) -> Holder:
    return Holder(rank(surest_key), citation.work_id, citation.title, citation.year)


def _merge_mention(mention: Mention, work: Citation, kept: Citation) -> None:
    # Pages that are not the article's range, as first given, are those of the claim.
    if work.pages and kept.pages and work.pages != kept.pages and not mention.locator:
        mention.locator = locator(work.pages)
    complete(kept, work)
    mention.work = kept


def complete(kept: Citation, other: Citation) -> None:
    """Fill what `kept` lacks from another record of the same work. A clean record overrules a suspect one."""
    overrules = bool(kept.reasons) and not other.reasons
    if other.reasons and not kept.reasons and not other.template:
        taken = ["url_status"] if not kept.url_status else []  # a doubtful reading must not pass for clean
    else:
        values = zip(_COMPLETED, _completed(kept), _completed(other), strict=True)
        taken = [name for name, own, given in values if given and (overrules or not own)]
        if other.year and (not kept.year or (other.year == kept.year and other.month and not kept.month)):
            taken += _DATE
    for name in taken:
        setattr(kept, name, getattr(other, name))
    if kept.url_status == "live" and kept.url == other.url:
        kept.url_status = other.url_status or "live"  # someone has since found it gone
    kept.retracted |= other.retracted
    if overrules:
        kept.reasons, kept.template, kept.chapter = (), other.template, other.chapter
    kept.identifiers = (
        kept.identifiers | other.identifiers if overrules else other.identifiers | kept.identifiers
    )
    if taken:
        kept.uid = make_uid(kept, split_url(kept.url))


def make_distinct(works: list[Citation], uids: list[str]) -> None:
    """Where works share one of `uids`, each gets a suffix, so that none depends on the order of citing."""
    if len(set(uids)) < len(uids):
        counts = Counter(uids)
        for work, uid in zip(works, uids, strict=True):
            if counts[uid] > 1:
                work.uid = distinct_uid(uid, work.work_id)
