"""The arguments of `{{sfn}}` and `{{harv}}` calls."""

from typing import Final

from wikiparsed.parser.citations.mention import Mention, Pointer, locator

ANCHOR_PREFIX: Final = "CITEREF"
MOST_NAMES, _MOST_WORKS = 4, 12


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
        names = positional(args, MOST_NAMES + 1)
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
        keys = [f"{work}a{number}" for number in range(1, MOST_NAMES + 1)]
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
