"""`<pages>`: a text that Wikisource keeps a scanned page at a time."""

import re
from collections.abc import Iterator
from typing import Final

from wikiparsed.parser.wiki import Wiki

_FIRST_OWN_NAMESPACE: Final = 100
_LAST_PAGE: Final = 10_000
_LONGEST_BLANK_RUN: Final = 100  # a book is taken to end after so many that nobody has typed
_RANGE: Final = re.compile(r"(\d{1,6})(?:\s*+-\s*+(\d{1,6}))?")


def page_calls(wiki: Wiki, attributes: dict[str, str]) -> list[str]:
    """The wikitext that includes each page which the tag asks for and the dump has."""
    titles = list(_titles(wiki, attributes))
    sections = [attributes.get("onlysection", "")] * len(titles)
    if titles and "onlysection" not in attributes:
        sections[-1] = attributes.get("tosection", "")
        sections[0] = attributes.get("fromsection") or sections[0]
    pairs = zip(titles, sections, strict=True)
    return [f"{{{{#lst:{title}|{section}}}}}" if section else f"{{{{:{title}}}}}" for title, section in pairs]


def joined(pages: list[str]) -> str:
    """With a space between pages, but for a word that a hyphen divides."""
    return "".join(
        [page[:-1] if re.search(r"\w-$", page[-2:]) else f"{page} " for page in pages[:-1]] + pages[-1:]
    )


def _titles(wiki: Wiki, attributes: dict[str, str]) -> Iterator[str]:
    # The namespace of scanned pages has another name and number on each wiki.
    spaces = [name for ns, name in wiki.titles.names.items() if ns >= _FIRST_OWN_NAMESPACE and ns % 2 == 0]
    own_digits, blank = str.maketrans("0123456789", wiki.language.digits), 0
    for number in _numbers(attributes):
        spellings = dict.fromkeys([str(number), str(number).translate(own_digits)])
        names = (
            f"{space}:{attributes.get('index', '')}/{written}" for space in spaces for written in spellings
        )
        titles = filter(None, map(wiki.titles.parse, names))
        title = next((title for title in titles if wiki.pages and wiki.pages.exists(title.full)), None)
        blank = 0 if title else blank + 1
        if title:
            spaces = [wiki.titles.names[title.ns]]
            yield title.full
        elif blank >= _LONGEST_BLANK_RUN:
            return


def _numbers(attributes: dict[str, str]) -> Iterator[int]:
    first, last, step = (_ranges(attributes.get(name, "")) for name in ("from", "to", "step"))
    wanted, unwanted = _ranges(attributes.get("include", "")), _ranges(attributes.get("exclude", ""))
    if first or last or not wanted:
        start, end = first[0][0] if first else 1, last[0][0] if last else _LAST_PAGE
        wanted.append(range(start, end + 1, max(1, step[0][0]) if step else 1))
    for number in range(
        min(pages.start for pages in wanted), min(max(p.stop for p in wanted), _LAST_PAGE + 1)
    ):
        if any(number in pages for pages in wanted) and not any(number in pages for pages in unwanted):
            yield number


def _ranges(written: str) -> list[range]:
    """Those of `1-5,8`."""
    ranges = (range(int(first), int(last or first) + 1) for first, last in _RANGE.findall(written[:500]))
    return list(filter(None, ranges))
