"""Services behind `mw.wikibase`. What the run lacks is nil in Lua, and the call notes that it asked."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import DecodeError, json, to_builtins

from wikiparsed.parser.gaps import gap_mark
from wikiparsed.parser.lua.call import LuaCall, ScriptError
from wikiparsed.parser.lua.markers import well_formed
from wikiparsed.parser.lua.pages import parse_title
from wikiparsed.parser.lua.services import service
from wikiparsed.parser.wikidata.client import Client, Statement, TermKind, Unanswered, entity_values
from wikiparsed.parser.wikidata.values import Snak, snaks_wikitext

P = ParamSpec("P")
R = TypeVar("R")

QUESTION_STEPS = 5_000  # for reading an entity, whether or not it was cached


def _question(ask: Callable[Concatenate[LuaCall, P], R]) -> Callable[Concatenate[LuaCall, P], R | None]:
    @wraps(ask)
    def answer(call: LuaCall, /, *arguments: P.args, **named: P.kwargs) -> R | None:
        call.owed_steps += QUESTION_STEPS
        try:
            return ask(call, *arguments, **named)
        except Unanswered:
            call.host.unanswered = True
            return None

    return service(answer)


def _client(call: LuaCall) -> Client:
    return call.wiki.derived(Client)


@service
def wikidata_gap(call: LuaCall) -> str:
    """Stands for a text that we lack, and makes a gap only if the module shows it."""
    return call.markers.to_lua(gap_mark(f"#invoke:{call.frames[0].title.partition(':')[2]}", "wikidata"))


@_question
def page_item(call: LuaCall) -> str | None:
    if call.wiki.wikidata is None:  # on any page, so the call's result may serve others
        raise Unanswered
    if item := _client(call).item_of(call.page):
        call.entities.add(item)
    return item


@_question
def titled_item(call: LuaCall, name: str, site: str) -> str | None:
    client, title = _client(call), parse_title(call.wiki, name)
    if title and site == client.site:
        return (
            client.item_of(call.page)
            if title.full == call.page.title
            else client.item_titled(title.full, site)
        )
    return client.item_titled(well_formed(name).replace("_", " "), well_formed(site))


@_question
def property_id(call: LuaCall, label_or_id: str) -> str:
    return _client(call).property_id(well_formed(label_or_id))


@_question
def datatype(call: LuaCall, entity_id: str) -> str:
    """Empty for an item, and so nil only where we cannot say that the entity exists."""
    if entity_id in call.entities and entity_id[0] == "Q":
        return ""
    return _client(call).terms(entity_id).datatype


@_question
def term(call: LuaCall, entity_id: str, part: str, language: str | None) -> tuple[str, str] | bool:
    kind: TermKind = "labels" if part == "labels" else "descriptions"
    return _client(call).term(entity_id, kind, language) or False


@_question
def statements(call: LuaCall, entity_id: str, property_id: str, only_best: bool) -> list[Statement]:
    client = _client(call)
    found = (client.best_statements if only_best else client.statements)(entity_id, property_id)
    call.entities.update(value["id"] for value in entity_values(found))
    return found


@_question
def sitelink(call: LuaCall, entity_id: str, site: str) -> dict[str, Any] | None:
    link = _client(call).sitelink(entity_id, site)
    return {"site": site, **to_builtins(link)} if link else None


@_question
def aliases(call: LuaCall, entity_id: str, language: str) -> list[dict[str, str]] | None:
    found = _client(call).terms(entity_id, whole=True).aliases.get(language, [])
    return [{"language": language, "value": alias.value} for alias in found] or None


@_question
def entity_keys(call: LuaCall, entity_id: str, part: str) -> list[str]:
    client = _client(call)
    return (
        client.properties(entity_id)
        if part == "claims"
        else list(getattr(client.terms(entity_id, whole=True), part))
    )


@_question
def render_snaks(call: LuaCall, written: str, rich: bool) -> str:
    try:
        snaks = json.decode(well_formed(written), type=list[Snak])
    except (DecodeError, RecursionError):
        raise ScriptError("bad argument (a snak or a table of snaks expected)") from None
    return snaks_wikitext(_client(call), snaks, rich=rich)
