"""Citation records and their uses."""

from typing import Literal

from msgspec import Struct

ParseStatus = Literal["clean", "suspect", "failed"]

# Inline tags that speak of a source, and not of a claim.
DEAD_LINK, RETRACTED = SOURCE_TAGS = ("dead-link", "retracted")


class Name(Struct, array_like=True, omit_defaults=True, gc=False):
    family: str = ""
    given: str = ""
    literal: str = ""  # an organisation, or a name that cannot be split


class Citation(Struct, omit_defaults=True, gc=False):
    uid: str = ""
    work_id: str = ""
    parse_status: ParseStatus = "clean"
    reasons: tuple[str, ...] = ()
    raw: str = ""
    template: str = ""  # empty for free text
    type: str = "document"  # a CSL type
    title: str = ""  # of what is cited: the article, the book or, where one is named, the chapter
    authors: tuple[Name, ...] = ()
    editors: tuple[Name, ...] = ()
    date: str = ""  # as given
    year: int | None = None
    container: str = ""  # the journal, newspaper or site, or the book that holds the chapter
    publisher: str = ""
    place: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""  # the work's own range; the pages that support a claim are in `Use`
    edition: str = ""
    language: str = ""
    url: str = ""
    archive_url: str = ""
    access_date: str = ""
    identifiers: dict[str, str] = {}  # by lower-case scheme: doi, isbn, pmid...
    uses: int = 0  # ref marks that cite it; 0 for a work that only the bibliography lists
    chapter: str = ""  # the same as `title` where a part of a book is cited
    translators: tuple[Name, ...] = ()
    month: int | None = None
    day: int | None = None
    original_date: str = ""
    archive_date: str = ""
    series: str = ""
    number: str = ""  # of a report, patent, case, act or episode
    genre: str = ""  # "PhD thesis", "Press release"
    authority: str = ""  # a court, legislature or patent office
    via: str = ""  # who delivers the work, where that is not its publisher
    url_status: str = ""  # live, dead, unfit or usurped; empty where the page does not say
    retracted: bool = False
    other_raw: tuple[str, ...] = ()  # the wikitext of its other refs on the page, where that differs


class Use(Struct, array_like=True, omit_defaults=True, gc=False):
    uid: str
    locator: str = ""  # as pandoc reads it: "p. 3"
    quote: str = ""  # the words of the source that support the claim


class Ref(Struct, array_like=True, omit_defaults=True, gc=False):
    """What a ref mark in marked text stands for. With no uses and no note it shows nothing."""

    uses: tuple[Use, ...] = ()
    note: str = ""  # marked text, which may hold further ref marks
    listed: bool = False  # an entry of a bibliography, not the support of a claim
    spelled_out: bool = False  # that entry's words stand in the text, before the mark
    tags: tuple[str, ...] = ()  # inline tags such as `citation-needed`: the mark's own, or those in its ref
    raw: str = ""  # the wikitext of a ref that is only a note


class RefCensus(Struct, omit_defaults=True, gc=False):
    """`paired_refs` is the sum of `citation_refs`, `note_refs` and `failed_refs`."""

    paired_refs: int = 0
    citation_refs: int = 0
    note_refs: int = 0
    failed_refs: int = 0
    refs_without_template: int = 0
    cite_calls: int = 0


class Sources(Struct, gc=False):
    citations: list[Citation]  # clean and suspect, one for each work, with distinct UIDs
    failed: list[Citation]
    refs: list[Ref]
    census: RefCensus
