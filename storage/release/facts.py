"""The rows of `facts` and `tables`."""

from collections.abc import Iterator

from wikiparsed.parser.article import Article
from wikiparsed.storage.release.tables import FactRow, TableRow


def fact_rows(article: Article) -> Iterator[FactRow]:
    for number, box in enumerate(article.infoboxes):
        for fact in box.rows:
            yield FactRow(
                page_id=article.page_id,
                infobox=number,
                template=box.template,
                section=fact.section or None,
                label=fact.label or None,
                value=fact.value,
                items=fact.items,
                links=fact.links,
                citations=fact.citations,
                number=fact.number,
                unit=fact.unit or None,
                date=fact.date or None,
                latitude=fact.latitude,
                longitude=fact.longitude,
                source=fact.source,
            )


def table_rows(article: Article) -> Iterator[TableRow]:
    for table in article.tables:
        yield TableRow(
            page_id=article.page_id,
            position=table.position,
            heading_path=table.heading_path,
            caption=table.caption or None,
            header=table.header,
            rows=table.rows,
            groups=table.groups,
            links=table.links,
            citations=table.citations,
        )
