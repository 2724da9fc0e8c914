"""The stages of parsing one page, in MediaWiki's order."""

from typing import Final

from wikiparsed.errors import PageTooLargeError
from wikiparsed.parser.article import Article
from wikiparsed.parser.authorship import template_percent
from wikiparsed.parser.citations.entries import spell_out_works
from wikiparsed.parser.citations.tags import tag_sources
from wikiparsed.parser.facts.box import stored_boxes
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.hidden_categories import HiddenCategories
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import MAX_PAGE_BYTES, Page
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.calls import TemplateCount
from wikiparsed.parser.record.marks import without_marks
from wikiparsed.parser.redirects import redirect_target
from wikiparsed.parser.templates.expansion.expander import Expander
from wikiparsed.parser.templates.expansion.guesses import invented
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.wiki import Wiki
from wikiparsed.parser.wikidata.pages import add_item, add_written_links

_CODE_LANGUAGES: Final = {"Scribunto": "lua", "json": "json", "css": "css", "javascript": "javascript"}


def bare_article(page: Page, wiki: Wiki) -> Article:
    """What is known of a page without reading its text."""
    article = Article(
        title=page.title,
        page_id=page.page_id,
        ns=page.ns,
        revision=page.revision,
        timestamp=page.timestamp,
        url=wiki.url(page.title),
        language=wiki.language.code,
        wikitext_bytes=len(page.text.encode(errors="replace")),
    )
    add_item(article, page, wiki)
    return article


def parse_page(page: Page, wiki: Wiki) -> Article:
    article = bare_article(page, wiki)
    if article.wikitext_bytes > MAX_PAGE_BYTES:
        raise PageTooLargeError(
            f"{page.title!r} is {article.wikitext_bytes:,} bytes long; the limit is {MAX_PAGE_BYTES:,}"
        )
    text = without_marks(page.text)

    findings = Findings()
    markup = Markup(wiki, page, findings)
    if page.model != "wikitext":
        article.parts = [Part("", 0, [Block("code", text, source=_CODE_LANGUAGES.get(page.model, ""))])]
        return article
    article.redirect = redirect_target(text, wiki)
    if article.redirect is not None:
        return article

    expander = Expander(wiki, page, markup, findings)
    article.parts = markup.parts(expander.expand_page(text))
    sources = expander.finish()
    tag_sources(article.parts, sources)
    spell_out_works(article.parts, sources)

    article.description = findings.description
    vocabulary = wiki.vocabulary
    article.stub = findings.stub or any(map(vocabulary.is_stub_category, findings.categories))
    article.disambiguation = page.ns in wiki.settings.content_namespaces and (
        findings.disambiguation
        or vocabulary.is_disambiguation_title(page.title)
        or any(map(vocabulary.is_disambiguation_category, findings.categories))
    )
    is_hidden = wiki.derived(HiddenCategories).hides
    unfounded = invented(expander.calls.notes.guesses, text, wiki, is_hidden)
    categories = [name for name in findings.categories if name not in unfounded]
    article.categories = [name for name in categories if not is_hidden(name)]
    article.hidden_categories = list(filter(is_hidden, categories))
    article.hidden = page.ns == CATEGORY and is_hidden(page.title.partition(":")[2])
    if findings.language_links:
        add_written_links(article, findings.language_links, wiki)
    article.gaps = findings.gaps
    article.images = list(findings.images)
    article.infoboxes = stored_boxes(findings.boxes, wiki.language.code, sources.refs)
    article.link_columns = findings.links
    article.external_links = findings.external_links
    article.citations = sources.citations
    article.failed_citations = sources.failed
    article.refs = sources.refs
    article.ref_census = sources.census
    article.templates = [TemplateCount(*key, calls) for key, calls in sorted(findings.templates.items())]
    if any(call.route == "expanded" for call in article.templates):
        article.template_percent = template_percent(article.parts, text)
    return article
