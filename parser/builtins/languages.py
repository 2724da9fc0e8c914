"""Text in other languages, and the names of those languages."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.cldr import cldr_names, current_code
from wikiparsed.parser.builtins.lists import series
from wikiparsed.parser.builtins.text import unlinked
from wikiparsed.parser.builtins.words import load_words, words
from wikiparsed.parser.language import language_names
from wikiparsed.parser.record.marks import NOTHING

_CODE = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8}){0,4}")
_NO_LANGUAGE = ("und", "mis", "zxx")
_OTHER_SCRIPT = re.compile("[\u0370-\u1cff\u1f00-\u1fff\u2c00-\u2c5f\u2c80-\ua71f\ua800-\U0003ffff]")


@lru_cache(maxsize=4096)
def _name(language: str, code: str) -> str:
    own, standard = load_words(language).language_names, cldr_names("languages", language)
    base = code.partition("-")[0]
    if found := own.get(code) or own.get(base) or standard.get(base):
        return found
    base = current_code("language").get(base, base).partition("_")[0]
    return own.get(base) or standard.get(base) or language_names().get(base, "")


def name(call: BuiltinCall, code: str) -> str:
    return (
        _name(call.wiki.language.code, code.lower())
        if _CODE.fullmatch(code) and code not in _NO_LANGUAGE
        else ""
    )


def link(call: BuiltinCall, code: str) -> str:
    """The language's name, or the short label that this wiki uses, linked to its article."""
    own, base = words(call), code.lower().partition("-")[0]
    full = name(call, code)
    label = own.language_labels.get(base, full)
    is_title = own.language_article and own.language_article.format("") in full  # a family of languages
    article = own.language_articles.get(base) or (full if is_title else own.language_article.format(full))
    return f"[[{article}|{label}]]" if full and article and not call.is_off("link", "links") else label


def names(call: BuiltinCall) -> str:
    """Each argument is a code."""
    return series(call, *(name(call, code) or code for code in call.items()))


def foreign(call: BuiltinCall, text: str) -> str:
    """Latin script is set in italics, unless the author chose otherwise."""
    if not text:
        return ""
    style = call.get("italic", "italics", "i")
    if "''" in text or text[0] in "*#:;":
        return NOTHING + text + NOTHING
    if style == "yes" or not (style or "\n" in text or _OTHER_SCRIPT.search(text)):
        return f"<i>{text}</i>"
    return text


def non_latin(call: BuiltinCall, text: str) -> bool:
    """Only such text has a transliteration."""
    return bool(_OTHER_SCRIPT.search(text))


def labelled(call: BuiltinCall, separator: str, pairs: Iterable[tuple[str, str]]) -> str:
    """Each text that is given, after its label."""
    if call.is_off("labels"):
        pairs = [("", text) for _, text in pairs]
    elif call.is_off("links", "link"):
        pairs = [(unlinked(call, label), text) for label, text in pairs]
    return separator.join([label + text for label, text in pairs if text])


def glosses(call: BuiltinCall, separator: str, *labels_and_texts: str) -> str:
    return labelled(call, separator, zip(labels_and_texts[::2], labels_and_texts[1::2], strict=True))
