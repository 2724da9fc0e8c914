"""Whose text a job needs: the one rule of the repack, the survey and the parser.

Every page is counted and has its title surveyed, whatever becomes of its text.
"""

import re

from msgspec.structs import replace

from wikiparsed.parser.page import MAX_PAGE_BYTES, Page
from wikiparsed.parser.redirects import redirect_target
from wikiparsed.parser.titles import CATEGORY, FILE, MAIN, MESSAGE, MODULE, TEMPLATE
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.info import Options

_MADE_FOR_INCLUSION = re.compile(r"<(?:onlyinclude|includeonly|noinclude|section begin)")
_SHORT_ARTICLE, _SHORT_OTHER_PAGE = 1_000, 16_000
_LEFT_OUT = "left out"  # the model of a page whose text the repack dropped, which is not an empty page


class KeptPages:
    def __init__(self, site: Site, options: Options) -> None:
        self._options = options
        self._wiki = Wiki(site=site, expand="none")

    def is_article(self, page: Page) -> bool:
        return page.ns in self._wiki.settings.content_namespaces

    def is_parsed(self, page: Page) -> bool:
        """Unless it is a redirect."""
        return self.is_article(page) or page.ns == CATEGORY or self._options.include_non_main

    def is_surveyed(self, page: Page, *, is_redirect: bool) -> bool:
        """Whether another page is likely enough to include this one for its text to be worth the space."""
        if page.model == _LEFT_OUT or len(page.text) > MAX_PAGE_BYTES:
            return False
        if page.ns in (TEMPLATE, MODULE, MESSAGE):
            return True
        if page.ns == CATEGORY:  # a switch on its page, or in a template there, hides a category
            return "{{" in page.text or "__" in page.text
        if is_redirect or page.ns % 2 or page.ns == FILE:
            return False
        short = _SHORT_ARTICLE if page.ns == MAIN else _SHORT_OTHER_PAGE
        return len(page.text) <= short or _MADE_FOR_INCLUSION.search(page.text) is not None

    def lean(self, page: Page) -> Page:
        """The page, without its text where no step will read that."""
        needed = (
            self.is_parsed(page)
            or (self._options.expand != "none" and self.is_surveyed(page, is_redirect=False))
            or redirect_target(page.text, self._wiki) is not None
        )
        return page if needed else replace(page, text="", model=_LEFT_OUT)
