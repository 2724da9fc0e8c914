"""The rows of `data/citations/` for some languages, laid over each other."""

import re
import sys
from functools import cache, cached_property
from typing import Any, NamedTuple

from wikiparsed.parser.citations.dates import month_numbers
from wikiparsed.parser.citations.identifiers import Scheme, schemes
from wikiparsed.parser.citations.names import NameReader
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import load_language
from wikiparsed.parser.light import Light

BASE_LANGUAGE = "en"
_NUMBER = re.compile(r"\d{1,3}")
_MOST_SPELLINGS = 5000
# Citoid has one field for each of these groups, and our rows know more.
_FINER = [
    {"title", "chapter"},
    {"container", "journal", "newspaper", "magazine", "encyclopedia", "book", "website", "event", "series"},
    {"date", "year"},
    {"page", "pages", "at"},
    {"volume", "issue", "number"},
    {"url", "chapter_url"},
]


class NamePart(NamedTuple):
    role: str  # author, editor or translator
    number: int
    part: str  # family, given, whole, list, more or vancouver


Slot = str | NamePart | Scheme  # the string is a field of `Fields`, or empty where a parameter is not read


class Slots(dict[str, Slot]):
    """Where each parameter goes. A spelling is worked out once, and then found by one look-up."""

    def __init__(self, known: dict[str, Slot]) -> None:
        self._known = known  # by lower-case name, with # for a number

    @classmethod
    def listed(cls, layers: list[dict[str, list[str]]]) -> "Slots":
        known: dict[str, Slot] = {
            name: scheme for scheme in schemes().by_name.values() for name in (scheme.name, *scheme.params)
        }
        for layer in layers:
            for slot, names in layer.items():
                for name in names:
                    known[name] = known[_bare(name)] = _slot(slot)
        return cls(known)

    @classmethod
    def taught(cls, slots: "Slots", mapped: dict[str, str], synonyms: list[list[str]]) -> "Slots":
        """`slots` with what a dump says: the slots of some names, and groups of names that mean the same."""
        known = dict(slots._known)
        for name, slot in mapped.items():
            listed = slots[name]
            is_finer = any(slot in group and listed in group for group in _FINER if isinstance(listed, str))
            if not is_finer and not (isinstance(listed, NamePart) and "." in slot):
                known[name.lower()] = _slot(slot)
        taught = cls(known)
        for names in synonyms:
            spellings = [name.lower() for name in names]
            if meaning := next(filter(None, map(taught._meaning, spellings)), None):
                for name in spellings:
                    if not taught._meaning(name) and name not in known:
                        known[name] = known[_bare(name)] = meaning
        return taught

    def _meaning(self, name: str) -> Slot:
        slot = self._known.get(name) or self._known.get(_NUMBER.sub("#", name, 1), "")
        if isinstance(slot, NamePart) and not slot.number and (number := _NUMBER.search(name)):
            return slot._replace(number=int(number[0]))
        return slot

    def __missing__(self, spelling: str) -> Slot:
        slot = self._meaning(spelling.lower()) or self._meaning(spelling.lower().replace("_", " "))
        if isinstance(slot, NamePart) and not slot.number:
            slot = slot._replace(number=1000 if slot.part == "more" else 1)
        if len(self) < _MOST_SPELLINGS and len(spelling) < 100:
            self[spelling] = slot
        return slot


def _bare(name: str) -> str:
    return name.replace(" #", "").replace("#", "")


def _slot(written: str) -> Slot:
    if "." in written:
        role, part, *number = written.split(".")
        return NamePart(role, int(number[0]) if number else 0, part)
    field = "" if written == "ignored" else sys.intern(written)  # for a quick keyword match
    return schemes().by_name.get(written, field)


class Family(Light):
    """How one template is read."""

    type: str  # a CSL type, or one of the roles of templates that only point at citations
    slots: Slots
    dialect: "Dialect"
    defaults: dict[str, str]
    aliases: dict[str, str]
    only_in_refs: bool


class Dialect:
    def __init__(self, codes: tuple[str, ...]) -> None:
        layers = [load_data("citations", code) for code in codes]
        self._params = [layer.get("params", {}) for layer in layers]
        self._codes = codes
        self.prefixes = {prefix for layer in layers for prefix in layer.get("prefixes", [])}
        self.rows: dict[str, dict[str, Any]] = {}
        self.roles: set[str] = set()
        self.tags: dict[str, str] = {}
        self.excluded = {name for layer in layers for name in layer.get("not_citations", [])}
        self.words: dict[str, list[str]] = {}
        for layer in layers:
            listed = layer.get("templates", {}) | layer.get("roles", {})
            self.own_names = {name for names in listed.values() for name in names}  # the last layer's
            self.rows |= {name: {"type": kind} for kind, names in listed.items() for name in names}
            self.rows |= layer.get("special", {})
            self.roles |= set(layer.get("roles", {}))
            self.tags |= {name: tag for tag, names in layer.get("tags", {}).items() for name in names}
            for kind, phrases in layer.get("words", {}).items():
                self.words[kind] = [*self.words.get(kind, []), *phrases]
        self.place_before_year = any(layer.get("place_before_year") for layer in layers)

    @cached_property
    def names(self) -> NameReader:
        return NameReader(self.words)

    @cached_property
    def months(self) -> dict[str, int]:
        return month_numbers(self._codes)

    @cached_property
    def weekdays(self) -> set[str]:
        languages = map(load_language, self._codes)
        return {day.lower().rstrip(".") for one in languages for day in one.weekdays + one.weekdays_short}

    @cached_property
    def url_statuses(self) -> dict[str, str]:
        return {
            word: status for status in ("live", "dead", "unfit", "usurped") for word in self.words[status]
        }

    @cached_property
    def _slots(self) -> Slots:
        return Slots.listed(self._params)

    def family(self, row: dict[str, Any]) -> Family:
        return Family(
            row.get("type", "document"),
            Slots.listed([*self._params, row["params"]]) if "params" in row else self._slots,
            self,
            row.get("defaults", {}),
            row.get("aliases", {}),
            row.get("only_in_refs", False),
        )


@cache
def dialect(*codes: str) -> Dialect:
    return Dialect(tuple(dict.fromkeys((BASE_LANGUAGE, *codes))))
