"""YAML frontmatter.

A string that could be anything but a string is written in JSON's quotes, which YAML reads too. This is
some twenty times faster than PyYAML's writer, which would take longer than the parse.
"""

import re
from collections import Counter
from collections.abc import Iterable
from json.encoder import encode_basestring
from typing import Final

from wikiparsed.parser.record.page import Record

# JSON leaves these as they are, and YAML refuses them or reads them as line breaks.
_UNPRINTABLE: Final = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LONGEST_IMPLICIT_KEY: Final = 1000
_PLAIN: Final = re.compile(r"[^\W\d_][a-z ,.()'/–\w-]*+(?<! )")
_KEYWORDS: Final = frozenset(["y", "n", "yes", "no", "on", "off", "true", "false", "null"])


def frontmatter(article: Record, aliases: list[str]) -> str:
    infoboxes = "".join(
        f"\n  - template: {_scalar(box.template)}\n    fields:"
        + _mapping(zip(box.fields, map(_scalar, box.fields.values()), strict=True), "      ")
        for box in article.infoboxes
    )
    text = (
        f"title: {_scalar(article.title)}\n"
        f"page_id: {article.page_id}\n"
        f"revision: {article.revision}\n"
        f"url: {_scalar(article.url)}\n"
        f"language: {_scalar(article.language)}\n"
        f"description: {_scalar(article.description)}\n"
        + (f"wikidata_id: {article.wikidata_id}\n" if article.wikidata_id else "")
        + (f"redirect: {_scalar(article.redirect)}\n" if article.redirect is not None else "")
        + f"aliases:{_sequence(aliases)}\n"
        f"categories:{_sequence(article.categories)}\n"
        f"internal_links:{_counts(article.link_columns.target)}\n"
        f"external_links:{_counts([link.url for link in article.external_links])}\n"
        f"images:{_sequence(article.images)}\n"
        f"infoboxes:{infoboxes or ' []'}\n"
        f"citations:{_sequence([citation.uid for citation in article.citations])}\n"
        f"failed_citations:{_sequence([citation.raw for citation in article.failed_citations])}\n"
        f"stub: {'true' if article.stub else 'false'}\n"
    )
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and (len(text) > 5 or text.lower() not in _KEYWORDS)
    return text if is_plain else encode_basestring(text)


def _sequence(values: list[str]) -> str:
    return "\n  - " + "\n  - ".join(map(_scalar, values)) if values else " []"


def _counts(values: list[str]) -> str:
    return _mapping(Counter(values).items(), "  ") if values else " {}"


def _mapping(entries: Iterable[tuple[str, object]], indent: str) -> str:
    lines = [
        f"\n{indent}{name}: {value}"
        if len(name := _scalar(key)) * (1 if key.isascii() else 6) < _LONGEST_IMPLICIT_KEY
        else f"\n{indent}? {name}\n{indent}: {value}"
        for key, value in entries
    ]
    return "".join(lines) or " {}"
