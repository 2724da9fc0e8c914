"""COinS, the description of a source that cite templates hide in a page, as a cite template's arguments."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Final
from urllib.parse import parse_qsl

from wikiparsed.parser.citations.dialect import Slots
from wikiparsed.parser.datafiles import load_data

CLASS: Final = "Z3988"
_CONTEXT: Final = re.compile(r"""title=["']?((?:ctx|url)_ver=Z39\.88[^"<>]{0,8000}+)""")
_MOST_WORKS: Final = 12
# COinS has no place for these, so they come from the call.
_FROM_THE_CALL: Final = (
    "access_date",
    "archive_url",
    "archive_date",
    "url_status",
    "language",
    "quote",
    "anchor",
)


def coins_arguments(html: str, call: dict[str, str], slots: Slots) -> Iterator[tuple[str, dict[str, str]]]:
    """The CSL type and the arguments of each source that `html` describes."""
    data = load_data("citations", "standards")["coins"]
    for context in islice(_CONTEXT.finditer(html), _MOST_WORKS):
        pairs = [(key, value.strip()) for key, value in parse_qsl(context[1].replace("&amp;", "&"))]
        values = dict(pairs)
        args = {key: value for key, value in call.items() if slots[key] in _FROM_THE_CALL}
        args |= {data["fields"][key]: value for key, value in pairs if key in data["fields"]}
        kind = data["genres"].get(values.get("rft.genre"), "document")
        if "rft.btitle" in values and "rft.atitle" in values:
            args["chapter"] = values["rft.atitle"]
        if "rft.btitle" in values:
            args["title"] = values["rft.btitle"]
        if "rft.spage" in values:
            args["pages"] = "–".join(filter(None, (values["rft.spage"], values.get("rft.epage"))))
        args |= _authors(pairs)
        for value in [value for key, value in pairs if key == "rft_id"]:
            scheme, _, identifier = value.removeprefix("info:").partition("/")
            args |= {scheme.removesuffix("num"): identifier} if value.startswith("info:") else {"url": value}
        yield kind, args


def _authors(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Some templates repeat the first author among the others."""
    values = dict(pairs)
    family, given = values.get("rft.aulast", ""), values.get("rft.aufirst", "")
    others = [value for key, value in pairs if key in ("rft.au", "rft.aucorp")]
    if others and family and family in others[0] and given in others[0]:
        del others[0]
    return {"last1": family, "first1": given} | {f"author{at}": name for at, name in enumerate(others, 2)}
