"""What a hand-written ref is, once its parts are read: a note or a citation, of which type, and how sure."""

import re
from typing import Final

from wikiparsed.parser.citations.details import Details
from wikiparsed.parser.citations.flat import small_words
from wikiparsed.parser.citations.opening import PROSE_WORDS, Opening
from wikiparsed.parser.record.citations import Citation

_NUMERALS: Final = re.compile(r"\d[.:]\d")


def is_an_issue(citation: Citation) -> bool:
    """Italics with a day or an issue, and no link, name a periodical and not the article in it."""
    return not citation.url and bool(citation.day or citation.issue)


def doubt(citation: Citation, opening: Opening, details: Details) -> bool:
    """Give the reasons to doubt a reading. True where its title was only a guess, and is taken back."""
    is_explained = opening.is_explained and details.is_explained and not opening.is_prose
    if not is_explained:
        citation.reasons += ("unexplained_text",)
    if opening.is_marked or not citation.title:
        return False
    # With nothing to mark it, a title is known by standing between names and a date or a source.
    is_named = citation.authors or citation.editors
    if not (is_named and citation.date and (citation.publisher or citation.container or details.locator)):
        citation.reasons += ("unstructured",)
    if is_named or is_explained:
        return False
    citation.title = ""
    return True


def is_note(text: str, citation: Citation, opening: Opening, is_placed: bool, expect_note: bool) -> bool:
    """Of text with no address and no identifier. `is_placed`: it gives a date, pages or a volume."""
    if not citation.title or text[-1] == ":":
        return True
    is_placed |= not expect_note and bool(_NUMERALS.search(text)) and small_words(text) < 3
    is_named = bool(citation.authors or citation.editors)
    if opening.is_prose or expect_note:
        return not (is_placed and (opening.is_marked or is_named))
    if is_placed:
        return False
    if opening.is_marked:
        return small_words(text.replace(citation.title, "")) >= PROSE_WORDS - 1
    words, small = len(text.split()), small_words(text)
    if is_named:
        return small >= PROSE_WORDS
    if text.lower() == text.upper():  # a script with no capitals
        return words > PROSE_WORDS or text[-1] in "。."
    return small >= 3 or small == words or (small > 0 and text[-1] in ".!?")


def set_type(citation: Citation, opening: Opening, details: Details) -> None:
    is_bound = "isbn" in citation.identifiers or citation.editors or citation.edition
    is_printed = citation.publisher and not citation.url
    if citation.container and (is_bound or (is_printed and (details.is_part or citation.place))):
        citation.type, citation.chapter = "chapter", citation.title
    elif citation.container and (citation.volume or citation.issue or "doi" in citation.identifiers):
        citation.type = "article-journal"
    elif is_bound or (not citation.container and not citation.day and (opening.is_italic or is_printed)):
        citation.type = "webpage" if citation.access_date and not is_bound else "book"
    elif citation.url:
        citation.type = "webpage"
    elif citation.container:
        citation.type = "article-newspaper" if citation.day else "article-magazine"
    if (
        citation.type in ("chapter", "article-journal")
        and not citation.pages
        and details.locator[:3] == "pp."
    ):
        citation.pages, details.pages = details.pages, ""
