"""Units of measurement, from `data/units/`."""

import re
from functools import cache, lru_cache

import msgspec
from msgspec.structs import replace

from wikiparsed.parser.builtins.words import load_words
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import base_code
from wikiparsed.parser.vocabulary import split_names

_MAX_CODE = 60
_MULTIPLE = re.compile(r"e(3|6|9|12|15)(\D.*)")
# After a slash, `a` is a year more often than an are, and `hs` is hour-seconds.
_UNSURE_DIVISOR = re.compile(r"a|hs")
_POWER = re.compile(r"\^(\d)")


class Unit(msgspec.Struct, frozen=True):
    code: str
    kind: str  # only units of one kind convert
    scale: float  # in the kind's SI unit; negative for an inverse, as miles per gallon are
    symbol: str  # empty where the name is always written
    name: str  # empty where the language has none
    plural: str
    target: str  # the default: codes, or `codes < limit < codes` where the value decides
    article: str
    offset: float = 0.0  # what the scale reads at absolute zero
    subdivisions: int = 0  # what the digit after the point counts, where that is not tenths
    lead: str = ""  # what stands before the number: Mach 2, $5
    power: int = 0  # counted in thousands (3), millions (6)...
    parts: tuple["Unit", ...] = ()  # feet and inches: the scale is that of the last

    def default_target(self, value: float) -> str:
        if "<" not in self.target:
            return self.target
        small, limit, large = self.target.split(" < ")
        return small if 0 < value < float(limit) else large

    def convert(self, value: float, into: "Unit", *, is_difference: bool = False) -> float:
        if (self.scale < 0) != (into.scale < 0):
            return 1 / (value * -self.scale * into.scale) if value else 0.0
        if is_difference:
            return value * (self.scale / into.scale)
        return (value - self.offset) * (self.scale / into.scale) + into.offset


class _Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kinds: dict[str, dict[str, str]]
    prefixes: dict[str, str]
    prefixed: str
    targets: dict[str, str]
    compounds: dict[str, str]
    subdivided: dict[str, int]
    offsets: dict[str, float]
    finer_from_whole_numbers: str
    finer_as_last_part: str


@cache
def unit_data() -> _Data:
    return msgspec.convert(load_data("units", "units"), _Data)


@cache
def _rows() -> dict[str, tuple[str, str, str]]:
    """By each code and alias: the unit's code, its kind and its row."""
    return {
        alias: (codes.partition(", ")[0], kind, row)
        for kind, rows in unit_data().kinds.items()
        for codes, row in rows.items()
        for alias in split_names(codes)
    }


def _listed(language: str, alias: str) -> Unit | None:
    if alias not in _rows():
        return None
    code, kind, row = _rows()[alias]
    scale, symbol, names, target, article = (field.strip() for field in f"{row}|".split("|")[:5])
    article = article or names.partition("/")[0]
    if base_code(language) != "en":
        names, article = load_words(language).unit_names.get(code, ""), ""
        symbol = symbol or ("" if names else code.partition("-")[0])
    name, _, plural = names.partition("/")
    above, _, below = scale.partition("/")
    symbol = _POWER.sub(r"<sup>\1</sup>", symbol)
    lead, _, symbol = symbol.rpartition("#")
    size, plural, data = float(above) / float(below or 1), plural or (name and name + "s"), unit_data()
    offset, subdivisions = data.offsets.get(code, 0.0), data.subdivided.get(code, 0)
    return Unit(code, kind, size, symbol, name, plural, target, article, offset, subdivisions, lead)


def _with_prefix(language: str, code: str) -> Unit | None:
    data = unit_data()
    for prefix, row in data.prefixes.items():
        rest = code.removeprefix(prefix)
        if rest != code and rest in split_names(data.prefixed) and (base := _listed(language, rest)):
            exponent, symbol, word = row.split()
            word = word if base_code(language) == "en" else ""
            name, plural = word and word + base.name, word and word + base.plural
            scale, code = base.scale * 10.0 ** int(exponent), symbol + base.code
            unit = replace(
                base, code=code, scale=scale, symbol=symbol + base.symbol, name=name, plural=plural
            )
            return replace(unit, target=data.targets.get(code, base.target), article=name)
    return None


def _multiple(language: str, code: str) -> Unit | None:
    match = _MULTIPLE.fullmatch(code)
    base = match and find_unit(language, match[2])
    if not match or not base or base.offset or base.power or base.parts:
        return None
    target = unit_data().targets.get(code, base.target.rpartition(" < ")[2])
    return replace(
        base, code=code, scale=base.scale * 10 ** int(match[1]), power=int(match[1]), target=target
    )


def _quotient(language: str, code: str) -> Unit | None:
    first, slash, second = code.rpartition("/")
    above, below = (find_unit(language, first), find_unit(language, second)) if slash else (None, None)
    if not below or (first and not above) or _UNSURE_DIVISOR.fullmatch(second):
        return None
    above = above or Unit("", "count", 1.0, "", "", "", "", "")
    per = load_words(language).per
    named = per and below.name and (above.name or not above.symbol)
    name, plural = (
        f"{word}{per}{below.name}".lstrip() if named else "" for word in (above.name, above.plural)
    )
    symbol = f"{above.symbol or (above.name if above.kind != 'count' else '')}/{below.symbol or below.name}"
    # With no rule of its own, each half goes to its usual unit, and a time stays as it is.
    halves = [half.target.rpartition(" < ")[2].partition(" ")[0] or half.code for half in (above, below)]
    halves[1] = second if below.kind == "time" else halves[1]
    target = unit_data().targets.get(code, "/".join(halves))
    kind, scale = f"{above.kind}/{below.kind}", above.scale / below.scale
    return Unit(code, kind, scale, symbol, name, plural, target, "", lead=above.lead, power=above.power)


def _compound(language: str, code: str) -> Unit | None:
    listed, _, target = unit_data().compounds.get(code, "").partition(" > ")
    parts = tuple(filter(None, (_listed(language, part) for part in listed.split())))
    return replace(parts[-1], code=code, target=target, parts=parts) if parts else None


@lru_cache(maxsize=4096)
def _find_unit(language: str, code: str) -> Unit | None:
    for build in (_listed, _compound, _with_prefix, _quotient, _multiple):
        if unit := build(language, code):
            return unit
    return None


def find_unit(language: str, code: str) -> Unit | None:
    return _find_unit(language, code) if len(code) <= _MAX_CODE and code.count("/") < 3 else None


def find_units(language: str, codes: str) -> list[Unit]:
    """One unit, or a few with spaces or `+` between them. Unknown ones are left out."""
    if unit := find_unit(language, codes):
        return [unit]
    listed = codes.split("+") if "+" in codes else codes.split()
    return list(filter(None, (find_unit(language, code.strip()) for code in listed[:5])))
