"""The rows that an article's citations and claims add to the release."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.citations.identity import rank, work_keys
from wikiparsed.parser.citations.urls import split_url
from wikiparsed.parser.record.citations import Citation, Name
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.writers.claims import LONGEST_STATEMENT, SectionClaims
from wikiparsed.storage.release.publishers import StagedOutlet, outlet_of, registered_domain, staged_outlet
from wikiparsed.storage.release.tables import ClaimRow, Identifier, NoteRow, Person, RefRow, SectionRow
from wikiparsed.storage.release.works import StagedHolder

CITATION_TABLES: dict[str, type[Struct]] = {
    "refs": RefRow,
    "claims": ClaimRow,
    "holders": StagedHolder,
    "outlets": StagedOutlet,
}

_HOST = re.compile(r"(?:\w++:)?//(?:[^/?#@]*+@)?(?:www\.)?([^/?#:\s]++)", re.IGNORECASE)
_LONGEST_HEADING = 300


def citation_rows(
    articles: list[Article], sections: list[list[SectionClaims]]
) -> Iterator[tuple[str, Sequence[Struct]]]:
    """`sections` has those of each article."""
    holders: list[StagedHolder] = []
    refs = [_ref(a.page_id, cited, holders) for a in articles for cited in a.citations + a.failed_citations]
    outlets = Counter((ref.outlet, ref.domain) for ref in refs if ref.outlet)
    yield "refs", refs
    yield "holders", holders
    yield "outlets", [staged_outlet(*pair, count) for pair, count in outlets.items()]
    for article, own in zip(articles, sections, strict=True):
        yield "claims", _claims(article, own)
        yield "sections", _sections(article, own)
        yield "notes", [NoteRow(article.page_id, plain_line(r.note), r.raw) for r in article.refs if r.raw]


def _path(section: SectionClaims) -> list[str]:
    return [heading[:_LONGEST_HEADING] for heading in section.heading_path]


def _sections(article: Article, sections: list[SectionClaims]) -> list[SectionRow]:
    return [
        SectionRow(article.page_id, position, _path(section), section.sentences, section.cited_sentences)
        for position, section in enumerate(sections)
    ]


def _claims(article: Article, sections: list[SectionClaims]) -> list[ClaimRow]:
    work_ids = {citation.uid: citation.work_id for citation in article.citations}
    return [
        ClaimRow(
            page_id=article.page_id,
            section=position,
            heading_path=path,
            sentence=claim.sentence[-LONGEST_STATEMENT:],
            uid=claim.uid,
            work_id=work_ids.get(claim.uid, ""),
            locator=claim.locator,
            quote=claim.quote,
            label=claim.label[:_LONGEST_HEADING],
            tag=claim.tag,
        )
        for position, (section, path) in enumerate(zip(sections, map(_path, sections), strict=True))
        for claim in section.claims
    ]


def _people(names: tuple[Name, ...]) -> list[Person]:
    return [Person(name.family, name.given, name.literal) for name in names] if names else []


def _ref(page_id: int, cited: Citation, holders: list[StagedHolder]) -> RefRow:
    """Also adds the record to `holders`, under each of its keys."""
    address = split_url(cited.url) if cited.url else None
    domain = registered_domain(address.host) if address else ""
    if cited.work_id and (keys := work_keys(cited, address)):
        standing = rank(keys[0])
        holders += [StagedHolder(key, standing, cited.work_id, cited.title, cited.year) for key in keys]
    host, identifiers = _HOST.match(cited.url), cited.identifiers
    ref = RefRow(
        page_id=page_id,
        uid=cited.uid,
        work_id=cited.work_id,
        parse_status=cited.parse_status,
        reasons=cited.reasons,
        uses=cited.uses,
        raw=cited.raw,
        template=cited.template,
        type=cited.type,
        title=cited.title,
        authors=_people(cited.authors),
        editors=_people(cited.editors),
        translators=_people(cited.translators),
        date=cited.date,
        year=cited.year,
        month=cited.month,
        day=cited.day,
        original_date=cited.original_date,
        container=cited.container,
        series=cited.series,
        publisher=cited.publisher,
        place=cited.place,
        volume=cited.volume,
        issue=cited.issue,
        pages=cited.pages,
        edition=cited.edition,
        number=cited.number,
        genre=cited.genre,
        authority=cited.authority,
        via=cited.via,
        language=cited.language,
        url=cited.url,
        site=host[1].lower() if host else "",
        access_date=cited.access_date,
        archive_url=cited.archive_url,
        archive_date=cited.archive_date,
        identifiers=[],
        url_status=cited.url_status,
        retracted=cited.retracted,
        domain=domain,
        outlet=outlet_of(cited, domain) if cited.work_id else "",
        other_raw=cited.other_raw,
    )
    if identifiers:
        ref.identifiers = [Identifier(*pair) for pair in sorted(identifiers.items())]
        ref.doi, ref.isbn, ref.issn, ref.pmid, ref.arxiv = [
            identifiers.get(scheme, "") for scheme in ("doi", "isbn", "issn", "pmid", "arxiv")
        ]
    return ref
