"""Services behind the frame object."""

import re

from wikiparsed.parser.lua.call import LuaCall, ScriptError
from wikiparsed.parser.lua.pages import parse_title
from wikiparsed.parser.lua.services import service
from wikiparsed.parser.titles import TEMPLATE

MAX_FRAMES = 100  # as in MediaWiki
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,13}")


def table_key(name: str) -> str | int:
    """A name that spells an integer is that integer in Lua."""
    return int(name) if _INTEGER.fullmatch(name) else name


def _named(call: LuaCall, flat: tuple[str, ...]) -> dict[str, str]:
    """Names and values in turn. As in wikitext, only named values lose their white space."""
    texts = [call.to_wikitext(each) for each in flat]
    return {
        name.strip(): value if _INTEGER.fullmatch(name) else value.strip(" \t\r\n")
        for name, value in zip(texts[::2], texts[1::2], strict=True)
    }


@service
def frame_title(call: LuaCall, frame: int) -> str:
    if call.frame(frame).parent is None:
        call.host.note_page_dependence()
    return call.frame(frame).title


@service
def argument(call: LuaCall, frame: int, name: str) -> str | None:
    value = call.frame(frame).argument(name)
    return value and call.markers.to_lua(value)


@service
def argument_names(call: LuaCall, frame: int) -> dict[str, bool]:
    return dict.fromkeys(map(call.markers.to_lua, call.frame(frame).args), True)


@service
def arguments(call: LuaCall, frame: int) -> dict[str | int, str]:
    to_lua = call.markers.to_lua
    return {table_key(to_lua(name)): to_lua(value) for name, value in call.frame(frame).arguments().items()}


@service
def child_frame(call: LuaCall, frame: int, title: str | None, *flat: str) -> int:
    if len(call.frames) > MAX_FRAMES:
        raise ScriptError("newChild: too many frames")
    if title is None:
        name = frame_title(call, frame)
    elif parsed := parse_title(call.wiki, title):
        name = parsed.full
    else:
        raise ScriptError("newChild: invalid title")
    call.frames.append(call.host.child_frame(call.frame(frame), name, _named(call, flat)))
    return len(call.frames) - 1


@service
def preprocess(call: LuaCall, frame: int, wikitext: str) -> str:
    return call.markers.to_lua(call.host.preprocess(call.frame(frame), call.to_wikitext(wikitext)))


@service
def expand_template(call: LuaCall, frame: int, name: str, *flat: str) -> str:
    title = parse_title(call.wiki, name, TEMPLATE)
    if title is None:
        raise ScriptError(f'expandTemplate: invalid title "{name}"')
    result = call.host.expand_template(call.frame(frame), title, _named(call, flat))
    if result is None:
        raise ScriptError(f'expandTemplate: template "{name}" does not exist')
    return call.markers.to_lua(result)


@service
def call_function(call: LuaCall, frame: int, name: str, *given: str) -> str:
    return call.parser_function(name, *given, frame=frame)


@service
def unstrip(call: LuaCall, marker: str) -> str:
    if not marker.startswith("nowiki-", marker.find("--") + 2):
        return marker
    return call.markers.to_lua(call.host.unstrip_nowiki(call.to_wikitext(marker)))
