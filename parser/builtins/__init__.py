"""Python stand-ins for a wiki's common templates. Their names are in `data/builtins/`."""

from wikiparsed.parser.builtins.call import BuiltinCall, Handler
from wikiparsed.parser.builtins.patterns import compile_pattern
from wikiparsed.parser.builtins.table import load_table
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

__all__ = ["BuiltinCall", "Handler", "find_builtin"]


def find_builtin(wiki: Wiki, name: str) -> Handler | None:
    """The handler for a template, named by its normalised title without the namespace prefix.

    A language's table describes that language's Wikipedia. Where a name may mean something else, or
    the row only comes near the real template, the dump's own definition goes first.
    """
    row = load_table(wiki.language.code).find(name)
    if row is None or (not (row.exact and wiki.is_wikipedia) and _is_defined(wiki, name)):
        return None
    return compile_pattern(row.pattern)


def _is_defined(wiki: Wiki, name: str) -> bool:
    title = wiki.titles.make(TEMPLATE, name).full
    return wiki.pages is not None and bool(wiki.pages.definition(title) or wiki.pages.redirect(title))
