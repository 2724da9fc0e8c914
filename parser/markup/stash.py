"""Content that is put aside while the text around it is read, as MediaWiki's strip markers do."""

import re
from enum import IntEnum

from wikiparsed.parser.page import MAX_PAGE_BYTES
from wikiparsed.parser.record.marks import STASH, STASH_END, STASH_MARK


class Stage(IntEnum):
    """When stashed content comes back."""

    WIKITEXT = 0  # before markup is read
    LITERAL = 1  # after it, but before entities and white space
    VERBATIM = 2  # last of all


class Stash:
    def __init__(self) -> None:
        self._entries: list[tuple[Stage, str]] = []
        # A template can repeat a short marker for a long text any number of times.
        self._budget = 4 * MAX_PAGE_BYTES

    def put(self, stage: Stage, content: str) -> str:
        self._entries.append((stage, content))
        return f"{STASH}{len(self._entries) - 1}{STASH_END}"

    def release(self, stage: Stage, text: str) -> str:
        if STASH not in text:
            return text

        def content(marker: re.Match[str]) -> str:
            index = int(marker[1])
            if index >= len(self._entries):
                return ""
            due, stashed = self._entries[index]
            if due != stage:
                return marker[0]
            self._budget -= len(stashed)
            return stashed if self._budget >= 0 else ""

        return STASH_MARK.sub(content, text)
