"""What a dump itself says of a cite template: its TemplateData, and the call that it wraps."""

import re
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.definitions import definition_text
from wikiparsed.parser.templates.syntax import PLACE, Call, Parameter, Syntax, parse, split_head, split_parts
from wikiparsed.parser.titles import MESSAGE, MODULE, TEMPLATE
from wikiparsed.parser.wiki import Wiki

_CITOID = "#citoid"  # ends the title under which the survey keeps a map; no page's title can
_NOT_INCLUDED = re.compile(r"<noinclude>(?:(?!</noinclude>).)*+", re.DOTALL)
_LUA_ALIASES = re.compile(r"""\[['"]([\w-]++)['"]\]\s*+=\s*+(\{[^{}]{0,2000}+\}|'[^'\n]*+'|"[^"\n]*+")""")
_LUA_STRING = re.compile(r"""['"]([^'"\n]++)['"]""")
_LUA_COMMENT = re.compile(r"--.*")
_MOST_NODES = 5000

CitoidTarget = str | list[str | list[str]]


class _Param(Struct):
    aliases: list[str | int] = []


class _Maps(Struct):
    citoid: dict[str, CitoidTarget] = {}


class _TemplateData(Struct):
    params: dict[str, _Param] = {}
    maps: _Maps = msgspec.field(default_factory=_Maps)


class Lesson(Struct):
    type: str = ""  # a CSL type
    slots: dict[str, str] = {}  # by parameter; as in the data files, but `author.family.2` has its number
    synonyms: list[list[str]] = []  # names that mean the same
    passed: list[list[str]] = []  # an argument of the call that it wraps, then the parameters that fill it
    is_mapped: bool = False  # it has a Citoid map, which only a cite template has


def _template_data(text: str) -> str:
    return text.partition("<templatedata>")[2].partition("</templatedata>")[0] if "citoid" in text else ""


def citoid_definitions(page: Page) -> list[tuple[str, str, str]]:
    """For the survey: each wiki has its own name for the subpage that documents a template."""
    if page.ns != TEMPLATE or "/" not in page.title or "citoid" not in page.text:
        return []
    data = _template_data(_NOT_INCLUDED.sub("", page.text))  # there it would describe the subpage itself
    return [(page.title.rpartition("/")[0] + _CITOID, "json", data)] if data else []


def learn(wiki: Wiki, title: str) -> Lesson:
    """`title` is the template's own, after redirects."""
    lesson, text = Lesson(), definition_text(wiki, title)
    if text is None:
        return lesson
    data = _template_data(text) or definition_text(wiki, title + _CITOID)
    if data:
        with suppress(msgspec.DecodeError):
            _read_map(msgspec.json.decode(data, type=_TemplateData), lesson)
        lesson.type = _item_type(wiki, title) or lesson.type
    return lesson


def _read_map(data: _TemplateData, lesson: Lesson) -> None:
    citoid, known = data.maps.citoid, load_data("citations", "standards")["citoid"]
    lesson.is_mapped = "title" in citoid or "url" in citoid
    lesson.type = "webpage" if "websiteTitle" in citoid and "volume" not in citoid else ""
    for field, slot in known["fields"].items():
        target = citoid.get(field, [])
        first = target if isinstance(target, str) else next(iter(target), None)
        if isinstance(first, str):
            lesson.slots.setdefault(first, slot)
    for role in known["names"]:
        target = citoid.get(role, [])
        for number, name in enumerate([target] if isinstance(target, str) else target, 1):
            parts = (
                zip(("given", "family"), name, strict=False) if isinstance(name, list) else [("whole", name)]
            )
            for part, param in parts:
                lesson.slots.setdefault(param, f"{role}.{part}.{number}")
    lesson.synonyms += [
        [name, *map(str, param.aliases)] for name, param in data.params.items() if param.aliases
    ]


def _item_type(wiki: Wiki, title: str) -> str:
    """The wiki tells Citoid which template serves each kind of work."""
    known = load_data("citations", "standards")["citoid"]
    text = definition_text(wiki, wiki.titles.make(MESSAGE, known["type_map"]).full) or "{}"
    try:
        served = msgspec.json.decode(text, type=dict[str, str])
    except msgspec.DecodeError:
        return ""
    names = {item: wiki.titles.parse(name, TEMPLATE) for item, name in served.items()}
    kinds = [
        kind for item, kind in known["types"].items() if (name := names.get(item)) and name.full == title
    ]
    return "" if not kinds else kinds[0] if len(kinds) < len(known["types"]) - 1 else "document"


def wrapped_calls(wiki: Wiki, title: str) -> Iterator[tuple[str, dict[str, str], list[list[str]]]]:
    """Each call in a definition: its name, its constant arguments, and each other's name with its sources."""
    syntax = parse(definition_text(wiki, title) or "", included=True)
    for call in syntax.nodes[:_MOST_NODES]:
        if isinstance(call, Call):
            head, rest = split_head(call.body)
            named = {name.strip(): value.strip() for name, equals, value in split_parts(rest) if equals}
            constants = {name.lower(): value for name, value in named.items() if not PLACE.search(value)}
            passed = [[name, *_parameters(value, syntax)] for name, value in named.items()]
            yield head.strip(), constants, [names for names in passed if len(names) > 1]


def _parameters(value: str, syntax: Syntax) -> list[str]:
    """Those that make up a value, with their defaults: `a` and `b` of `{{{a|{{{b|}}}}}}`."""
    names, pending = [], [value]
    while pending:
        for index in PLACE.findall(pending.pop()):
            if isinstance(node := syntax.nodes[int(index)], Parameter):
                name, _, default = node.body.partition("|")
                names.append(name.strip())
                pending.append(default)
    return names


def module_synonyms(wiki: Wiki) -> list[list[str]]:
    """A wiki that translates the citation module lists its own names there, beside the English ones."""
    known = load_data("citations", "standards")["module"]
    text = definition_text(wiki, wiki.titles.make(MODULE, known["configuration"]).full) or ""
    table = _lua_table(_LUA_COMMENT.sub("", text.partition(known["aliases"])[2]))
    return [[*_LUA_STRING.findall(names), key] for key, names in _LUA_ALIASES.findall(table)]


def _lua_table(source: str) -> str:
    """Up to the brace that closes the first table."""
    depth = 0
    for brace in re.finditer("[{}]", source):
        depth += 1 if brace[0] == "{" else -1
        if depth <= 0:
            return source[: brace.start()]
    return ""
