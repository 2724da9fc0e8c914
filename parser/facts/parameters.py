"""Rows from an infobox's parameters, where no definition says what they show."""

import re
from functools import cache, lru_cache

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.facts.box import Line
from wikiparsed.parser.light import Light
from wikiparsed.parser.record.plain import plain_line

FILE_NAME = re.compile(r"[^\[\]<>|\n]+\.(?:jpe?g|png|svg|gif|tiff?|webp|ogg|ogv|oga|webm)", re.IGNORECASE)
_STYLE = re.compile(r"[\dx]++ ?px|#[0-9a-f]{3}(?:[0-9a-f]{3})?|[a-z-]++ ?: ?[#\w.% -]++;.*", re.IGNORECASE)
_SPACES = re.compile(r"[\s_-]++")
_DIGITS = re.compile(r"\d++")
_BARE_NUMBER = re.compile(r"[-−]?\d[\d., ]*+")


class _Names(Light):
    title: list[str]
    header: list[str]
    presentation: list[str]
    presentation_endings: list[str]
    pairs: list[list[str]]
    units: dict[str, str]
    per_unit: str


@cache
def _names() -> _Names:
    return _Names(**load_data("facts", "parameters"))


class _Key(Light):
    """What a parameter's name says. A place is its letters and its number, however they were spaced."""

    label: str
    words: tuple[str, ...]
    place: tuple[str, str]
    partners: list[tuple[tuple[str, str], bool]]  # where its value could be, and whether it needs one
    is_presentation: bool
    unit: str
    label_before_unit: str


@lru_cache(4096)
def _key(name: str) -> _Key:
    names, label = _names(), _SPACES.sub(" ", name).strip()
    lower = label.lower()
    words = tuple(_DIGITS.sub(" ", lower).split())
    letters, number = "".join(words), " ".join(_DIGITS.findall(lower))
    partners = [
        ((letters.removesuffix(first) + second, number), bool(second))
        for first, second in names.pairs
        if letters.endswith(first) and (letters != first or number or len(words) > 1)
    ]
    endings = tuple(f" {ending}" for ending in names.presentation_endings)
    is_presentation = (
        not words
        or any(word in names.presentation for word in words)
        or f" {' '.join(words)}".endswith(endings)
    )
    ending = next((ending for ending in names.units if lower.endswith(f" {ending}")), "")
    unit = ending and ("/" if names.per_unit in words else " ") + names.units[ending]
    return _Key(label, words, (letters, number), partners, is_presentation, unit, label[: -len(ending) - 1])


def parameter_lines(values: dict[str, str], embedded: dict[str, list[Line]]) -> tuple[str, list[Line]]:
    """The title and the rows. `values` are marked text, blank ones too; `embedded` has rows, by name."""
    names, keys = _names(), {name: _key(name) for name in values}
    plain = {name: plain_line(value).strip() for name, value in values.items()}
    by_place = {key.place: name for name, key in keys.items()}
    files = {name for name, text in plain.items() if "." in text[-5:] and FILE_NAME.fullmatch(text)}
    # `flag` is a file, so `flag_size` is about a picture.
    pictured = {keys[name].words[:1] for name in files}

    labels: dict[str, str] = {}  # the name that holds each one's label
    for name, key in keys.items():
        for place, is_needed in key.partners:
            partner = by_place.get(place)
            if partner and partner not in labels and plain[name] and (is_needed or plain[partner]):
                labels[partner] = name
                break
    paired = set(labels.values())

    title, section, lines = "", "", []
    for name, key in keys.items():
        value = values[name]
        if not plain[name] or name in paired or name in files or _STYLE.fullmatch(plain[name]):
            pass
        elif name in labels:
            lines.append(Line(section, values[labels[name]], value, "parameters"))
        elif key.label.lower() in names.title and not title:
            title = value
        elif key.place[0] in names.header:
            section = value
        elif key.unit and _BARE_NUMBER.fullmatch(value):
            lines.append(Line(section, key.label_before_unit, value + key.unit, "parameters"))
        elif not key.is_presentation and key.words[:1] not in pictured:
            lines.append(Line(section, key.label, value, "parameters"))
        lines += embedded.get(name, ())
    return title, lines
