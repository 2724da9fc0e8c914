"""What follows the title of a hand-written citation: container, numbers, dates and identifiers."""

import re

from wikiparsed.parser.citations.dates import read_date
from wikiparsed.parser.citations.flat import PUNCTUATION, QUOTES, small_words, trimmed, unmarked
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.identifiers import schemes
from wikiparsed.parser.citations.mention import locator
from wikiparsed.parser.citations.patterns import Match
from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.record.marks import ITALIC

Span = tuple[int, int]

_SITE = re.compile(r"(?:[\w-]{1,63}+\.){1,5}[a-z]{2,6}")
_NUMBERED = re.compile(r", (\d{1,4})$")
_REMARK_WORDS = 6


def set_date(citation: Citation, date: str, grammar: Grammar) -> None:
    citation.date = date
    citation.year, citation.month, citation.day = read_date(date, grammar.months)


def set_names(citation: Citation, text: str, grammar: Grammar, *, are_editors: bool = False) -> None:
    """The authors or, where a mark such as "(ed.)" says so, the editors."""
    parts = grammar.editor_mark.split(text)
    text = trimmed("".join(parts))
    if text and text.lower() not in grammar.joiners:
        names = tuple(grammar.names.several(text))
        if are_editors or len(parts) > 1:
            citation.editors = names
        else:
            citation.authors = names


class Details:
    """Reads one tail into `citation`, and keeps what belongs to the use."""

    def __init__(self, grammar: Grammar, citation: Citation) -> None:
        self._grammar = grammar
        self._citation = citation
        self._stretches: list[str] = []  # what no pattern explains
        self._loose_year = ""  # a year that may be part of a name, as in "Census 2010"
        self._place = ""  # a chapter or paragraph
        self.pages = ""
        self.remark = ""
        self.is_part = False

    @property
    def locator(self) -> str:
        return locator(self.pages, self._place)

    @property
    def has_words(self) -> bool:
        return bool(self._stretches)

    def read(self, text: str) -> None:
        if len(text) < 2:
            return
        position = unread = self._read_editors(text) if ITALIC in text else 0
        while position < len(text) - 1 and (found := self._grammar.detail.search(text, position)):
            if self._ends_in_remark(text, unread, found.start()):
                break
            start, end = self._take(found, text)
            position = max(end, found.end(), position + 1)
            if start < end:
                self._keep(text[unread:start])
                unread = end
        else:
            if not self._ends_in_remark(text, unread, len(text)):
                self._keep(text[unread:])
        if self._loose_year and not self._citation.date:
            set_date(self._citation, self._loose_year, self._grammar)
        if self._stretches:
            self._read_source([name for stretch in self._stretches for name in self._names_in(stretch)])

    def _keep(self, stretch: str) -> None:
        if stretch.strip(PUNCTUATION):
            self._stretches.append(stretch)

    def _read_editors(self, text: str) -> int:
        found = self._grammar.within.match(text)
        if found is None:
            return 0
        names = found["editors"]
        if dated := self._grammar.date_after_names.search(names):
            names = names[: dated.start()]
            if dated["date"] and not self._citation.date:
                set_date(self._citation, dated["date"], self._grammar)
        set_names(self._citation, names, self._grammar, are_editors=True)
        self.is_part = True
        return found.end()

    def _ends_in_remark(self, text: str, start: int, end: int) -> bool:
        """A quotation or a sentence ends the citation; its numbers are none of the citation's."""
        if end - start < 4:
            return False
        stretch = text[start:end]
        opens_quotation = self.pages and (stretch.lstrip(" .,:") or " ")[0] in QUOTES
        if not opens_quotation:
            if len(stretch) < 30 or small_words(stretch) < _REMARK_WORDS:
                return False
            first = self._grammar.sentence_end.search(stretch, 2)
            if first and small_words(stretch[: first.start()]) < _REMARK_WORDS - 2:
                self._keep(stretch[: first.start()])
                start += first.end()
        self.remark = unmarked(text[start:]).lstrip(" .,;:)")
        return True

    def _take(self, found: Match, text: str) -> Span:
        """Note one detail, and return the span that it explains, which may be empty."""
        start, end = found.span()
        if found["date"]:
            return self._take_date(found, text)
        if italic := found["italic"]:
            return start, end if self._take_container(trimmed(italic)) else start
        if found["label"] or found["doi"] is not None:
            value_end = schemes().by_label[found["label"] or "doi"].read(text, end, self._citation)
            return start, value_end if value_end > end else start
        if aside := found["aside"]:
            self._take_aside(aside)
        else:
            self._take_numbers(found)
        return start, end

    def _take_aside(self, aside: str) -> None:
        citation = self._citation
        if aside.lower() in self._grammar.genres:
            citation.genre = aside
        elif citation.container and aside.istitle() and not self._stretches:
            citation.place = citation.place or aside  # The Times (London)

    def _take_numbers(self, found: Match) -> None:
        citation = self._citation
        self.pages = self.pages or (found["pages"] or "").rstrip(".")
        self._place = self._place or found["place"] or ""
        citation.pages = citation.pages or found["range"] or ""
        citation.volume = citation.volume or found["volume"] or ""
        citation.edition = citation.edition or found["edition"] or ""
        citation.language = citation.language or found["language"] or ""
        if issue := found["issue"]:
            is_date = "(" in found[0] and issue[-4:].isdecimal() and issue[-4:-2] in ("18", "19", "20")
            if is_date and not citation.date:
                set_date(citation, issue, self._grammar)
            else:
                citation.issue = citation.issue or issue

    def _take_container(self, name: str) -> bool:
        citation = self._citation
        if citation.container or name.lower() in self._grammar.not_titles:
            return False
        if numbered := _NUMBERED.search(name):  # APA sets the volume in the journal's italics
            name, citation.volume = name[: numbered.start()], numbered[1]
        citation.container = name
        return True

    def _take_date(self, found: Match, text: str) -> Span:
        citation, date, month = self._citation, found["date"], found["month"]
        if found["accessed"]:
            citation.access_date = citation.access_date or date
        elif found["archived"]:
            citation.archive_date = citation.archive_date or date
        elif month and month.lower() not in self._grammar.date_words:
            return self._take_year(found, text)
        elif not citation.date:
            set_date(citation, date, self._grammar)
        return found.span()

    def _take_year(self, found: Match, text: str) -> Span:
        """The word before the year is no month: it may be the place, as in "Kohlhammer, Berlin 1992"."""
        citation, (start, end) = self._citation, found.span()
        if found["date"][0].isdigit():  # a day, and a month in another language
            self._loose_year = self._loose_year or found["date"]
            return start, end
        if text[found.start("year") - 2] == ",":
            if not citation.date:
                set_date(citation, found["year"], self._grammar)
            if text[start - 1 : start] == "(":
                citation.place = found["month"]
                return start, end
            return found.span("year")
        self._loose_year = self._loose_year or found["year"]
        stands_alone = text[start - 2 : start] == ", " and start > 3
        if self._grammar.place_before_year and not text[:start].strip(PUNCTUATION):
            stands_alone = True
        if stands_alone and found["month"].istitle() and not citation.access_date:
            citation.place = found["month"]
            return start, end
        return (start, start) if citation.url or citation.date else found.span("year")

    def _names_in(self, stretch: str) -> list[str]:
        """The sentences of a stretch that may name a publisher or a periodical."""
        grammar, citation = self._grammar, self._citation
        names = []
        position = 0
        while position < len(stretch):
            credit = grammar.credit.match(stretch, position)
            start = credit.end() if credit else position
            stop = grammar.sentence_end.search(stretch, start)
            end, position = stop.span() if stop else (len(stretch), len(stretch))
            name = unmarked(stretch[start:end]).strip(PUNCTUATION)
            if "(" in name or ")" in name:
                name = name + ")" if name.count("(") > name.count(")") else name.rpartition("), ")[2]
            if name.isdecimal():
                citation.volume = citation.volume or (name if citation.container else "")
            elif len(name) > 1 and not (credit and self._take_credit(credit, name)):
                is_name = _SITE.fullmatch(name) if name.islower() else name.lower() not in grammar.joiners
                names += [name] if is_name else []
        return names

    def _take_credit(self, credit: Match, rest: str) -> bool:
        """`Edited by A. Smith` and its like; but `from Reuters` names the publisher."""
        citation, reader = self._citation, self._grammar.names
        if credit["via"]:
            citation.via = rest
        elif credit["editors"]:
            citation.editors = tuple(reader.several(rest))
        elif credit["translators"]:
            citation.translators = tuple(reader.several(rest))
        elif credit["author"] and not citation.authors and (name := reader.one(rest.partition(",")[0])).given:
            citation.authors = (name,)
        else:
            return False
        return True

    def _read_source(self, names: list[str]) -> None:
        citation = self._citation
        is_periodical = citation.pages or (citation.volume and citation.issue)
        if names and not citation.container and (is_periodical or _SITE.fullmatch(names[0])):
            citation.container = names.pop(0)
        if names:
            place, colon, publisher = next((name for name in names if ": " in name), names[0]).partition(": ")
            citation.publisher = publisher or place
            citation.place = place if colon else citation.place
