"""From the name of a call, as it is written, to its target."""

from urllib.parse import unquote

from wikiparsed.parser.templates.functions.table import magic_words
from wikiparsed.parser.templates.routing.routes import Router, Target
from wikiparsed.parser.templates.syntax import BLANK, MARK
from wikiparsed.parser.titles import MAX_TITLE_BYTES, TEMPLATE
from wikiparsed.parser.wiki import Wiki

_MAX_HEADS = 50_000


class CallNames(dict[str, Target | None]):
    """The template that a call names, by the text before its first pipe. None for any other kind of call."""

    def __init__(self, wiki: Wiki) -> None:
        self._titles = wiki.titles
        self.words = magic_words(wiki)
        self.router = Router(wiki, self.words)

    def __missing__(self, head: str) -> Target | None:
        words = self.words
        name = words.without_modifiers(head.strip(BLANK))
        prefix, colon, _ = name.partition(":")
        if MARK in name or name.startswith(("#", "/", "../")) or (colon and words.function(prefix)):
            return None
        target = None if words.variable(name) else self.target_of(name)
        if len(head) <= MAX_TITLE_BYTES:
            if len(self) >= _MAX_HEADS:
                self.clear()
            self[head] = target
        return target

    def target_of(self, name: str) -> Target | None:
        """Where a call of this name leads; None where it is no title, and the braces stay as text."""
        # Unlike a link's target, a template's name is not percent-decoded.
        if len(name) > 4 * MAX_TITLE_BYTES or ("%" in name and unquote(name) != name):
            return None
        title = self._titles.parse(name, TEMPLATE)
        if title is None or not title.name or self.words.matches("subst", name.partition(":")[0] + ":"):
            return None
        return self.router.target(title)

    def census_name(self, head: str) -> str:
        name = self.words.without_modifiers(head.partition(MARK)[0].strip(BLANK))
        if function := self.words.function(name.partition(":")[0]):
            return f"#{function}"
        target = self.target_of(name)
        return target.name if target else "#computed"
