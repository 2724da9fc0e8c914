"""A cache that is bounded by the size of what it holds."""

from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar

from cachetools import LRUCache

V = TypeVar("V")


def weighted_cache(capacity: int, weigh: Callable[[V], int]) -> MutableMapping[Any, V]:
    """Forgets what was used longest ago. A value that outweighs the whole cache is kept alone."""
    return LRUCache(capacity, lambda value: min(weigh(value), capacity))
