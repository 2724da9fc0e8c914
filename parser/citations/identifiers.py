"""DOI, ISBN and the rest: found, normalised and checked, from the rows of `identifiers.yaml`."""

from collections.abc import Callable, Sequence
from functools import cache
from urllib.parse import unquote

from wikiparsed.parser.citations.patterns import Match, Pattern, any_of
from wikiparsed.parser.citations.urls import Address
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.record.citations import Citation

_LONGEST = 400
_CLOSERS = {")": "(", "]": "[", ">": "<"}


def _digit(character: str) -> int:
    return 10 if character == "X" else int(character)


def _mod11(value: str) -> bool:
    return sum(weight * _digit(digit) for weight, digit in enumerate(reversed(value), 1)) % 11 == 0


def _ean_sum(digits: str) -> int:
    weighted = (digits + 2 * digits[1::2]).encode()  # every second digit counts three times
    return sum(weighted) - len(weighted) * ord("0")


def _ean(value: str) -> bool:
    return _ean_sum(value) % 10 == 0


def _mod11_2(value: str) -> bool:
    return sum(_digit(digit) << place for place, digit in enumerate(reversed(value))) % 11 == 1


def is_isbn(value: str) -> bool:
    return _ean(value) if len(value) == 13 else _mod11(value)


_CHECKS: dict[str, Callable[[str], bool]] = {
    "isbn": is_isbn,
    "mod11": _mod11,
    "ean": _ean,
    "mod11-2": _mod11_2,
}


def isbn13(isbn: str) -> str:
    if len(isbn) == 13:
        return isbn
    return f"978{isbn[:9]}{-_ean_sum('978' + isbn[:9]) % 10}"


class Scheme:
    def __init__(
        self,
        name: str,
        value: str,
        labels: Sequence[str] = (),
        params: Sequence[str] = (),
        drop: str = "",
        layout: str = "",
        case: str = "",
        check: str = "",
        urls: dict[str, str] | None = None,
        url_end: str = "$",
        shared: bool = False,
    ) -> None:
        self.name, self.labels, self.params, self.shared = name, labels, params, shared
        self.drop, self.layout, self.case, self.check = drop, layout, case, check
        self.pattern, self.end_in_url, self.urls = _exact(value), _exact(url_end), urls or {}

    def read(self, text: str, start: int, citation: Citation) -> int:
        """Give `citation` the value at `start`, and return where it ends: `start` if there is none."""
        found = self.pattern.match(text, start)
        return self._take(found, citation) if found else start

    def _take(self, found: Match, citation: Citation) -> int:
        group = found.lastindex or 0
        value = _without_closing_punctuation(found[group])
        end = found.end() - (len(found[group]) - len(value))
        if self.name in citation.identifiers:
            return end
        for character in self.drop:
            value = value.replace(character, "")
        if self.case:
            value = value.lower() if self.case == "lower" else value.upper()
        if self.check and not _CHECKS[self.check](value):
            citation.reasons += (f"invalid_{self.name}",)
        if self.layout:
            value = self.layout.replace("#", "{}").format(*value)
        citation.identifiers[self.name] = value
        return end

    def read_parameter(self, value: str, citation: Citation) -> None:
        """A parameter may repeat the label, or hold the identifier's whole address."""
        value = value[:_LONGEST].removeprefix("((").removesuffix("))")
        if "%" in value:
            value = unquote(value)
        found = self.pattern.search(value)
        if found and not value[: found.start()][-1:].isdigit():
            self._take(found, citation)
        else:
            citation.reasons += (f"invalid_{self.name}",)


def _exact(source: str) -> Pattern:
    """The rows are not verbose, and their digits are ASCII."""
    return Pattern(f"(?a)(?-x:{source})")


def _without_closing_punctuation(value: str) -> str:
    value = value.rstrip(".,;:")
    closer = value[-1:]
    if closer in _CLOSERS and value.count(closer) > value.count(_CLOSERS[closer]):
        return value[:-1].rstrip(".,;:")
    return value


class Schemes:
    def __init__(self) -> None:
        rows = load_data("citations", "identifiers")
        schemes = [Scheme(name, **row) for name, row in rows.items()]
        self.by_name = {scheme.name: scheme for scheme in schemes}
        self.by_label = {label: scheme for scheme in schemes for label in scheme.labels}
        self.label = any_of(self.by_label)
        self._labelled = Pattern(rf"\b({self.label})[:\s]*+")
        self._by_site: dict[str, list[tuple[Scheme, Pattern]]] = {}
        for scheme in schemes:
            for site, lead in scheme.urls.items():
                self._by_site.setdefault(site, []).append((scheme, _exact(lead)))

    def read_text(self, text: str, citation: Citation) -> None:
        """Every labelled identifier in plain text."""
        text, position = text[:_LONGEST], 0
        while found := self._labelled.search(text, position):
            position = self.by_label[found[1]].read(text, found.end(), citation)

    def read_url(self, address: Address, citation: Citation) -> None:
        """Give `citation` the identifier that an address holds, if any."""
        rules = self._by_site.get(".".join(address.host.split(".", 2)[:2]))
        anywhere = rules is None
        if rules is None:
            if "/10." not in address.path:
                return
            rules = self._by_site["any"]
        path = unquote(address.path[:_LONGEST])
        for scheme, lead in rules:
            if found := lead.search(path) if anywhere else lead.match(path):
                end = scheme.end_in_url.search(path, found.end())
                if scheme.read(path[: end.start()] if end else path, found.end(), citation) > found.end():
                    return


@cache
def schemes() -> Schemes:
    return Schemes()
