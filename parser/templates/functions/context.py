"""What a parser function can ask of the expander."""

from abc import ABC, abstractmethod

from wikiparsed.parser.current_page import CurrentPage
from wikiparsed.parser.templates.functions.magic_words import MagicWords
from wikiparsed.parser.templates.meter import Meter
from wikiparsed.parser.wiki import Wiki


class CallFailure(Exception):
    """A parser function cannot answer. The argument is the outcome's name in the census."""


class Context(ABC):
    wiki: Wiki
    words: MagicWords
    page: CurrentPage
    meter: Meter

    @abstractmethod
    def include(self, title: str, wikitext: str) -> str:
        """Expand a message or a part of another page."""
