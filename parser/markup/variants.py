"""`-{ }-`, on wikis that show one text in several scripts. The text is read as written, unconverted."""

import re
from typing import Final

from wikiparsed.parser.record.marks import NOTHING
from wikiparsed.parser.wiki import Wiki

_INNERMOST: Final = re.compile(r"-\{((?:[^-}]++|-(?!\{)|\}(?!-))*+)\}-")
_FLAGS: Final = re.compile(r"\s*+([A-Z\-;\s]*+|[a-z\-;\s]++)\|")
_SILENT_FLAGS: Final = frozenset("HT-")
_MAX_DEPTH: Final = 10


class Variants:
    def __init__(self, wiki: Wiki) -> None:
        self._preferred = wiki.language.variants
        codes = "|".join(map(re.escape, self._preferred))
        self._rule = re.compile(rf"(?:^|;)(?:[^;:=]*+=>)?\s*+({codes})\s*+:", re.IGNORECASE)

    def read(self, text: str) -> str:
        for _ in range(_MAX_DEPTH):
            text, found = _INNERMOST.subn(self._chosen, text)
            if not found:
                break
        return text

    def _chosen(self, match: re.Match[str]) -> str:
        body, flags = match[1], ""
        if flagged := _FLAGS.match(body):
            body, flags = body[flagged.end() :], flagged[1]
        names = {flag.strip() for flag in flags.split(";")}
        if names & _SILENT_FLAGS:
            return ""
        lead, *rules = self._rule.split(body)
        if lead.strip() or not rules or "R" in names:
            return body or NOTHING
        choices = dict(zip(map(str.lower, rules[::2]), rules[1::2], strict=True))
        chosen = next((choices[code] for code in self._preferred if code in choices), rules[1])
        return chosen.strip().removesuffix(";").strip()
