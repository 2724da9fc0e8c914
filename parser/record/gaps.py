"""Places where a reader sees something that could not be made."""

from typing import Literal

from msgspec import Struct

Cause = Literal["wikidata", "missing", "lua", "limit"]


class Gap(Struct, array_like=True, gc=False):
    template: str  # the template, module or function, named as in `TemplateCount`
    cause: Cause
    sentence: str  # plain text, with a sign for each gap; empty where the gap stood in no sentence


def gap_sign(cause: Cause) -> str:
    return f"⟦gap: {cause}⟧"
