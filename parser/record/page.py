"""All that is stored of one page."""

from functools import cache
from typing import cast

from msgspec import Struct, defstruct, field
from msgspec.structs import fields

from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.calls import TemplateCount
from wikiparsed.parser.record.citations import Citation, Ref, RefCensus
from wikiparsed.parser.record.facts import Infobox
from wikiparsed.parser.record.gaps import Gap
from wikiparsed.parser.record.links import ExternalLink, LinkColumns


class Record(Struct, omit_defaults=True, gc=False):
    title: str
    page_id: int = 0
    ns: int = 0
    revision: int = 0
    timestamp: str = ""
    url: str = ""
    language: str = ""
    description: str = ""
    redirect: str | None = None  # the target, with its #part, where the page is a redirect
    stub: bool = False
    disambiguation: bool = False
    wikitext_bytes: int = 0
    error: str = ""  # why the page was parsed without expansion, or not at all
    parts: list[Part] = []
    categories: list[str] = []  # those that a reader sees
    hidden_categories: list[str] = []
    hidden: bool = False  # the page is that of a hidden category
    images: list[str] = []
    infoboxes: list[Infobox] = []
    link_columns: LinkColumns = field(default_factory=LinkColumns)
    external_links: list[ExternalLink] = []
    citations: list[Citation] = []
    failed_citations: list[Citation] = []
    refs: list[Ref] = []
    ref_census: RefCensus = field(default_factory=RefCensus)
    templates: list[TemplateCount] = []
    gaps: list[Gap] = []
    template_percent: int = 0  # roughly how much of the prose its templates wrote
    wikidata_id: str = ""
    badges: list[str] | None = None  # Wikidata's, such as Q17437796 for a featured article; None if unknown
    language_links: dict[str, str] = {}  # titles by the other wiki's database name


@cache
def narrowed(*names: str) -> type[Record]:
    """A `Record` with only these fields, which decodes faster. Reading any other is an `AttributeError`."""
    known = {known.name: known for known in fields(Record)}
    kept = [
        (one.name, one.type, field(default=one.default, default_factory=one.default_factory))  # type: ignore[call-overload]
        for one in map(known.__getitem__, names)
    ]
    return cast(type[Record], defstruct("Record", kept, kw_only=True, gc=False))
