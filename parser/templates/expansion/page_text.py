"""Expand text that is written on the page itself."""

from functools import partial
from typing import Final

from wikiparsed.parser.gaps import as_holes
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.templates.expansion.compiler import Compiler
from wikiparsed.parser.templates.expansion.frames import ERROR, Code, Frame, evaluate
from wikiparsed.parser.templates.meter import LimitExceeded
from wikiparsed.parser.templates.routing.names import CallNames
from wikiparsed.parser.templates.syntax import MARK, Call, Node, Syntax, Tag, split_head

_FREE_GROWTH: Final = 64  # a result this short is let through on a page that is already full
_DROPPED: Final = (HOLE, ERROR, ERROR + HOLE)


class PageText(Compiler):
    """Compiles a node only when it is reached, so the arguments of a dropped template cost nothing."""

    def __init__(self, names: CallNames, syntax: Syntax) -> None:
        super().__init__(names, syntax)
        self._tags: dict[int, str] = {}  # what each tag gave, since none may be read twice
        self._swept = 0

    def text(self, text: str) -> Code:
        return partial(self.expand, text, outermost=False) if MARK in text else text

    def source(self, call: Call | None) -> str:
        return self.syntax.source(call) if call else ""

    def expand(self, text: str, frame: Frame, *, outermost: bool) -> str:
        pieces, nodes, run = text.split(MARK), self.syntax.nodes, frame.run
        for at in range(1, len(pieces), 2):
            index = int(pieces[at])
            node = nodes[index]
            if isinstance(node, Tag):
                # Nothing else reaches a tag that stands outside all braces.
                result = run.tag(node, frame) if outermost else self._tag(index, node, frame)
            elif not isinstance(node, Call):
                result = self._guarded(node, frame, outermost)
            elif MARK not in node.body:
                flat = run.calls.flat(node.body, node.starts_line, frame)
                result = self._guarded(node, frame, outermost) if flat is None else flat
            else:
                result = self._guarded(node, frame, outermost)
                if as_holes(result) in _DROPPED and node.start >= self._swept:
                    result += self._unread_refs(node, frame)
                elif outermost:
                    self._unread_refs(node, frame)
            pieces[at] = result
        return "".join(pieces)

    def _tag(self, index: int, tag: Tag, frame: Frame) -> str:
        if index not in self._tags:
            self._tags[index] = frame.run.tag(tag, frame)
        return self._tags[index]

    def _unread_refs(self, call: Call, frame: Frame) -> str:
        """A ref counts even where the template that holds it is dropped or ignores it."""
        self._swept = call.end
        return "".join(
            self._tag(index, tag, frame)
            for index, tag in self.syntax.tags_in(call)
            if tag.name in ("ref", "references") and index not in self._tags
        )

    def _guarded(self, node: Node, frame: Frame, outermost: bool) -> str:
        """A call that meets a limit leaves a gap, and the rest of the page is expanded as usual."""
        meter, body = frame.run.meter, node.body or ""
        try:
            result = meter.with_own_share(len(body), lambda: evaluate(self.node(node), frame))
            if outermost and len(result) > _FREE_GROWTH:
                written = node.end - node.start if isinstance(node, Call) else len(body)
                meter.admit(max(0, len(result) - 2 * written))
        except (LimitExceeded, RecursionError) as limit:
            cause = limit.args[0] if isinstance(limit, LimitExceeded) else "depth-limit"
            return frame.run.calls.fail(self.names.census_name(split_head(body)[0]), cause)
        return result
