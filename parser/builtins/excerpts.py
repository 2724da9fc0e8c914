"""The prose of another article's lead or section."""

import re

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.gaps import gap_mark
from wikiparsed.parser.templates.functions.context import CallFailure
from wikiparsed.parser.templates.functions.sections import labelled, read_page, section_under
from wikiparsed.parser.templates.syntax import MARK, PLACE, Call, Syntax, Tag, parse
from wikiparsed.parser.titles import CATEGORY, MAIN

_CALLS_ALONE = re.compile(rf"^(?:{MARK}[0-9]++{MARK}[ \t]*+)++$", re.MULTILINE)
_LINK = re.compile(r"\[\[([^\[\]|:]*+):[^\[\]]*+\]\]")
_HEADING = re.compile(r"^=.*=[ \t]*$", re.MULTILINE)
_PARAGRAPH_RANGE = re.compile(r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3}))?")


def excerpt(call: BuiltinCall, page: str, heading: str, fragment: str, paragraphs: str) -> str:
    """Without the other article's boxes, notices and categories, which are not this one's."""
    page, _, anchor = page.partition("#")
    try:
        if fragment:
            return labelled(call.run, page, fragment)
        title, text = read_page(call.run, page, MAIN)
    except CallFailure:
        return gap_mark(call.name, "missing")
    syntax = parse(section_under(text, heading or anchor), included=True)
    own = syntax.text if call.is_on("sections", "subsections") else _HEADING.split(syntax.text, 1)[0]
    prose = _CALLS_ALONE.sub(lambda line: line[0] if _is_content(line[0], syntax) else "", own)
    numbers = call.wiki.titles.numbers
    prose = _LINK.sub(lambda link: "" if numbers.get(link[1].strip().lower()) == CATEGORY else link[0], prose)
    wikitext = PLACE.sub(lambda place: _source(int(place[1]), syntax), _chosen(prose, paragraphs))
    return f"\n{call.run.include(title, wikitext)}\n" if wikitext else gap_mark(call.name, "missing")


def _is_content(line: str, syntax: Syntax) -> bool:
    """A formula or a reference may have a line of its own too."""
    return not all(isinstance(syntax.nodes[int(index)], Call) for index in PLACE.findall(line))


def _chosen(prose: str, numbers: str) -> str:
    """The paragraphs that a list such as `1,3-4` names; with none, all."""
    ranges = [(int(first), int(last or first)) for first, last in _PARAGRAPH_RANGE.findall(numbers[:100])]
    paragraphs = [paragraph for paragraph in map(str.strip, prose.split("\n\n")) if paragraph]
    return "\n\n".join(
        paragraph
        for number, paragraph in enumerate(paragraphs, 1)
        if not ranges or any(first <= number <= last for first, last in ranges)
    )


def _source(index: int, syntax: Syntax) -> str:
    node = syntax.nodes[index]
    return syntax.source(node) if isinstance(node, Call) else node.source if isinstance(node, Tag) else ""
