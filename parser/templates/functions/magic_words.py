"""The names of parser functions and variables in one language."""

import re
from collections.abc import Container, Iterable

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import Language

_COLONS = ":："


class _Spellings:
    def __init__(self) -> None:
        self.exact: dict[str, str] = {}
        self.folded: dict[str, str] = {}

    def find(self, name: str) -> str | None:
        return self.exact.get(name) or self.folded.get(name.lower())


class MagicWords:
    """`function` and `variable` give MediaWiki's id for a name, or None."""

    def __init__(
        self, language: Language, functions: Iterable[str], variables: Iterable[str], hashed: Container[str]
    ) -> None:
        extra = load_data("templates", "functions")
        self.spellings: dict[str, list[str]] = extra["magic_words"] | language.magic_words
        self._case_sensitive = language.case_sensitive_words.union(extra["case_sensitive_words"])
        self.function = self._index(functions, hashed).find
        self.variable = self._index(variables, hashed).find
        self.defaults = frozenset(name.lower() for name in self.spellings["default"])
        modifiers = (name for word in ("safesubst", "msg", "raw") for name in self.spellings[word])
        self._modifiers = re.compile(rf"(?:(?:{'|'.join(map(re.escape, modifiers))})\s*+)++", re.IGNORECASE)

    def _index(self, words: Iterable[str], hashed: Container[str]) -> _Spellings:
        index = _Spellings()
        for word in sorted(words):
            for spelling in self.spellings.get(word, ()):
                name = spelling.rstrip(_COLONS)
                if word in hashed:
                    name = "#" + name.removeprefix("#")
                if word in self._case_sensitive:
                    index.exact[name] = word
                else:
                    index.folded[name.lower()] = word
        return index

    def without_modifiers(self, name: str) -> str:
        """The name without `safesubst:` and the like, which mean nothing once a page is saved."""
        found = self._modifiers.match(name) if ":" in name else None
        return name[found.end() :] if found else name

    def matches(self, word: str, text: str) -> bool:
        if word in self._case_sensitive:
            return text in self.spellings[word]
        return any(text.lower() == spelling.lower() for spelling in self.spellings[word])
