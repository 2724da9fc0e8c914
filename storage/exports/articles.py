"""One row an article, with its Markdown, its facts, and signals to filter on."""

import re
from functools import partial
from typing import Annotated, NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wikiparsed.parser.article import Article
from wikiparsed.parser.authorship import marked_prose
from wikiparsed.parser.record.marks import SEPARATOR
from wikiparsed.parser.record.page import Record, narrowed
from wikiparsed.parser.record.plain import plain_text, without_lost
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.writers.claims import coverage
from wikiparsed.parser.writers.markdown import corpus_markdown, inline_markdown
from wikiparsed.storage.exports.notices import NoticeReader, Notices
from wikiparsed.storage.exports.page_rows import PageRows
from wikiparsed.storage.exports.receipt import wiki_name
from wikiparsed.storage.exports.recurrence import Tally, recurring_share, sentence_shapes
from wikiparsed.storage.exports.selection import Source
from wikiparsed.storage.store import Store

_NOTICED = narrowed("ns", "templates", "badges")
_WITH_PROSE = narrowed("ns", "templates", "badges", "parts")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]")  # kana and Han


class ArticleFact(Struct, gc=False):
    section: str
    label: str
    value: str


class ArticleRecord(Struct, gc=False):
    id: Annotated[str, "the wiki and the page id, as in `enwiki/12`"]
    page_id: Annotated[int, "the page's id in the dump"]
    title: Annotated[str, "the title"]
    wiki: Annotated[str, "the wiki's database name"] = ""
    language: Annotated[str, "its language's code"] = ""
    url: Annotated[str, "the article's address"] = ""
    revision: Annotated[int, "the revision's id"] = 0
    timestamp: Annotated[str, "when the revision was saved, in ISO 8601"] = ""
    wikidata_id: Annotated[str | None, "the Wikidata item, where the run knows it"] = None
    description: Annotated[str, "the short description"] = ""
    text: Annotated[str, "Markdown under the title, with lists, tables and math"] = ""
    facts: Annotated[list[ArticleFact], "the rows of its infoboxes"] = []
    categories: Annotated[list[str], "those that a reader sees"] = []
    words: Annotated[int, "in paragraphs and lists; a Han or kana character counts as one"] = 0
    sentences: Annotated[int, "sentences of prose"] = 0
    cited_sentences: Annotated[int, "those that have a citation"] = 0
    gaps: Annotated[int | None, "places where a reader sees something that could not be made"] = None
    stub: Annotated[bool, "the wiki marks it as a stub"] = False
    quality: Annotated[str | None, "`featured`, `good` or empty; null where the wiki's marks are unknown"] = (
        None
    )
    cleanup_banners: Annotated[list[str] | None, "its templates that ask for work; null likewise"] = None
    cleanup_tags: Annotated[list[str] | None, "its inline tags, such as `citation-needed`"] = None
    boilerplate: Annotated[float, "the share of its prose that templates wrote or many pages share"] = 0.0


class _Habits(NamedTuple):
    """What a wiki's articles have in common."""

    recurring: frozenset[int]
    rates: bool  # some article has a rating that we can read, so that one without has none
    flags: bool  # the same, for cleanup banners


class ArticleRows(PageRows):
    export = "articles"
    row = ArticleRecord
    incidental = ("revision", "timestamp", "boilerplate")

    def __init__(self, habits: _Habits | None = None) -> None:
        self._habits = habits or _Habits(frozenset(), False, False)
        self._reader: NoticeReader | None = None

    def for_run(self, source: Source, *, incidental: bool = True) -> Self:
        """Reads the whole run, whatever the filters, so that a row is the same in any export."""
        with Store(source.run) as store:
            whole = replace(source, stream_ids=store.stream_ids())
        tally, rates, flags = Tally(), False, False
        with whole.scan(partial(ArticleRows()._stream_habits, incidental)) as streams:
            for shapes, rated, flagged in streams:
                tally.add(shapes)
                rates, flags = rates or rated, flags or flagged
        return type(self)(_Habits(tally.recurring(), rates, flags))

    def rows(self, store: Store, article: Article) -> list[ArticleRecord]:
        body = corpus_markdown(article.parts)
        if not body:
            return []
        wiki, prose = wiki_name(store.info.site), _prose(article)
        plain = plain_text(prose).replace(SEPARATOR, " ")
        cited = coverage(article.parts, article.refs)
        recurring = recurring_share(prose, self._habits.recurring)
        knows_all = store.info.format_version > 1
        quality, banners = self._known_notices(store, article)
        return [
            ArticleRecord(
                id=f"{wiki}/{article.page_id}",
                page_id=article.page_id,
                title=article.title,
                wiki=wiki,
                language=article.language,
                url=article.url,
                revision=article.revision,
                timestamp=article.timestamp,
                wikidata_id=article.wikidata_id or None,
                description=article.description,
                text=f"# {inline_markdown(article.title)}\n\n{body}",
                facts=[
                    ArticleFact(fact.section, fact.label, fact.value)
                    for box in article.infoboxes
                    for fact in box.rows
                ],
                categories=article.categories,
                words=len(_UNSPACED.sub(" x ", plain).split()),
                sentences=cited.sentences,
                cited_sentences=cited.cited_sentences,
                gaps=len(article.gaps) if knows_all else None,
                stub=article.stub,
                quality=quality,
                cleanup_banners=banners,
                cleanup_tags=cited.tags if knows_all else None,
                boilerplate=round(max(article.template_percent / 100, recurring), 2),
            )
        ]

    def beyond_record(self, store: Store, record: msgspec.Raw, exact: bool) -> object:
        page = msgspec.msgpack.decode(record, type=_WITH_PROSE if exact else _NOTICED)
        share = recurring_share(_prose(page), self._habits.recurring) if exact else None
        return self._known_notices(store, page), share, store.info.format_version

    def _notices(self, store: Store, page: Record) -> Notices:
        self._reader = self._reader or NoticeReader(store.wiki())
        return self._reader.read(page)

    def _known_notices(self, store: Store, page: Record) -> tuple[str | None, list[str] | None]:
        rating, banners = self._notices(store, page)
        rating_is_known = rating or self._habits.rates or page.badges is not None
        return rating if rating_is_known else None, banners if banners or self._habits.flags else None

    def _stream_habits(
        self, with_recurrence: bool, store: Store, stream_id: int
    ) -> tuple[list[int], bool, bool]:
        row = store.row(stream_id, _WITH_PROSE if with_recurrence else _NOTICED)
        pages = [page for page in row.articles if page.ns != CATEGORY]
        notices = [self._notices(store, page) for page in pages]
        shapes = [shape for page in pages if with_recurrence for shape in dict(sentence_shapes(_prose(page)))]
        return shapes, any(one.rating for one in notices), any(one.banners for one in notices)


def _prose(page: Record) -> str:
    return without_lost(marked_prose(page.parts))
