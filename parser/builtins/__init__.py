"""Python stand-ins for a wiki's common templates. Their names are in `data/builtins/`."""

from typing import NamedTuple

from wikiparsed.parser.builtins.call import BuiltinCall, Handler
from wikiparsed.parser.builtins.patterns import compile_pattern
from wikiparsed.parser.builtins.table import load_table
from wikiparsed.parser.wiki import Wiki

__all__ = ["Builtin", "BuiltinCall", "Handler", "find_builtin"]


class Builtin(NamedTuple):
    handler: Handler
    is_picture: bool  # the real template draws what this one gives as text or as a captioned image
    reads_pages: bool  # it includes another page, so its work must be metered


def find_builtin(wiki: Wiki, name: str) -> Builtin | None:
    """For a template, named by its normalised title without the namespace prefix."""
    row = load_table(wiki.language.code).find(name)
    return row and Builtin(compile_pattern(row.pattern), row.section == "pictures", row.section == "excerpts")
