"""Which of a page's revisions is the current one."""

from collections.abc import Iterable
from functools import reduce
from typing import Protocol, TypeVar


class Dated(Protocol):
    @property
    def timestamp(self) -> str: ...
    @property
    def revision(self) -> int: ...


D = TypeVar("D", bound=Dated)


def newer(first: D, second: D) -> D:
    """By time and then by id, since imported history has old times and new ids. Of equals, the second."""
    return second if (second.timestamp, second.revision) >= (first.timestamp, first.revision) else first


def newest(revisions: Iterable[D]) -> D:
    return reduce(newer, revisions)
