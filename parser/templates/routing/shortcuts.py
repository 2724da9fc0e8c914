"""Which calls a built-in may answer in a definition's place, and the samples by which that is checked."""

import re
from functools import cache
from typing import NamedTuple

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.vocabulary import split_names

# A call's form: each argument's name, with the values that are tried in its place.
Form = tuple[tuple[str, tuple[str, ...]], ...]


class _Kind(NamedTuple):
    pattern: re.Pattern[str]
    samples: tuple[str, ...]


class KnownArguments(dict[str, list[_Kind]]):
    def form_of(self, args: dict[str, str]) -> Form | None:
        """None where the call has an argument or a value that the built-in does not know."""
        form = []
        for name, value in args.items():
            kind = next((kind for kind in self.get(name, ()) if kind.pattern.fullmatch(value)), None)
            if kind is None:
                return None
            form.append((name, kind.samples or (value,)))
        return tuple(form)


def sample_calls(form: Form) -> list[dict[str, str]]:
    """As few calls as try every sample. Neighbouring arguments get different ones."""
    count = max((len(samples) for _, samples in form), default=1)
    return [
        {name: samples[(turn + at) % len(samples)] for at, (name, samples) in enumerate(form)}
        for turn in range(count)
    ]


@cache
def shortcuts() -> dict[str, KnownArguments]:
    """By the template's name."""
    data = load_data("templates", "shortcuts")
    kinds = {
        name: _Kind(re.compile(kind["pattern"]), tuple(kind.get("samples", ())))
        for name, kind in data["kinds"].items()
    }
    return {
        name: KnownArguments({str(key): [kinds[kind] for kind in row[key].split()] for key in row})
        for names, row in data["templates"].items()
        for name in split_names(names)
    }
