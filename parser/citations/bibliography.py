"""Find the full citation that a short ref stands for."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter

from wikiparsed.parser.citations.dialect import Dialect
from wikiparsed.parser.citations.mention import Mention, Pointer
from wikiparsed.parser.citations.patterns import any_of
from wikiparsed.parser.citations.shortrefs import ANCHOR_PREFIX, MOST_NAMES
from wikiparsed.parser.citations.spelling import words
from wikiparsed.parser.record.citations import Citation, Name

_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)[a-z]?")
_DIGITS = re.compile(r"\d+")
_MOST_CANDIDATES, _LONGEST_ENTRY = 40, 3000
_LIST_LINE = re.compile(r"^[*#:]++ *+([^\n]{12,1500}+)$", re.MULTILINE)
_CALL = re.compile(r"\{\{([^{}]*+)\}\}")
_ELEMENT = r"""<[a-z]{2,4} [^<>]{0,100}?\bid *= *["']?([^"'<>]{1,200}+)[^<>]{0,200}+>"""
_raw = attrgetter("raw")


def _key(text: str) -> str:
    return "".join(words(text[:300].removeprefix("#").removeprefix(ANCHOR_PREFIX)))


def _family(name: Name) -> str:
    return (name.family or name.literal)[:100]


def _year(citation: Citation) -> str:
    found = _YEAR.search(citation.date, 0, 100)
    return found[0] if found else citation.date[:100]


class Bibliography:
    """The page's full citations, by the names that short refs give them."""

    def __init__(
        self,
        mentions: Iterable[Mention],
        wikitext: str,
        read_entry: Callable[[str], Citation | None],
        dialect: Dialect,
    ) -> None:
        self._dialect = dialect
        self._wikitext = wikitext
        self._read_entry = read_entry
        self._entries: dict[str, Citation | None] = {}
        self._answers: dict[tuple[str, ...], Citation | None] = {}
        self._works: list[Citation] = []
        self._by_year: dict[str, list[Citation]] = {}
        self._indexes: dict[str, dict[str, dict[str, Citation]]] = {}
        self._by_anchor: dict[str, Citation] = {}
        for mention in mentions:
            if isinstance(work := mention.work, Citation):
                self._works.append(work)
                if mention.anchor:
                    self._by_anchor.setdefault(_key(mention.anchor), work)
                self._by_year.setdefault(str(work.year or ""), []).append(work)
        self._unindexed = dict(self._by_year)
        self._places = cache(self._find_places)
        self._lines = cache(self._find_lines)
        self._by_raw: list[Citation] = []  # sorted at its first use

    def _anchored(self, anchor: str) -> Citation | None:
        """Names and year make an anchor too. They are spelled out only for the years that are asked for."""
        key = _key(anchor)
        for year in ("", *_DIGITS.findall(key)):
            for work in self._unindexed.pop(year, ()):
                if names := work.authors or work.editors:
                    families = "".join(map(_family, names[:MOST_NAMES]))
                    self._by_anchor.setdefault(_key(families + _year(work)), work)
        return self._by_anchor.get(key)

    def _find_places(self) -> dict[str, int]:
        """Where in the page each anchor ends that was set by hand: `<cite id=…>` or `{{anchor|…}}`."""
        template = rf"\{{\{{ *+(?i:{any_of(self._dialect.words['anchor'])}) *+\|([^{{}}]{{1,200}}+)\}}\}}"
        places: dict[str, int] = {}
        for found in re.finditer(f"{_ELEMENT}|{template}", self._wikitext):
            for name in (found[1] or found[2]).split("|"):
                places.setdefault(_key(name), found.end())
        return places

    def _at_anchor(self, anchor: str) -> Citation | None:
        """The cite template or the hand-written entry that follows such an anchor."""
        start = self._places().get(_key(anchor))
        if start is None:
            return None
        text = self._wikitext[start : start + _LONGEST_ENTRY].removeprefix("</span>").lstrip(" *")
        self._by_raw = self._by_raw or sorted(self._works, key=_raw)
        index = bisect_right(self._by_raw, text, key=_raw) - 1
        if index >= 0 and text.startswith(self._by_raw[index].raw):
            return self._by_raw[index]
        line = text.partition("\n")[0]
        return self._entry(line) if _is_by_hand(line) else None

    def _by_word(self, year: str) -> dict[str, dict[str, Citation]]:
        """The works that a short ref with this year, or with none, may mean."""
        number = year[:4] if year[:4].isdecimal() else ""
        if number not in self._indexes:
            by_word = self._indexes[number] = {}
            for work in self._by_year.get(number, []) if number else self._works:
                for word in _heading_words(work):
                    if len(works := by_word.setdefault(word, {})) < _MOST_CANDIDATES:
                        works.setdefault(work.work_id, work)
        return self._indexes[number]

    def find(self, pointer: Pointer) -> Citation | None:
        """The work with that anchor, else the only one that fits; a guess would be a false citation."""
        question = (pointer.anchor, pointer.year, pointer.title, *pointer.names)
        if question not in self._answers:
            self._answers[question] = self._search(pointer)
        return self._answers[question]

    def _search(self, pointer: Pointer) -> Citation | None:
        if pointer.anchor and (work := self._anchored(pointer.anchor)):
            return work
        spelt = "".join(pointer.names) + pointer.year
        if work := self._anchored(spelt):
            return work
        if (pointer.anchor or pointer.year) and (work := self._at_anchor(pointer.anchor or spelt)):
            return work
        wanted = words(" ".join(pointer.names)[:200]) or words(pointer.title)[:2]
        if not wanted:
            return None
        fitting = {
            work.work_id: work
            for word in wanted[:MOST_NAMES]
            for work in self._by_word(pointer.year).get(word, {}).values()
            if _fits(pointer, work)
        }
        if not fitting:
            entries = filter(None, map(self._entry, self._lines().get(wanted[0], [])))
            fitting = {work.work_id: work for work in entries if _fits(pointer, work)}
        return fitting.popitem()[1] if len(fitting) == 1 else None

    def _find_lines(self) -> dict[str, list[str]]:
        """Items of the page's lists that may be hand-written entries, by each of their first words."""
        lines: dict[str, list[str]] = {}
        for line in _LIST_LINE.findall(self._wikitext):
            if _is_by_hand(line):
                for word in dict.fromkeys(words(line[:120])[:8]):
                    if len(known := lines.setdefault(word, [])) < _MOST_CANDIDATES:
                        known.append(line)
        return lines

    def _entry(self, line: str) -> Citation | None:
        if line not in self._entries:
            # Calls are not expanded a second time; the ones found here are such as {{ISBN|…}}.
            work = self._read_entry(
                _CALL.sub(lambda call: "" if "=" in call[1] else call[1].replace("|", " "), line)
            )
            if work:
                work.raw = line
            self._entries[line] = work
        return self._entries[line]


def _is_by_hand(line: str) -> bool:
    """Whether a line may be a hand-written entry of a bibliography."""
    return "<ref" not in line and "=" not in "".join(_CALL.findall(line)[:1]) and bool(_YEAR.search(line))


def _heading_words(work: Citation) -> list[str]:
    names = work.authors or work.editors
    return [*(words(_family(names[0])) if names else ()), *words(work.title[:100])[:2]]


def _fits(pointer: Pointer, work: Citation) -> bool:
    if pointer.year and pointer.year not in (_year(work), str(work.year), work.date):
        return False
    if pointer.title and not _key(work.title).startswith(_key(pointer.title)):
        return False
    if not pointer.names:
        return True
    names = (work.authors or work.editors)[:MOST_NAMES]
    given = set(words(" ".join(pointer.names)[:200]))
    known = words(" ".join(f"{_family(name)} {name.given[:100]}" for name in names)[:400])
    first = words(_family(names[0])) if names else []
    return bool(first) and first[-1] in given and all(word in known or len(word) == 1 for word in given)
