"""Small operations on text, and facts about the page."""

import re

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.gaps import Effect, gap_mark
from wikiparsed.parser.markup.fractions import grouped
from wikiparsed.parser.record.marks import NOTHING

_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_COLOUR = re.compile(r"[#\w(),.% ]{1,40}")
APOSTROPHE = f"{NOTHING}'{NOTHING}"  # which no neighbour turns into italics


def around(before: str, text: str, after: str = "") -> str:
    """Nothing, where there is no text."""
    return text and before + text + after


def italic(text: str) -> str:
    return around("<i>", text, "</i>")


def quoted(text: str) -> str:
    return around(APOSTROPHE, text, APOSTROPHE)


def extended(call: BuiltinCall, start: str, *rest: str) -> str:
    """The texts in a row, but nothing without the first."""
    return start and start + "".join(rest)


def quotation(call: BuiltinCall, text: str, *after: str) -> str:
    """With a paragraph for its translation, its source and the like."""
    paragraphs = "".join([around("<p>", paragraph, "</p>") for paragraph in after])
    return around("<blockquote>", text, f"{paragraphs}</blockquote>")


def swatch(call: BuiltinCall, colour: str, text: str = "") -> str:
    """A legend's patch of colour, by which a table's cells of that colour are explained."""
    return f'<span style="background:{colour if _COLOUR.fullmatch(colour) else ""}">{text}</span>'


def term(call: BuiltinCall, text: str) -> str:
    return grouped(text)


def as_typed(call: BuiltinCall) -> str:
    """For a call that is not understood: its values in order, and a named one after its name."""
    given = [(name, value.strip()) for name, value in call.args.items()]
    return " ".join([value if name.isdigit() else f"{name} {value}" for name, value in given if value])


def unlinked(call: BuiltinCall, text: str) -> str:
    return _LINK.sub(r"\1", text)


def lower(call: BuiltinCall, text: str) -> str:
    return text.lower()


def upper(call: BuiltinCall, text: str) -> str:
    return text.upper()


def lookup(call: BuiltinCall, key: str, *choices: str) -> str:
    """Choices are written `key:text`. Any other key stands for itself."""
    prefix = key.lower() + ":"
    return next((choice[len(prefix) :] for choice in choices if choice.startswith(prefix)), key)


def lines(call: BuiltinCall, text: str) -> str:
    """Verse keeps its line ends."""
    return "<br>".join([line.lstrip(": ") for line in text.split("\n")])


def code(call: BuiltinCall, text: str) -> str:
    return text and f"<code>{call.page.markup.literal(call.page.unstrip_nowiki(text))}</code>"


def tag(call: BuiltinCall, name: str, body: str) -> str:
    """An extension tag, such as math, around text that is already expanded."""
    return body and call.page.markup.tag(name, {}, call.page.unstrip_nowiki(body), str)


def subject(call: BuiltinCall, title: str = "") -> str:
    """A title, by default the page's, without the qualifier in parentheses."""
    title = title or call.page.read().title
    return title.rpartition(" (")[0] or title if title.endswith(")") else title


def description(call: BuiltinCall, text: str) -> str:
    """The page's short description. A later one replaces it, unless it is marked not to."""
    if text.lower() == "none":
        return ""
    if not (call.page.findings.description and call.get("2") == "noreplace"):
        call.page.findings.description = call.page.markup.plain(text, None)
    return '<div class="shortdescription"></div>'


def note(call: BuiltinCall, text: str, name: str, group: str) -> str:
    return call.page.references.note(text, name.strip("\"'"), group.strip("\"'")) if text or name else ""


def given(call: BuiltinCall, name: str) -> bool:
    """The argument is there, even if blank."""
    return name in call.args


def name(call: BuiltinCall) -> str:
    return call.name


def no_figure(call: BuiltinCall) -> str:
    """A figure that only the wiki's own tables could give."""
    return gap_mark(call.name, "missing", Effect.LOSES)


def from_wikidata(call: BuiltinCall) -> str:
    return gap_mark(call.name, "wikidata")
