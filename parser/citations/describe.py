"""A citation as one line of plain text, for a bibliography."""

from wikiparsed.parser.record.citations import Citation, Name


def full_name(name: Name) -> str:
    return name.literal or ", ".join(filter(None, (name.family, name.given)))


def describe(citation: Citation, *, with_url: bool = True) -> str:
    """Authors (date). Title. Container volume(issue): pages. Place: Publisher. Identifiers."""
    names = "; ".join(map(full_name, citation.authors or citation.editors))
    numbering = citation.volume + (f"({citation.issue})" if citation.issue else "")
    source = " ".join(filter(None, (citation.container, numbering)))
    parts = [
        f"{names} ({citation.date})" if names and citation.date else names,
        f"{citation.title} ({citation.edition})" if citation.edition else citation.title,
        citation.number,
        ": ".join(filter(None, (source, citation.pages))),
        ": ".join(filter(None, (citation.place, citation.publisher or citation.authority))),
        "" if names else citation.date,
        *(f"{scheme.upper()} {value}" for scheme, value in citation.identifiers.items()),
    ]
    line = " ".join(part if part[-1] in ".?!。" else f"{part}." for part in parts if part)
    return f"{line} {citation.url}".strip() if with_url else line
