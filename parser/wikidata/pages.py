"""A page's item, and the same subject on other wikis."""

import re

from wikiparsed.parser.language import language_names
from wikiparsed.parser.page import Page
from wikiparsed.parser.record.page import Record
from wikiparsed.parser.sites import by_code, by_database
from wikiparsed.parser.wiki import Wiki
from wikiparsed.parser.wikidata.entities import PageItem

_DBNAME = re.compile(r"(\w+?)(wiki|wiktionary|wiki(?:books|news|quote|source|versity|voyage))")


def language_of(dbname: str) -> str | None:
    if known := by_database(dbname):
        return known.language
    named = _DBNAME.fullmatch(dbname)
    code = named and named[1].replace("_", "-")
    return code if code in language_names() else None


def _sibling(wiki: Wiki, prefix: str) -> str:
    family = wiki.settings.family or "wikipedia"
    known = by_code(prefix, family)
    return known.dbname if known else prefix.replace("-", "_") + family.removesuffix("pedia")


def item_of(wiki: Wiki, page: Page) -> PageItem | None:
    """None where neither `page_props` nor the index knows. The first holds through a move of the page."""
    if wiki.wikidata is None:
        return None
    listed = wiki.wikidata.item_of_page(page.page_id)
    if listed and listed.id:
        return listed
    item = wiki.wikidata.item_of_title(wiki.site.dbname, page.title)
    terms = wiki.wikidata.terms(item) if item else None
    link = terms.sitelinks.get(wiki.site.dbname) if terms else None
    return PageItem(item, link.badges) if item and link else listed


def add_item(record: Record, page: Page, wiki: Wiki) -> None:
    if wiki.wikidata is None or (item := item_of(wiki, page)) is None:
        return
    record.wikidata_id, record.badges = item
    if terms := wiki.wikidata.terms(item.id):
        others = {name: link.title for name, link in terms.sitelinks.items() if name != wiki.site.dbname}
        record.language_links = dict(sorted(others.items()))


def add_written_links(record: Record, written: dict[str, str], wiki: Wiki) -> None:
    """As on the wiki, a link such as `[[de:Belgien]]` overrides Wikidata's."""
    own = {_sibling(wiki, prefix): title for prefix, title in written.items()}
    record.language_links = dict(sorted((record.language_links | own).items()))
