"""Citations as CSL-JSON, which pandoc, Zotero and most reference managers read."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

import msgspec

from wikiparsed.parser.citations.dates import DateParts, month_numbers, read_date
from wikiparsed.parser.citations.identity import base_uid, distinct_uid
from wikiparsed.parser.citations.works import complete, make_distinct
from wikiparsed.parser.record.citations import Citation, Name

__all__ = ["base_uid", "distinct_uid", "dumps", "encode", "item", "merge"]

_VARIABLES = {
    "title": "title",
    "container": "container-title",
    "series": "collection-title",
    "publisher": "publisher",
    "place": "publisher-place",
    "volume": "volume",
    "issue": "issue",
    "number": "number",
    "pages": "page",
    "edition": "edition",
    "genre": "genre",
    "authority": "authority",
    "via": "source",
    "language": "language",
    "url": "URL",
    "archive_url": "archive_location",
}
_NAMES = {"authors": "author", "editors": "editor", "translators": "translator"}
_IDENTIFIERS = {"doi": "DOI", "isbn": "ISBN", "issn": "ISSN", "pmid": "PMID", "pmc": "PMCID"}
# A record does not say in which language its access date is written; these agree on every month.
_DATE_LANGUAGES = ("ar", "ru", "it", "de", "fr", "es", "pt", "en")


def dumps(citations: Iterable[Citation]) -> str:
    """A JSON array with one item for each work. Different works never share an `id`."""
    groups: dict[str, list[Citation]] = {}
    for citation in citations:
        if citation.work_id:
            groups.setdefault(citation.work_id, []).append(citation)
    works = list(map(merge, groups.values()))
    make_distinct(works, [base_uid(work.uid) for work in works])
    return msgspec.json.format(msgspec.json.encode(list(map(item, works)))).decode() + "\n"


def merge(citations: Sequence[Citation]) -> Citation:
    """A new record of one work from several, under the UID of the first."""
    work = copy(citations[0])
    for other in citations[1:]:
        complete(work, other)
    work.uid = citations[0].uid
    return work


def encode(citation: Citation, uid: str | None = None) -> bytes:
    """One item as compact JSON, for a writer that streams."""
    return msgspec.json.encode(item(citation, uid))


def item(citation: Citation, uid: str | None = None) -> dict[str, Any]:
    """One CSL-JSON item, under `uid` if that is given. What CSL has no variable for is in `custom`."""
    entry: dict[str, Any] = {"id": uid or citation.uid, "type": citation.type}
    for field, variable in _NAMES.items():
        if names := getattr(citation, field):
            entry[variable] = list(map(_name, names))
    for field, variable in _VARIABLES.items():
        if value := getattr(citation, field):
            entry[variable] = value
    if citation.date:
        entry["issued"] = _date(citation.date, (citation.year, citation.month, citation.day))
    for variable, date in (("accessed", citation.access_date), ("original-date", citation.original_date)):
        if date:
            entry[variable] = _date(date, read_date(date, month_numbers(_DATE_LANGUAGES)))
    custom: dict[str, Any] = {"work_id": citation.work_id, "parse_status": citation.parse_status}
    for scheme, value in citation.identifiers.items():
        if scheme in _IDENTIFIERS:
            entry[_IDENTIFIERS[scheme]] = f"PMC{value}" if scheme == "pmc" else value
        else:
            custom[scheme] = value
    for field in ("archive_date", "url_status", "retracted"):
        if value := getattr(citation, field):
            custom[field] = value
    if citation.reasons:
        custom["reasons"] = list(citation.reasons)
        custom["raw"] = citation.raw  # not in `note`, where citeproc would read `title: …` as a field
    entry["custom"] = custom
    return entry


def _name(name: Name) -> dict[str, str]:
    parts = {"family": name.family, "given": name.given, "literal": name.literal}
    return {part: text for part, text in parts.items() if text}


def _date(text: str, parts: DateParts) -> dict[str, Any]:
    if parts[0] is None:
        return {"literal": text}
    return {"date-parts": [[part for part in parts if part is not None]]}
