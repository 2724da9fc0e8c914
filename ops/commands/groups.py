"""Let several commands take the same options, declared once."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Any


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees the fields of each dataclass parameter in its place. The command gets the dataclass."""
    declared = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: parameter.annotation
        for name, parameter in declared.items()
        if is_dataclass(parameter.annotation)
    }
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}
    spread = [
        member.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name, parameter in declared.items()
        for member in members.get(name, {name: parameter}).values()
    ]

    @wraps(command)
    def gather(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{member: given.pop(member) for member in members[name]})
        command(**given)

    gather.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    gather.__annotations__ = {parameter.name: parameter.annotation for parameter in spread}
    return gather
