"""Read a definition without expanding it."""

import re
from functools import lru_cache
from typing import NamedTuple

from wikiparsed.parser.templates.definitions import definition_text, redirect_chain
from wikiparsed.parser.templates.functions.magic_words import MagicWords
from wikiparsed.parser.templates.syntax import (
    BLANK,
    MARK,
    PLACE,
    Call,
    Parameter,
    Part,
    Syntax,
    parse,
    split_head,
    split_parts,
)
from wikiparsed.parser.titles import CATEGORY, TEMPLATE
from wikiparsed.parser.wiki import Wiki

MAX_HOPS = 4  # how many templates deep a definition is followed
MAX_NESTING = 12
MAX_NODES = 20_000  # a larger definition is data, and is simply expanded

# How many arguments after the colon's own belong to the test.
_TESTS = {"if": 0, "ifexpr": 0, "ifexist": 0, "iferror": 0, "ifeq": 1}


class Callee(NamedTuple):
    """What a call in a definition names. All is empty where that is only known at run time."""

    function: str = ""
    first: str = ""  # what follows the function's colon
    names: tuple[str, ...] = ()  # a template's, through its redirects
    title: str = ""


class Outliner:
    def __init__(self, wiki: Wiki, words: MagicWords) -> None:
        self.wiki = wiki
        self.words = words
        spellings = "|".join(re.escape(name) for name, ns in wiki.titles.numbers.items() if ns == CATEGORY)
        self.category = re.compile(rf"(\[\[ *+(?i:{spellings}) *+:[^\[\]|\n]*+)(?:\|[^\[\]]*+)?\]\]")
        self.syntax = lru_cache(16)(self._syntax)

    def _syntax(self, title: str) -> Syntax | None:
        text = definition_text(self.wiki, title)
        syntax = None if text is None else parse(text, included=True)
        return syntax if syntax and len(syntax.nodes) <= MAX_NODES else None

    def callee(self, call: Call, syntax: Syntax) -> Callee:
        def default(place: re.Match[str]) -> str:  # as in `{{{|safesubst:}}}`
            node = syntax.nodes[int(place[1])]
            return (
                node.body.partition("|")[2] if isinstance(node, Parameter) and not place.start() else place[0]
            )

        head = PLACE.sub(default, split_head(call.body)[0].strip(BLANK), count=1)
        name = self.words.without_modifiers(head.lstrip(BLANK))
        prefix, colon, first = name.partition(":")
        if function := self.words.function(prefix) if colon else self.words.variable(name):
            return Callee(function, first.strip(BLANK))
        title = None if MARK in name else self.wiki.titles.parse(name, TEMPLATE)
        if title is None:
            return Callee()
        chain = redirect_chain(self.wiki, title.full)
        return Callee(names=tuple(template_names(self.wiki, chain)), title=chain[-1])


def template_names(wiki: Wiki, titles: list[str]) -> list[str]:
    return [title.name for full in titles if (title := wiki.titles.parse(full)) and title.ns == TEMPLATE]


def parts_of(call: Call) -> list[Part]:
    return split_parts(split_head(call.body)[1])


def branches(function: str, parts: list[Part]) -> list[tuple[str, str]] | None:
    """Each argument of a conditional, as what is tested and what may be shown. None for other functions."""
    if function == "switch":
        last = len(parts) - 1
        return [
            ("", name) if at == last and not eq else (name + eq, value)
            for at, (name, eq, value) in enumerate(parts)
        ]
    if function not in _TESTS:
        return None
    whole = ["".join(part) for part in parts]
    return [(text, "") if at < _TESTS[function] else ("", text) for at, text in enumerate(whole)]
