"""Read the definitions that the survey kept."""

from typing import Final

from wikiparsed.parser.record.marks import MARK
from wikiparsed.parser.wiki import Wiki

_MAX_REDIRECTS: Final = 2  # MediaWiki follows no more when it transcludes


def without_controls(text: str) -> str:
    """Control characters are the parser's own marks."""
    return MARK.sub("", text)


def redirect_chain(wiki: Wiki, title: str) -> list[str]:
    """The title, then those that it leads to."""
    chain = [title]
    while wiki.pages and len(chain) <= _MAX_REDIRECTS and (following := wiki.pages.redirect(chain[-1])):
        parsed = wiki.titles.parse(following)
        chain.append(parsed.full if parsed else following)
    return chain


def definition_text(wiki: Wiki, title: str) -> str | None:
    definition = wiki.pages.definition(title) if wiki.pages else None
    return None if definition is None else without_controls(definition.text)
