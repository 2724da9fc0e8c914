"""A page's item, and the same subject on other wikis."""

from wikiparsed.parser.page import Page
from wikiparsed.parser.record.page import Record
from wikiparsed.parser.sites import by_code
from wikiparsed.parser.wiki import Wiki
from wikiparsed.parser.wikidata.entities import PageItem


def site_id(wiki: Wiki) -> str:
    """The wiki's name among sitelinks. Older dumps give only its address."""
    return wiki.settings.dbname or wiki.site.dbname


def item_of(wiki: Wiki, page: Page) -> PageItem | None:
    """None where neither `page_props` nor the index knows. The first holds through a move of the page."""
    if wiki.wikidata is None:
        return None
    listed = wiki.wikidata.item_of_page(page.page_id)
    if listed and listed.id:
        return listed
    item = wiki.wikidata.item_of_title(site_id(wiki), page.title)
    terms = wiki.wikidata.terms(item) if item else None
    link = terms.sitelinks.get(site_id(wiki)) if terms else None
    return PageItem(item, link.badges) if item and link else listed


def add_item(record: Record, page: Page, wiki: Wiki) -> None:
    if wiki.wikidata is None or (item := item_of(wiki, page)) is None:
        return
    record.wikidata_id, record.badges = item
    if terms := wiki.wikidata.terms(item.id):
        others = {name: link.title for name, link in terms.sitelinks.items() if name != site_id(wiki)}
        record.language_links = dict(sorted(others.items()))


def add_written_links(record: Record, written: dict[str, str], wiki: Wiki) -> None:
    """As on the wiki, a link such as `[[de:Belgien]]` overrides Wikidata's."""
    family = wiki.settings.family or "wikipedia"
    own = {other.dbname: title for prefix, title in written.items() if (other := by_code(prefix, family))}
    record.language_links = dict(sorted((record.language_links | own).items()))
