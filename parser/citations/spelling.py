"""Names and titles without what varies from one writer to the next."""

import re
import unicodedata
from typing import Final

from wikiparsed.parser.unicode import normalized

_APOSTROPHES: Final = b"'"
_ASCII_WORDS: Final = bytes(
    ord(chr(code).lower()) if chr(code).isalnum() else 32 for code in range(128)
).ljust(256)
_BEYOND_PUNCTUATION: Final = re.compile(r"[^\x00-\xa0\u2010-\u2027]")
_ACCENTS: Final = re.compile(r"[\u0300-\u036f](?<=[a-z].)[\u0300-\u036f]*+")
_WORD: Final = re.compile(r"[^\W_]+")
_ASCII_STOPS: Final = b""".,:;!?'"()[]-"""
_WITHOUT_ASCII_STOPS: Final = bytes.maketrans(_ASCII_STOPS, b" " * len(_ASCII_STOPS))
_WIDER_STOPS: Final = re.compile("[‘’“”„«»‐‑–—]")
_SHORTEST_LABEL, _SHORTEST_PART = 3, 5


def words(text: str) -> list[str]:
    """Lower-case letters and digits of any script, which is all that pandoc is sure to take in a key."""
    if not text.isascii():
        text = text.replace("’", "")
        if _BEYOND_PUNCTUATION.search(text):
            text = _ACCENTS.sub("", normalized("NFKD", text).casefold())
            if _BEYOND_PUNCTUATION.search(text):
                # A vowel sign is no letter to pandoc, but neither does it end a word.
                text = normalized("NFC", text.replace("'", "").replace("ʼ", ""))
                signs = {ord(sign): None for sign in set(text) if unicodedata.category(sign)[0] == "M"}
                return _WORD.findall(text.translate(signs))
    return text.encode("ascii", "replace").translate(_ASCII_WORDS, _APOSTROPHES).decode().split()


def comparable(text: str) -> str:
    """Text without its case, quotation marks and stops. `C` and `C++` stay apart."""
    if not text.isascii():
        text = _WIDER_STOPS.sub(" ", normalized("NFKC", text))
    return " ".join(text.casefold().encode(errors="replace").translate(_WITHOUT_ASCII_STOPS).decode().split())


def spells(name: list[str], label: str, optional: frozenset[str] | None = None) -> bool:
    """Whether a label of a host is made from these words, as `nytimes` is from "New York Times".

    It may leave out any of them or, if `optional` is given, only those.
    """
    label, letters = label.replace("-", ""), "".join(name)
    if optional is None and (
        len(label) < _SHORTEST_LABEL or (len(letters) >= _SHORTEST_PART and letters in label)
    ):
        return letters in label
    spelt = {0}  # how much of the label the words so far can give, each whole or by its initial
    for word in name:
        whole = {start + len(word) for start in spelt if label.startswith(word, start)}
        initial = {start + 1 for start in spelt if label.startswith(word[0], start)}
        spelt = whole | initial | (spelt if optional is None or word in optional else set())
    return len(label) in spelt
