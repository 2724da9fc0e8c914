"""Which template name means which pattern, from `data/builtins/`."""

import re
from functools import cache
from typing import NamedTuple

import msgspec

from wikiparsed.parser.builtins.countries import is_country
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.vocabulary import edition_data, split_names


class Row(NamedTuple):
    pattern: str
    section: str  # of its file


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    templates: dict[str, str] = {}
    pictures: dict[str, str] = {}
    excerpts: dict[str, str] = {}
    families: dict[str, str] = {}  # by regular expression; `$1` in the pattern is its first group


class Builtins:
    """A language's rows over the common ones."""

    def __init__(self, language: str, own: _File, common: _File) -> None:
        self._language = language
        self._layers = [(self._rows(file), file.families) for file in (own, common)]

    @staticmethod
    def _rows(file: _File) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        for section in ("templates", "pictures", "excerpts"):
            for names, pattern in getattr(file, section).items():
                rows |= dict.fromkeys(split_names(names), Row(pattern, section))
        return rows

    def find(self, name: str) -> Row | None:
        for rows, families in self._layers:
            if row := rows.get(name) or self._family_row(families, name):
                return row
        return None

    def _family_row(self, families: dict[str, str], name: str) -> Row | None:
        for shape, pattern in families.items():
            match = re.fullmatch(shape, name)
            if match and (match.lastgroup != "country" or is_country(self._language, match[1])):
                return Row(pattern.replace("$1", match[1]), "families")
        return None


@cache
def load_table(code: str) -> Builtins:
    files = edition_data("builtins", code), load_data("builtins", "common")
    return Builtins(code, *(msgspec.convert(file, _File) for file in files))
