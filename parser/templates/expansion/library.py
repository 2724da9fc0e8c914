"""What the expander keeps for a wiki from page to page. None of it can change a result."""

import sys
from collections.abc import Hashable, MutableMapping
from operator import itemgetter
from typing import Final

from cachetools import LRUCache

from wikiparsed.parser.caches import weighted_cache
from wikiparsed.parser.templates.definitions import definition_text
from wikiparsed.parser.templates.expansion.definition_text import DefinitionCompiler
from wikiparsed.parser.templates.expansion.frames import Code
from wikiparsed.parser.templates.expansion.reuse import Result, ResultKey
from wikiparsed.parser.templates.expansion.stencils import Learned
from wikiparsed.parser.templates.meter import MAX_DEPTH
from wikiparsed.parser.templates.routing.names import CallNames
from wikiparsed.parser.templates.syntax import parse
from wikiparsed.parser.wiki import Wiki

_PYTHON_FRAMES: Final = 1000 + 20 * MAX_DEPTH
_COMPILED_BYTES: Final = 60_000_000
_NODE_BYTES: Final = 1200  # the closures of one node, roughly
_RESULT_BYTES: Final = 16_000_000
_MAX_VERDICTS: Final = 30_000


class Library:
    def __init__(self, wiki: Wiki) -> None:
        # The depth limit must come first, or a result would depend on how deep the caller's stack was.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _PYTHON_FRAMES))
        self._wiki = wiki
        self.names = CallNames(wiki)
        self.verdicts: MutableMapping[Hashable, bool] = LRUCache(_MAX_VERDICTS)  # on shortcuts
        self.learned: MutableMapping[Hashable, Learned | None] = LRUCache(_MAX_VERDICTS)  # from stencils
        self.results: MutableMapping[ResultKey, Result] = weighted_cache(_RESULT_BYTES, Result.weight)
        self._compiled: MutableMapping[tuple[str, bool], tuple[Code, int]] = weighted_cache(
            _COMPILED_BYTES, itemgetter(1)
        )

    def compile(self, wikitext: str) -> Code:
        syntax = parse(wikitext, included=True)
        return DefinitionCompiler(self.names, syntax).text(syntax.text)

    def compiled(self, title: str, *, categories_only: bool = False) -> Code:
        key = title, categories_only
        try:
            return self._compiled[key][0]
        except KeyError:
            syntax = parse(definition_text(self._wiki, title) or "", included=True)
        if categories_only:
            syntax = self.names.router.categories.slice(syntax)
        code = DefinitionCompiler(self.names, syntax).text(syntax.text)
        self._compiled[key] = code, _NODE_BYTES * (1 + len(syntax.nodes)) + 4 * len(syntax.untagged)
        return code
