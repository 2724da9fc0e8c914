"""The rows that one stream adds to the release, before anything is joined."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.marks import LINK_TARGET
from wikiparsed.parser.writers.claims import SectionClaims, claims_by_section
from wikiparsed.storage.release.citation_rows import CITATION_TABLES, citation_rows
from wikiparsed.storage.release.cohorts import memberships
from wikiparsed.storage.release.facts import fact_rows, table_rows
from wikiparsed.storage.release.graph import GRAPH_TABLES, graph_rows, placed
from wikiparsed.storage.release.staging import Staging, Stream
from wikiparsed.storage.release.tables import (
    TABLES,
    ArticleFacts,
    DocumentRow,
    ExternalLinkRow,
    GapRow,
    InfoboxRow,
    LanguageLinkRow,
    PageCategoryRow,
    StreamRow,
)

# These need no join: they are staged in their final form.
DIRECT_TABLES = [
    "documents",
    "sections",
    "notes",
    "external_links",
    "language_links",
    "page_categories",
    "infoboxes",
    "facts",
    "tables",
    "gaps",
    "streams",
]


class StagedArticle(ArticleFacts):
    place: int


class StagedMembership(Struct, gc=False):
    place: int
    page_id: int
    cohort: str
    confidence: float
    evidence: list[str]


class StagedAside(Struct, gc=False):
    page_id: int
    target: str


class StagedCalls(Struct, gc=False):
    template: str
    route: str
    outcome: str
    calls: int


class StagedCallers(Struct, gc=False):
    template: str
    articles: int


def _release_rows(stream: Stream) -> Iterator[tuple[str, Sequence[Struct]]]:
    content = stream.wiki.settings.content_namespaces
    kept = [(place, page) for place, page in placed(stream) if page.ns in content or stream.every_namespace]
    articles = [article for _, article in kept]
    documents = [DocumentRow(a.page_id, a.title, a.url or None, a.markdown, a.text) for a in articles]
    sections = [claims_by_section(a.parts, a.refs) for a in articles]
    yield from graph_rows(stream, kept)
    yield from _template_census(articles)
    yield "asides", [aside for a in articles if a.disambiguation for aside in _asides(stream, a)]
    yield "documents", documents
    yield "streams", [_stream_row(stream, articles)]
    yield (
        "articles",
        [
            _facts(stream, *pair, document, own)
            for pair, document, own in zip(kept, documents, sections, strict=True)
        ],
    )
    yield from citation_rows(articles, sections)
    yield (
        "language_links",
        [LanguageLinkRow(a.page_id, *link) for a in articles for link in a.language_links.items()],
    )
    yield "page_categories", [row for article in articles for row in _categories(article)]
    yield (
        "gaps",
        [GapRow(a.page_id, g.template, g.cause, g.sentence or None) for a in articles for g in a.gaps],
    )
    yield (
        "external_links",
        [ExternalLinkRow(a.page_id, link.url, link.anchor) for a in articles for link in a.external_links],
    )
    yield (
        "infoboxes",
        [
            InfoboxRow(a.page_id, number, box.template, key, value)
            for a in articles
            for number, box in enumerate(a.infoboxes)
            for key, value in box.fields.items()
        ],
    )
    yield "facts", [row for a in articles for row in fact_rows(a)]
    yield "tables", [row for a in articles for row in table_rows(a)]
    yield (
        "memberships",
        [
            StagedMembership(place, a.page_id, m.cohort, m.confidence, m.evidence)
            for place, a in kept
            for m in memberships(a)
        ],
    )


RELEASE_STAGING = Staging(
    {
        **GRAPH_TABLES,
        **CITATION_TABLES,
        **{name: TABLES[name].row for name in DIRECT_TABLES},
        "articles": StagedArticle,
        "memberships": StagedMembership,
        "asides": StagedAside,
        "calls": StagedCalls,
        "callers": StagedCallers,
    },
    _release_rows,
)


def _categories(page: Article) -> list[PageCategoryRow]:
    shown = [PageCategoryRow(page.page_id, name, False) for name in page.categories]
    return shown + [PageCategoryRow(page.page_id, name, True) for name in page.hidden_categories]


def _asides(stream: Stream, page: Article) -> list[StagedAside]:
    """Links that only describe a candidate, as the second does in `* [[Java (band)]], from [[France]]`."""
    named: set[str] = set()
    describing: set[str] = set()
    for part in page.parts:
        for block in part.blocks:
            titles = (stream.wiki.titles.parse(target) for target in LINK_TARGET.findall(block.text))
            targets = [title.full for title in titles if title]
            first = 1 if block.kind == "item" else len(targets)
            named.update(targets[:first])
            describing.update(targets[first:])
    return [StagedAside(page.page_id, target) for target in sorted(describing - named)]


def _template_census(articles: list[Article]) -> Iterator[tuple[str, Sequence[Struct]]]:
    calls: Counter[tuple[str, str, str]] = Counter()
    callers: Counter[str] = Counter()
    for article in articles:
        callers.update({count.name for count in article.templates})
        for count in article.templates:
            calls[count.name, count.route, count.outcome] += count.calls
    yield "calls", [StagedCalls(*key, total) for key, total in calls.items()]
    yield "callers", [StagedCallers(name, total) for name, total in callers.items()]


def _stream_row(stream: Stream, articles: list[Article]) -> StreamRow:
    counts, censuses = stream.row.counts, [article.ref_census for article in articles]
    return StreamRow(
        stream_id=stream.row.stream_id,
        checksum=stream.checksum,
        pages=counts.pages,
        articles=counts.articles,
        categories=counts.categories,
        others=counts.others,
        redirects=counts.redirects,
        skipped=counts.skipped,
        errors=counts.errors,
        wikitext_bytes=counts.wikitext_bytes,
        cite_calls=sum(census.cite_calls for census in censuses),
        paired_refs=sum(census.paired_refs for census in censuses),
        citation_refs=sum(census.citation_refs for census in censuses),
        note_refs=sum(census.note_refs for census in censuses),
        failed_refs=sum(census.failed_refs for census in censuses),
        refs_without_template=sum(census.refs_without_template for census in censuses),
    )


def _facts(
    stream: Stream, place: int, article: Article, document: DocumentRow, sections: list[SectionClaims]
) -> StagedArticle:
    clean = [citation.parse_status for citation in article.citations].count("clean")
    return StagedArticle(
        place=place,
        page_id=article.page_id,
        title=article.title,
        ns=article.ns,
        stream_id=stream.row.stream_id,
        revision=article.revision,
        timestamp=article.timestamp,
        description=article.description or None,
        wikidata_id=article.wikidata_id or None,
        wikitext_bytes=article.wikitext_bytes,
        markdown_bytes=len(document.markdown.encode()),
        text_bytes=len(document.text.encode()),
        stub=article.stub,
        disambiguation=article.disambiguation,
        url_count=len(article.external_links),
        category_count=len(article.categories) + len(article.hidden_categories),
        gap_count=len(article.gaps),
        image_count=len(article.images),
        infobox_count=len(article.infoboxes),
        sentences=sum(section.sentences for section in sections),
        cited_sentences=sum(section.cited_sentences for section in sections),
        citations_clean=clean,
        citations_suspect=len(article.citations) - clean,
        citations_failed=len(article.failed_citations),
        error=article.error or None,
    )
