"""The words that no pattern explains after a title. Each becomes a field only where something shows which."""

import re
from itertools import takewhile
from typing import Final

from wikiparsed.parser.citations.flat import PUNCTUATION, unmarked
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.patterns import Match
from wikiparsed.parser.citations.spelling import spells, words
from wikiparsed.parser.citations.urls import split_url
from wikiparsed.parser.record.citations import Citation

_SITE: Final = re.compile(r"(?:[\w-]{1,63}+\.){1,5}[a-z]{2,6}")
_BETWEEN_NAMES: Final = re.compile(r"[,;，、،] ?| ?[()（）\[\]|] ?")
_LONGEST_NAME, _LONGEST_PLACE = 12, 4  # in words
_SCANNED_BOOKS: Final = ("isbn", "google_books", "internet_archive")


def is_site(name: str) -> bool:
    return _SITE.fullmatch(name) is not None


class Names:
    """Tells what a name is, from its words and from the citation's address."""

    def __init__(self, grammar: Grammar, url: str) -> None:
        self._grammar = grammar
        address = split_url(url) if url else None
        labels = address.host.split(".")[:-1] if address else []
        self._labels = [label for label in labels[-4:] if label not in grammar.generic_labels]

    def kind(self, name: str) -> str:
        """`site`, `place`, `publisher`, `periodical`, `institution` or nothing."""
        grammar, spelt = self._grammar, words(name)
        if not spelt or len(spelt) > _LONGEST_NAME:
            return ""
        if is_site(name):
            return "site"
        if name[0].islower() and len(spelt) > 1 and spelt[0] not in grammar.source_words["publisher"][0]:
            return ""
        if " ".join(spelt) in grammar.places:
            return "place"
        for kind, (whole, endings) in grammar.source_words.items():
            if not whole.isdisjoint(spelt) or any(word.endswith(endings) for word in spelt):
                return kind
        return "site" if _is_name(name) and "." not in name[:-1] and self.is_host(spelt) else ""

    def is_host(self, name: list[str]) -> bool:
        return any(
            spells([*self._grammar.articles, *name], label) or spells(name, label) for label in self._labels
        )


class Sources:
    """Reads the stretches of one tail into `citation`."""

    def __init__(self, grammar: Grammar, citation: Citation, names: Names) -> None:
        self._grammar = grammar
        self._citation = citation
        self._names = names
        self._unknown: list[str] = []
        self._before_container = 0  # how many of those came before the name of the periodical or site
        self.place = ""  # in the work: "4.120–131"

    def read(self, stretches: list[str], *, is_italic: bool) -> list[str]:
        """Returns what is left unexplained. `is_italic` is said of the title."""
        for stretch in stretches:
            position = 0
            while position < len(stretch):
                credit = self._grammar.credit.match(stretch, position)
                start = credit.end() if credit else position
                stop = self._grammar.sentence_end.search(stretch, start)
                end, position = stop.span() if stop else (len(stretch), len(stretch))
                sentence = unmarked(stretch[start:end]).strip(PUNCTUATION)
                names = self._split(sentence)
                people = list(takewhile(self._may_be_people, names)) if credit else []
                if credit and people and self._take_people(credit, ", ".join(people)):
                    names, credit = names[len(people) :], None
                for number, name in enumerate(names):
                    self._take(name, None if number else credit)
        if self._unknown:
            self._take_authors()
        if self._unknown:
            self._take_by_position(is_italic)
        return self._unknown

    def _may_be_people(self, name: str) -> bool:
        return self._names.kind(name) not in ("publisher", "place")

    def _take_people(self, credit: Match, text: str) -> bool:
        """`Edited by A. Smith` and its like; but `from Reuters` names the source."""
        citation, reader = self._citation, self._grammar.names
        if credit["via"]:
            citation.via = text
        elif credit["editors"]:
            citation.editors = tuple(reader.several(text))
        elif credit["translators"]:
            citation.translators = tuple(reader.several(text))
        else:
            return False
        return True

    def _split(self, sentence: str) -> list[str]:
        """Commas part the names, but for those of "Pod, Ltd" and "Ministry of Beans, Peas and Lentils"."""
        grammar, names = self._grammar, [""]
        for part in _BETWEEN_NAMES.split(sentence):
            spelt = part.lower().replace(".", "").split()
            is_form = len(spelt) == 1 and spelt[0] in grammar.legal_forms
            goes_on = (
                not grammar.conjunctions.isdisjoint(spelt[1:])
                and self._names.kind(names[-1]) == "institution"
            )
            is_state = len(part) == 2 and part.isupper() and not self._names.kind(part)
            has_state = (
                ": " in part and names[-1].count(" ") < 2 and self._names.kind(names[-1]) in ("", "place")
            )
            if f"{names[-1]}, {part}" in sentence and (is_form or goes_on or is_state or has_state):
                names[-1] += f", {part}"
            else:
                names.append(part)
        return [name for part in names if (name := part.strip(PUNCTUATION))]

    def _take(self, name: str, credit: "Match | None") -> None:
        citation, grammar = self._citation, self._grammar
        if grammar.is_filler(name) or not any(map(str.isalnum, name)):
            return
        if name.isdecimal() and citation.container and not citation.volume:
            citation.volume = name
        elif grammar.numerals.match(name):
            self.place = self.place or name
        elif credit is None and (credit := grammar.credit.match(name)):
            if not self._take_people(credit, name[credit.end() :]):
                self._take(name[credit.end() :], credit)
        elif not (credit and self._take_credited(name, credit)) and not self._take_named(name):
            self._unknown.append(name)

    def _take_credited(self, name: str, credit: Match) -> bool:
        citation = self._citation
        if not _is_name(name) and not is_site(name):
            return False
        if credit["author"] and not citation.authors and (person := self._grammar.names.one(name)).given:
            citation.authors = (person,)
            return True
        if credit["publisher"]:
            return self._give("publisher", name)
        return bool(credit["within"]) and self._names.kind(name) != "place" and self._give("container", name)

    def _take_named(self, name: str) -> bool:
        citation = self._citation
        place, colon, publisher = name.partition(": ")
        kind = self._names.kind(name)
        if colon and _is_name(publisher) and self._is_place(place, publisher):
            citation.place = citation.place or place
            return self._give("publisher", publisher)
        if colon or '"' in name:
            return False
        if kind == "place":
            citation.place = citation.place or name
            return True
        # Only a periodical is numbered so, though the time in a recording looks the same.
        is_numbered = citation.volume and (citation.issue or citation.pages) and citation.volume[0] != "0"
        if is_numbered and not citation.container and kind != "publisher" and _is_name(name):
            return self._give("container", name)
        if kind in ("publisher", "institution"):
            return self._give("publisher", name)
        if kind == "site" and citation.container:
            return is_site(name) or self._give("publisher", name)
        if kind and not citation.container:
            self._before_container = len(self._unknown)
        return bool(kind) and self._give("container", name)

    def _is_place(self, place: str, publisher: str) -> bool:
        """Whether `place: publisher` is an imprint."""
        if not _is_name(place) or len(place.split()) > _LONGEST_PLACE:
            return False
        first = re.split("[,/;]| & ", place)[0]
        is_shown = self._names.kind(first) == "place" or self._names.kind(publisher) in (
            "publisher",
            "institution",
        )
        return is_shown or (not self._names.kind(place) and (not self._citation.url or self._is_book()))

    def _give(self, field: str, name: str) -> bool:
        if not getattr(self._citation, field):
            setattr(self._citation, field, name)
        return bool(getattr(self._citation, field) == name)

    def _is_book(self) -> bool:
        citation = self._citation
        return bool(citation.edition) or any(scheme in citation.identifiers for scheme in _SCANNED_BOOKS)

    def _take_authors(self) -> None:
        """People between a title and its periodical wrote it."""
        citation = self._citation
        if citation.authors or self._before_container != len(self._unknown):
            return
        people = self._grammar.names.several("; ".join(self._unknown))
        if all(person.given and len(person.given.split()) <= 2 for person in people):
            citation.authors = tuple(people)
            self._unknown.clear()

    def _take_by_position(self, is_italic: bool) -> None:
        """Every style puts the source between the title and the date, so a lone name there is the source."""
        citation, unknown = self._citation, self._unknown
        if not all(map(_is_name, unknown)):
            return
        is_book = (
            self._is_book() or bool(citation.place) or (is_italic and not citation.url and not citation.day)
        )
        firms = [name for name in unknown if " & " in name or " + " in name]
        # One word may as well be a town, unless the town is known.
        is_no_town = " " in unknown[0] or citation.place or "isbn" in citation.identifiers
        if (
            is_book
            and not citation.publisher
            and (firms or (len(unknown) == 1 and citation.date and is_no_town))
        ):
            citation.publisher = (firms or unknown)[0]
            unknown.remove(citation.publisher)
        if citation.publisher and (is_book or not citation.url):
            if not citation.place and 0 < len(unknown) <= 2 and all(name.count(" ") < 3 for name in unknown):
                citation.place = ", ".join(unknown)
                unknown.clear()
        elif len(unknown) == 1 and not (is_book or citation.publisher or citation.container):
            is_dated = citation.day or (citation.url and (citation.date or citation.access_date))
            if is_dated and unknown[0].count(" ") <= _LONGEST_PLACE:
                citation.container = unknown.pop()


def _is_name(text: str) -> bool:
    """It starts with a capital, where the script has them, and is no sentence and no number."""
    spelt = text.split()
    if not 0 < len(spelt) <= _LONGEST_NAME or not text[0].isalpha() or text[0].islower():
        return False
    return not any(word[0].isdigit() for word in spelt) and sum(word[0].islower() for word in spelt) <= 3
