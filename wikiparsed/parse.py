"""Parse one page as a user gives it. This stays outside the compiled parser, which has no docstrings."""

import re

from wikiparsed.parser.article import Article, ArticleProfile
from wikiparsed.parser.page import Page
from wikiparsed.parser.pipeline import parse_page
from wikiparsed.parser.unicode import normalized
from wikiparsed.parser.wiki import Wiki, default_wiki

_LINE_END = re.compile(r"\r\n?")


def parse_article(
    wikitext: str,
    *,
    title: str = "",
    profile: ArticleProfile | str = ArticleProfile.CORPUS,
    wiki: Wiki | None = None,
) -> Article:
    """Parse one page of wikitext. No markup raises; a page over 8 MB raises `PageTooLargeError`."""
    wiki = wiki or default_wiki()
    named = wiki.titles.parse(title)
    if "\r" in wikitext:
        wikitext = _LINE_END.sub("\n", wikitext)
    wikitext = normalized("NFC", wikitext.removeprefix("\ufeff"))
    article = parse_page(Page(title, wikitext, named.ns if named else 0), wiki)
    article.profile = ArticleProfile(profile)
    return article
