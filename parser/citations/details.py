"""What follows the title of a hand-written citation: container, numbers, dates and identifiers."""

import re
from typing import Final

from wikiparsed.parser.citations.dates import read_date
from wikiparsed.parser.citations.flat import PUNCTUATION, QUOTES, small_words, trimmed, unmarked
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.identifiers import schemes
from wikiparsed.parser.citations.mention import locator
from wikiparsed.parser.citations.patterns import Match
from wikiparsed.parser.citations.sources import Names, Sources
from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.record.marks import END, ITALIC, ITALIC_END

Span = tuple[int, int]

_NUMBERED: Final = re.compile(r", (\d{1,4})$")
_WITH_A_DATE: Final = re.compile(r", .*\d.* \d{4}\b")
_LAST_PHRASE: Final = re.compile(rf"[^.,;()（）、，。।{ITALIC_END}{END}]*$")
_NEXT_PHRASE: Final = re.compile(r"(?:'\w{1,3})? ?([^\W\d][^.,;()（）\d]{0,40}+)(?=[.)）]|$)")
_REMARK_WORDS: Final = 6
_LONGEST_LABEL: Final = 60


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


def date_label(found: Match, text: str, grammar: Grammar) -> "Match | None":
    """The words before a date that say that it is one of access or of archiving."""
    # Any word before a year passes for a month, so the label may be that word.
    is_month = found["month"] is None or found["month"].lower() in grammar.date_words
    end = found.start() if is_month or found["date"][0].isdigit() else found.start("year")
    return grammar.date_label.match_before(text, end, _LONGEST_LABEL)


class Details:
    """Reads one tail into `citation`, and keeps what belongs to the use."""

    def __init__(self, grammar: Grammar, citation: Citation, *, is_italic: bool = False) -> None:
        self._grammar = grammar
        self._citation = citation
        self._is_italic = is_italic
        self._stretches: list[str] = []  # what no pattern explains
        self._loose_date = ""  # it counts only where there is no surer one
        self._place = ""  # a chapter or paragraph
        self._names: Names | None = None
        self.pages = ""
        self.remark = ""
        self.is_part = False
        self.is_explained = True

    @property
    def locator(self) -> str:
        return locator(self.pages, self._place)

    @property
    def has_words(self) -> bool:
        return bool(self._stretches)

    @property
    def names(self) -> Names:
        if self._names is None:
            self._names = Names(self._grammar, self._citation.url)
        return self._names

    def read(self, text: str) -> None:
        if len(text) < 2:
            return
        position = unread = self._read_editors(text) if ITALIC in text else 0
        while position < len(text) - 1 and (found := self._grammar.detail.search(text, position)):
            if self._ends_in_remark(text, unread, found.start()):
                break
            start, end = self._take(found, text, unread)
            position = max(end, found.end(), position + 1)
            if start < end:
                self._keep(text[unread:start])
                unread = end
        else:
            if not self._ends_in_remark(text, unread, len(text)):
                self._keep(text[unread:])
        if self._loose_date and not self._citation.date:
            set_date(self._citation, self._loose_date, self._grammar)
        if self._stretches:
            sources = Sources(self._grammar, self._citation, self.names)
            self.is_explained &= not sources.read(self._stretches, is_italic=self._is_italic)
            self._place = self._place or sources.place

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

    def _take(self, found: Match, text: str, unread: int) -> Span:
        """Note one detail, and return the span that it explains, which may be empty."""
        start, end = found.span()
        if found["date"]:
            return self._take_date(found, text, unread)
        if italic := found["italic"]:
            word = text[unread:start].rstrip(" ").rpartition(" ")[2]
            is_in_phrase = word.isalpha() and word.islower() and not self._grammar.is_filler(word)
            return start, end if not is_in_phrase and self._take_container(trimmed(italic)) else start
        if found["label"] or found["doi"] is not None:
            value_end = schemes().by_label[found["label"] or "doi"].read(text, end, self._citation)
            return start, value_end if value_end > end else start
        if found["aside"]:
            return start, end if self._take_aside(found["aside"]) else start
        self._take_numbers(found)
        return start, end

    def _take_aside(self, aside: str) -> bool:
        citation = self._citation
        if aside.lower() in self._grammar.genres:
            citation.genre = aside
        elif citation.container and aside[0].isupper() and not self._stretches:
            citation.place = citation.place or aside  # The Times (London)
        elif " " in aside:
            return aside.islower() or self._grammar.is_filler(aside)  # such as its language
        return True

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
        is_phrase = small_words(name) > _REMARK_WORDS + 1 or (name.islower() and " " in name)
        self.is_explained &= not is_phrase and not _WITH_A_DATE.search(name)
        if numbered := _NUMBERED.search(name):  # APA sets the volume in the journal's italics
            name, citation.volume = name[: numbered.start()], numbered[1]
        citation.container = name
        return True

    def _take_date(self, found: Match, text: str, unread: int) -> Span:
        citation, grammar, date, month = self._citation, self._grammar, found["date"], found["month"]
        start, end = found.span()
        is_year = bool(month) and month.lower() not in grammar.date_words and not date[0].isdigit()
        label = date_label(found, text, grammar)
        after = grammar.date_label_after.match(text, end)
        if (
            citation.url and "[" in text[max(0, start - 8) : start] and text.startswith("]", end)
        ):  # as ISO 690 has it
            citation.access_date = citation.access_date or date
            return start, end
        if label or after:
            date = found["year"] if is_year else date
            if (label and label["archived"]) or (after and after["archived"]):
                citation.archive_date = citation.archive_date or date
            else:
                citation.access_date = citation.access_date or date
            return max(label.start(), unread) if label else start, after.end() if after else end
        if is_year:
            return self._take_year(found, text, unread)
        if citation.url and self._has_unknown_label(text, unread, start, end):
            self.is_explained = False
            return start, end
        if not citation.date:
            set_date(citation, date, grammar)
        elif found["date"] not in citation.date:
            self.is_explained &= not citation.url or bool(citation.day or citation.month)
        link = grammar.date_link.match_before(text, start, _LONGEST_LABEL)
        return max(link.start(), unread) if link else start, end

    def _has_unknown_label(self, text: str, unread: int, start: int, end: int) -> bool:
        """Words that run on into a date, or on from it, may say "retrieved" in a language that we lack."""
        before = _LAST_PHRASE.search(text, max(unread, start - _LONGEST_LABEL), start)
        after, grammar = _NEXT_PHRASE.match(text, end), self._grammar
        for phrase in (before[0] if before else "", after[1] if after else ""):
            phrase = phrase.strip(PUNCTUATION)
            if not (grammar.is_filler(phrase) or self.names.kind(phrase) or grammar.credit.match(phrase)):
                return True
        return False

    def _take_year(self, found: Match, text: str, unread: int) -> Span:
        """The word before the year is no month: it may be the place, as in "Kohlhammer, Berlin 1992"."""
        citation, start = self._citation, found.start()
        year = found.span("year")
        if text[year[0] - 2] == ",":
            if not citation.date:
                set_date(citation, found["year"], self._grammar)
            if text[start - 1 : start] != "(":
                return year
            citation.place = found["month"]
            return found.span()
        if citation.date or (citation.url and self._has_unknown_label(text, unread, *year)):
            return start, start  # it may be part of a name, as in "Census 2010"
        self._loose_date = self._loose_date or found["year"]
        stands_alone = text[start - 2 : start] == ", " and start > 3
        if self._grammar.place_before_year and not text[:start].strip(PUNCTUATION):
            stands_alone = True
        if stands_alone and found["month"].istitle() and self.names.kind(found["month"]) in ("", "place"):
            citation.place = found["month"]
            return found.span()
        return year
