"""People and organisations, from the ways in which lists of them are written."""

import re
from typing import Final

from wikiparsed.parser.citations.patterns import any_of
from wikiparsed.parser.record.citations import Name

_LONGEST: Final = 2000
_ORGANISATIONS: Final = ("organisation", "institution")
_DOTTED_INITIALS: Final = re.compile(r"(?:[^\W\d_]{1,2}\.-?|[^\W\d_]-){1,4}[^\W\d_]?")


def _is_initials(word: str) -> bool:
    if "." in word:
        return word[0].isupper() and _DOTTED_INITIALS.fullmatch(word) is not None
    return len(word) <= 3 and word.isupper()


class NameReader:
    def __init__(self, words: dict[str, list[str]]) -> None:
        self._particles = frozenset(words["particle"])
        self._suffixes = frozenset(words["name_suffix"])
        self._legal_forms = frozenset(words["legal_form"])
        self._organisation = self._legal_forms.union(*(words[kind] for kind in _ORGANISATIONS))
        self._and = re.compile(rf",? {any_of(words['and'])} |、|，")
        self._others = re.compile(rf"\b{any_of(words['others'])}\.?$")

    def several(self, text: str) -> list[Name]:
        """A list parted by semicolons, commas or "and", with either name first."""
        text = self._others.sub("", text[:_LONGEST]).strip(" ,;")
        if ";" in text:
            entries = [entry.strip(" ,") for chunk in text.split(";") for entry in self._entries(chunk)]
            return [self.one(entry.removeprefix("& ")) for entry in entries if entry]
        first = text.partition(",")[0]
        if text.count(",") > 1 and " " in first and self.is_organisation(first):
            return [Name(literal=text)]
        groups = [
            [part.strip() for part in entry.split(",") if part.strip()] for entry in self._entries(text)
        ]
        parts = [part for group in groups for part in group]
        if len(parts) % 2 and all(part.isalpha() and not part.isupper() for part in parts):
            return [self.one(part) for part in parts]  # family names only
        return [name for group in groups for name in self._paired(group)]

    def vancouver(self, text: str) -> list[Name]:
        """`Smith JA, Doe K, ((An Organisation))`."""
        entries = [entry.strip() for entry in self._others.sub("", text[:_LONGEST]).split(",")]
        names = []
        for entry in filter(None, entries):
            family, _, initials = entry.rpartition(" ")
            is_person = family and initials.isupper() and not entry.endswith("))")
            names.append(Name(family, initials) if is_person else self.one(entry))
        return names

    def one(self, text: str) -> Name:
        if text.startswith("(("):
            return Name(literal=text.strip("()"))
        family, comma, given = text.partition(",")
        if comma:
            given = given.strip()
            if given.lower().rstrip(".") in self._suffixes:
                name = self.one(family)
                return Name(name.family, f"{name.given}, {given}") if name.given else Name(literal=text)
            is_person = 0 < given.count(" ") + bool(given) <= 4 and family.count(" ") <= 3
            is_company = given.lower().rstrip(".") in self._legal_forms
            if is_person and not is_company and not (self.is_organisation(given) and " " in family):
                return Name(family.strip(), given)
            return Name(literal=text)
        return self._in_spoken_order(text)

    def is_organisation(self, text: str) -> bool:
        return not self._organisation.isdisjoint(text.lower().replace(".", "").split())

    def _entries(self, text: str) -> list[str]:
        return [text] if "," not in text and self.is_organisation(text) else self._and.split(text)

    def _paired(self, parts: list[str]) -> list[Name]:
        """Commas part both the names and the halves of a name."""
        names = []
        parts.reverse()
        while parts:
            part = parts.pop()
            if parts and self._are_halves(part.split(), parts[-1].split()):
                part = f"{part}, {parts.pop()}"
            if parts and parts[-1].lower().rstrip(".") in self._suffixes:
                part = f"{part}, {parts.pop()}"
            names.append(self.one(part))
        return names

    def _are_halves(self, first: list[str], second: list[str]) -> bool:
        if len(first) == 1:
            return True
        if any(map(_is_initials, first[:1] + first[1:-1])) or (_is_initials(first[-1]) and len(second) > 1):
            return False
        return first[0].lower() in self._particles or len(second) == 1 or _is_initials(second[-1])

    def _in_spoken_order(self, text: str) -> Name:
        words = text.split()
        is_name = len(words) <= 5 and all(word[0].isupper() or word in self._particles for word in words)
        if not is_name or not words or self.is_organisation(text) or any(map(str.isdigit, text)):
            return Name(literal=text)
        if len(words[0]) > 2 and words[0].isupper() and words[0].isalpha() and not _is_initials(words[-1]):
            return Name(literal=text)  # an acronym
        suffix = (
            f", {words.pop()}" if len(words) > 2 and words[-1].lower().rstrip(".") in self._suffixes else ""
        )
        cut = len(words) - 1
        if _is_initials(words[cut]):
            while cut and _is_initials(words[cut - 1]):
                cut -= 1
            return Name(" ".join(words[:cut]), " ".join(words[cut:])) if cut else Name(literal=text)
        while cut and words[cut - 1].lower() in self._particles and (cut > 1 or words[0].islower()):
            cut -= 1
        return Name(" ".join(words[cut:]), " ".join(words[:cut]) + suffix)
