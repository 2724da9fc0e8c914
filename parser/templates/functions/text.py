"""Parser functions on text and numbers."""

import re
from collections.abc import Callable
from functools import cache
from urllib.parse import quote, quote_plus

from wikiparsed.parser.language import language_names
from wikiparsed.parser.record.marks import HOLE, NUMBERED
from wikiparsed.parser.templates.definitions import definition_text
from wikiparsed.parser.templates.functions.context import Context
from wikiparsed.parser.templates.functions.expression import calculate, format_result
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.titles import MESSAGE

_MAX_PADDING = 500
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}")
# Digits in a ref's mark or a stash marker are no number.
_NUMBER = re.compile(rf"{NUMBERED}|(-?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))([eE][+-]?[0-9]+)?")
_MARKUP = re.compile(r"""["&'<=>\[\]{|};]|^[#*: ]|(?<=_)_|:(?=//)""", re.MULTILINE)


def integer(text: str) -> int:
    """PHP's reading of a text as an integer: its leading digits, or zero."""
    found = _INTEGER.match(text)
    return int(found[0]) if found else 0


def escape_wikitext(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)


def wiki_encode(text: str) -> str:
    return quote(text.replace(" ", "_"), safe=";@$!*(),/~:", errors="replace")


def expr(run: Context, expression: str, *_: str) -> str:
    run.meter.charge(STEP * len(expression))
    return format_result(calculate(expression))


def _padding(run: Context, text: str, length: str, filler: str) -> str:
    filler = run.page.kill_markers(filler)[:_MAX_PADDING]
    missing = min(integer(length), _MAX_PADDING) - len(text)
    return (filler * (missing // len(filler) + 1))[:missing] if filler and missing > 0 else ""


def padleft(run: Context, text: str, length: str = "", filler: str = "0", *_: str) -> str:
    return _padding(run, text, length, filler) + text


def padright(run: Context, text: str, length: str = "", filler: str = "0", *_: str) -> str:
    return text + _padding(run, text, length, filler)


def urlencode(run: Context, text: str, style: str = "", *_: str) -> str:
    text, words = run.page.kill_markers(text), run.words
    if style and words.matches("url_wiki", style):
        return wiki_encode(text)
    if style and words.matches("url_path", style):
        return quote(text, safe="", errors="replace")
    return quote_plus(text, errors="replace").replace("~", "%7E")


def anchorencode(run: Context, text: str, *_: str) -> str:
    run.meter.charge(STEP * len(text))
    plain = run.page.markup.plain(run.page.kill_markers(text), None)
    return escape_wikitext("_".join(plain.replace("_", " ").split()))


def formatnum(run: Context, text: str, option: str = "", *_: str) -> str:
    language, words = run.wiki.language, run.words
    if option and words.matches("rawsuffix", option):
        return language.parse_number(text)
    group = not (option and words.matches("nocommafysuffix", option))
    run.meter.charge(STEP * len(text))
    return _NUMBER.sub(
        lambda found: (
            language.format_number(found[1], group=group) + (found[2] or "") if found[1] else found[0]
        ),
        text,
    )


@cache
def _plural_rule(code: str) -> tuple[Callable[[float], str], list[str]] | None:
    from babel import Locale, UnknownLocaleError  # slow to load, and seldom needed

    try:
        rule = Locale.parse(code.partition("-")[0]).plural_form
    except (UnknownLocaleError, ValueError):
        return None
    return rule, [*(form for form in ("zero", "one", "two", "few", "many") if form in rule.tags), "other"]


def plural(run: Context, count: str, *forms: str) -> str:
    language = run.wiki.language
    found = _NUMBER.match(language.parse_number(count[:30]))
    value = float(found[1]) if found and found[1] else 0.0
    number = int(value) if value.is_integer() else value
    general = []
    for form in forms:
        exact, equals, text = form.partition("=")
        if not (equals and exact.isdigit()):
            general.append(form)
        elif exact == str(number):
            return text
    rule, order = next(filter(None, map(_plural_rule, [language.code, *language.fallbacks, "en"])))
    return general[min(order.index(rule(number)), len(general) - 1)] if general else ""


def gender(run: Context, user: str, *forms: str) -> str:
    """A dump does not say how its users wish to be addressed."""
    return forms[2] if len(forms) > 2 else forms[0] if forms else ""


def language_name(run: Context, code: str = "", target: str = "", *_: str) -> str:
    code = code.lower() or run.wiki.language.code
    if target and target.lower() != code:
        from babel import Locale, UnknownLocaleError

        try:
            if name := Locale.parse(target[:20], sep="-").languages.get(code):
                return str(name)
        except (UnknownLocaleError, ValueError):
            pass
    return language_names().get(code, code)


def message(run: Context, key: str, *values: str) -> str:
    """Only the wiki's own messages are in a dump; the few of MediaWiki's that we hold are added."""
    title = run.wiki.titles.parse(key, MESSAGE)
    text = definition_text(run.wiki, title.full) if title else None
    if text is None:
        text = run.wiki.language.message(key)
    if text is None:
        return HOLE
    run.meter.charge(len(text) + text.count("$") * (STEP + max(map(len, values), default=0)))
    numbered = {f"${number}": value for number, value in enumerate(values, 1)}
    text = re.sub(r"\$[1-9]", lambda found: numbered.get(found[0], found[0]), text)
    return run.include(key, text)


def short_description(run: Context, text: str, option: str = "", *_: str) -> str:
    if option != "noreplace" or not run.page.findings.description:
        run.page.findings.description = run.page.markup.plain(text, None)
    return ""
