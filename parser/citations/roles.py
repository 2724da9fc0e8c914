"""Templates that only point at citations: short refs, reuses, anchors and lists."""

from collections.abc import Callable
from typing import Final

from wikiparsed.parser.citations import shortrefs
from wikiparsed.parser.citations.dialect import Family
from wikiparsed.parser.citations.ledger import Entry, Ledger
from wikiparsed.parser.citations.mention import Mention, Pointer, failure, locator
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.record.marks import REFERENCE_LIST

_MOST_REUSES: Final = 9
_PLACES: Final = {"page": "p", "pages": "pp", "at": "loc"}


class Roles:
    """Each method takes one call, and gives the wikitext that stands in its place."""

    def __init__(
        self,
        ledger: Ledger,
        markup: Markup,
        ref: Callable[[dict[str, str], str | None], str],
        read_entry: Callable[[str], Mention | None],
    ) -> None:
        self._ledger = ledger
        self._markup = markup
        self._ref = ref
        self._read_entry = read_entry

    def _plain(self, family: Family, args: dict[str, str]) -> dict[str, str]:
        """As plain text, with any language's name for pages as `p`, `pp` or `loc`."""
        plain = {}
        for key, value in args.items():
            slot = family.slots[key]
            plain[_PLACES.get(slot, key) if isinstance(slot, str) else key] = self._markup.plain(
                value
            ).strip()
        return plain

    def short(self, family: Family, args: dict[str, str], source: str) -> str:
        role = family.type
        read = shortrefs.read_several_short if role == "footnotes" else shortrefs.read_short
        mentions = read(self._plain(family, args), source)
        if not mentions:
            self._ledger.failed.append(failure(source, "no_source"))
        shown = "" if role.startswith("footnote") else shortrefs.shown(mentions, role)
        entry = Entry(mentions, raw=source, inline=True, shown=shown)
        entry.narrative = role == "short_in_text"
        return self._ledger.add(entry)

    def by_anchor(self, family: Family, args: dict[str, str], source: str) -> str:
        """Italian's `{{Cita|anchor|p. 3}}`."""
        args = self._plain(family, args)
        anchor, place = args.get("1", ""), args.get("2", "")
        mention = Mention(Pointer(source, (anchor,), anchor=anchor), place)
        shown = ", ".join(filter(None, (anchor, place)))
        return self._ledger.add(Entry([mention], raw=source, inline=True, shown=shown))

    def anchor(self, family: Family, args: dict[str, str], source: str) -> str:
        return shortrefs.ANCHOR_PREFIX + "".join(shortrefs.positional(args, 5))

    def list_of_refs(self, family: Family, args: dict[str, str], source: str) -> str:
        self._ledger.list_defined("".join(args.values()), args.get("group", ""))
        return REFERENCE_LIST

    def bundle(self, family: Family, args: dict[str, str], source: str) -> str:
        return "<br>".join(value.strip() for key, value in args.items() if key.isdecimal())

    def entry(self, family: Family, args: dict[str, str], source: str) -> str:
        """`{{wikicite}}` gives an anchor to an entry of a bibliography, however that is written."""
        text = args.get("reference") or args.get("2", "")
        anchor = args.get("ref") or args.get("1") or f"Reference-{args.get('id', '')}"
        mentions = [mention for entry in self._ledger.marked(text) for mention in entry.mentions]
        if not mentions and (mention := self._read_entry(text)):
            # The text stays in the page as it was written, so this entry's mark is not used.
            mentions = [mention]
            self._ledger.add(Entry(mentions))
            self._ledger.newest.cited = False
        for mention in mentions:
            mention.anchor = anchor
        return text

    def reuse(self, family: Family, args: dict[str, str], source: str) -> str:
        """`{{r|a|b|p1=3}}`, which may also define its ref."""
        group, marks = args.get("group") or args.get("g", ""), []
        names = shortrefs.positional(args, _MOST_REUSES) or [args.get("name") or args.get("n", "")]
        for number, name in enumerate(names, 1):
            body = (args.get("r") or args.get("reference")) if number == 1 else None
            marks.append(self._ref({"name": name.strip('" '), "group": group}, body))
            place = shortrefs.locator_of(args, str(number)) or (
                shortrefs.locator_of(args) if number == 1 else ""
            )
            self._ledger.newest.locator = self._markup.plain(place)
        return "".join(marks)

    def pages(self, family: Family, args: dict[str, str], source: str) -> str:
        """`{{rp|3}}` gives the pages of the ref before it."""
        place = locator(args.get("1", "").strip()) or shortrefs.locator_of(args)
        self._ledger.newest.locator = self._markup.plain(place)
        return ""


ROLES: Final[dict[str, Callable[[Roles, Family, dict[str, str], str], str]]] = {
    **dict.fromkeys(("footnote", "footnotes", "short", "short_in_brackets", "short_in_text"), Roles.short),
    "by_anchor": Roles.by_anchor,
    "anchor": Roles.anchor,
    "list": Roles.list_of_refs,
    "bundle": Roles.bundle,
    "entry_with_anchor": Roles.entry,
    "reuse": Roles.reuse,
    "pages": Roles.pages,
}
