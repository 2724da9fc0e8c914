"""Turn a MediaWiki XML dump into Markdown, text, citation records and a link graph."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wikiparsed import csl
    from wikiparsed.errors import PageTooLargeError, UnusableInputError, WikiparsedError
    from wikiparsed.parse import parse_article
    from wikiparsed.parser.article import Article, ArticleProfile
    from wikiparsed.parser.record.citations import Citation
    from wikiparsed.parser.wiki import Wiki
    from wikiparsed.run import Run, open_run

__all__ = [
    "Article",
    "ArticleProfile",
    "Citation",
    "PageTooLargeError",
    "Run",
    "UnusableInputError",
    "Wiki",
    "WikiparsedError",
    "csl",
    "open_run",
    "parse_article",
]

# Python that is started in a checkout finds this folder before the installed one. The others lie beside it.
if not Path(__file__).with_name("parser").is_dir():
    __path__.append(str(Path(__file__).parents[1]))

# Every subpackage imports this one first, so it loads a name only when that name is asked for.
_HOMES = {
    "Article": "parser.article",
    "ArticleProfile": "parser.article",
    "Citation": "parser.record.citations",
    "PageTooLargeError": "errors",
    "Run": "run",
    "UnusableInputError": "errors",
    "Wiki": "parser.wiki",
    "WikiparsedError": "errors",
    "open_run": "run",
    "parse_article": "parse",
}


def __getattr__(name: str) -> Any:
    if name == "csl":
        return import_module("wikiparsed.csl")
    if name not in _HOMES:
        raise AttributeError(f"module 'wikiparsed' has no attribute {name!r}")
    return getattr(import_module(f"wikiparsed.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
