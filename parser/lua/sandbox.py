"""A Lua runtime, and the limits on what runs in it.

Lua's collector never runs by itself. A call's memory is counted from `_floor`, which is what the
runtime holds between calls, so that the garbage and the caches of earlier pages do not weigh on it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lupa.lua51 import LuaRuntime

from wikiparsed.parser.lua.call import MAX_TEXT, LuaCall, ScriptError
from wikiparsed.parser.lua.host import LuaFailure, work_listeners
from wikiparsed.parser.lua.services import Service

LIBRARIES = Path(__file__).with_name("lib")
MIB = 1024 * 1024
CALL_BYTES = 50 * MIB  # as on Wikipedia
MAX_COLLECTIONS = 200  # in one call: copying memory takes time that steps do not measure
MAX_DEPTH = 24  # of calls within calls
SERVICE_STEPS, BYTES_A_STEP, FIELD_STEPS = 300, 8, 20
_HEADROOM = 256 * MIB  # for the garbage that a call makes between two checks
_SLOWEST_STEPS_A_SECOND = 10_000_000
_LEAST_GARBAGE, _MOST_GARBAGE = 1 * MIB, 16 * MIB
_MAX_UNMEASURED = 2 * MIB  # how far the floor may be off before it is measured again
_MAX_FLOOR = 64 * MIB

LuaValue = Any


class Outcome(NamedTuple):
    steps: int
    value: LuaValue
    failure: BaseException | None  # a LuaFailure, or whatever Python raised meanwhile


@dataclass(slots=True)
class _Meter:
    call: LuaCall
    slack: int  # bytes above the floor that are not this call's
    collections: int = 0


def _refuse_attribute(_object: object, _name: object, _is_setting: bool) -> None:
    raise AttributeError("Lua may not look into Python objects")


def _report_work(steps: float) -> int:
    for listener in work_listeners:
        listener(steps / _SLOWEST_STEPS_A_SECOND)
    return 0


class Sandbox:
    def __init__(self, services: Mapping[bytes, Service], facts: Mapping[str, str]) -> None:
        self._services = services
        self._meters: list[_Meter] = []
        self._lua = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            attribute_filter=_refuse_attribute,
            unpack_returned_tuples=True,
            max_memory=0,
        )
        self._set_limit, self._memory_used = self._lua.set_max_memory, self._lua.get_memory_used
        sources = {path.stem.encode(): path.read_bytes() for path in sorted(LIBRARIES.glob("*.lua"))}
        chunks = {name: self._lua.compile(source, name="=mw") for name, source in sources.items()}
        self._run, self._collect, self._load, self._unhook = chunks.pop(b"guards")(
            self._serve, self._arm, self._disarm, self._collected, _report_work, MAX_TEXT
        )
        table, site = self._lua.table_from, {name.encode(): fact.encode() for name, fact in facts.items()}
        self.invoke, self.load_data = chunks.pop(b"environment")(table(chunks), table(site))
        self._unmeasured = 0
        self.floor = self.used

    @property
    def used(self) -> int:
        used: int = self._memory_used(True)
        return used

    @property
    def is_idle(self) -> bool:
        return not self._meters

    def close(self) -> None:
        """Free the runtime now: it and this object refer to each other."""
        self._lua = self._set_limit = self._memory_used = None
        self._run = self._collect = self._load = self._unhook = self.invoke = self.load_data = None

    def compile(self, source: bytes, name: str) -> LuaValue:
        if source.startswith(b"\x1b"):
            raise LuaFailure("lua-syntax", f"{name} is bytecode")
        chunk = self._load(source, f"={name}".encode())
        if isinstance(chunk, tuple):
            raise LuaFailure("lua-syntax", chunk[1].decode(errors="replace"))
        return chunk

    def retain(self, size: int, *, for_one_page: bool = False) -> bool:
        """Count bytes as a cache's rather than the running call's, unless the caches are full.

        `size` is an estimate. What is kept for one page is taken off again, so its error does not add up.
        """
        if self.floor + size > _MAX_FLOOR:
            return False
        self.floor += size
        self._unmeasured += 0 if for_one_page else size
        return True

    def tidy(self, *, thoroughly: bool = False) -> None:
        """Between calls: collect garbage where enough has gathered."""
        # A little is still in the CPU's cache and quick to free, but each collection walks all that is kept.
        enough = min(max(2 * self.floor, _LEAST_GARBAGE), _MOST_GARBAGE)
        if thoroughly or self._unmeasured > _MAX_UNMEASURED or self.used - self.floor > enough:
            self._collect()
            self.floor, self._unmeasured = self.used, 0

    def run(self, call: LuaCall, allowance: int, body: LuaValue, *arguments: object) -> Outcome:
        if len(self._meters) >= MAX_DEPTH and not call.is_data:
            return Outcome(0, None, LuaFailure("lua-depth"))
        # Nested calls share one allowance of memory. Data has its own, being loaded for all.
        shares = self._meters and not call.is_data
        self._meters.append(_Meter(call, self._meters[-1].slack if shares else self.used - self.floor))
        if self._meters[1:]:
            self._unhook()  # or the outer call would pay for some steps of this one
        try:
            left, cause, value = self._run(allowance, body, *arguments)
        finally:
            self._disarm()
            self._meters.pop()
        steps = allowance - int(left) + call.owed_steps
        if cause is None:
            return Outcome(steps, value, None)
        if isinstance(cause, BaseException):
            return Outcome(steps, None, cause)
        detail = value[:500].decode(errors="replace") if isinstance(value, bytes) else ""
        return Outcome(steps, None, LuaFailure(cause.decode(), detail if cause == b"lua-error" else ""))

    def to_lua(self, value: object, call: LuaCall) -> LuaValue:
        if type(value) is str:
            call.owed_steps += len(value) // BYTES_A_STEP
            return value.encode(errors="surrogateescape")
        if type(value) is list:
            call.owed_steps += len(value) * FIELD_STEPS
            return self._lua.table_from([self.to_lua(item, call) for item in value])
        if type(value) is dict:
            call.owed_steps += len(value) * FIELD_STEPS
            to_lua = self.to_lua
            fields = {to_lua(key, call): to_lua(item, call) for key, item in value.items()}
            return self._lua.table_from(fields)
        return value

    def _serve(self, name: bytes, *given: object) -> tuple[object, ...]:
        """Gives what `_arm` gives, whether the service succeeded, and its results."""
        self._set_limit(0)
        call, succeeded = self._meters[-1].call, True
        steps = SERVICE_STEPS
        for value in given:
            if type(value) is bytes:
                steps += len(value) // BYTES_A_STEP
        call.owed_steps += steps
        try:
            result = self._services[name](call, given)
        except ScriptError as error:
            succeeded, result = False, str(error)
        if type(result) is tuple:
            results = [self.to_lua(each, call) for each in result]
            return *self._arm(), succeeded, *results
        result = self.to_lua(result, call)
        ceiling, owed = self._arm()
        return ceiling, owed, succeeded, result

    def _disarm(self) -> None:
        """Running out of memory jumps straight back into Lua, which Python's frames do not survive."""
        self._set_limit(0)

    def _arm(self) -> tuple[float, int]:
        """Set the allocator's limit. Gives the kB above which to collect, and the steps owed."""
        meter = self._meters[-1]
        call = meter.call
        if call.shared_bytes > CALL_BYTES:
            raise LuaFailure("lua-memory")
        ceiling = self.floor + meter.slack + CALL_BYTES - call.shared_bytes
        # A service's results are copied into Lua after this, and always fit in the headroom.
        self._set_limit(max(ceiling, self._memory_used(True)) + _HEADROOM, True)
        owed, call.owed_steps = call.owed_steps, 0
        return ceiling / 1024, owed

    def _collected(self) -> float | None:
        """After a collection within a call: the new ceiling, or None where the call holds too much."""
        meter = self._meters[-1]
        meter.collections += 1
        for each in self._meters:
            if each.call.is_data:
                break
            each.slack = 0
        ceiling, _ = self._arm()
        return ceiling if self.used <= ceiling * 1024 and meter.collections <= MAX_COLLECTIONS else None
