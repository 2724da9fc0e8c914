"""Which of the records that share an identifier or an address are one work, on a page or in a wiki."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, Protocol

from wikiparsed.parser.citations.identity import EXACT_KINDS, rank
from wikiparsed.parser.citations.spelling import comparable

_BETWEEN_PARTS: Final = re.compile(r"[:|(»：｜]|[.,;?!] | [-–—/·•] ")
_LONGEST_TITLE, _MOST_PARTS = 400, 8


class Holder(NamedTuple):
    """A record that has some key."""

    standing: int  # the rank of its surest key
    work_id: str
    title: str
    year: int | None


def same_works(key: str, holders: list[Holder]) -> Iterator[tuple[Holder, Holder]]:
    """Pairs of the holders of `key` that are one work."""
    own = rank(key)
    surer = {(holder.standing, holder.work_id) for holder in holders if holder.standing < own}
    has_rivals = len(surer) > len({standing for standing, _ in surer})  # two DOIs, say
    if not key.startswith(EXACT_KINDS):
        yield from _by_title([holder for holder in holders if not (has_rivals and holder.standing < own)])
    elif has_rivals:  # one of them may have been copied wrongly
        yield from _by_title(holders)
    else:
        yield from ((holders[0], holder) for holder in holders[1:])


def _by_title(holders: list[Holder]) -> Iterator[tuple[Holder, Holder]]:
    """Equal titles agree. So does one that lacks a subtitle or a site's name, with its only fuller form."""
    by_title: dict[str, Holder] = {}
    fuller: dict[str, set[str]] = defaultdict(set)
    for holder in sorted(holders, key=lambda holder: (*holder[:3], holder.year or 0)):
        title = _letters(holder.title)
        if (first := by_title.setdefault(title, holder)) != holder:
            yield first, holder
        for short in _shorter_forms(holder.title) - {title}:
            fuller[short].add(title)
    for title, holder in by_title.items():
        fullest = [by_title[other] for other in fuller.get(title, ()) if other not in fuller]
        if len(fullest) == 1 and len({holder.year, fullest[0].year} - {None}) < 2:
            yield holder, fullest[0]


def _letters(title: str) -> str:
    return comparable(title.replace("|", " ")).replace(" ", "")


def _shorter_forms(title: str) -> set[str]:
    cuts = list(_BETWEEN_PARTS.finditer(title, 0, _LONGEST_TITLE))[:_MOST_PARTS]
    return {"", *(_letters(part) for cut in cuts for part in (title[: cut.start()], title[cut.end() :]))}


class Leads(Protocol):
    def get(self, work_id: str, /) -> str | None: ...

    def __setitem__(self, work_id: str, lead: str, /) -> None: ...


class Works:
    """Sets of work ids that are one work. The id with the surest key names its set, whatever the order."""

    def __init__(self, leads: Leads) -> None:
        self._leads = leads  # from an id to the standing and id of one that goes before it

    def unite(self, pairs: Iterable[tuple[Holder, Holder]]) -> None:
        for pair in pairs:
            first, second = sorted(self._head(_label(holder)) for holder in pair)
            if first[_ID:] != second[_ID:]:
                self._leads[second[_ID:]] = first

    def work_id(self, work_id: str) -> str:
        lead = self._leads.get(work_id)
        return self._head(lead)[_ID:] if lead else work_id

    def _head(self, label: str) -> str:
        passed = []
        while lead := self._leads.get(label[_ID:]):
            passed.append(label[_ID:])
            label = lead
        for work_id in passed[:-1]:
            self._leads[work_id] = label
        return label


_ID: Final = 3  # where the id starts in a label


def _label(holder: Holder) -> str:
    return f"{holder.standing:02d}{not holder.title:d}{holder.work_id}"
