"""Passages for retrieval, each with its place in the article and its own sources."""

import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Annotated, NamedTuple
from urllib.parse import quote

import msgspec
from msgspec import Struct

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.facts import Infobox
from wikiparsed.parser.record.marks import STYLE_MARK
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.writers.claims import cited_uids
from wikiparsed.parser.writers.text import heading_paths
from wikiparsed.storage.exports.budget import Budget, Room
from wikiparsed.storage.exports.chunking import Passage, passages
from wikiparsed.storage.exports.page_rows import PageRows
from wikiparsed.storage.exports.units import block_units, fact_units
from wikiparsed.storage.store import Store

_LONGEST_HEADING = 500  # each chunk repeats it
_FACTS_TOGETHER = 3  # in a chunk of many unrelated facts, an embedding finds none
_CONTEXT_SHARE = 3  # a context takes at most one part in so many of a budget in tokens


class CitedSource(Struct, gc=False):
    uid: str
    work_id: str
    title: str  # the citation as written, where it has no title
    url: str


class Chunk(Struct, gc=False):
    id: Annotated[str, "the page id and a hash of the title, headings and text"]
    page_id: Annotated[int, "the article's id in the dump"]
    title: Annotated[str, "the article's title"]
    heading_path: Annotated[list[str], "the headings above the passage, outermost first"] = []
    url: Annotated[str, "the address of its section"] = ""
    position: Annotated[int, "its place in the article, from 0"] = 0
    text: Annotated[str, "the passage"] = ""
    citations: Annotated[list[str], "the UIDs of the references in the passage or its heading"] = []
    sources: Annotated[list[CitedSource], "the work behind each of those"] = []
    context: Annotated[str, "title, description and headings: embed it before the text"] = ""
    kind: Annotated[str, "what most of it is: `prose`, `list`, `table` or `facts`"] = ""
    revision: Annotated[int, "the id of the revision that it was taken from"] = 0
    wikidata_id: Annotated[str | None, "the article's Wikidata item, where the run knows it"] = None


class ChunkRows(PageRows):
    export = "chunks"
    row = Chunk
    incidental = ("position", "revision")

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def rows(self, store: Store, article: Article) -> list[Chunk]:
        return article_chunks(article, self._budget)


class _Section(NamedTuple):
    path: list[str]
    url: str
    part: Part
    infoboxes: list[Infobox]


def article_chunks(article: Article, budget: Budget) -> list[Chunk]:
    sources = {
        citation.uid: CitedSource(
            citation.uid, citation.work_id, citation.title or citation.raw, citation.url
        )
        for citation in article.citations
    }
    if budget.tokens:  # most texts are measured several times
        budget = budget._replace(tokens=cache(budget.tokens))
    chunks: list[Chunk] = []
    repeats: Counter[str] = Counter()
    for section in _sections(article):
        context = _context(article, section.path, budget)
        # A reference in a heading supports the whole section.
        of_section = cited_uids(section.part.heading, article.refs)
        for text, kind, pieces in _cut(article.title, section, context, budget):
            key = _chunk_id(article, section.path, text)
            repeats[key] += 1
            marked = cited_uids(" ".join([piece.marked for piece in pieces]), article.refs)
            cited = dict.fromkeys(chain(of_section, marked, *[piece.uids for piece in pieces]))
            uids = [uid for uid in cited if uid in sources]
            chunks.append(
                Chunk(
                    id=key if repeats[key] == 1 else f"{key}-{repeats[key]}",
                    page_id=article.page_id,
                    title=article.title,
                    heading_path=section.path,
                    url=section.url,
                    position=len(chunks),
                    text=text,
                    citations=uids,
                    sources=[sources[uid] for uid in uids],
                    context=context,
                    kind=kind,
                    revision=article.revision,
                    wikidata_id=article.wikidata_id or None,
                )
            )
    return chunks


def _cut(title: str, section: _Section, context: str, budget: Budget) -> list[Passage]:
    """Tokens do not quite add up where texts are joined, so the result is measured and may be cut again."""
    room = budget.room(context)
    while True:
        overlap = min(budget.overlap, room.limit // 2)
        own = room.less(overlap)
        found = passages(block_units(section.part.blocks, own), room, budget.scrap, overlap)
        for box in section.infoboxes:
            for start in range(0, len(box.rows), _FACTS_TOGETHER):
                units = fact_units(_subject(title, box), box.rows[start : start + _FACTS_TOGETHER], own)
                found += passages(units, room, budget.scrap, overlap)
        excess = max((budget.excess(context, passage.text) for passage in found), default=0)
        if excess <= 0 or room.limit == 1:
            return found
        room = room.less(excess)


def _subject(title: str, box: Infobox) -> str:
    """A second box may be about something else, such as a film's soundtrack."""
    return title if box.title.casefold() in title.casefold() else f"{title}: {box.title}"


def _context(article: Article, path: list[str], budget: Budget) -> str:
    """Where it must be shorter, the description goes first, and then the outer headings."""
    described = ": ".join(filter(None, [article.title, article.description]))
    choices = [(described, path), *((article.title, path[start:]) for start in range(len(path) + 1))]
    room = Room(budget.limit // _CONTEXT_SHARE, budget.tokens) if budget.tokens else None
    for subject, headings in choices:
        context = "\n".join(filter(None, [subject, " > ".join(headings)]))
        if room is None or room.holds(context):
            return context
    assert room
    too_long = bisect_left(range(len(context)), True, key=lambda end: not room.holds(context[:end]))
    return context[: max(0, too_long - 1)].rstrip()


def _chunk_id(article: Article, path: list[str], text: str) -> str:
    """Made of the content and not the position, so that it outlives edits elsewhere in the article."""
    content = hashlib.sha256(msgspec.json.encode([article.title, path, text])).hexdigest()
    return f"{article.page_id}-{content[:16]}"


def _sections(article: Article) -> Iterator[_Section]:
    """Each part that holds something, but the closing ones. An infobox in one of those joins the lead."""
    parts = article.parts
    boxes: dict[int, list[Infobox]] = {}
    for box in article.infoboxes:
        boxes.setdefault(box.part if box.part < len(parts) and not parts[box.part].closing else 0, []).append(
            box
        )
    anchors: Counter[str] = Counter()
    for number, (part, above) in enumerate(zip(parts, heading_paths(parts), strict=True)):
        url = article.url
        if part.level:
            url = url and f"{url}#{_anchor(part.heading, anchors)}".removesuffix("#")
        if not part.closing and (part.blocks or number in boxes):
            yield _Section(
                [heading[:_LONGEST_HEADING] for heading in above if heading], url, part, boxes.get(number, [])
            )


def _anchor(heading: str, used: Counter[str]) -> str:
    """As MediaWiki names a heading: a repeat gets the next number that no other heading has taken."""
    name = "_".join(plain_line(STYLE_MARK.sub("", heading)).replace("_", " ").split())[:_LONGEST_HEADING]
    key = name.encode().lower().decode()  # only ASCII's case is ignored
    anchor_key, suffix = key, ""
    while used[anchor_key]:
        suffix = f"_{used[key] + 1}"
        used[key] += 1
        anchor_key = key + suffix
    used[anchor_key] += 1
    return quote(name + suffix, safe=";@$!*(),/~:'")
