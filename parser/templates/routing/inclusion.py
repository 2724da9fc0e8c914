"""Which articles other pages include, told before any is expanded, so that the survey keeps their text."""

import re
from functools import lru_cache

from wikiparsed.parser.builtins import find_builtin
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.definitions import redirect_chain
from wikiparsed.parser.templates.functions.table import magic_words
from wikiparsed.parser.templates.functions.titles import relative_to
from wikiparsed.parser.templates.routing.outline import MAX_HOPS, Outliner
from wikiparsed.parser.templates.syntax import BLANK, MARK, Call
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

_SECTION_FUNCTIONS = ("lst", "lstx", "lsth")
_TITLE = r"([^{}|=<>\[\]\n]{1,300}+)(?=[|}])"
_DIRECT = re.compile(rf"\{{\{{\s*+(\#[^\s{{}}|:]{{1,40}}+)?:{_TITLE}")
_RELATIVE = re.compile(rf"\{{\{{\s*+(?=(?:\.\.)?/){_TITLE}")
# An excerpt starts its line, which spares the survey all the calls in running text.
_FIRST_ARGUMENT = re.compile(rf"\n\{{\{{([^{{}}|:\n]{{1,100}}+)\|(?:[^{{}}|=\n]{{1,20}}+=)?+{_TITLE}")


class InclusionFinder:
    """Reads one page at a time, and needs none of the others."""

    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki
        self._words = magic_words(wiki)
        self._possible_includer = lru_cache(20_000)(self._read_name)

    def find(self, source: Page) -> set[tuple[str, str]]:
        """Pairs of a template and a page that it may include. The template is empty where that is certain."""
        wikitext = source.text
        written = [
            ("", page)
            for function, page in _DIRECT.findall(wikitext)
            if not function or self._words.function(function) in _SECTION_FUNCTIONS
        ]
        written += [
            (template, page)
            for name, page in _FIRST_ARGUMENT.findall("\n" + wikitext)
            if (template := self._possible_includer(name))
        ]
        if self._wiki.has_subpages(source.ns):
            written += [("", relative_to(source.title, path) or "") for path in _RELATIVE.findall(wikitext)]
        parse = self._wiki.titles.parse
        return {(template, title.full) for template, page in written if (title := parse(page.strip(BLANK)))}

    def _read_name(self, name: str) -> str:
        """The template's title, unless it is known to do something else."""
        title = self._wiki.titles.parse(name, TEMPLATE)
        if title is None:
            return ""
        if builtin := find_builtin(self._wiki, title.name):
            return title.full if builtin.reads_pages else ""
        return "" if self._wiki.vocabulary.kind(title.name) else title.full


class Includers:
    """Tells by its definition whether a template includes a page that its arguments name."""

    def __init__(self, outliner: Outliner) -> None:
        self._outliner = outliner
        self._modules = load_data("templates", "recognition")["excerpt_modules"]
        self.includes = lru_cache(4096)(self._includes)

    def _includes(self, template: str, hops: int = 0) -> bool:
        wiki = self._outliner.wiki
        title = wiki.titles.parse(template)
        if title and (builtin := find_builtin(wiki, title.name)) and builtin.reads_pages:
            return True
        syntax = self._outliner.syntax(redirect_chain(wiki, template)[-1]) if hops < MAX_HOPS else None
        if syntax is None:
            return False
        for call in syntax.nodes:
            if not isinstance(call, Call):
                continue
            callee = self._outliner.callee(call, syntax)
            if (
                call.body.lstrip(BLANK).startswith(f":{MARK}")
                or (callee.function in _SECTION_FUNCTIONS and MARK in callee.first)
                or (callee.function == "invoke" and callee.first.lower() in self._modules)
                or (callee.title and MARK in call.body and self.includes(callee.title, hops + 1))
            ):
                return True
        return False
