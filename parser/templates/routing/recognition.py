"""Tell from a template's definition what it is, so that a wiki needs no vocabulary of ours.

A template is only taken for a box when nothing else in it could show, since a wrong guess loses
prose. One that is not recognised is expanded, and what it calls then takes its own route.
"""

import re
from functools import cache, lru_cache

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.markup.tags import role_of
from wikiparsed.parser.page_kinds import kind_of_box
from wikiparsed.parser.templates.definitions import definition_text, redirect_chain
from wikiparsed.parser.templates.routing.outline import (
    MAX_HOPS,
    MAX_NESTING,
    Callee,
    Outliner,
    branches,
    parts_of,
)
from wikiparsed.parser.templates.routing.shapes import is_fact_box, is_stub_notice
from wikiparsed.parser.templates.syntax import MARK, PLACE, Call, Group, Node, Parameter, Syntax, Tag
from wikiparsed.parser.titles import MESSAGE, TEMPLATE

# What a piece of a definition can show is a set of these, and of the kinds of box.
_PROSE = frozenset(["prose"])
_ARGUMENT = frozenset(["argument"])
_NOTHING: frozenset[str] = frozenset()
_KINDS = ("citation", "disambiguation", "stub", "infobox", "furniture")  # the first that is found wins
_CERTAIN = frozenset(["citation", "disambiguation", "stub"])  # these must not hang on a condition

_SILENT_TAGS = ("", "templatestyles", "indicator", "section")
_SILENT_FUNCTIONS = ("defaultsort", "displaytitle", "coordinates")
_UNSEEN = re.compile(r"(?:\s++|__\w{1,30}?__|<br[^<>]*+>)++")
_LINK_TARGET = re.compile(r"\[\[([^\[\]|]++)")
_BOX_START = re.compile(r"\s*+(?:<(?:div|table)\b([^<>]*+)>|\{\|(.*))", re.IGNORECASE)
_BOX_EDGE = re.compile(
    rf"(<(?:div|table)\b|\{{\|)|</(?:div|table)\s*+>|[\n{MARK}][ \t]*+\|\}}", re.IGNORECASE
)


class Recogniser:
    def __init__(self, outliner: Outliner) -> None:
        self._outliner = outliner
        self._vocabulary = outliner.wiki.vocabulary
        self._data = load_data("templates", "recognition")
        self._modules = {name: kind for kind, names in self._data["modules"].items() for name in names}
        self._shown_by = lru_cache(4096)(self._shown_by_template)
        self._listed_disambiguations = cache(self._read_disambiguations)

    def kind(self, title: str) -> str:
        """One of `_KINDS`, or nothing."""
        shown = self._shown_by(title, 0)
        if shown & (_PROSE | _ARGUMENT):
            return ""
        return next((kind for kind in _KINDS if kind in shown), "")

    def holds_its_data(self, title: str) -> bool:
        """Whether it takes no arguments and fills in another infobox, as one for a chemical element does."""
        syntax = self._outliner.syntax(title)
        if syntax is None or any(isinstance(node, Parameter) for node in syntax.nodes):
            return False
        calls = [
            node for index in PLACE.findall(syntax.text) if isinstance(node := syntax.nodes[int(index)], Call)
        ]
        callees = [self._outliner.callee(call, syntax) for call in calls if "=" in call.body]
        return any(callee.title and "infobox" in self._called(callee, 0) for callee in callees)

    def may_cite(self, name: str, title: str) -> bool:
        """False for a template that has a short name in common with a cite template, and nothing else."""
        syntax = self._outliner.syntax(title)
        if syntax is None or name.startswith(self._data["citation_prefix"]):
            return True
        return not all(isinstance(node, Parameter) and node.body[:1].isdigit() for node in syntax.nodes)

    def _read_disambiguations(self) -> set[str]:
        wiki = self._outliner.wiki
        listed = definition_text(wiki, wiki.titles.make(MESSAGE, self._data["disambiguation_list"]).full)
        titles = map(wiki.titles.parse, _LINK_TARGET.findall(listed or ""))
        return {redirect_chain(wiki, title.full)[-1] for title in titles if title and title.ns == TEMPLATE}

    def _shown_by_template(self, title: str, hops: int) -> frozenset[str]:
        if title in self._listed_disambiguations():
            return frozenset(["disambiguation"])
        syntax = self._outliner.syntax(title) if hops <= MAX_HOPS else None
        if syntax is None or any(map(_lists_references, syntax.nodes)):
            return _PROSE
        shown = self._shown(syntax.text, syntax, hops, 0)
        if shown <= {"prose", "furniture"} and is_stub_notice(syntax, self._outliner.category):
            return frozenset(["stub"])
        return shown

    def _usual_edge(self, index: int, syntax: Syntax) -> str:
        """What a call adds to the box's own markup: a table's pipe, or the branch that is usually taken."""
        node = syntax.nodes[index]
        function = self._outliner.callee(node, syntax).function if isinstance(node, Call) else ""
        if function == "!":
            return "|"
        if isinstance(node, Call) and function == "switch":
            for name, _, value in parts_of(node)[-1:]:
                if name.strip().lower() in self._outliner.words.defaults and _BOX_EDGE.search(value):
                    return value
        if isinstance(node, Call) and function == "ifeq":  # the box opens and closes, unless it is embedded
            then, otherwise = (["".join(part) for part in parts_of(node)[1:]] + ["", ""])[:2]
            edges = [bool(opener) for opener in _BOX_EDGE.findall(otherwise)]
            if not then.strip() and 2 * sum(edges) != len(edges):
                return otherwise
        return ""

    def _shown(self, text: str, syntax: Syntax, hops: int, nesting: int) -> frozenset[str]:
        if nesting > MAX_NESTING:
            return _PROSE
        text = PLACE.sub(lambda place: self._usual_edge(int(place[1]), syntax) or place[0], text)
        text = self._outliner.category.sub("", text)
        shown, at = _NOTHING, 0
        while at < len(text) and not shown & _PROSE:
            if unseen := _UNSEEN.match(text, at):
                at = unseen.end()
            elif place := PLACE.match(text, at):
                shown |= self._node(int(place[1]), syntax, hops, nesting + 1)
                at = place.end()
            else:
                kind, at = self._box(text, at, syntax)
                shown |= {kind} if kind else _PROSE
        return shown

    def _box(self, text: str, start: int, syntax: Syntax) -> tuple[str, int]:
        """The kind of the element that starts here, and its end. One left open is closed by the page."""
        kind, at = "", start
        while not kind and (opening := _BOX_START.match(text, at)):
            kind = self._kind_of_element(opening[1] or opening[2] or "", syntax)
            at = opening.end()
            # A wrapper with no class counts as what it holds, if it holds nothing else.
            end = _box_end(text, opening.start()) if kind else None
            if end is not None:
                outer_end = _box_end(text, start)
                if outer_end is not None and not _BOX_EDGE.sub("", text[end:outer_end]).strip():
                    return kind, outer_end
        return "", start

    def _kind_of_element(self, written: str, syntax: Syntax) -> str:
        attributes = PLACE.sub(" ", written)
        role = role_of(attributes)
        if role == "hatnote":
            return ""
        return kind_of_box(attributes) or role or ("infobox" if is_fact_box(attributes, syntax) else "")

    def _node(self, index: int, syntax: Syntax, hops: int, nesting: int) -> frozenset[str]:
        node = syntax.nodes[index]
        if isinstance(node, Tag) and node.name == "infobox":  # Fandom's portable infobox
            return frozenset([node.name])
        if isinstance(node, Tag):
            return (
                _NOTHING if node.name in _SILENT_TAGS or (node.name == "nowiki" and not node.body) else _PROSE
            )
        if isinstance(node, Group):
            return self._shown(node.body, syntax, hops, nesting)
        if isinstance(node, Parameter):
            return _ARGUMENT | self._shown(node.body.partition("|")[2], syntax, hops, nesting)

        def shown_by(texts: list[str]) -> frozenset[str]:
            shown = _NOTHING.union(*(self._shown(text, syntax, hops, nesting) for text in texts))
            return _PROSE if shown & _CERTAIN else shown

        callee, parts = self._outliner.callee(node, syntax), parts_of(node)
        if (choices := branches(callee.function, parts)) is not None:
            return shown_by([text for _, text in choices])
        shown = self._called(callee, hops)
        if shown & _ARGUMENT:
            return shown - _ARGUMENT | shown_by([value if equals else name for name, equals, value in parts])
        return shown

    def _known_kind(self, name: str) -> str | None:
        return self._vocabulary.kind(name) if self._outliner.wiki.is_wikipedia else None

    def _called(self, callee: Callee, hops: int) -> frozenset[str]:
        if callee.function == "invoke":
            module = callee.first.replace("_", " ")
            kind = self._modules.get(module.lower()) or self._known_kind(module) or "prose"
            return _NOTHING if kind == "silent" else frozenset([kind])
        if not callee.title:
            return _NOTHING if callee.function in _SILENT_FUNCTIONS else _PROSE
        for name in callee.names:
            if name.lower() in self._data["citation_engines"]:
                return frozenset(["citation"])
            if known := self._known_kind(name):
                return frozenset([known])
        shown = self._shown_by(callee.title, hops + 1)
        # A wrapper of a cite template is expanded, so that the record gets what the wrapper fills in.
        return _PROSE if "citation" in shown else shown


def _lists_references(node: Node) -> bool:
    """A list of references looks like furniture, but the refs that it defines are not cited there."""
    return (
        node.name == "references"
        if isinstance(node, Tag)
        else ":references|" in node.body[:40].replace(" ", "")
    )


def _box_end(text: str, start: int) -> int | None:
    depth = 0
    for edge in _BOX_EDGE.finditer(text, start):
        depth += 1 if edge[1] else -1
        if not depth:
            return edge.end()
    return None
