"""Sort the rows of an infobox into its title, its headers, and the values under them."""

import re
from typing import Final

from wikiparsed.parser.facts.box import Box, Line, repeatable
from wikiparsed.parser.record.marks import BOLD_END, BREAK, END, ITALIC, LINK, REF_MARK, URL
from wikiparsed.parser.record.plain import is_bold, plain_line, with_lost, without_bold, without_lost

_BULLET: Final = re.compile(r"[•·∙‣–—-](?!\d)\s*+")
_UP_TO_COLON: Final = rf"(?:[{LINK}{URL}][^{END}]*+{END}|[^:：{BREAK}{LINK}{URL}]){{1,60}}+"
_OWN_LABEL: Final = re.compile(rf"({_UP_TO_COLON})(?::{BOLD_END}?[ {BREAK}]|：)(.++)")
_DIGIT: Final = re.compile(r"\d")
_PERIOD: Final = re.compile(r"\d{4} ?[-–—]")


class Row:
    def __init__(
        self, texts: list[str], is_header: bool = False, has_picture: bool = False, ends_section: bool = False
    ) -> None:
        self.texts = texts
        self.is_header = is_header
        self.has_picture = has_picture
        self.ends_section = ends_section


class Sorter:
    def __init__(self) -> None:
        self._title = ""
        self._lines: list[Line] = []
        self._continued: dict[int, list[str]] = {}
        self._header = ""
        self._above = ""  # the label to which a row with a bullet belongs
        self._ends_with_bullets = False  # whether the header covers only rows with bullets
        self._previous = "nothing"  # or a picture with no caption, a header cell, or any other row

    def embed(self, box: Box) -> None:
        self._previous = ""
        self._lines += box.give_up_rows(self._header)

    def add(self, row: Row) -> None:
        """Its texts are finished."""
        if row.ends_section:
            self._header = ""
        texts = [text for text in row.texts if plain_line(with_lost(text)).strip()]
        if not texts and not row.has_picture:
            return
        previous, self._previous = self._previous, ""
        if len(texts) > 1:
            refs = "".join([text for text in row.texts if text not in texts])
            width = 2 if _BULLET.fullmatch(texts[0]) else 1  # a bullet may have a cell of its own
            self._pair(" ".join(texts[:width]), BREAK.join(texts[width:]) + refs)
        elif row.has_picture:
            self._previous = "picture" if len(row.texts) == 1 and not texts else "captioned"
        elif len(row.texts) == 1:
            self._wide(without_lost(texts[0]), row.is_header, previous)
        elif texts[0] != row.texts[-1]:
            self._pair(texts[0], "")
        elif self._lines:  # with a blank label, it goes on from the row above
            self._continued.setdefault(len(self._lines) - 1, []).append(texts[0])

    def box(self) -> Box:
        for at, more in self._continued.items():
            self._lines[at].value = BREAK.join([self._lines[at].value, *more])
        return Box(self._title, self._lines)

    def _wide(self, text: str, is_header: bool, previous: str) -> None:
        """A row of one cell."""
        if not plain_line(text).strip():
            return
        is_name = is_header or is_bold(text)
        if previous == "nothing" and (is_name or not _OWN_LABEL.match(text)):
            self._take_title(text)
            return
        shown = plain_line(text)
        # Bold type also marks a caption, a value that a header names, or a figure with its own label.
        if is_name and not (
            (previous == "picture" and shown.endswith("."))
            or (previous == "header" and (not is_header or _PERIOD.match(shown)))
            or _DIGIT.search(shown.partition(": ")[2])
        ):
            self._header, self._above, self._ends_with_bullets = repeatable(_name(text)), "", False
            self._previous = "header" if is_header else ""
        elif not self._own_labels(text) and self._header and previous != "picture":
            first, _, rest = text.partition(BREAK)
            if rest and is_bold(first) and ITALIC not in first:
                self._pair(first, rest)
            else:
                self._add(self._header, "", text)

    def _take_title(self, text: str) -> None:
        first, *others = text.split(BREAK)
        self._title = _name(BREAK.join([first, *(line for line in others if not self._own_labels(line))]))

    def _own_labels(self, text: str) -> bool:
        """Take the text if it says `label: value`, once or on every line."""
        each = [found for line in text.split(BREAK) if (found := _OWN_LABEL.fullmatch(line))]
        if len(each) <= text.count(BREAK):
            each = [found] if (found := _OWN_LABEL.fullmatch(text)) else []
        for found in each:
            self._pair(found[1], found[2])
        return bool(each)

    def _pair(self, label: str, value: str) -> None:
        label = _name(label)
        if bullet := _BULLET.match(label):
            self._ends_with_bullets |= not self._above
            self._add(" / ".join(filter(None, [self._header, self._above])), label[bullet.end() :], value)
            return
        if self._ends_with_bullets:
            self._header = ""
        self._above = repeatable(REF_MARK.sub("", label) if value else label).removesuffix(":")
        self._add(self._header, label, value)

    def _add(self, section: str, label: str, value: str) -> None:
        if value:
            self._lines.append(Line(section, label, value))


def _name(marked: str) -> str:
    return without_bold(marked).replace(BREAK, " ").strip()
