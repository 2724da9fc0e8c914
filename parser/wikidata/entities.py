"""Entities as Wikidata's JSON spells them, and what the parser asks of their source."""

import re
from typing import NamedTuple, Protocol

from msgspec import Raw, Struct

from wikiparsed.parser.language import Language

ENTITY_ID = re.compile(r"[QP][1-9][0-9]{0,11}")


class Term(Struct, gc=False):
    value: str


class Sitelink(Struct, gc=False):
    title: str
    badges: list[str] = []


class Terms(Struct, gc=False):
    """An entity without its statements. Terms are by language, and sitelinks by database name."""

    datatype: str = ""  # of a property
    labels: dict[str, Term] = {}
    descriptions: dict[str, Term] = {}
    aliases: dict[str, list[Term]] = {}
    sitelinks: dict[str, Sitelink] = {}
    is_brief: bool = False  # kept only to be named: in some languages and wikis, and with no statements


class PageItem(NamedTuple):
    id: str  # empty where the page is known to have no item
    badges: list[str]


class Wikidata(Protocol):
    """What the user gave of Wikidata. None always means "not known", and never "there is none"."""

    def item_of_page(self, page_id: int) -> PageItem | None:
        """By `page_props`."""

    def item_of_title(self, wiki: str, title: str) -> str | None: ...

    def property_named(self, language: str, label: str) -> str | None: ...

    def terms(self, entity_id: str) -> Terms | None: ...

    def statements(self, entity_id: str) -> dict[str, Raw] | None:
        """For each property, a JSON list."""


def term_languages(language: Language) -> list[str]:
    """The order in which Wikibase tries labels. `mul` is the label for all languages."""
    nearer = [code for code in (*language.variants, *language.fallbacks) if code != "en"]
    return list(dict.fromkeys([language.code, *nearer, "mul", "en"]))
