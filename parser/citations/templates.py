"""A cite template's arguments into a record."""

from contextlib import suppress
from typing import Final

from wikiparsed.parser.citations.dates import read_date
from wikiparsed.parser.citations.dialect import Family
from wikiparsed.parser.citations.identifiers import Scheme, schemes
from wikiparsed.parser.citations.mention import Mention, failure, locator
from wikiparsed.parser.citations.urls import tidy_url
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.light import Light
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.record.citations import Citation, Name
from wikiparsed.parser.record.links import ExternalLink

_ADDRESSES: Final = frozenset(["url", "chapter_url", "archive_url"])
# Works whose `pages` say where they are printed. In any other, pages say where the claim is.
_PRINTED_WITHIN: Final = frozenset(
    [
        *("article-journal", "article-magazine", "article-newspaper"),
        *("chapter", "paper-conference", "entry-encyclopedia", "entry-dictionary", "legal_case"),
    ]
)
_WITHOUT_CHAPTERS: Final = frozenset(["webpage", "article-journal", "article-magazine", "article-newspaper"])
_ENTRIES: Final = ("entry-encyclopedia", "entry-dictionary", "paper-conference")


class Fields(Light):
    """The slots that `params` in the data files may name."""

    title: str = ""
    subtitle: str = ""
    other_title: str = ""
    chapter: str = ""
    journal: str = ""
    newspaper: str = ""
    magazine: str = ""
    encyclopedia: str = ""
    book: str = ""
    container: str = ""
    website: str = ""
    event: str = ""
    publisher: str = ""
    agency: str = ""
    authority: str = ""
    place: str = ""
    date: str = ""
    other_date: str = ""
    year: str = ""
    month: str = ""
    day: str = ""
    original_date: str = ""
    access_date: str = ""
    url: str = ""
    chapter_url: str = ""
    archive_url: str = ""
    archive_date: str = ""
    url_status: str = ""
    volume: str = ""
    issue: str = ""
    number: str = ""
    page: str = ""
    pages: str = ""
    at: str = ""
    article_number: str = ""
    edition: str = ""
    series: str = ""
    language: str = ""
    genre: str = ""
    via: str = ""
    quote: str = ""
    anchor: str = ""
    free_identifiers: str = ""


class TemplateReader:
    def __init__(self, markup: Markup, findings: Findings) -> None:
        self._markup = markup
        self._findings = findings

    def read(self, family: Family, name: str, args: dict[str, str], raw: str) -> Mention:
        citation = Citation(raw=raw, template=name)
        fields = self._sort(family, _with_defaults(family, args) if family.defaults else args, citation)
        _place(fields, family.type, citation)
        if fields.date or fields.year or fields.other_date:
            _date(fields, family, citation)
        place = _pages(fields, citation) if fields.page or fields.pages else fields.at
        if fields.free_identifiers:
            schemes().read_text(fields.free_identifiers, citation)
        for url in (fields.chapter_url, fields.url, fields.archive_url):
            if "//" in url:
                self._findings.external_links.append(ExternalLink(url, citation.title))
        has_source = citation.title or citation.url or citation.identifiers
        if not has_source and not (citation.container or citation.number):
            return Mention(failure(raw, "no_source", name))
        if citation.url and (fields.url_status or fields.archive_url):
            citation.url_status = _url_status(fields, family)
        scope = "" if has_source or citation.volume else f"{self._markup.page.title}\n{raw}"
        anchor = fields.anchor
        if not anchor and fields.year[-1:].isalpha() and fields.date:
            anchor = "".join([*(name.family or name.literal for name in citation.authors[:4]), fields.year])
        return Mention(citation, place, fields.quote, scope, anchor)

    def _sort(self, family: Family, args: dict[str, str], citation: Citation) -> Fields:
        """Names and identifiers go straight to the record; the rest is returned as plain text."""
        slots, markup = family.slots, self._markup
        fields: dict[str, str] = {}
        people: dict[tuple[str, int, str], str] = {}
        for key, value in args.items():
            if not value or not (slot := slots[key]):
                continue
            if not isinstance(slot, str):
                if not (text := value if value.isalnum() else markup.plain(value)):  # many are one word
                    continue
                if isinstance(slot, Scheme):
                    slot.read_parameter(text, citation)
                else:
                    people[slot] = text
            elif slot in _ADDRESSES:
                fields[slot] = tidy_url(value)
            elif slot == "link":
                markup.record(value if "[" in value else f"[[:{value}]]")
            else:
                fields[slot] = value if value.isalnum() else markup.plain(value)
        if people:
            _name(people, family, citation)
        return Fields(**fields)


def _with_defaults(family: Family, args: dict[str, str]) -> dict[str, str]:
    """What a template for one source knows by itself. A default may quote arguments: `{id}`."""
    given = {
        f"_{family.aliases.get(key, key)}": value.strip() for key, value in args.items() if value.strip()
    }
    filled = {}
    for key, default in family.defaults.items():
        with suppress(KeyError):
            value = default.replace("{", "{_").format_map(given)
            filled[key] = value.replace(" ", "_") if key == "url" else value
    return filled | {key: value for key, value in args.items() if value}


def _name(people: dict[tuple[str, int, str], str], family: Family, citation: Citation) -> None:
    roles: dict[str, list[Name]] = {"author": [], "editor": [], "translator": []}
    reader = family.dialect.names
    for (role, number, part), text in sorted(people.items()):
        names = roles[role]
        if part == "family" or part == "whole":
            if part == "whole" and (role, number, "family") in people:
                continue
            if given := people.get((role, number, "given")):
                names.append(Name(text, given))
            elif part == "family" and "," not in text and not reader.is_organisation(text):
                names.append(Name(text))
            else:
                names += reader.several(text)
        elif part == "vancouver":
            names += reader.vancouver(text)
        elif part != "given":
            names += reader.several(text)
        elif (role, number, "family") not in people and (role, number, "whole") not in people:
            names.append(reader.one(text))
    citation.authors, citation.editors, citation.translators = map(tuple, roles.values())


def _guess_type(fields: Fields, citation: Citation) -> str:
    """`{{citation}}` shows its kind by the parameters that it uses."""
    if fields.journal:
        return "article-journal"
    if fields.newspaper:
        return "article-newspaper"
    if fields.magazine:
        return "article-magazine"
    if fields.book:
        return "chapter" if fields.publisher or "isbn" in citation.identifiers else "article-journal"
    if fields.container and (fields.volume or fields.issue):
        return "article-journal"
    if fields.chapter or fields.encyclopedia or "isbn" in citation.identifiers:
        return "book"
    if fields.url and (fields.website or fields.container or not (fields.publisher and citation.authors)):
        return "webpage"
    return "book" if fields.publisher else "document"


def _place(fields: Fields, kind: str, citation: Citation) -> None:
    """The title, and what holds and publishes the work."""
    if kind == "document":
        kind = _guess_type(fields, citation)
    if kind == "book" and fields.encyclopedia:
        kind = "entry-encyclopedia"
    title = fields.title or _without_script(fields.other_title)
    if fields.subtitle:
        title = f"{title}: {fields.subtitle}"
    container = fields.journal or fields.newspaper or fields.magazine or fields.encyclopedia or fields.book
    container = container or fields.container or fields.website or fields.event
    if fields.chapter and not (title and kind in _WITHOUT_CHAPTERS):
        title, container = fields.chapter, fields.encyclopedia or title or container
        kind = "chapter" if kind == "book" else kind
        citation.chapter = title
    elif container and (kind == "chapter" or kind in _ENTRIES):
        citation.chapter = title
        if not title and not fields.url:
            kind, title, container = "book", container, ""
    if title.endswith("))") and title.startswith("(("):
        title = title[2:-2]
    citation.type, citation.title, citation.container = kind, title, container
    citation.publisher = fields.publisher or fields.agency
    citation.url = fields.chapter_url or fields.url or fields.archive_url
    citation.archive_url = fields.archive_url
    citation.volume, citation.issue = fields.volume, fields.issue
    if fields.number and not fields.issue and kind in _WITHOUT_CHAPTERS:
        citation.issue = fields.number
    else:
        citation.number = fields.number or fields.article_number
    citation.place, citation.authority, citation.via = fields.place, fields.authority, fields.via
    citation.edition, citation.series, citation.genre = fields.edition, fields.series, fields.genre
    citation.language, citation.original_date = fields.language, fields.original_date
    citation.access_date, citation.archive_date = fields.access_date, fields.archive_date


def _url_status(fields: Fields, family: Family) -> str:
    """To the cite templates, an address with an archived copy is dead unless it is said to be live."""
    return family.dialect.url_statuses.get(fields.url_status.lower(), "") if fields.url_status else "dead"


def _without_script(title: str) -> str:
    """`script-title` starts with a language code: `ja:東京`."""
    return title[3:].lstrip() if title[2:3] == ":" and title[:2].islower() else title


def _date(fields: Fields, family: Family, citation: Citation) -> None:
    date = fields.date or fields.year or fields.other_date
    if fields.month and not fields.date and fields.year:
        numeric = fields.month.isdecimal()
        parts = (date, fields.month, fields.day) if numeric else (fields.day, fields.month, date)
        date = ("-" if numeric else " ").join(filter(None, parts))
    citation.year, citation.month, citation.day = read_date(date, family.dialect.months)
    if citation.year is None and fields.date and fields.year:
        date = f"{date} {fields.year}"
        citation.year, citation.month, citation.day = read_date(date, family.dialect.months)
    citation.date = date
    if citation.year is None and any(map(str.isdigit, date)):
        citation.reasons += ("unreadable_date",)


def _pages(fields: Fields, citation: Citation) -> str:
    """Give the work its own range, and return the place of the claim."""
    page, pages = fields.page, fields.pages
    if citation.type in _PRINTED_WITHIN:
        # A page such as e1234 or A1 is the number of the article, or its place in the paper.
        if not pages and page[0].isalpha() and page[-1].isdigit():
            page, pages = "", page
        citation.pages, pages = pages, ""
    return locator(page or pages, fields.at)
