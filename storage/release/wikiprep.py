"""The files that WikiPrep writes. Pages are named by id, with redirects resolved."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from lxml import etree
from msgspec import Struct

from wikiparsed.parser.language import load_language
from wikiparsed.parser.titles import CATEGORY, MAIN
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.output import new_folder
from wikiparsed.storage.release.database import Database, bounded_database, rows
from wikiparsed.storage.release.graph import GRAPH_TABLES, edges, graph_rows, placed, resolve
from wikiparsed.storage.release.parquet import read_rows, row_count
from wikiparsed.storage.release.pieces import fill_table
from wikiparsed.storage.release.staging import Staging, Stream, stage, stored_streams

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class StagedText(Struct, gc=False):
    place: int
    page_id: int
    title: str
    wikitext_bytes: int
    stub: bool
    urls: list[str]
    categories: list[str]
    text: str


def _extract(stream: Stream) -> Iterator[tuple[str, Sequence[Struct]]]:
    row = stream.row
    kept = {CATEGORY, *stream.wiki.settings.content_namespaces}
    row.articles = [page for page in row.articles if page.ns in kept]
    yield from graph_rows(stream, placed(stream))
    texts = []
    for place, page in placed(stream):
        urls = list(dict.fromkeys(link.url for link in page.external_links))
        texts.append(
            StagedText(
                place,
                page.page_id,
                page.title,
                page.wikitext_bytes,
                page.stub,
                urls,
                page.categories + page.hidden_categories,
                page.text,
            )
        )
    yield "texts", texts


_STAGING = Staging({**GRAPH_TABLES, "texts": StagedText}, _extract)

# A category that has no page has no id, and a link to the page itself is no edge.
_FILED = """
    CREATE TABLE filed AS
    SELECT place, position, page_id, category_id
    FROM (SELECT place, page_id, unnest(range(len(categories))) AS position, unnest(categories) AS category
          FROM staged_texts)
    JOIN (SELECT DISTINCT category, page_id AS category_id
          FROM staged_pages JOIN pages USING (title, page_id) WHERE category IS NOT NULL) USING (category)
"""
_LINKED = f"""
    SELECT place, position * 2 + part AS position, page_id, resolved_id, anchor,
           kind = 'related' AND target_ns = {MAIN} AS related
    FROM ({{}}) WHERE resolved_id <> page_id
"""

_CATEGORIES_OF = "SELECT place, category_id FROM filed ORDER BY place, position"
_LINKS_OF = "SELECT place, resolved_id FROM linked ORDER BY place, position"

# By ending: the columns' names, and the query.
_TABULAR = {
    "anchor_text.sorted": (
        "target_id\tsource_id\tanchor_text",
        r"""SELECT resolved_id, page_id, regexp_replace(anchor, '[\t\n\r\x85\p{Zl}\p{Zp}]+', ' ', 'g')
           FROM linked ORDER BY resolved_id, page_id, place, position""",
    ),
    "stat.categories": (
        "category_id\tpages",
        "SELECT category_id, count(*) FROM filed GROUP BY 1 ORDER BY 1",
    ),
    "stat.inlinks": (
        "page_id\tinlinks",
        "SELECT resolved_id, count(DISTINCT page_id) FROM linked GROUP BY 1 ORDER BY 1",
    ),
}
_LISTS = {
    "cat_hier": (
        "category_id\tsubcategory_ids",
        """SELECT DISTINCT category_id, page_id
           FROM filed SEMI JOIN (FROM staged_pages WHERE category IS NOT NULL) USING (place) ORDER BY 1, 2""",
    ),
    "related_links": (
        "page_id\trelated_ids",
        """SELECT page_id, resolved_id FROM linked WHERE related
            GROUP BY ALL ORDER BY page_id, min(position), resolved_id""",
    ),
}


def export_wikiprep(
    run: Path, out: Path, *, partial: bool = False, overwrite: bool = False, workers: int | None = None
) -> int:
    """Write the files into the folder `out`, named for the wiki. Returns the number of pages."""
    info, streams = stored_streams(run, partial=partial)
    stem = re.sub(r"[^A-Za-z0-9_]", "_", info.site.dbname)[:64] or "wiki"
    with new_folder(out, overwrite=overwrite) as folder:
        staged = stage(run, streams, _STAGING, folder.parent / "staged", workers)
        with bounded_database(folder.parent, workers) as database:
            staged.attach(database)
            resolve(database, load_language(info.site.language.lower()))
            database.execute(_FILED)
            fill_table(database, "linked", map(_LINKED.format, edges(database)))
            for ending, (header, sql) in _TABULAR.items():
                _write_lines(folder / f"{stem}.{ending}", header, rows(database, sql))
            for ending, (header, sql) in _LISTS.items():
                lines = ((key, " ".join(ids)) for key, ids in _grouped(rows(database, sql)))
                _write_lines(folder / f"{stem}.{ending}", header, lines)
            _write_pages(folder / f"{stem}.hgw.xml", database, staged.folder / "texts", info.site)
        return row_count(staged.folder / "texts")


def _write_lines(path: Path, header: str, lines: Iterable[tuple[Any, ...]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# {header}\n")
        file.writelines("\t".join(map(str, line)) + "\n" for line in lines)


def _grouped(pairs: Iterable[tuple[Any, ...]]) -> Iterator[tuple[int, list[str]]]:
    return ((key, [str(value) for _, value in group]) for key, group in groupby(pairs, itemgetter(0)))


class _ByPlace:
    """Lists of distinct ids, sorted by place and asked for in that order."""

    def __init__(self, pairs: Iterable[tuple[Any, ...]]) -> None:
        self._groups = _grouped(pairs)
        self._next = next(self._groups, None)

    def take(self, place: int) -> list[str]:
        if self._next is None or self._next[0] != place:
            return []
        ids, self._next = self._next[1], next(self._groups, None)
        return list(dict.fromkeys(ids))


def _write_pages(path: Path, database: Database, texts: Path, site: Site) -> None:
    categories, links = _ByPlace(rows(database, _CATEGORIES_OF)), _ByPlace(rows(database, _LINKS_OF))
    with path.open("wb") as file, etree.xmlfile(file, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element("mediawiki"):
            xml.write("\n")
            xml.write(_siteinfo(site), pretty_print=True)
            for page in read_rows(texts, StagedText):
                xml.write(_page(page, categories.take(page.place), links.take(page.place)), pretty_print=True)


def _add(parent: etree._Element, **children: str) -> None:
    for tag, text in children.items():
        etree.SubElement(parent, tag).text = text


def _case(site: Site, ns: int) -> str:
    return "case-sensitive" if ns in site.case_sensitive else "first-letter"


def _siteinfo(site: Site) -> etree._Element:
    info = etree.Element("siteinfo")
    _add(
        info,
        sitename=site.name,
        dbname=site.dbname,
        base=site.base,
        generator=site.generator,
        case=_case(site, MAIN),
    )
    namespaces = etree.SubElement(info, "namespaces")
    for number, name in sorted(site.namespaces.items()):
        etree.SubElement(namespaces, "namespace", key=str(number), case=_case(site, number)).text = name
    return info


def _page(page: StagedText, categories: list[str], links: list[str]) -> etree._Element:
    text = _NOT_XML.sub("", page.text)
    element = etree.Element(
        "page",
        id=str(page.page_id),
        orglength=str(page.wikitext_bytes),
        newlength=str(len(text.encode())),
        stub=str(int(page.stub)),
        categories=str(len(categories)),
        outlinks=str(len(links)),
        urls=str(len(page.urls)),
    )
    urls = _NOT_XML.sub("", "\n".join(page.urls))
    _add(
        element,
        title=page.title,
        categories=" ".join(categories),
        links=" ".join(links),
        urls=urls,
        text=text,
    )
    return element
