"""What a failed call, or a module that lacked a value, leaves in the text."""

import re
from typing import Final

from wikiparsed.parser.gaps import Effect, carried, doubted, gap_mark, lost_values
from wikiparsed.parser.markup.html import read_tags
from wikiparsed.parser.markup.shapes import Shapes
from wikiparsed.parser.record.gaps import Cause
from wikiparsed.parser.record.marks import ANY_MARK, HOLE, TAG_MARK
from wikiparsed.parser.templates.expansion.frames import BLOCK_STARTS, ERROR, Frame
from wikiparsed.parser.templates.expansion.guesses import PREFIXED_LINK
from wikiparsed.parser.titles import CATEGORY, FILE
from wikiparsed.parser.wiki import Wiki

_CAUSES: Final[dict[str, Cause]] = {
    "wikidata": "wikidata",
    "no-module": "missing",
    "no-function": "lua",
    "lua-error": "lua",
    "lua-syntax": "lua",
}
_ERROR_CLASS: Final = re.compile(r"""(class=["']?[^"'<>]{0,200})error""")
_BLANK: Final = re.compile(rf"(?:[\s'{ANY_MARK}]|&(?:nbsp|#32|#160);)*+")


def failure_mark(name: str, outcome: str) -> str:
    """Empty for a failure that the wiki's own readers see too, such as a bad expression or a loop."""
    is_limit = outcome.endswith("-limit") or outcome.startswith("lua-")
    cause = _CAUSES.get(outcome, "limit" if is_limit else None)
    return gap_mark(name, cause) if cause else ""


def lost_arguments(frame: Frame | None) -> str:
    """The marks of the arguments that are nothing but a lost value. One inside a text passes through."""
    values = (
        [value for value in frame.args.values() if isinstance(value, str) and HOLE in value] if frame else []
    )
    return lost_values([value for value in values if _BLANK.fullmatch(value.replace(ERROR, ""))])


def module_result(text: str, name: str, frame: Frame, wiki: Wiki, *, unanswered: bool) -> str:
    """`unanswered` says that the module asked Wikidata for something that the run does not hold."""
    if unanswered and not lost_values([text]):
        unlinked = PREFIXED_LINK.sub(lambda link: "" if _is_unshown(link[1], wiki) else link[0], text)
        if _lacks_text(unlinked):
            # A module that gives only a category may be there to track the page.
            effect = Effect.LOSES if unlinked == text else Effect.MAY_TRACK
            return _without_categories(text, wiki) + gap_mark(name, "wikidata", effect)
    text = carried(text, [lost_arguments(frame)])
    # A module may read its template's arguments only to check them.
    if (doubts := doubted(lost_arguments(frame.parent))) and carried(text, [doubts]) != text:
        return text + doubts if text.startswith(BLOCK_STARTS) else doubts + text
    return text


def _lacks_text(wikitext: str) -> bool:
    """What is set aside, as coordinates by the title are, is text. An error message in the line is not."""
    shown, unseen = read_tags(wikitext, Shapes())
    if not _is_blank(shown):
        return False
    with_errors, _ = read_tags(_ERROR_CLASS.sub(r"\1", wikitext), Shapes())
    return _is_blank("".join(unseen)) or not _is_blank(with_errors)


def _is_blank(text: str) -> bool:
    return _BLANK.fullmatch(TAG_MARK.sub("", text)) is not None


def _without_categories(text: str, wiki: Wiki) -> str:
    """They would say that Wikidata lacks what only we lack."""

    def kept(link: re.Match[str]) -> str:
        title = wiki.titles.parse(link[1])
        return "" if title and title.ns == CATEGORY else link[0]

    return PREFIXED_LINK.sub(kept, text)


def _is_unshown(target: str, wiki: Wiki) -> bool:
    title = wiki.titles.parse(target)
    return title is not None and title.ns in (CATEGORY, FILE)
