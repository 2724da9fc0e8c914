"""Store format 1, as release 0.1.0 wrote it. Never change this file, nor import the record into it."""

from msgspec import Raw, Struct, field


class Table(Struct, array_like=True, gc=False):
    caption: str
    header: list[str]
    rows: list[list[str]]


class Block(Struct, array_like=True, gc=False):
    kind: str
    text: str
    nesting: str = ""
    source: str = ""
    table: Table | None = None


class Part(Struct, array_like=True, gc=False):
    heading: str
    level: int
    blocks: list[Block]
    closing: bool = False


class LinkColumns(Struct, array_like=True, gc=False):
    target: list[str] = []
    target_ns: list[int] = []
    anchor: list[str] = []
    kind: list[str] = []


class ExternalLink(Struct, array_like=True, gc=False):
    url: str
    anchor: str


class Infobox(Struct, array_like=True, gc=False):
    template: str
    fields: dict[str, str]


class TemplateCount(Struct, array_like=True, gc=False):
    name: str
    route: str
    outcome: str
    calls: int


class Name(Struct, array_like=True, gc=False):
    family: str = ""
    given: str = ""
    literal: str = ""


class Citation(Struct, gc=False):
    uid: str = ""
    work_id: str = ""
    parse_status: str = "clean"
    reasons: tuple[str, ...] = ()
    raw: str = ""
    template: str = ""
    type: str = "document"
    title: str = ""
    authors: tuple[Name, ...] = ()
    editors: tuple[Name, ...] = ()
    date: str = ""
    year: int | None = None
    container: str = ""
    publisher: str = ""
    place: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""
    edition: str = ""
    language: str = ""
    url: str = ""
    archive_url: str = ""
    access_date: str = ""
    identifiers: dict[str, str] = {}
    uses: int = 0
    chapter: str = ""
    translators: tuple[Name, ...] = ()
    month: int | None = None
    day: int | None = None
    original_date: str = ""
    archive_date: str = ""
    series: str = ""
    number: str = ""
    genre: str = ""
    authority: str = ""
    via: str = ""


class Use(Struct, array_like=True, gc=False):
    uid: str
    locator: str = ""
    quote: str = ""


class Ref(Struct, array_like=True, gc=False):
    uses: tuple[Use, ...] = ()
    note: str = ""
    listed: bool = False
    spelled_out: bool = False


class RefCensus(Struct, gc=False):
    paired_refs: int = 0
    citation_refs: int = 0
    note_refs: int = 0
    failed_refs: int = 0
    refs_without_template: int = 0
    cite_calls: int = 0


class Page(Struct, gc=False):
    title: str
    page_id: int = 0
    ns: int = 0
    revision: int = 0
    timestamp: str = ""
    url: str = ""
    language: str = ""
    description: str = ""
    redirect: str | None = None
    stub: bool = False
    disambiguation: bool = False
    wikitext_bytes: int = 0
    error: str = ""
    parts: list[Part] = []
    categories: list[str] = []
    images: list[str] = []
    infoboxes: list[Infobox] = []
    link_columns: LinkColumns = field(default_factory=LinkColumns)
    external_links: list[ExternalLink] = []
    citations: list[Citation] = []
    failed_citations: list[Citation] = []
    refs: list[Ref] = []
    ref_census: RefCensus = field(default_factory=RefCensus)
    templates: list[TemplateCount] = []


class Row(Struct, gc=False):
    stream_id: int
    counts: Raw
    articles: list[Page]
    redirects: Raw
    errors: Raw
