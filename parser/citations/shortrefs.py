"""Short refs: `{{sfn}}` and `{{harv}}` calls, and finding the full citation that one stands for."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from wikiparsed.parser.citations.identity import words
from wikiparsed.parser.citations.mention import Mention, Pointer, locator
from wikiparsed.parser.record.citations import Citation, Name

ANCHOR_PREFIX = "CITEREF"
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)[a-z]?")
_DIGITS = re.compile(r"\d+")
_MOST_NAMES, _MOST_CANDIDATES, _MOST_WORKS = 4, 40, 12
_LIST_LINE = re.compile(r"^[*#:]++ *+([^\n]{12,1500}+)$", re.MULTILINE)
_CALL = re.compile(r"\{\{([^{}]*+)\}\}")


def _first(args: dict[str, str], *keys: str) -> str:
    for key in keys:
        if key in args and (value := args[key].strip()):
            return value
    return ""


def locator_of(args: dict[str, str], number: str = "") -> str:
    """The place that `p=`, `pp=` and `loc=` name; `number` picks one of several works."""
    pages = _first(args, f"p{number}", f"pp{number}", f"page{number}", f"pages{number}")
    return locator(pages, _first(args, f"loc{number}", f"at{number}"))


def positional(args: dict[str, str], most: int) -> list[str]:
    return [value for number in range(1, most + 1) if (value := args.get(str(number), "").strip())]


def read_short(args: dict[str, str], raw: str) -> list[Mention]:
    """`{{sfn|Smith|Doe|1999|p=3}}`, or `{{harvs|last=Smith|year=1999|year2=2001}}`. Values are plain."""
    names = [
        name for key in ("last", "author", "last1", "last2", "last3", "last4") if (name := args.get(key))
    ]
    if names:
        years = [year for key in ("year", "year1", "year2", "year3", "year4") if (year := args.get(key))]
    else:
        names = positional(args, _MOST_NAMES + 1)
        is_dated = len(names) > 1 and (names[-1][0].isdigit() or names[-1][-1] == ".")
        years = [names.pop()] if is_dated else []
    place, quote = locator_of(args), _first(args, "quote", "ps").strip(' :."“”')
    anchor = args.get("ref", "")
    return [
        Mention(Pointer(raw, tuple(names), year, anchor=anchor), place, quote)
        for year in (years or [""])
        if names
    ]


def read_several_short(args: dict[str, str], raw: str) -> list[Mention]:
    """`{{sfnm|1a1=Smith|1y=1999|1p=3|2a1=Doe|2y=2001}}`, or names and years in turn."""
    mentions = []
    for work in range(1, _MOST_WORKS + 1):
        own = {key.removeprefix(str(work)): value for key, value in args.items() if key.startswith(str(work))}
        keys = [f"{work}a{number}" for number in range(1, _MOST_NAMES + 1)]
        names = [name for key in (str(2 * work - 1), *keys) if (name := _first(args, key))]
        if not names:
            break
        mentions.append(
            Mention(Pointer(raw, tuple(names), _first(args, f"{work}y", str(2 * work))), locator_of(own))
        )
    return mentions


def shown(mentions: list[Mention], role: str) -> str:
    """What a `{{harv}}` call shows in running text."""
    texts = []
    for mention in mentions:
        if isinstance(pointer := mention.work, Pointer):
            names = pointer.names
            who = (
                f"{names[0]} et al."
                if len(names) > 3
                else " & ".join(filter(None, (", ".join(names[:-1]), names[-1])))
            )
            where = ", ".join(filter(None, (pointer.year, mention.locator)))
            texts.append(
                f"{who} ({where})" if role == "short_in_text" and where else f"{who} {where}".rstrip()
            )
    text = "; ".join(texts)
    return f"({text})" if role == "short_in_brackets" else text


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
        self, mentions: Iterable[Mention], wikitext: str, read_entry: Callable[[str], Mention | None]
    ) -> None:
        self._wikitext = wikitext
        self._read_entry = read_entry
        self._entries: dict[str, Citation | None] = {}
        self._answers: dict[tuple[str, ...], Citation | None] = {}
        self._works: list[Citation] = []
        self._unindexed: dict[str, list[Citation]] = {}  # by year
        self._by_anchor: dict[str, Citation] = {}
        for mention in mentions:
            if isinstance(work := mention.work, Citation):
                self._works.append(work)
                if mention.anchor:
                    self._by_anchor.setdefault(_key(mention.anchor), work)
                self._unindexed.setdefault(str(work.year or ""), []).append(work)

    def _anchored(self, anchor: str) -> Citation | None:
        """Names and year make an anchor too. They are spelled out only for the years that are asked for."""
        key = _key(anchor)
        for year in ("", *_DIGITS.findall(key)):
            for work in self._unindexed.pop(year, ()):
                if names := work.authors or work.editors:
                    families = "".join(map(_family, names[:_MOST_NAMES]))
                    self._by_anchor.setdefault(_key(families + _year(work)), work)
        return self._by_anchor.get(key)

    @cached_property
    def _by_word(self) -> dict[str, dict[str, Citation]]:
        by_word: dict[str, dict[str, Citation]] = {}
        for work in self._works:
            for word in _heading_words(work):
                if len(works := by_word.setdefault(word, {})) < _MOST_CANDIDATES:
                    works.setdefault(work.work_id, work)
        return by_word

    def find(self, pointer: Pointer) -> Citation | None:
        """The work with that anchor, else the only one that fits; a guess would be a false citation."""
        question = (pointer.anchor, pointer.year, pointer.title, *pointer.names)
        if question not in self._answers:
            self._answers[question] = self._search(pointer)
        return self._answers[question]

    def _search(self, pointer: Pointer) -> Citation | None:
        if pointer.anchor and (work := self._anchored(pointer.anchor)):
            return work
        if work := self._anchored("".join(pointer.names) + pointer.year):
            return work
        wanted = words(" ".join(pointer.names)[:200]) or words(pointer.title)[:2]
        if not wanted:
            return None
        fitting = {
            work.work_id: work
            for word in wanted[:_MOST_NAMES]
            for work in self._by_word.get(word, {}).values()
            if _fits(pointer, work)
        }
        if not fitting:
            entries = filter(None, map(self._entry, self._lines.get(wanted[0], [])))
            fitting = {work.work_id: work for work in entries if _fits(pointer, work)}
        return fitting.popitem()[1] if len(fitting) == 1 else None

    @cached_property
    def _lines(self) -> dict[str, list[str]]:
        """Items of the page's lists that may be hand-written entries, by each of their first words."""
        lines: dict[str, list[str]] = {}
        for line in _LIST_LINE.findall(self._wikitext):
            if "<ref" not in line and "=" not in "".join(_CALL.findall(line)[:1]) and _YEAR.search(line):
                for word in dict.fromkeys(words(line[:120])[:8]):
                    if len(known := lines.setdefault(word, [])) < _MOST_CANDIDATES:
                        known.append(line)
        return lines

    def _entry(self, line: str) -> Citation | None:
        if line not in self._entries:
            # Calls are not expanded a second time; the ones found here are such as {{ISBN|…}}.
            mention = self._read_entry(
                _CALL.sub(lambda call: "" if "=" in call[1] else call[1].replace("|", " "), line)
            )
            work = mention.work if mention else None
            if isinstance(work, Citation):
                work.raw = line
            self._entries[line] = work if isinstance(work, Citation) and work.title else None
        return self._entries[line]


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
    names = (work.authors or work.editors)[:_MOST_NAMES]
    given = set(words(" ".join(pointer.names)[:200]))
    known = words(" ".join(f"{_family(name)} {name.given[:100]}" for name in names)[:400])
    first = words(_family(names[0])) if names else []
    return bool(first) and first[-1] in given and all(word in known or len(word) == 1 for word in given)
