"""A language edition's own conventions, from `data/vocabulary/`."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import base_code
from wikiparsed.parser.light import Light

TemplateKind = Literal["infobox", "furniture", "stub", "disambiguation"]


def split_names(listed: str) -> list[str]:
    """Names are listed in one string with commas, which loads ten times as fast as a YAML list."""
    return [name for name in listed.split(", ") if name]


class Names:
    """A set of names that ignores case. A `*` at either end of an entry stands for any text."""

    def __init__(self, entries: Iterable[str]) -> None:
        by_stars: dict[tuple[bool, bool], list[str]] = {}
        for entry in entries:
            by_stars.setdefault((entry[0] == "*", entry[-1] == "*"), []).append(entry.strip("*").lower())
        self._whole = frozenset(by_stars.get((False, False), ()))
        self._starts = tuple(by_stars.get((False, True), ()))
        self._ends = tuple(by_stars.get((True, False), ()))
        self._parts = tuple(by_stars.get((True, True), ()))

    def __contains__(self, name: str) -> bool:
        name = name.lower()
        if name in self._whole or name.startswith(self._starts) or name.endswith(self._ends):
            return True
        return bool(self._parts) and any(part in name for part in self._parts)


class _File(Light):
    closing_sections: str = ""
    related_sections: str = ""
    infobox: str = ""
    furniture: str = ""
    stub: str = ""
    disambiguation: str = ""
    ordinary: str = ""  # templates that a `*` above would catch by mistake
    stub_categories: str = ""
    disambiguation_categories: str = ""
    disambiguation_titles: str = ""


class Vocabulary:
    """Headings are in lower case; template and category names have no namespace prefix."""

    def __init__(self, *layers: dict[str, Any]) -> None:
        files = [_File(**layer) for layer in layers]

        def listed(key: str) -> list[str]:
            return [name for file in files for name in split_names(getattr(file, key))]

        # Set by the wiki's operators, and absent from dumps.
        self.related_sections = frozenset(map(str.lower, listed("related_sections")))  # See also
        self.closing_sections = self.related_sections.union(map(str.lower, listed("closing_sections")))
        self._ordinary = Names(listed("ordinary"))
        kinds: tuple[TemplateKind, ...] = ("stub", "disambiguation", "infobox", "furniture")
        self._kinds = [(kind, Names(listed(kind))) for kind in kinds]
        self._stub_categories = Names(listed("stub_categories"))
        self._disambiguation_categories = Names(listed("disambiguation_categories"))
        self._disambiguation_titles = Names(listed("disambiguation_titles"))

    def kind(self, name: str) -> TemplateKind | None:
        if name in self._ordinary:
            return None
        return next((kind for kind, names in self._kinds if name in names), None)

    def is_stub_category(self, name: str) -> bool:
        return name in self._stub_categories

    def is_disambiguation_category(self, name: str) -> bool:
        return name in self._disambiguation_categories

    def is_disambiguation_title(self, title: str) -> bool:
        return title in self._disambiguation_titles


def edition_data(folder: str, code: str) -> dict[str, Any]:
    """A language's file; a regional form such as `pt-br` shares its language's."""
    return load_data(folder, code) or load_data(folder, base_code(code))


@cache
def load_vocabulary(code: str) -> Vocabulary:
    return Vocabulary(load_data("vocabulary", "common"), edition_data("vocabulary", code))
