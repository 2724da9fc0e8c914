"""The release's tables. Each Struct is a row, its Arrow schema and its documentation at once.

Where a Struct omits defaults, an empty value becomes null.
"""

from typing import Annotated, NamedTuple, get_args, get_type_hints

from msgspec import Struct

PageId = Annotated[int, "the page's id in the dump"]
Title = Annotated[str, "the title, with its namespace prefix"]
ResolvedId = Annotated[int, "the page reached after redirects; null where the run has none"]
Hidden = Annotated[bool, "the wiki hides the category from readers"]
Clean = Annotated[int, "citations that were read without doubt"]
Suspect = Annotated[int, "citations that were read with some doubt"]
Failed = Annotated[int, "references that gave no record, undefined names included"]
Sentences = Annotated[
    int, "in paragraphs, and in list items that end as sentences do; none in closing sections"
]
CitedSentences = Annotated[int, "those that carry the mark of a citation"]
HeadingPath = Annotated[list[str], "the headings above it, outermost first; empty in the lead"]


class ArticleFacts(Struct, gc=False):
    """The columns of `articles` that the page alone decides."""

    page_id: PageId
    title: Title
    ns: Annotated[int, "the namespace; 0 unless the run had `--include-non-main`"]
    stream_id: Annotated[int, "the row of the store that holds the page"]
    revision: Annotated[int, "the revision's id"]
    timestamp: Annotated[str, "when the revision was saved, in ISO 8601"]
    description: Annotated[str | None, "the short description"]
    wikidata_id: Annotated[str | None, "its item, where the run had `--page-props` or `--wikidata`"]
    wikitext_bytes: Annotated[int, "size before parsing"]
    markdown_bytes: Annotated[int, "size of `documents.markdown`"]
    text_bytes: Annotated[int, "size of `documents.text`"]
    stub: Annotated[bool, "the wiki marks it as a stub"]
    disambiguation: Annotated[bool, "it is a disambiguation page"]
    url_count: Annotated[int, "its rows in `external_links`"]
    category_count: Annotated[int, "its rows in `page_categories`"]
    image_count: Annotated[int, "distinct images"]
    infobox_count: Annotated[int, "infoboxes; one with no text has no rows in `infoboxes`"]
    gap_count: Annotated[int, "its rows in `gaps`"]
    sentences: Sentences
    cited_sentences: CitedSentences
    citations_clean: Clean
    citations_suspect: Suspect
    citations_failed: Failed
    error: Annotated[str | None, "why it was parsed without expansion, or not at all"]


class ArticleRow(ArticleFacts):
    link_count: Annotated[int, "its rows in `links`"]
    inlink_count: Annotated[int, "other articles that link to it, directly or through redirects"]
    aliases: Annotated[list[str], "titles that redirect to it, through any number of steps"]


class DocumentRow(Struct, gc=False):
    page_id: PageId
    title: Title
    url: Annotated[str | None, "the page's address on the wiki"]
    markdown: Annotated[str, "the corpus profile, without frontmatter"]
    text: Annotated[str, "the text view, lists included"]


class Person(Struct, omit_defaults=True, gc=False):
    family: str = ""
    given: str = ""
    literal: str = ""


class Identifier(Struct, gc=False):
    scheme: str
    value: str


class RefRow(Struct, omit_defaults=True, kw_only=True, gc=False):
    page_id: PageId
    uid: Annotated[str, "the readable key, distinct within the article; null where failed"] = ""
    work_id: Annotated[str, "the work, in `clusters`; null where failed"] = ""
    parse_status: Annotated[str, "clean, suspect or failed"]
    reasons: Annotated[tuple[str, ...], "why it is suspect or failed"]
    uses: Annotated[int, "reference marks that cite it; 0 where only a bibliography lists it"]
    raw: Annotated[str, "the wikitext"] = ""
    template: Annotated[str, "the cite template; null for free text"] = ""
    type: Annotated[str, "the CSL type"]
    title: Annotated[str, "of what is cited: the article, the book or the chapter"] = ""
    authors: Annotated[list[Person], "`literal` holds an organisation, or a name that was not split"]
    editors: Annotated[list[Person], "as `authors`"]
    translators: Annotated[list[Person], "as `authors`"]
    date: Annotated[str, "as given"] = ""
    year: Annotated[int | None, "from `date`"] = None
    month: Annotated[int | None, "from `date`"] = None
    day: Annotated[int | None, "from `date`"] = None
    original_date: Annotated[str, "of first publication, as given"] = ""
    container: Annotated[str, "the journal, newspaper or site, or the book that holds the chapter"] = ""
    series: Annotated[str, "as given"] = ""
    publisher: Annotated[str, "as given"] = ""
    place: Annotated[str, "as given"] = ""
    volume: Annotated[str, "as given"] = ""
    issue: Annotated[str, "as given"] = ""
    pages: Annotated[str, "the work's own range"] = ""
    edition: Annotated[str, "as given"] = ""
    number: Annotated[str, "of a report, patent, case, act or episode"] = ""
    genre: Annotated[str, "such as PhD thesis"] = ""
    authority: Annotated[str, "a court, legislature or patent office"] = ""
    via: Annotated[str, "who delivers the work"] = ""
    language: Annotated[str, "as given"] = ""
    url: Annotated[str, "as given"] = ""
    site: Annotated[str, "the host of `url`, without `www.`"] = ""
    access_date: Annotated[str, "as given"] = ""
    archive_url: Annotated[str, "as given"] = ""
    archive_date: Annotated[str, "as given"] = ""
    doi: Annotated[str, "normalised"] = ""
    isbn: Annotated[str, "13 digits"] = ""
    issn: Annotated[str, "normalised"] = ""
    pmid: Annotated[str, "normalised"] = ""
    arxiv: Annotated[str, "normalised"] = ""
    identifiers: Annotated[list[Identifier], "all of them, those above included"]
    url_status: Annotated[str, "live, dead, unfit or usurped, as the page says; null where it does not"] = ""
    retracted: Annotated[bool, "the page marks it as retracted"]
    domain: Annotated[str, "the registered domain of `url` or, for an archived copy, of its original"] = ""
    outlet: Annotated[str, "the periodical or site, else the publisher, else `domain`; see `publishers`"] = ""
    other_raw: Annotated[tuple[str, ...], "the wikitext of the page's other refs to it, where that differs"]


class ClaimRow(Struct, omit_defaults=True, kw_only=True, gc=False):
    page_id: PageId
    section: Annotated[int, "its `position` in `sections`"]
    heading_path: HeadingPath
    sentence: Annotated[
        str, "or the quotation that it ends, or the cell; at most the last 4,000 characters"
    ] = ""
    uid: Annotated[str, "with `page_id`, the row of `refs`; null for a tag"] = ""
    work_id: Annotated[str, "the work, in `clusters`; null for a tag"] = ""
    locator: Annotated[str, "the place in the source, such as `p. 3`"] = ""
    quote: Annotated[str, "the source's own words"] = ""
    label: Annotated[str, "in an infobox or a table, the row's label or first cell"] = ""
    tag: Annotated[str, "such as `citation-needed`, `failed-verification` or `dubious`; null for a use"] = ""


class SectionRow(Struct, gc=False):
    page_id: PageId
    position: Annotated[int, "counts from 0, the lead"]
    heading_path: Annotated[list[str], "its heading, after those above it; empty for the lead"]
    sentences: Sentences
    cited_sentences: CitedSentences


class NoteRow(Struct, gc=False):
    page_id: PageId
    text: Annotated[str, "as plain text"]
    raw: Annotated[str, "the wikitext"]


class ClusterRow(Struct):
    work_id: Annotated[str, "a hash that says which work it is"]
    uids: Annotated[list[str], "the UIDs under which it is cited"]
    articles: Annotated[int, "articles that cite it"]
    uses: Annotated[int, "reference marks that cite it"]
    type: Annotated[str, "this and the next are from its first row in `refs`"]
    title: Annotated[str, "as in `refs`"]
    year: Annotated[int, "as in `refs`"]
    container: Annotated[str, "as in `refs`"]
    doi: Annotated[str, "as in `refs`"]
    isbn: Annotated[str, "as in `refs`"]
    url: Annotated[str, "as in `refs`"]
    merged_ids: Annotated[list[str], "the other ids that it has in the store, and so in other exports"]


class PublisherRow(Struct):
    publisher: Annotated[str, "the most common of its spellings"]
    citations: Annotated[int, "its rows in `refs`"]
    articles: Annotated[int, "articles that cite it"]
    works: Annotated[int, "distinct works"]
    first_year: Annotated[int, "of its earliest dated work"]
    last_year: Annotated[int, "of its latest"]
    domain: Annotated[str, "its own, where its name spells one"]
    outlets: Annotated[list[str], "the values of `refs.outlet` that it gathers"]


class Outcome(Struct, gc=False):
    route: str
    outcome: str
    calls: int


class TemplateRow(Struct):
    template: Annotated[str, "the name, without its namespace prefix"]
    calls: Annotated[int, "calls in articles: the sum of the next six"]
    citation_calls: Annotated[int, "read as citations, short citations or lists of references"]
    infobox_calls: Annotated[int, "read as infoboxes"]
    builtin_calls: Annotated[int, "rendered by a built-in handler"]
    furniture_calls: Annotated[int, "dropped as navigation or banners"]
    expanded_calls: Annotated[int, "expanded from the dump's definition"]
    unknown_calls: Annotated[int, "dropped for want of a definition"]
    unhandled_calls: Annotated[int, "unknown, or with an outcome other than `ok`"]
    route: Annotated[str, "the route that most calls took"]
    outcomes: Annotated[list[Outcome], "calls by route and outcome"]
    articles: Annotated[int, "articles that call it"]


class StreamRow(Struct, gc=False):
    stream_id: Annotated[int, "counts from 0 in the dump's order"]
    checksum: Annotated[str, "SHA-256 of the store's row"]
    pages: Annotated[int, "pages seen: the sum of the next five"]
    articles: Annotated[int, "pages of the main namespace, other than redirects"]
    categories: Annotated[int, "category pages"]
    others: Annotated[int, "pages kept by `--include-non-main`"]
    redirects: Annotated[int, "redirects"]
    skipped: Annotated[int, "pages of other namespaces"]
    errors: Annotated[int, "pages parsed without expansion, or not at all"]
    wikitext_bytes: Annotated[int, "of the pages that were parsed"]
    cite_calls: Annotated[int, "calls of cite templates in its rows of `articles`"]
    paired_refs: Annotated[int, "`<ref>` tags with content: the sum of the next three"]
    citation_refs: Annotated[int, "those that gave a citation"]
    note_refs: Annotated[int, "those that are notes"]
    failed_refs: Annotated[int, "those that gave nothing"]
    refs_without_template: Annotated[int, "paired refs with no cite template"]


class LinkRow(Struct):
    page_id: PageId
    target: Annotated[str, "normalised, with its namespace prefix, before redirects"]
    target_ns: Annotated[int, "the target's namespace"]
    resolved_id: ResolvedId
    anchor: Annotated[str, "the text that the reader sees"]
    kind: Annotated[str, "text, infobox, template, or related (hatnotes and See also)"]


class ExternalLinkRow(Struct, gc=False):
    page_id: PageId
    url: Annotated[str, "as given"]
    anchor: Annotated[str, "the text that the reader sees"]


class LanguageLinkRow(Struct, gc=False):
    page_id: PageId
    wiki: Annotated[str, "the other wiki's database name, such as `dewiki` or `dewikivoyage`"]
    title: Annotated[str, "the page there, from `--wikidata` or from a link such as `[[de:Belgien]]`"]


class PageCategoryRow(Struct, gc=False):
    page_id: PageId
    category: Annotated[str, "without the prefix"]
    hidden: Hidden


class CategoryRow(Struct):
    category: Annotated[str, "without the prefix"]
    page_id: Annotated[int, "of the category's own page; null where it has none"]
    parents: Annotated[list[str], "the categories that its page is in; cycles are kept"]
    subcategories: Annotated[int, "categories that name it as a parent"]
    pages: Annotated[int, "its rows in `page_categories`"]
    citations: Annotated[int, "clean and suspect citations in those pages"]
    citations_clean: Clean
    citations_suspect: Suspect
    citations_failed: Failed
    hidden: Hidden


class RedirectRow(Struct):
    page_id: PageId
    ns: Annotated[int, "its namespace"]
    title: Title
    target: Annotated[str, "the next step, normalised"]
    fragment: Annotated[str, "the part after `#`"]
    resolved_title: Annotated[str, "where the chain ends; null in a loop"]
    resolved_id: ResolvedId
    hops: Annotated[int, "steps to the end; null in a loop"]
    target_exists: Annotated[
        bool,
        "the chain ends at a page; null where it ends on another wiki or in a namespace that was not kept",
    ]
    loop: Annotated[bool, "the chain never ends"]


class DisambigNodeRow(Struct):
    page_id: PageId
    title: Title
    candidates: Annotated[int, "its rows in `disambig_links`"]
    existing_candidates: Annotated[int, "those that lead to a page"]
    target_exists: Annotated[bool, "at least one does"]


class DisambigLinkRow(Struct):
    page_id: Annotated[int, "the disambiguation page"]
    target: Annotated[str, "a link in its prose, or a list item's first; not in hatnotes or See also"]
    resolved_id: ResolvedId
    anchor: Annotated[str, "of the first such link"]
    target_exists: Annotated[bool, "the link leads to a page"]


class InfoboxRow(Struct, gc=False):
    page_id: PageId
    infobox: Annotated[int, "which of the page's infoboxes, from 0"]
    template: Annotated[str, "without its namespace prefix; empty for a box written as a table"]
    key: Annotated[str, "the parameter"]
    value: Annotated[str, "as plain text"]


class GapRow(Struct, gc=False):
    page_id: PageId
    template: Annotated[str, "the template, module or function that gave no value, as in `templates`"]
    cause: Annotated[str, "wikidata, missing (the dump lacks it), lua (a module failed) or limit"]
    sentence: Annotated[str | None, "with a sign in the place of each gap; null where it stood in none"]


class FactRow(Struct, gc=False):
    page_id: PageId
    infobox: Annotated[int, "as in `infoboxes`; an embedded box's rows have the outer box's number"]
    template: Annotated[str, "as in `infoboxes`"]
    section: Annotated[str | None, "the header above it"]
    label: Annotated[str | None, "null where its section alone names it"]
    value: Annotated[str, "as plain text; the members of a list are joined by semicolons"]
    items: Annotated[list[str], "the members of a list, or the lines of a value; empty for a single value"]
    links: Annotated[list[str], "the targets of the links in the value, before redirects"]
    citations: Annotated[list[str], "the UIDs of the references in the row or at its header"]
    number: Annotated[float | None, "where the value is one amount"]
    unit: Annotated[str | None, "of `number`, as written"]
    date: Annotated[str | None, "ISO 8601, as exact as given"]
    latitude: Annotated[float | None, "in degrees north"]
    longitude: Annotated[float | None, "in degrees east"]
    source: Annotated[str, "`shown` by the wiki's definition, or `parameters` where there was none"]


class TableRow(Struct, gc=False):
    page_id: PageId
    position: Annotated[int, "which of the page's tables, from 0"]
    heading_path: Annotated[list[str], "the headings above it, outermost first"]
    caption: Annotated[str | None, "as plain text"]
    header: Annotated[list[str], "the names of the columns; empty where it has none"]
    rows: Annotated[list[list[str]], "each a list of cells, as plain text"]
    groups: Annotated[list[int], "the rows that name a group, from 0; the name is in the first cell"]
    links: Annotated[list[list[list[str]]], "the targets of the links in each cell of `rows`"]
    citations: Annotated[list[str], "the UIDs of the references in it"]


class SupergroupRow(Struct):
    page_id: PageId
    cohort: Annotated[str, "a rule-made label; an article may have several, or none"]
    confidence: Annotated[float, "from 0 to 1: the combined weight of the evidence, not a probability"]
    evidence: Annotated[list[str], "the infoboxes, title and categories that matched"]
    well_cited: Annotated[bool, "the article has many citations"]
    much_linked: Annotated[bool, "many articles link to it"]
    protected: Annotated[bool, "either of the two: keep it when you drop its cohort"]


class ReleaseTable(NamedTuple):
    row: type[Struct]
    holds: str
    sorted_by: str  # rows that tie keep the order of the page


TABLES = {
    "articles": ReleaseTable(ArticleRow, "an article", "page_id"),
    "documents": ReleaseTable(DocumentRow, "an article's content", "page_id"),
    "refs": ReleaseTable(RefRow, "a citation in an article", "page_id"),
    "claims": ReleaseTable(ClaimRow, "a use of a citation, or an inline tag", "page_id"),
    "sections": ReleaseTable(SectionRow, "an article's text from one heading to the next", "page_id"),
    "notes": ReleaseTable(NoteRow, "a ref that only explains something", "page_id"),
    "clusters": ReleaseTable(ClusterRow, "a cited work", "work_id"),
    "publishers": ReleaseTable(PublisherRow, "a publisher or site", "publisher"),
    "templates": ReleaseTable(TemplateRow, "a template name", "template"),
    "streams": ReleaseTable(StreamRow, "a stream of the dump", "stream_id"),
    "links": ReleaseTable(LinkRow, "a link in an article", "page_id"),
    "external_links": ReleaseTable(ExternalLinkRow, "a URL in an article", "page_id"),
    "language_links": ReleaseTable(LanguageLinkRow, "the same subject on another wiki", "page_id"),
    "page_categories": ReleaseTable(PageCategoryRow, "an article in a category", "page_id"),
    "categories": ReleaseTable(CategoryRow, "a category", "category"),
    "redirects": ReleaseTable(RedirectRow, "a redirect", "page_id"),
    "disambig_nodes": ReleaseTable(DisambigNodeRow, "a disambiguation page", "page_id"),
    "disambig_links": ReleaseTable(DisambigLinkRow, "a candidate on a disambiguation page", "page_id"),
    "infoboxes": ReleaseTable(InfoboxRow, "a field of an infobox", "page_id"),
    "gaps": ReleaseTable(GapRow, "a value that a reader sees and that could not be made", "page_id"),
    "facts": ReleaseTable(FactRow, "a row of an infobox as a reader sees it", "page_id"),
    "tables": ReleaseTable(TableRow, "a table of an article", "page_id"),
    "supergroups": ReleaseTable(SupergroupRow, "an article in a cohort", "page_id"),
}


def meanings(row: type[Struct]) -> dict[str, str]:
    """What each column holds."""
    return {name: get_args(hint)[1] for name, hint in get_type_hints(row, include_extras=True).items()}
