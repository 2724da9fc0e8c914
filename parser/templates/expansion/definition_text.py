"""Compile text that is expanded many times."""

from typing import Final

from wikiparsed.parser.templates.expansion.compiler import Compiler
from wikiparsed.parser.templates.expansion.frames import Code, Evaluator, Frame
from wikiparsed.parser.templates.routing.names import CallNames
from wikiparsed.parser.templates.syntax import BLANK, MARK, PLACE, Call, Parameter, Syntax, Tag, split_head

_MOST_NODES: Final = 100  # in a call whose result may be reused


class DefinitionCompiler(Compiler):
    """Keeps the code of every node. They are taken innermost first, so that nothing recurses."""

    def __init__(self, names: CallNames, syntax: Syntax) -> None:
        super().__init__(names, syntax)
        self._identity = object()  # in the keys of results, which must not keep the code alive
        self._parameters: dict[str, list[str] | None] = {}  # by a call's body
        self._codes: list[Code] = []
        for node in syntax.nodes:
            self._codes.append(self.node(node))

    def text(self, text: str) -> Code:
        return self._joined(text, "")

    def stripped(self, text: str) -> Code:
        return self._joined(text.strip(BLANK), BLANK)

    def _joined(self, text: str, trimmed: str) -> Code:
        if MARK not in text:
            return text
        pieces = text.split(MARK)
        slots: list[tuple[int, Evaluator]] = []
        for at in range(1, len(pieces), 2):
            code = self._codes[int(pieces[at])]
            pieces[at] = code if isinstance(code, str) else ""
            if not isinstance(code, str):
                slots.append((at, code))
        if not slots:
            return "".join(pieces).strip(trimmed)
        if len(slots) == 1 and not any(pieces):
            only = slots[0][1]
            return (lambda frame: only(frame).strip(trimmed)) if trimmed else only

        def joined(frame: Frame) -> str:
            texts = pieces.copy()
            for at, produce in slots:
                texts[at] = produce(frame)
            return "".join(texts).strip(trimmed)

        return joined

    def recurring(self, produce: Evaluator, name: str, call: Call | None) -> Evaluator:
        if call is None:
            return produce
        if call.body not in self._parameters:
            self._parameters[call.body] = self._parameters_in(call.body)
        if (names := self._parameters[call.body]) is None:
            return produce
        site = self._identity, name, call.body
        return lambda frame: frame.run.calls.by_settings(site, names, produce, frame)

    def _parameters_in(self, text: str) -> list[str] | None:
        """The names of those that the text can read. None where they are only known at run time."""
        names: dict[str, None] = {}
        places = PLACE.findall(text)
        for place in places:
            node = self.syntax.nodes[int(place)]
            if len(places) > _MOST_NODES or (isinstance(node, Tag) and node.body):
                return None
            if isinstance(node, Parameter):
                name = split_head(node.body)[0]
                if MARK in name:
                    return None
                names[name.strip(BLANK)] = None
            places += PLACE.findall(node.body or "")
        return list(names)
