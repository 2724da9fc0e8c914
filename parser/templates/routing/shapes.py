"""What a definition's looks say of it, on a wiki that gives its boxes none of the usual classes."""

import re

from wikiparsed.parser.templates.syntax import Parameter, Syntax

_FLOATED = re.compile(r"""float\s*+:\s*+right|align\s*+=\s*+["']?right|\b(?:float-?right|tright)\b""", re.I)
_ROW = re.compile(r"(?:\||\{\{!\}\})-|\{\{!-\}\}|<tr\b", re.IGNORECASE)
_FEWEST_FIELDS = 4
_MOST_FIELDS_A_ROW = 3  # with more it is a table of figures

_EDIT_LINK = re.compile(r"\{\{[^{}]{0,30}+\{\{[^{}]{1,30}+\}\}[^\]\n]{0,40}?action=edit\b")
_ITALIC = re.compile(r"''|<i>|font-style\s*+:\s*+italic")
_BANNER_OR_TAG = re.compile(
    r"mbox|<sup\b|(?:border|background|bgcolor)[\w-]*+\s*+[:=][\s\"']*+(?!none|transparent|0)", re.IGNORECASE
)
_LONGEST_NOTICE = 1500


def _parameter_names(syntax: Syntax) -> set[str]:
    return {node.body.partition("|")[0].strip() for node in syntax.nodes if isinstance(node, Parameter)}


def is_fact_box(attributes: str, syntax: Syntax) -> bool:
    """A box at the side of the page, with a row for each of several named arguments."""
    if not _FLOATED.search(attributes):
        return False
    fields = sum(not name.isdigit() for name in _parameter_names(syntax))
    return _FEWEST_FIELDS <= fields <= _MOST_FIELDS_A_ROW * len(_ROW.findall(syntax.untagged))


def is_stub_notice(syntax: Syntax, category: re.Pattern[str]) -> bool:
    """A line in italics that asks the reader to edit the page, and files it in a category."""
    text = syntax.untagged
    return (
        len(text) <= _LONGEST_NOTICE
        and all(pattern.search(text) for pattern in (_EDIT_LINK, _ITALIC, category))
        and not _BANNER_OR_TAG.search(text)
        and not any(name.isdigit() for name in _parameter_names(syntax))
    )
