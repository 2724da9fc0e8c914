"""Runs `#invoke`, and keeps what calls share: compiled modules and loaded data."""

import threading
from functools import lru_cache, partial
from typing import NamedTuple

from wikiparsed.parser.lua import frames, languages, pages, text, ustring, wikibase  # noqa: F401  (their services)
from wikiparsed.parser.lua.call import MAX_TEXT, LuaCall, ScriptError
from wikiparsed.parser.lua.host import CALL_STEPS, Budget, Frame, Host, LuaFailure
from wikiparsed.parser.lua.markers import Markers
from wikiparsed.parser.lua.sandbox import MIB, LuaValue, Sandbox
from wikiparsed.parser.lua.services import SERVICES, Service
from wikiparsed.parser.titles import MAIN, MODULE
from wikiparsed.parser.wiki import Wiki

CACHE_BYTES = 32 * MIB
PAGE_DATA_BYTES = 16 * MIB
# Every call that uses data pays this share of its loading, whether or not it was the one to load it.
DATA_STEP_SHARE = 16
OVERRUN_STEPS = 100_000_000  # for the time that running out of memory or stack takes
_CACHED_TITLES, _MAX_NAME = 1024, 5000


class _Loaded(NamedTuple):
    value: LuaValue
    size: int  # estimated from the content alone
    steps: int = 0


class _PageState:
    def __init__(self, host: Host) -> None:
        self.budget: Budget = host.budget
        self.markers = Markers(host.unstrip_nowiki)
        self.data: dict[str, _Loaded] = {}  # data that asked about the page
        self.data_bytes = 0


def _full_title(wiki: Wiki, name: str, default_ns: int = MAIN) -> str | None:
    title = pages.parse_title(wiki, name, default_ns)
    return title.full if title else None


class Engine:
    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki
        self._lock = threading.RLock()
        loaders = {b"module": self._required, b"data": self._module_data, b"json_data": self._json_data}
        self._services = SERVICES | {
            name: Service(load, [str], takes_call=True) for name, load in loaders.items()
        }
        self._title = lru_cache(_CACHED_TITLES)(partial(_full_title, wiki))
        self._loading: set[str] = set()
        self._state: _PageState | None = None
        self._start()

    def _start(self) -> None:
        self._sandbox = Sandbox(self._services, pages.site_facts(self._wiki))
        self._chunks: dict[str, _Loaded] = {}
        self._data: dict[str, _Loaded] = {}
        self._is_worn = False

    def invoke(self, host: Host, module: str, function: str, frame: Frame) -> str:
        with self._lock:
            call = LuaCall(host, frame, self._prepare(host).markers)
            try:
                return self._invoke(call, host.budget, module, function)
            except LuaFailure as failure:
                if failure.cause in ("lua-memory", "lua-depth"):
                    host.budget.steps -= OVERRUN_STEPS
                # An overflow leaves Lua's stack with another limit than it had.
                self._is_worn |= failure.cause == "lua-depth"
                raise

    def _prepare(self, host: Host) -> _PageState:
        """Housekeeping, which waits until no call is running."""
        state = self._state
        if state is not None and not self._sandbox.is_idle:
            return state
        is_new_page = state is None or state.budget is not host.budget
        if state is not None and (is_new_page or self._is_worn):
            self._sandbox.retain(-state.data_bytes, for_one_page=True)
            state.data, state.data_bytes = {}, 0
        if state is None or is_new_page:
            state = self._state = _PageState(host)
        if self._is_worn:
            self._sandbox.close()
            self._start()
        if is_full := self._sandbox.floor - state.data_bytes > CACHE_BYTES:
            self._chunks.clear()
            self._data.clear()
        self._sandbox.tidy(thoroughly=is_full)
        return state

    def _invoke(self, call: LuaCall, budget: Budget, module: str, function: str) -> str:
        if budget.steps <= 0:
            raise LuaFailure("lua-steps")
        chunk = self._chunk(call, self._title(module[:_MAX_NAME], MODULE))
        if chunk is None:
            raise LuaFailure("no-module", module)
        allowance = min(CALL_STEPS, budget.steps)
        steps, value, failure = self._sandbox.run(
            call, allowance, self._sandbox.invoke, chunk, function.encode(), len(call.frames) > 1
        )
        budget.steps -= steps
        if failure:
            raise failure
        if value is None:
            raise LuaFailure("no-function", function)
        if len(value) > MAX_TEXT:
            raise LuaFailure("lua-memory", "the result is too long")
        return call.to_wikitext(value.decode(errors="replace"))

    def _source(self, title: str | None, *, is_json: bool) -> str | None:
        definition = title and self._wiki.pages and self._wiki.pages.definition(title)
        if not title or not definition:
            return None
        model = pages.model_of(self._wiki, title, definition)
        return definition.text if model == ("json" if is_json else "Scribunto") else None

    def _chunk(self, call: LuaCall, title: str | None) -> LuaValue:
        if title is None:
            return None
        loaded = self._chunks.get(title)
        if loaded is None:
            source = self._source(title, is_json=False)
            if source is None:
                return None
            before = self._sandbox.used
            loaded = _Loaded(self._sandbox.compile(source.encode(), title), 2 * len(source))
            if self._sandbox.retain(self._sandbox.used - before):
                self._chunks[title] = loaded
        call.shared_bytes += loaded.size
        return loaded.value

    def _required(self, call: LuaCall, name: str) -> LuaValue:
        try:
            return self._chunk(call, self._title(name[:_MAX_NAME]))
        except LuaFailure as failure:
            raise ScriptError(failure.detail) from None

    def _module_data(self, call: LuaCall, name: str) -> LuaValue:
        return self._shared_data(call, name, is_json=False)

    def _json_data(self, call: LuaCall, name: str) -> LuaValue:
        return self._shared_data(call, name, is_json=True)

    def _shared_data(self, call: LuaCall, name: str, *, is_json: bool) -> LuaValue:
        assert self._state is not None
        title = self._title(name[:_MAX_NAME]) or ""
        key = f"{is_json}:{title}"
        loaded = self._data.get(key)
        if loaded is None:
            loaded = self._state.data.get(key)
            if loaded is not None:
                call.host.note_page_dependence()
            else:
                loaded = self._load_data(call, self._state, title, key, is_json=is_json)
        call.owed_steps += loaded.steps // DATA_STEP_SHARE
        call.shared_bytes += loaded.size
        return loaded.value

    def _load_data(self, call: LuaCall, state: _PageState, title: str, key: str, *, is_json: bool) -> _Loaded:
        if key in self._loading:
            raise LuaFailure("lua-depth", f"{title} loads itself")
        inner = call.for_data(title)
        if is_json:
            source = self._source(title, is_json=True)
            chunk = source and self._sandbox.to_lua(text.json_decode(source, False, False), inner)
        else:
            chunk = self._required(inner, title)
        if chunk is None:
            raise ScriptError(f"module '{title}' not found")
        self._loading.add(key)
        try:
            steps, value, failure = self._sandbox.run(
                inner, CALL_STEPS, self._sandbox.load_data, chunk, title.encode()
            )
        finally:
            self._loading.discard(key)
        if inner.used_host:
            call.host.note_page_dependence()
        if failure:
            call.owed_steps += steps
            if isinstance(failure, LuaFailure) and failure.cause == "lua-error":
                raise ScriptError(failure.detail)
            raise failure
        loaded = _Loaded(value[1], value[2], steps)
        if not inner.used_host:
            if self._sandbox.retain(loaded.size):
                self._data[key] = loaded
        elif state.data_bytes + loaded.size <= PAGE_DATA_BYTES and self._sandbox.retain(
            loaded.size, for_one_page=True
        ):
            state.data[key] = loaded
            state.data_bytes += loaded.size
        return loaded
