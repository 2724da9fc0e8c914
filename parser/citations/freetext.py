"""Refs that use no template: is this a citation, a short ref or a note, and what does it cite?"""

import re
from typing import Final

from msgspec.structs import replace

from wikiparsed.parser.citations.details import Details
from wikiparsed.parser.citations.flat import (
    MOST_CHARACTERS,
    MOST_MARKED_CHARACTERS,
    PUNCTUATION,
    QUOTES,
    Flat,
    flatten,
    trimmed,
    unmarked,
)
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.identifiers import schemes
from wikiparsed.parser.citations.judgement import doubt, is_an_issue, is_note, set_type
from wikiparsed.parser.citations.mention import Mention, Pointer, locator
from wikiparsed.parser.citations.opening import read_opening
from wikiparsed.parser.citations.urls import is_archive, split_url
from wikiparsed.parser.light import Light
from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.record.marks import (
    ADDRESS_AND_LABEL,
    BREAK,
    END,
    ITALIC,
    ITALIC_END,
    LINK,
    OWN_ANCHOR,
    REF,
    URL,
)

MOST_CITATIONS: Final = 12

_BETWEEN_ANY: Final = re.compile(f"{BREAK}++|; ")
_BETWEEN_CITATIONS: Final = re.compile(
    rf"""{BREAK}++ | ;\ (?<=[\d).{END}{ITALIC_END}];\ )(?:[a-z]{{2,3}}\.\ )?(?=[^a-z\d])
    | (?<=[\d.{END}])[.,]?\ (?:\S{{1,3}}\ )?(?={URL})    # before a link, perhaps with "and"
    """,
    re.VERBOSE,
)
_LONG_QUOTATION: Final = re.compile(rf'["“]((?:[^\s"”{URL}]++ ){{30,}}+[^\s"”]*+)["”][-–—.,:\s]++(?=[^\s"“])')


class Reading(Light):
    mentions: list[Mention]
    note: str = ""  # marked text that says more than the mentions do


class FreeTextReader:
    def __init__(self, grammar: Grammar, page_title: str) -> None:
        self._grammar = grammar
        self._page_title = page_title

    def read(self, marked: str, raw: str, *, expect_note: bool = False) -> Reading:
        reading = Reading([], marked if len(marked) > MOST_MARKED_CHARACTERS else "")
        pieces = self._pieces(marked[:MOST_MARKED_CHARACTERS])
        for piece in pieces:
            flat = flatten(piece, self._grammar)
            mention, remark = (None, "") if URL in flat.text else self._short(flat, piece, raw)
            if mention is None:
                mention, remark = self._full(flat, raw, expect_note)
            if mention is not None:
                reading.mentions.append(mention)
            is_cut = len(flat.text) > MOST_CHARACTERS - 20
            if mention is None or is_cut or remark == flat.text or (remark and len(pieces) > 1):
                reading.note = marked
            elif remark:
                reading.note = reading.note or remark
        return reading

    def read_entry(self, marked: str, raw: str) -> Mention | None:
        """A line of a bibliography, which is never a short ref."""
        return self._full(flatten(marked, self._grammar), raw, False)[0]

    def read_among_marks(self, marked: str, raw: str) -> list[Mention]:
        """The sure hand-written citations that stand apart in a ref that also holds cite templates."""
        pieces = _BETWEEN_ANY.split(marked[:MOST_MARKED_CHARACTERS], MOST_CITATIONS)
        flats = [flatten(piece, self._grammar) for piece in pieces if REF not in piece and _is_closed(piece)]
        mentions = [self._full(flat, raw, True)[0] for flat in flats if flat.text]
        return [
            one
            for one in mentions
            if one and isinstance(one.work, Citation) and one.work.title and not one.work.reasons
        ]

    def read_addition(self, marked: str, mention: Mention) -> bool:
        """Take the pages, quotation or archived copy that follow a cite template. False if there is more."""
        flat = flatten(marked, self._grammar)
        if (
            not flat.urls
            and len(flat.text) > 2
            and flat.text[0] in QUOTES
            and flat.text.rstrip(".")[-1] in QUOTES
        ):
            if mention.quote or len(marked) >= MOST_CHARACTERS:
                return False
            mention.quote = _quotation(flat.text)
            return True
        extra = Citation()
        details = Details(self._grammar, extra)
        details.read(flat.text)
        archives = list(filter(is_archive, flat.urls))
        says_more = extra.identifiers or extra.date or extra.container or details.remark or details.has_words
        if says_more or (len(archives) < len(flat.urls) and not details.locator):
            return False
        mention.locator = details.locator or mention.locator
        if isinstance(work := mention.work, Citation):
            work.access_date = work.access_date or extra.access_date
            work.language = work.language or extra.language
            if archives and not work.archive_url:
                work.archive_url, work.archive_date = archives[0], flat.archive_date or extra.archive_date
        return not (extra.volume or extra.issue or extra.edition or extra.pages)

    def _pieces(self, marked: str) -> list[str]:
        """One ref may hold several citations, on lines or between semicolons."""
        if BREAK not in marked and "; " not in marked and marked.count(URL) < 2:
            return [marked]
        pieces: list[str] = []
        start = 0
        for gap, _ in zip(_BETWEEN_CITATIONS.finditer(marked), range(MOST_CITATIONS - 1), strict=False):
            before = marked[start : gap.start()]
            if gap[0][0] == ";":  # it also parts the authors of one work
                is_apart = before[-1] != "." or ITALIC in before or URL in before
            else:
                is_apart = gap[0][0] == BREAK or self._are_two_links(before, marked[gap.end() :])
            if is_apart and _is_closed(before) and self._starts_citation(marked[gap.end() : gap.end() + 500]):
                pieces.append(before)
                start = gap.end()
        return [*pieces, marked[start:]]

    def _are_two_links(self, before: str, after: str) -> bool:
        """Two titled links or two bare addresses, where the second is more than its site's front page."""
        link = ADDRESS_AND_LABEL.match(after)
        address = split_url(link[1]) if link and not is_archive(link[1]) else None
        if not (link and address and address.path.strip("/") and URL in before):
            return False
        first, second = flatten(before, self._grammar), flatten(f"{link[0]}{END}", self._grammar)
        is_bare = not (first.text + second.text).strip(PUNCTUATION)
        is_its_book = ITALIC in second.text and ITALIC not in first.text
        is_titled = URL in second.text and not second.text[1].isdigit()
        return is_bare or (URL in first.text and is_titled and not is_its_book)

    def _starts_citation(self, marked: str) -> bool:
        flat = flatten(_BETWEEN_CITATIONS.split(marked, 1)[0], self._grammar)
        short = self._grammar.short_ref.match(flat.text)
        if short and short["names"] and (short["year"] or short["pages"]):
            return True
        has_link = URL in flat.text or (
            marked[:1] == URL and not flat.original and not is_archive(marked[1:])
        )
        return has_link or (ITALIC in flat.text and any(map(str.isdigit, flat.text)))

    def _short(self, flat: Flat, marked: str, raw: str) -> tuple[Mention | None, str]:
        found = self._grammar.short_ref.match(flat.text)
        if found is None and marked.startswith(f"{LINK}#"):  # the link says which work, whatever its label
            found = self._grammar.short_ref.match(flatten(marked.partition(END)[2], self._grammar).text)
        if found is None:
            return None, ""
        names, year, title, pages, place = found.group("names", "year", "title", "pages", "place")
        rest = (found["rest"] or "").strip(" .,;:)")
        anchor = OWN_ANCHOR.search(marked)
        if not (found["same"] or anchor):
            points = pages or place or found["before"] or (year and not title)
            if not (points and (names or title)) or (rest and (title or ITALIC in rest)):
                return None, ""
            if names and not (year or place) and flat.text.startswith(f"{names} {pages}"):
                return None, ""  # "Matthew 1" is a title
        families = tuple(filter(None, self._grammar.name_separator.split(names or "")))
        pointer = Pointer(raw, families, year or "", trimmed(title or ""), anchor[1] if anchor else "")
        pointer.repeats = bool(found["same"])
        if flat.urls and not (names and pages):  # only "Smith, p. 3" with a link to that page is short
            return None, ""
        may_be_full = flat.urls or (names and title)
        if may_be_full and (full := self._full(flat, raw, False)[0]) and isinstance(full.work, Citation):
            pointer.fallback = full.work
        mention = Mention(pointer, locator(pages or "", place or ""))
        if rest[:1] in QUOTES:
            mention.quote, rest = _quotation(rest), ""
        return mention, flat.text if rest.count(" ") > 1 else ""

    def _full(self, flat: Flat, raw: str, expect_note: bool) -> tuple[Mention | None, str]:
        """The citation, if there is one, and any remark. The remark of a sentence is all of it."""
        if quoted := _LONG_QUOTATION.match(flat.text):  # its source follows it
            mention, remark = self._full(replace(flat, text=flat.text[quoted.end() :]), raw, expect_note)
            if mention:
                mention.quote = _quotation(quoted[1])
            return mention, remark and flat.text
        citation = Citation(raw=raw)
        if flat.urls:
            _set_urls(citation, flat)
        opening = read_opening(flat.text, citation, self._grammar)
        details = Details(self._grammar, citation, is_italic=opening.is_italic)
        details.read(opening.tail)
        if opening.is_prose or details.remark:
            schemes().read_text(details.remark or flat.text, citation)
        if not (citation.url or citation.identifiers):
            is_placed = bool(citation.date or details.locator or citation.volume)
            if is_note(flat.text, citation, opening, is_placed, expect_note):
                return None, ""
        if opening.is_italic and not (citation.container or citation.publisher) and is_an_issue(citation):
            citation.container, citation.title = citation.title, ""
        is_guess = doubt(citation, opening, details)
        set_type(citation, opening, details)
        is_vague = not (citation.authors or citation.editors or citation.container or citation.publisher)
        scope = f"{self._page_title}\n{flat.text}" if not citation.title else self._page_title * is_vague
        mention = Mention(citation, details.locator, scope=scope)
        if details.remark[:1] in QUOTES:
            mention.quote, details.remark = _quotation(details.remark), ""
        return mention, flat.text if opening.is_prose or is_guess else details.remark


def _quotation(text: str) -> str:
    return unmarked(text).rstrip(".").strip(QUOTES).strip()


def _is_closed(marked: str) -> bool:
    """No link, italics, bracket or quotation is still open."""
    return (
        marked.count(URL) + marked.count(LINK) == marked.count(END)
        and marked.count(ITALIC) == marked.count(ITALIC_END)
        and marked.count("(") == marked.count(")")
        and marked.count('"') % 2 == 0
    )


def _set_urls(citation: Citation, flat: Flat) -> None:
    citation.url, citation.archive_date = flat.urls[0], flat.archive_date
    citation.archive_url = next(filter(is_archive, flat.urls), "")
    if citation.url == citation.archive_url:
        citation.url = flat.original or citation.url
    for url in flat.urls[1:]:
        # Only a resolver's address is sure to be of the same work as the first.
        if "doi.org/" in url and (address := split_url(url)):
            schemes().read_url(address, citation)
