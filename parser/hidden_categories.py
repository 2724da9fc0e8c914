"""Which categories the wiki hides: those whose own page has the switch, most often through a template."""

import re
from functools import lru_cache
from typing import Final

from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import Page
from wikiparsed.parser.record.marks import without_marks
from wikiparsed.parser.templates.definitions import redirect_chain
from wikiparsed.parser.templates.expansion.expander import Expander
from wikiparsed.parser.titles import CATEGORY, MODULE, TEMPLATE
from wikiparsed.parser.wiki import Wiki

_CACHED_CATEGORIES, _CACHED_DEFINITIONS = 50_000, 20_000
_MOST_SEARCHED: Final = 1000
_NOT_INCLUDED: Final = re.compile(r"<noinclude>.*?(?:</noinclude>|\Z)", re.DOTALL)
# After a colon, the name may be a module's or come after `safesubst:`. A wrong guess costs one look-up.
_CALLED: Final = re.compile(r"(?:\{\{|\}\}\}|/>)\s*+([^{}|<>\[\]\n]{1,255}+)(?=\s*+[|}<])")
_QUOTED: Final = re.compile(r"""(?:require|loadData|title\s*+=)[\s(]*+["']([^"'\n]{1,255}+)["']""")


class HiddenCategories:
    """Expanding a category's page is slow, so it is done only where a search finds a way to the switch."""

    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki.twin()
        self._wiki.expand = "all"  # the switch is usually in a banner, which a page's text does without
        self._switch = re.compile("|".join(map(re.escape, wiki.language.magic_words["hiddencat"])))
        self.hides = lru_cache(_CACHED_CATEGORIES)(self._hides)
        self._leads_to_switch = lru_cache(_CACHED_DEFINITIONS)(self._search)
        self._read = lru_cache(_CACHED_DEFINITIONS)(self._read_definition)

    def _hides(self, category: str) -> bool:
        wiki = self._wiki
        title = wiki.titles.make(CATEGORY, category).full
        definition = wiki.pages.definition(title) if wiki.pages else None
        if definition is None:
            return False
        text = without_marks(definition.text)
        if not self._switch.search(text) and not any(map(self._leads_to_switch, self._titles(_CALLED, text))):
            return False
        page, findings = Page(title, text, CATEGORY), Findings()
        expander = Expander(wiki, page, Markup(wiki, page, findings), findings, is_trial=True, mode="aside")
        return self._switch.search(expander.expand_page(text)) is not None

    def _search(self, start: str) -> bool:
        pending, seen = [start], {start}
        while pending and len(seen) < _MOST_SEARCHED:
            has_switch, called = self._read(pending.pop())
            if has_switch:
                return True
            pending += called - seen
            seen |= called
        return bool(pending)

    def _read_definition(self, title: str) -> tuple[bool, frozenset[str]]:
        """Whether a template or module spells the switch, and the titles of those that it may call."""
        wiki = self._wiki
        definition = wiki.pages.definition(redirect_chain(wiki, title)[-1]) if wiki.pages else None
        if definition is None:
            return False, frozenset()
        is_module = definition.model == "Scribunto"
        text = definition.text if is_module else _NOT_INCLUDED.sub("", definition.text)
        return self._switch.search(text) is not None, self._titles(_QUOTED if is_module else _CALLED, text)

    def _titles(self, pattern: re.Pattern[str], text: str) -> frozenset[str]:
        names = [(name.strip(), TEMPLATE) for name in pattern.findall(text)]
        names += [
            (name.rpartition(":")[2], ns) for name, _ in names if ":" in name for ns in (TEMPLATE, MODULE)
        ]
        return frozenset(title.full for name, ns in names if (title := self._wiki.titles.parse(name, ns)))
