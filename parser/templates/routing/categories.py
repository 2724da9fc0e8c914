"""Cut a definition down to what sets categories, for a template whose text takes another route."""

import re
from functools import lru_cache

from wikiparsed.parser.page_kinds import disambiguation_switch
from wikiparsed.parser.templates.routing.outline import MAX_HOPS, Outliner, branches, parts_of
from wikiparsed.parser.templates.syntax import (
    MARK,
    PLACE,
    Call,
    Group,
    Node,
    Parameter,
    Syntax,
    split_head,
    with_body,
)


class CategoryFinder:
    """Categories that a module sets are not seen, since running it is what the route saves."""

    def __init__(self, outliner: Outliner) -> None:
        self._outliner = outliner
        self._kept = re.compile(
            f"{outliner.category.pattern}|{PLACE.pattern}|{disambiguation_switch().pattern}"
        )
        self.sets = lru_cache(4096)(self._sets)

    def _sets(self, title: str, hops: int = 0) -> bool:
        syntax = self._outliner.syntax(title) if hops <= MAX_HOPS else None
        return syntax is not None and bool(self.slice(syntax, hops).text)

    def need_lua(self, title: str) -> bool:
        """Whether the categories of a template's own wikitext hang on what a module answers."""
        syntax = self._outliner.syntax(title)
        sliced = self.slice(syntax) if syntax else Syntax("", [], "")
        calls = [node for node in sliced.nodes if isinstance(node, Call)]
        return any(self._outliner.callee(call, sliced).function == "invoke" for call in calls)

    def slice(self, syntax: Syntax, hops: int = 0) -> Syntax:
        """The category links, under the conditions that they stood under."""
        nodes = list(syntax.nodes)
        slices: list[str] = []  # of each node

        def keep(found: re.Match[str]) -> str:
            return f"{found[1]}]]" if found[1] else slices[int(found[2])] if found[2] else found[0]

        def cut(text: str) -> str:
            return "".join(map(keep, self._kept.finditer(text)))

        def place(node: Node) -> str:
            nodes.append(node)
            return f"{MARK}{len(nodes) - 1}{MARK}"

        def slice_call(call: Call) -> str:
            callee, parts = self._outliner.callee(call, syntax), parts_of(call)
            if (choices := branches(callee.function, parts)) is not None:
                kept = [(test, cut(shown)) for test, shown in choices]
                body = split_head(call.body)[0] + "".join([f"|{test}{shown}" for test, shown in kept])
                return place(Call(body, 0, 0, True)) if any(shown for _, shown in kept) else ""
            if not callee.title:
                return ""
            passed = cut(call.body)
            whole = place(call) if passed or self.sets(callee.title, hops + 1) else ""
            # An infobox shows its values, and does not get them here.
            is_box = any(self._outliner.wiki.vocabulary.kind(name) == "infobox" for name in callee.names)
            return passed + whole if is_box else whole

        for node in syntax.nodes:
            if isinstance(node, Call):
                slices.append(slice_call(node))
            elif isinstance(node, Group | Parameter) and (inner := cut(node.body)):
                slices.append(place(node if isinstance(node, Parameter) else Group(inner)))
            else:
                slices.append("")
        return _compacted(cut(syntax.text), nodes)


def _compacted(text: str, nodes: list[Node]) -> Syntax:
    """Without the nodes that the text no longer reaches, which are nearly all."""
    reached = set(PLACE.findall(text))
    for index in reversed(range(len(nodes))):
        if str(index) in reached:
            reached.update(PLACE.findall(nodes[index].body or ""))
    numbers = {old: new for new, old in enumerate(sorted(reached, key=int))}

    def renumber(body: str) -> str:
        return PLACE.sub(lambda place: f"{MARK}{numbers[place[1]]}{MARK}", body)

    kept = [nodes[int(old)] for old in numbers]
    kept = [with_body(node, renumber(node.body)) if node.body else node for node in kept]
    return Syntax(renumber(text), kept, "")
