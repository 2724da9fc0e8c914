"""Categories that may come only from our lack of an answer, such as one for pages with no Wikidata item."""

import re
from collections.abc import Callable, Iterable
from typing import Final

from wikiparsed.parser.templates.expansion.frames import Frame
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.wiki import Wiki

PREFIXED_LINK: Final = re.compile(r"\[\[([^\[\]|:]++:[^\[\]|]*+)[^\[\]]*+\]\]")


def _categories(text: str, wiki: Wiki) -> set[str]:
    titles = map(wiki.titles.parse, PREFIXED_LINK.findall(text))
    return {title.name for title in titles if title and title.ns == CATEGORY}


def note_guesses(text: str, *frames: Frame) -> None:
    """`text` was made without an answer that the wiki has. What its frames were handed is sound."""
    wiki, notes = frames[0].run.wiki, frames[0].run.calls.notes
    if "[[" in text and (names := _categories(text, wiki)):
        handed = "".join(
            [value for frame in frames for value in frame.args.values() if isinstance(value, str)]
        )
        notes.guesses += sorted(names - _categories(handed, wiki))


def invented(guesses: Iterable[str], wikitext: str, wiki: Wiki, is_hidden: Callable[[str], bool]) -> set[str]:
    """The guesses but for those that the page writes itself, or that the wiki has for its readers."""

    def is_for_readers(name: str) -> bool:
        exists = wiki.pages is not None and wiki.pages.exists(wiki.titles.make(CATEGORY, name).full)
        # Wikis that copy a module often leave its tracking categories unhidden.
        return exists and not is_hidden(name) and "wikidata" not in name.lower()

    doubtful = {name for name in set(guesses) if not is_for_readers(name)}
    return doubtful and doubtful - _categories(wikitext, wiki)
