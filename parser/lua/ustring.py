"""Services behind `mw.ustring`, for text that is not ASCII. Lua counts from 1, and from the end below 0."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import cast

import regex

from wikiparsed.parser.lua.call import MAX_TEXT, LuaCall, ScriptError
from wikiparsed.parser.lua.patterns import Pattern, compile_pattern
from wikiparsed.parser.lua.services import service
from wikiparsed.parser.unicode import Form, normalized

BATCH = 256
MAX_BRACKETS = 100_000  # the matcher keeps a frame for each open one
MAX_PIECES = 1_000_000
PIECE_STEPS = 100
# A call with more patterns than this makes them up as it goes, and pays for compiling each.
FREE_PATTERNS, COMPILE_STEPS = 500, 500
_REFERENCE = re.compile(r"%([0-9%])")


def _is_valid(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def _check(*texts: str) -> None:
    if not all(map(_is_valid, texts)):
        raise ScriptError("bad argument (string is not UTF-8)")


def _pattern(call: LuaCall, text: str, source: str) -> Pattern:
    _check(text, source)
    if source not in call.patterns:
        call.patterns.add(source)
        if len(call.patterns) > FREE_PATTERNS:
            call.owed_steps += COMPILE_STEPS * (len(source) + 10)
    pattern = compile_pattern(source)
    if any(text.count(opener) > MAX_BRACKETS for opener in pattern.openers):
        raise ScriptError("too many brackets for '%b'")
    return pattern


def _offset(text: str, start: int) -> int:
    return min(start - 1, len(text)) if start > 0 else max(len(text) + start, 0) if start else 0


def _each_match(text: str, pattern: Pattern, start: int = 0) -> Iterator[regex.Match[str]]:
    while start <= len(text) and (found := pattern.search(text, start)):
        yield found
        if pattern.is_anchored:
            return
        start = found.end() + (not found[0])


@service
def length(text: str) -> int | None:
    return len(text) if _is_valid(text) else None


@service
def substring(text: str, first: int, last: int) -> str:
    _check(text)
    return text[_offset(text, first) : last if last >= 0 else max(len(text) + last + 1, 0)]


@service
def lower(text: str) -> str:
    _check(text)
    return text.replace("Σ", "σ").lower()  # MediaWiki makes no final sigma


@service
def upper(text: str) -> str:
    _check(text)
    return text.upper()


@service
def normalize(form: str, text: str) -> str | None:
    return normalized(cast(Form, form), text) if _is_valid(text) else None


@service
def characters(*codes: int) -> str:
    if not all(0 <= code <= 0x10FFFF for code in codes):
        raise ScriptError("bad argument to 'char' (value out of range)")
    return "".join(map(chr, codes)).encode(errors="replace").decode()


@service
def byte_offset(text: str, count: int, start: int) -> int | None:
    """Character 1 is the first to start at or after byte `start`; character 0 the last at or before it."""
    _check(text)
    encoded = text.encode()
    start += len(encoded) if start < 0 else -1
    if not 0 <= start < len(encoded):
        return None
    index = len(encoded[:start].decode(errors="ignore"))
    starts_there = encoded[start] & 0xC0 != 0x80
    index += count - (count > 0 and starts_there)
    return len(text[:index].encode()) + 1 if 0 <= index < len(text) else None


@service
def find_plain(text: str, wanted: str, start: int) -> tuple[int, int] | None:
    _check(text, wanted)
    index = text.find(wanted, _offset(text, start))
    return (index + 1, index + len(wanted)) if index >= 0 else None


@service
def find(call: LuaCall, text: str, source: str, start: int) -> tuple[str | int, ...] | None:
    pattern = _pattern(call, text, source)
    found = pattern.search(text, _offset(text, start))
    return (found.start() + 1, found.end(), *pattern.values(found)) if found else None


@service
def match(call: LuaCall, text: str, source: str, start: int) -> tuple[str | int, ...] | None:
    pattern = _pattern(call, text, source)
    found = pattern.search(text, _offset(text, start))
    return tuple(pattern.values(found) or [found[0]]) if found else None


@service
def matches(call: LuaCall, text: str, source: str, start: int) -> tuple[list[str | int], int, int | None]:
    """A batch of rows (first byte, last byte, captures), their width, and where the next batch starts."""
    pattern = _pattern(call, text, source)
    rows: list[str | int] = []
    done, done_bytes, size, width = start, len(text[:start].encode()), 0, 2 + max(len(pattern.captures), 1)
    for found in _each_match(text, pattern, start):
        if len(rows) == BATCH * width or size > MAX_TEXT:
            return rows, width, found.start()
        first = done_bytes + len(text[done : found.start()].encode())
        done, done_bytes = found.end(), first + len(found[0].encode())
        size += len(found[0]) * width
        rows += [first + 1, done_bytes, *(pattern.values(found) or [found[0]])]
    return rows, width, None


def _replacement(parts: list[str], pattern: Pattern, found: regex.Match[str]) -> list[str]:
    """`parts` holds literal text and what followed each `%`, in turn."""
    values = [found[0], *(pattern.values(found) or [found[0]])]
    filled = parts.copy()
    for index in range(1, len(parts), 2):
        if parts[index] != "%":
            if int(parts[index]) >= len(values):
                raise ScriptError(f"invalid capture index %{parts[index]} in replacement string")
            filled[index] = str(values[int(parts[index])])
    return filled


@service
def substitute(call: LuaCall, text: str, source: str, replacement: str, limit: int) -> tuple[str, int]:
    pattern, parts = _pattern(call, text, source), _REFERENCE.split(replacement)
    pieces: list[str] = []
    done = count = size = 0
    for found in islice(_each_match(text, pattern), max(limit, 0)):
        filled = _replacement(parts, pattern, found) if len(parts) > 1 else parts
        size += sum(map(len, filled))
        if size > MAX_TEXT or len(pieces) > MAX_PIECES:
            raise ScriptError("resulting string too large")
        pieces += [text[done : found.start()], *filled]
        done, count = found.end(), count + 1
    call.owed_steps += len(pieces) * PIECE_STEPS
    return "".join(pieces) + text[done:], count


@service
def split(call: LuaCall, text: str, source: str, plain: bool) -> list[str]:
    """For `mw.text.split`. Where the separator matches nothing, one character is split off."""
    pattern = _pattern(call, text, re.sub(r"[^\w\x80-\U0010ffff]", r"%\g<0>", source) if plain else source)
    pieces: list[str] = []
    start = 0
    while found := pattern.search(text, start):
        if len(pieces) > MAX_PIECES:
            raise ScriptError("too many pieces")
        end = found.end() if found[0] else found.start() + 1
        pieces.append(text[start : found.start() if found[0] else end])
        if not found[0] and end >= len(text):
            return pieces
        start = end
    return [*pieces, text[start:]]
