"""Those of English Wikipedia's templates whose wording branches too much for a row."""

from wikiparsed.parser.builtins import dates, languages, links, lists, numbers, pronunciation, text
from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.text import around, italic, quoted

_PRONUNCIATION_LABELS = {"pron": "pronounced ", "local": "locally ", "ipa": "IPA: "}
_ENDS_OF_MARRIAGE = {
    "died": ("d", "d.", "her death", "his death"),
    "div.": ("div", "divorce", "divorced"),
    "sep.": ("sep", "separated"),
    "ann.": ("ann", "annulled"),
}
_ARCHIVES = {
    "web.archive.org": "the [[Wayback Machine]]",
    "archive.org": "the [[Wayback Machine]]",
    "webcitation.org": "[[WebCite]]",
    "ghostarchive.org": "Ghost Archive",
    **dict.fromkeys(["archive.today", "archive.is", "archive.ph"], "[[archive.today]]"),
}
_READINGS_OF_CHINESE = {
    "[[pinyin]]": ("p", "hp"),
    "[[Tongyong Pinyin]]": ("tp",),
    "[[Wade–Giles]]": ("w",),
    "[[Jyutping]]": ("j",),
    "[[Yale romanization of Cantonese|Cantonese Yale]]": ("cy",),
    "[[Pe̍h-ōe-jī]]": ("poj",),
}


def sic(call: BuiltinCall) -> str:
    words = call.get("1") + call.get("2")
    if call.is_on("hide"):
        return words
    return words + ("\xa0" if call.get("1") else "") + "&#91;<i>sic</i>&#93;"


def minor_planet(call: BuiltinCall) -> str:
    first, second = call.get("1"), call.get("2")
    if second and numbers.is_number(call, first):
        return f"({first}) {second}" + around("<sub>", call.get("3"), "</sub>")
    return first + around("<sub>", second, "</sub>")


# Languages


def with_language(call: BuiltinCall, code: str, words: str, second: str, third: str) -> str:
    """Text in another script is followed by its transliteration, and text in Latin script is not."""
    labels = ["", "", ""]
    if call.get("label").lower() != "none":
        name = call.get("label") or languages.link(call, code)
        labels = [around("", name, ": "), "romanized: ", "[[Literal translation|lit.]]\u2009"]
    if languages.non_latin(call, words):
        romanized, meaning = call.get("translit") or second, third
    else:
        romanized, meaning = "", third or second
    texts = [
        languages.foreign(call, words),
        italic(romanized),
        quoted(call.get("lit", "translation") or meaning),
    ]
    return languages.labelled(call, ", ", zip(labels, texts, strict=True))


def japanese(call: BuiltinCall) -> str:
    english, written, romanized = call.get("1"), call.get("2"), italic(call.get("3"))
    is_lead = call.is_on("lead")
    glosses = lists.join(
        call,
        ", ",
        around("[[Japanese language|Japanese]]: " * is_lead, written),
        around("[[Hepburn romanization|Hepburn]]: " * is_lead, romanized) if english else "",
        call.get("extra", "4"),
    )
    return (english or romanized) + around(" (", glosses, ")") + around(" ", call.get("extra2", "5"))


def chinese(call: BuiltinCall) -> str:
    simplified, traditional = call.get("s"), call.get("t")
    glosses = [("[[Chinese language|Chinese]]: ", call.get("c", "s", "t", "1"))]
    if simplified and traditional and simplified != traditional:
        glosses = [
            ("[[Simplified Chinese characters|simplified Chinese]]: ", simplified),
            ("[[Traditional Chinese characters|traditional Chinese]]: ", traditional),
        ]
        if call.get("first").lower() == "t":
            glosses.reverse()
    glosses += [(f"{label}: ", italic(call.get(*names))) for label, names in _READINGS_OF_CHINESE.items()]
    glosses += [
        ("[[Bopomofo|Zhuyin Fuhao]]: ", call.get("zhu")),
        ("[[Literal translation|lit.]] ", quoted(call.get("l"))),
        ("trans. ", around('"', call.get("tr"), '"')),
    ]
    return languages.labelled(call, "; ", glosses)


def pronounced(call: BuiltinCall, code: str, sounds: str, style_argument: str) -> str:
    """A style that is given but blank means no label."""
    style, language = call.get(style_argument).lower(), languages.name(call, code)
    if style == "lang" and language:
        label = f"{language}: "
    elif style in _PRONUNCIATION_LABELS:
        label = _PRONUNCIATION_LABELS[style]
    elif own := call.get("label"):
        label = "" if own.lower() == "none" else f"{own} "
    else:
        label = "" if style_argument in call.args else around("", language, " pronunciation: ")
    return sounds and label + pronunciation.transcription(call, sounds)


def etymology(call: BuiltinCall) -> str:
    def source(code: str, word: str, meaning: str) -> str:
        parts = languages.link(call, call.get(code)), italic(call.get(word)), quoted(call.get(meaning))
        return lists.join(call, " ", *parts)

    return "from " + source("1", "2", "3") + (" and " + source("4", "5", "6") if call.get("5") else "")


# Dates


def as_of(call: BuiltinCall) -> str:
    if alternative := call.get("alt"):
        return alternative + call.get("post")
    lead = "" if call.is_on("bare") else "Since " if call.is_on("since") else "As of "
    order = call.changed(df="no" if call.get("df").lower() == "us" else "yes")
    when = dates.date(order, call.get("1"), call.get("2"), call.get("3"))
    lead = lead.lower() if call.get("lc") else lead
    return when and lead + around("", call.get("pre"), " ") + when + call.get("post")


def date_and_years_ago(call: BuiltinCall) -> str:
    parts = call.get("1"), call.get("2"), call.get("3")
    when, years = dates.date(call, *parts), dates.years(call, *parts)
    if years in ("", "0"):
        return when
    ago = numbers.counted(call, years, "year", "years") + " ago"
    return f"{when} ({ago})" if call.get("p", "paren") else f"{when}; {ago}"


def restyled_date(call: BuiltinCall) -> str:
    typed, style = call.get("1"), call.get("2").lower()
    if style == "none":
        return typed
    if style == "y":
        return dates.year(call, typed)
    return dates.date(call.changed(df="no" if style == "mdy" else "yes"), typed)


def film_dates(call: BuiltinCall) -> str:
    """A year, month, day and place for each release."""
    releases = [[call.get(str(first + at)) for at in range(4)] for first in (1, 5, 9, 13)]
    written = [(dates.date(call, *when), place) for *when, place in releases]
    return "<br>".join([when + around(" (", place, ")") for when, place in written if when])


def marriage(call: BuiltinCall) -> str:
    start, end = dates.year(call, call.get("2")), dates.year(call, call.get("3"))
    reason = call.get("end", "reason")
    reason = next((word for word, typed in _ENDS_OF_MARRIAGE.items() if reason.lower() in typed), reason)
    ending = around(f"; {reason}\xa0" if reason else "–", end)
    return call.get("1") + around(" (m.\xa0", start, ending + ")")


def reign(call: BuiltinCall) -> str:
    span = call.get("single") or (call.get("1") or "?") + around("–", call.get("2"))
    if call.get("3") and call.get("4"):
        span += f", {call.get('3')}–{call.get('4')}"
    return f"r.\u2009{span}" + around(" ", call.get("era"))


def fossil_range(call: BuiltinCall) -> str:
    start = call.get("1")
    span = start and start + around("–", call.get("2"))
    return call.get("3") or (f"{span}\xa0Ma" if numbers.is_number(call, start) else span)


# Links


def sortname(call: BuiltinCall) -> str:
    name = lists.join(call, " ", call.get("1"), call.get("2"))
    if call.get("nolink") or not name:
        return name
    return links.link(call, call.get("3", "link") or name + around(" (", call.get("dab"), ")"), name)


def webarchive(call: BuiltinCall) -> str:
    address, title, date = call.get("url"), call.get("title"), call.get("date")
    host = address.partition("//")[2].partition("/")[0].removeprefix("www.")
    if not host:
        return ""
    archive = _ARCHIVES.get(host, host)
    if title:
        return f"[{address} {title}] at {archive}" + around(" (archived ", date, ")")
    return f"[{address} Archived]{around(' ', date)} at {archive}"


def ship_class(call: BuiltinCall, shown_name: str) -> str:
    name, kind = call.get("1"), call.get("2")
    ending = {"4": " class", "5": ""}.get(call.get("3"), f"-class {kind}")
    return f"[[{name}-class {kind}|{shown_name}{ending}]]" if name and kind else shown_name


def bible_verse(call: BuiltinCall) -> str:
    """A book may have a number in an argument of its own. What follows the verse names a translation."""
    parts = [call.get("1"), call.get("2"), call.get("3")]
    has_three = numbers.is_number(call, parts[0]) or not parts[0]
    return lists.join(call, " ", *(parts if has_three else parts[:2]))


def google_books(call: BuiltinCall) -> str:
    book, page, title = call.get("id", "1"), call.get("page", "p"), call.get("title", "2")
    address = f"https://books.google.com/books?id={book}" + around("&pg=PA", page)
    if not book:
        return ""
    if call.get("plainurl", "plain-url"):
        return address + ("" if page else around("&pg=", call.get("pg")))
    link = f"[{address} <i>{title or 'Google Books'}</i>]" + around(", p. ", page)
    return link + (" at [[Google Books]]" if title else "")


def goals(call: BuiltinCall) -> str:
    """A minute and a remark for each."""
    parts = [*call.positional(), ""]
    pairs = zip(parts[::2], parts[1::2], strict=False)
    return ", ".join([minute + text.APOSTROPHE + around(" (", note, ")") for minute, note in pairs if minute])
