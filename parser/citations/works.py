"""One record for each work that a page cites, under a UID that no other work of the page has."""

from collections import Counter

from wikiparsed.parser.citations.identity import distinct_uid, make_uid
from wikiparsed.parser.citations.urls import split_url
from wikiparsed.parser.record.citations import Citation

_DATE = ("date", "year", "month", "day")
_COMPLETED = [
    name
    for name in Citation.__struct_fields__
    if name not in ("reasons", "identifiers", "uses", "template", "chapter", *_DATE)
]


def complete(kept: Citation, other: Citation) -> None:
    """Fill what `kept` lacks from another record of the same work. A clean record overrules a suspect one."""
    overrules = bool(kept.reasons) and not other.reasons
    taken = [name for name in _COMPLETED if getattr(other, name) and (overrules or not getattr(kept, name))]
    if other.year and (not kept.year or (other.year == kept.year and other.month and not kept.month)):
        taken += _DATE
    for name in taken:
        setattr(kept, name, getattr(other, name))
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
