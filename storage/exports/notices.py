"""What a wiki's editors say of an article: that it is featured or good, or needs work.

A template is known by what its definition draws, so no wiki needs a list of names.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from wikiparsed.parser.record.page import Record
from wikiparsed.parser.templates.definitions import redirect_chain
from wikiparsed.parser.templates.functions.table import magic_words
from wikiparsed.parser.templates.routing.outline import MAX_HOPS, MAX_NESTING, Outliner
from wikiparsed.parser.templates.syntax import PLACE, Call, Parameter, Syntax, Tag, split_head
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

_RATINGS = ("featured", "good")
_CLEANUP = "cleanup"
_ALWAYS_RUN = ("", "invoke", "tag")  # a template, and the functions that choose nothing


class Notices(NamedTuple):
    rating: str  # one of `_RATINGS`, or empty
    banners: list[str]  # template names


class NoticeReader:
    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki
        self._outliner = Outliner(wiki, magic_words(wiki))
        self._signs: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        self._names = self._signs["names"].get(wiki.language.code, {}) if wiki.is_wikipedia else {}
        self._meaning = lru_cache(50_000)(self._meaning_of)
        self._drawn = lru_cache(4096)(self._drawn_by)

    def read(self, page: Record) -> Notices:
        """Needs the page's `templates` and `badges`."""
        meanings = {
            call.name: self._meaning(call.name)
            for call in page.templates
            if call.route in ("furniture", "expanded", "unknown")
        }
        badges = set(page.badges or ())
        rated = (
            one for one in _RATINGS if one in meanings.values() or badges & {*self._signs["badges"][one]}
        )
        return Notices(next(rated, ""), [name for name, meaning in meanings.items() if meaning == _CLEANUP])

    def _meaning_of(self, name: str) -> str:
        title = self._wiki.titles.make(TEMPLATE, name).full
        own, _ = self._always_shown(redirect_chain(self._wiki, title)[-1])
        if not own:
            return next((kind for kind, names in self._names.items() if re.fullmatch(names, name, re.I)), "")
        drawn = self._drawn(redirect_chain(self._wiki, title)[-1], 0)
        for rating in _RATINGS:
            if _has(self._signs["icons"][rating], own) and "top_of_page" in drawn:
                return rating
        return _CLEANUP if "banner" in drawn and not _has(self._signs["no_issue"], own) else ""

    def _drawn_by(self, title: str, hops: int) -> frozenset[str]:
        own, called = self._always_shown(title)
        drawn = frozenset(sign for sign in ("banner", "top_of_page") if _has(self._signs[sign], own))
        return drawn.union(*(self._drawn(callee, hops + 1) for callee in called if hops < MAX_HOPS))

    def _always_shown(self, title: str) -> tuple[str, set[str]]:
        """A definition without the branches that hang on an argument, and the templates left in it."""
        syntax = self._outliner.syntax(title)
        called: set[str] = set()

        def spelled(text: str, syntax: Syntax, nesting: int) -> str:
            pieces = PLACE.split(text)
            for at in range(1, len(pieces), 2):
                node = syntax.nodes[int(pieces[at])]
                pieces[at] = f"<{node.name} {node.attributes}>{node.body}" if isinstance(node, Tag) else " "
                if isinstance(node, Tag | Parameter) or nesting > MAX_NESTING:
                    continue
                if isinstance(node, Call):
                    callee = self._outliner.callee(node, syntax)
                    if callee.function not in _ALWAYS_RUN and _tests_argument(node, syntax):
                        continue
                    called.add(callee.title)
                pieces[at] = spelled(node.body, syntax, nesting + 1)
            return "".join(pieces)

        text = spelled(syntax.text, syntax, 0).replace("_", " ") if syntax else ""
        return text, called - {""}


def _tests_argument(call: Call, syntax: Syntax) -> bool:
    return "{{{" in split_head(syntax.source(call)[2:])[0]


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
