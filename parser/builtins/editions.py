"""Templates of other Wikipedias whose wording branches too much for a row."""

from wikiparsed.parser.builtins import countries, links, lists, numbers, text
from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.text import around
from wikiparsed.parser.record.marks import HOLE

_FRENCH_RANGES = {"à": " à ", "et": " et ", "ou": " ou ", "–": "–", "±": " ± "}


def french_quantity(call: BuiltinCall) -> str:
    """A number or a range, then units, each of which may be followed by its power."""
    if not call.has_only("1", "2", "3", "4", "5", "e", *_FRENCH_RANGES):
        return text.as_typed(call)
    shown = numbers.written_locally(call, call.get("1"))
    for name, between in _FRENCH_RANGES.items():
        shown += around(between, numbers.written_locally(call, call.get(name)))
    shown += around("\xa0×\xa010<sup>", numbers.written(call, call.get("e")), "</sup>")
    for unit, power in (("2", "3"), ("4", "5")):
        shown += around("\xa0", numbers.unit_symbol(call, call.get(unit)))
        shown += around("<sup>", numbers.written(call, call.get(power)), "</sup>")
    return shown


def spanish_century(call: BuiltinCall) -> str:
    word = call.get("3") and ("Siglo\xa0" if call.get("3") == "S" else "siglo\xa0")
    return word + call.get("1") + {"a": "\xa0a.\xa0C.", "d": "\xa0d.\xa0C."}.get(call.get("2").lower(), "")


def german_country(call: BuiltinCall, code: str) -> str:
    """After the flag comes the country, or another page, or with `#` nothing."""
    if call.get("1") == "#" and not call.get("Ziel"):
        return HOLE
    if target := call.get("Ziel", "1"):
        return links.link(call, target, call.get("2"))
    return links.link(call, countries.name(call, code))


def italian_biography(call: BuiltinCall) -> str:
    """The first sentence of a person's article."""

    def event(name: str) -> str:
        place = links.link(call, call.get(f"Luogo{name}Link", f"Luogo{name}"), call.get(f"Luogo{name}"))
        day = lists.join(call, " ", call.get(f"GiornoMese{name}"), call.get(f"Anno{name}"))
        return lists.join(call, ", ", place, day)

    name = lists.join(call, " ", call.get("Nome"), call.get("Cognome"))
    subject = f"<b>{name}</b>" + around(" ", call.get("PostCognome"))
    subject += around(", ", call.get("PostCognomeVirgola"))
    subject += around(" (", lists.join(call, " – ", event("Nascita"), event("Morte")), ")")

    is_woman = call.get("Sesso").lower() == "f"
    verb = "è" if not call.get("AnnoMorte") else "è stata" if is_woman else "è stato"
    work = lists.series(call, call.get("Attività"), call.get("Attività2"), call.get("Attività3"))
    work = work and work + around(" ", call.get("Nazionalità")) + call.get("PostNazionalità")
    predicate = call.get("FineIncipit") or around(f"{verb} {'una' if is_woman else 'un'} ", work)
    return f"{subject} {predicate}."
