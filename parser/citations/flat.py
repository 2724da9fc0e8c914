"""Marked text made ready for the grammar, with its addresses set aside."""

import re
from typing import Final

from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.urls import is_archive
from wikiparsed.parser.light import Light
from wikiparsed.parser.record.marks import (
    BOLD,
    BREAK,
    END,
    HOLE,
    INNERMOST_LINK,
    INNERMOST_URL,
    ITALIC,
    ITALIC_END,
    LINK,
    NOTHING,
    REF,
    REF_END,
    STYLE,
    STYLE_END,
    URL,
)

MOST_CHARACTERS: Final = 1500  # of one citation's visible text
MOST_MARKED_CHARACTERS: Final = 6 * MOST_CHARACTERS  # with the addresses and targets of its links
PUNCTUATION: Final = ' .,;:()[]（）、，。،।|-–—/"' + BREAK
QUOTES: Final = '"“”„«»'

_OTHER_MARKS: Final = re.compile(
    rf"[{REF}{BOLD}-{STYLE}{HOLE}{NOTHING}](?:(?<={REF})\d++{REF_END}|(?<={STYLE})/?\w++{STYLE_END})?"
)
_KEPT_MARKS: Final = re.compile(f"[{URL}{END}{ITALIC}{ITALIC_END}]")


class Flat(Light):
    """Text that keeps its italics, and the marks of those links whose label may be a title."""

    text: str
    urls: list[str]  # that of the title first
    original: str = ""  # behind "the original"
    archive_date: str = ""


def flatten(marked: str, grammar: Grammar) -> Flat:
    marked = marked[:MOST_MARKED_CHARACTERS]
    if LINK in marked:
        marked = "".join(INNERMOST_LINK.split(marked))
    flat = Flat(_OTHER_MARKS.sub("", marked).replace("\xa0", " "), [])
    if URL in marked:
        _set_links_aside(flat, grammar)
    text = flat.text[:MOST_CHARACTERS]
    lead_in = grammar.lead_in.match(text)
    flat.text = text[lead_in.end() if lead_in else 0 :].strip()
    return flat


def _set_links_aside(flat: Flat, grammar: Grammar) -> None:
    parts = INNERMOST_URL.split(flat.text)  # text, address, label, text...
    titled = 0
    for index in range(1, len(parts), 3):
        url, label, after = parts[index : index + 3]
        position = len(flat.urls)
        if not label.strip() or "//" in label[:10]:
            label = ", "
        elif position and is_archive(url):
            notice = grammar.archive_notice.match(after)
            if notice and notice.end():
                label, after, flat.archive_date = ", ", after[notice.end() :], notice["date"] or ""
            elif (notice := grammar.archive_notice.match(label)) and notice["date"]:
                label, flat.archive_date = ", ", notice["date"]
        elif len(label) < 30 and _is_no_title(label, grammar):
            flat.original = flat.original if is_archive(url) else url
        elif position or label[0] in QUOTES or not grammar.whole_citation.search(label):
            label, position, titled = f"{URL}{label}{END}", titled, titled + 1
        flat.urls.insert(position, url)
        parts[index : index + 3] = "", label, after
    flat.text = "".join(parts)


def _is_no_title(label: str, grammar: Grammar) -> bool:
    word = label.lower().partition(";")[0].strip(PUNCTUATION)
    is_number = word[:1].isdigit() and " " not in word
    return (
        is_number
        or word in grammar.not_titles
        or word.partition("-")[0] in grammar.formats
        or grammar.pages.match(label) is not None
    )


def unmarked(text: str) -> str:
    return text if text.isprintable() else _KEPT_MARKS.sub("", text).replace(BREAK, " ")


def trimmed(text: str) -> str:
    """Without the punctuation that joined it to its neighbours; an abbreviation keeps its full stop."""
    text = unmarked(text).lstrip(" ,;:").rstrip(" ,;:、，(-–—")
    is_abbreviation = text[-2:-1].isupper() and not text[-3:-2].isalpha()
    return text if is_abbreviation or text.endswith("..") else text.removesuffix(".").rstrip(" ,")


def small_words(text: str) -> int:
    """How many words start in lower case: few in names and details, most in a sentence."""
    return sum([word[0].islower() for word in text.split()])
