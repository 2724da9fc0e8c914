"""One call of a template, as a handler sees it."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from wikiparsed.parser.current_page import CurrentPage
from wikiparsed.parser.templates.functions.context import Context
from wikiparsed.parser.wiki import Wiki

_YES = frozenset(["y", "yes", "t", "true", "on", "1"])
_NO = frozenset(["n", "no", "f", "false", "off", "0", "none"])


class BuiltinCall(Struct, gc=False):
    name: str  # the template's title, without the namespace prefix
    args: dict[str, str]  # expanded wikitext; positional keys are "1", "2"...
    run: Context

    @property
    def wiki(self) -> Wiki:
        return self.run.wiki

    @property
    def page(self) -> CurrentPage:
        return self.run.page

    def get(self, *names: str) -> str:
        """The first of these arguments that is not blank, stripped."""
        args = self.args
        for name in names:
            if name in args and (value := args[name].strip()):
                return value
        return ""

    def positional(self) -> list[str]:
        """The arguments from the first up to the first missing one, stripped. Blank ones stay."""
        args = self.args
        values: list[str] = []
        while (key := str(len(values) + 1)) in args:
            values.append(args[key].strip())
        return values

    def items(self) -> list[str]:
        """All numbered arguments that are not blank, in order, stripped."""
        numbered = sorted((len(key), key, value) for key, value in self.args.items() if key.isdigit())
        return [item for _, _, value in numbered if (item := value.strip())]

    def has_only(self, *names: str) -> bool:
        """Whether every other argument is blank."""
        return all(name in names or not value.strip() for name, value in self.args.items())

    def changed(self, **args: str) -> "BuiltinCall":
        return replace(self, args=self.args | args)

    def is_on(self, *names: str) -> bool:
        return self.get(*names).lower() in _YES

    def is_off(self, *names: str) -> bool:
        return self.get(*names).lower() in _NO


Handler = Callable[[BuiltinCall], str]
"""Returns expanded wikitext. It never raises, and its time is linear in the size of the arguments."""
