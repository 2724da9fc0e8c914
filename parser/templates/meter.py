"""Limits on expansion. They count work and never time, so a page always gives the same result."""

from collections.abc import Callable
from typing import Final, TypeVar

from wikiparsed.parser.lua.host import Budget

T = TypeVar("T")

MAX_DEPTH: Final = 100  # as in MediaWiki
MAX_RESULT: Final = 2 * 1024 * 1024  # characters that definitions may add to a page, as in MediaWiki

# Work is counted in characters produced, with a fixed price for each step.
STEP: Final = 16
TRANSCLUSION: Final = 4 * STEP
CALL_WORK = 8_000_000  # for one call written on the page
PAGE_WORK: Final = 3 * CALL_WORK  # for all of them
# Each call adds a little to the allowance, so that cheap calls still work once it is used up.
WORK_PER_CALL: Final = 8 * STEP
WORK_PER_CHARACTER: Final = STEP


class LimitExceeded(Exception):
    """Unwinds to the nearest call written on the page. The argument is the outcome's name."""


class Cost:
    def __init__(self, work: int, height: int, lua_steps: int) -> None:
        self.work = work
        self.height = height
        self.lua_steps = lua_steps


class Meter:
    """Each method that changes a limit for a while runs the work itself, and puts the limit back."""

    __slots__ = ("_allowance", "_ceiling", "_deepest", "_depth", "_room", "_spent", "lua")

    def __init__(self) -> None:
        self.lua = Budget()
        self._spent = 0
        self._allowance = PAGE_WORK
        self._ceiling = PAGE_WORK  # for the call that is running
        self._room = MAX_RESULT
        self._depth = 0
        self._deepest = 0

    @property
    def is_outermost(self) -> bool:
        """Whether the running call stands in no other, so that its text goes straight to the page."""
        return self._depth <= 1

    def charge(self, work: int) -> None:
        self._spent += work
        if self._spent > self._ceiling:
            raise LimitExceeded("size-limit")

    def admit(self, growth: int) -> None:
        """Let a call on the page make the page this much longer."""
        if growth > self._room:
            raise LimitExceeded("size-limit")
        self._room -= growth

    def deeper(self, price: int, produce: Callable[[T], str], given: T, pays_for_text: bool = False) -> str:
        """Pay for a step, run it one level deeper, and perhaps pay for the text that it gives."""
        self._spent += price
        if self._spent > self._ceiling:
            raise LimitExceeded("size-limit")
        depth = self._depth
        if depth >= self._deepest:
            if depth >= MAX_DEPTH:
                raise LimitExceeded("depth-limit")
            self._deepest = depth + 1
        self._depth = depth + 1
        try:
            text = produce(given)
        finally:
            self._depth = depth
        if pays_for_text:
            self._spent += len(text)
            if self._spent > self._ceiling:
                raise LimitExceeded("size-limit")
        return text

    def with_own_share(self, size: int, produce: Callable[[], str]) -> str:
        """Run a call that is written on the page, so that a runaway costs that call alone."""
        spent, outer = self._spent, self._ceiling
        self._allowance = max(self._allowance, spent) + WORK_PER_CALL + WORK_PER_CHARACTER * size
        self._ceiling = min(spent + CALL_WORK + size, self._allowance)
        try:
            return produce()
        finally:
            self._ceiling = min(outer + self._spent - spent, self._allowance)

    def attempt(self, produce: Callable[[], str]) -> str:
        """Run a part of a call. If it meets a limit, the rest of the call has the room that it had."""
        spent = self._spent
        try:
            return produce()
        except LimitExceeded:
            self._ceiling += self._spent - spent
            raise

    def measure(self, produce: Callable[[T], str], given: T) -> tuple[str, Cost]:
        spent, steps, deepest = self._spent, self.lua.steps, self._deepest
        self._deepest = self._depth
        try:
            text = produce(given)
            return text, Cost(self._spent - spent, self._deepest - self._depth, steps - self.lua.steps)
        finally:
            self._deepest = max(deepest, self._deepest)

    def pay_again(self, cost: Cost) -> bool:
        """Pay what was measured, unless the same work would now meet a limit."""
        work, height, lua_steps = cost.work, cost.height, cost.lua_steps
        if (
            self._spent + work > self._ceiling
            or self._depth + height > MAX_DEPTH
            or (lua_steps and lua_steps >= self.lua.steps)
        ):
            return False
        self._spent += work
        self._deepest = max(self._deepest, self._depth + height)
        self.lua.steps -= lua_steps
        return True
